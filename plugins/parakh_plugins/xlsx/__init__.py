"""Workbooks, as Excel, LibreOffice and Google Sheets save them."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_formats() -> Classes:
    return {"xlsx": f"{__name__}.format:Xlsx", "xlsm": f"{__name__}.format:Xlsm"}

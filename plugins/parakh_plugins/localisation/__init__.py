"""The files of translation tools: XLIFF, TMX and PO."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_formats() -> Classes:
    xliff = dict.fromkeys(("xlf", "xliff", "sdlxliff", "mqxliff", "mxliff"), f"{__name__}.xliff:Xliff")
    return {**xliff, "tmx": f"{__name__}.tmx:Tmx", "po": f"{__name__}.po:Po"}

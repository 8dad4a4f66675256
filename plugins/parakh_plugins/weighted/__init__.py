"""Combiners that need no training."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_combiners() -> Classes:
    return {"weighted": f"{__name__}.combiners:Weighted", "mean": f"{__name__}.combiners:Mean"}

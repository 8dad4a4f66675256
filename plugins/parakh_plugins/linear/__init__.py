"""The combiner that `parakh train` fits."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_combiners() -> Classes:
    return {"linear": f"{__name__}.combiner:Linear"}

"""How much of a source and its translation account for each other."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"coverage": f"{__name__}.scorer:Coverage"}

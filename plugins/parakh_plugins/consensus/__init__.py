"""Agreement between rival outputs."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"consensus": f"{__name__}.scorer:Consensus"}

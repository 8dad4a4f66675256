"""Named faults of a translation, each with the text that shows it."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"checks": f"{__name__}.scorer:Checks"}


@hookimpl
def parakh_builders() -> Classes:
    return {
        "common-words": f"{__name__}.builders:CommonWordsBuilder",
        "usual-length": f"{__name__}.builders:UsualLengthBuilder",
    }

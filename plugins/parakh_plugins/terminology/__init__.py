"""Checks translations against a glossary of required terms and names that are not to be translated."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"terminology": f"{__name__}.scorer:Terminology"}

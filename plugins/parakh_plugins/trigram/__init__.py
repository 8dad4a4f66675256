"""Fluency under a language model."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"trigram": f"{__name__}.scorer:Trigram"}

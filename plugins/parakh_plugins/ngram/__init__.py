"""N-gram language models: counts in the pack, Kneser-Ney estimates in the cache, queries through kenlm."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_language_models() -> Classes:
    return {"ngram": f"{__name__}.models:NgramModels"}


@hookimpl
def parakh_builders() -> Classes:
    return {"counts": f"{__name__}.builder:CountsBuilder"}

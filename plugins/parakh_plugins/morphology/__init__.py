"""The stemmer that reads a grammar and a lexicon, and the builder that learns the lexicon."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_stemmers() -> Classes:
    return {"rules": f"{__name__}.stemmer:RuleStemmer"}


@hookimpl
def parakh_builders() -> Classes:
    return {"stems": f"{__name__}.builder:StemsBuilder"}

"""Snowball's stemmers."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_stemmers() -> Classes:
    return {"snowball": f"{__name__}.stemmer:SnowballStemmer"}

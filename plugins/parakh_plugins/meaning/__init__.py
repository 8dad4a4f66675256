"""A small cross-lingual model of meaning: word vectors in each pack, and the scorer that matches them."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_builders() -> Classes:
    return {"vectors": f"{__name__}.builder:VectorsBuilder"}


@hookimpl
def parakh_scorers() -> Classes:
    return {"meaning": f"{__name__}.scorer:Meaning"}

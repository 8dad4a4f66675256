"""A part-of-speech tagger: rules narrow each word's tags, and a trigram HMM chooses among the rest."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_taggers() -> Classes:
    return {"hmm": f"{__name__}.tagger:HmmTagger"}


@hookimpl
def parakh_builders() -> Classes:
    return {"tagger": f"{__name__}.builder:TaggerBuilder"}

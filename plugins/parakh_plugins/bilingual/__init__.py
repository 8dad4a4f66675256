"""A bilingual lexicon with probabilities, induced from parallel text and dictionaries."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_builders() -> Classes:
    return {"bilingual": f"{__name__}.builder:BilingualBuilder"}

"""Fluency under language models: of whole tokens, of their endings, and of their letters."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {
        "trigram": f"{__name__}.scorer:Trigram",
        "endings": f"{__name__}.endings:Endings",
        "spelling": f"{__name__}.spelling:Spelling",
    }

"""Looks a batch's tokens up in a model of words, stems or roots, each distinct word once."""

from functools import lru_cache

from parakh.plugin import Language, Layer
from parakh.plugin.arrays import Ints, Tokens, WordTable
from parakh_plugins.ngram.model import NgramModel

_MODELS_REMEMBERED = 32


@lru_cache(_MODELS_REMEMBERED)
def layer_ids(model: NgramModel, language: Language, layer: Layer) -> WordTable[Ints]:
    def find(tokens: Tokens) -> Ints:
        words = list(map(language.normaliser.word, tokens.forms))
        return model.ids(
            words if layer == "word" else [getattr(one, layer) for one in language.parse_many(words)]
        )

    return WordTable(find)

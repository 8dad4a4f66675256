"""Queries a user's own model through kenlm."""

import locale
import math
import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import kenlm

from parakh.plugin import ParakhError, Place
from parakh.plugin.arrays import Memo
from parakh.plugin.files import read_lines
from parakh.plugin.packs import NgramScore
from parakh_plugins.ngram.tokens import escape

_PLAIN_START = re.compile(rb"mmap lm |\n*\\data\\\n")
_KENLM_PREAMBLE = re.compile(r"\A.*? threw \w+(?: because `.*?')?\.", re.DOTALL)
_LOCALE_LOCK = threading.Lock()
_as_score = partial(tuple.__new__, NgramScore)  # `NgramScore._make`, without a call into Python.


class KenlmModel:
    """A model in an ARPA or kenlm binary file."""

    def __init__(self, path: Path) -> None:
        self._model = _load(path)
        self._spell = Memo(escape).__getitem__

    def logprob(self, tokens: Sequence[str]) -> float:
        # kenlm's own total is in single precision, which drifts over a long text.
        return math.fsum(score.log10 for score in self.scores(tokens))

    def scores(self, tokens: Sequence[str]) -> list[NgramScore]:
        return list(map(_as_score, self._model.full_scores(" ".join(map(self._spell, tokens)))))

    def __contains__(self, token: str) -> bool:
        return self._spell(token) in self._model


def _load(path: Path) -> kenlm.Model:
    config = kenlm.Config()
    config.show_progress = False
    config.arpa_complain = kenlm.ARPALoadComplain.NONE
    try:
        with _as_kenlm_reads(path) as readable, _utf8_paths():
            return kenlm.Model(os.fsencode(readable), config)
    except (OSError, UnicodeError) as error:
        if cause := getattr(error, "strerror", None):
            raise ParakhError(f"cannot be read: {cause}", Place(path)) from error
        cause = _KENLM_PREAMBLE.sub("", str(error.__cause__ or error))
        message = f"this is not a language model that kenlm can read ({' '.join(cause.split())[:200]})"
        raise ParakhError(f"{message}; give an ARPA or kenlm binary file", Place(path)) from error


@contextmanager
def _utf8_paths() -> Iterator[None]:
    """kenlm hands a path to C as UTF-8, which Windows reads in the code page of the C locale."""
    if sys.platform == "win32":
        with _LOCALE_LOCK:
            before = locale.setlocale(locale.LC_CTYPE)
            locale.setlocale(locale.LC_CTYPE, ".UTF8")
            try:
                yield
            finally:
                locale.setlocale(locale.LC_CTYPE, before)
    else:
        yield


@contextmanager
def _as_kenlm_reads(path: Path) -> Iterator[Path]:
    """A path that kenlm can read: the file, or a plain copy if it is compressed or was saved on Windows."""
    with path.open("rb") as stream:
        start = stream.read(64)
    if _PLAIN_START.match(start):
        yield path
        return
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "model.arpa")
        with copy.open("wb") as plain:
            plain.writelines(line.strip(" \t").encode() + b"\n" for line in read_lines(path))
        yield copy

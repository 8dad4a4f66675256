"""Tokenising, stemming, tagging and estimating a language model, each beside the usual tool for it."""

import gc
import resource
import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from importlib.util import find_spec
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

import parakh
from benchmarks import inputs
from benchmarks.arpa import write_arpa
from benchmarks.commands import PARAKH, Command, run
from benchmarks.section import Bench, Row, Table
from parakh.packs.tagged import read_tagged
from parakh.support.batches import batches
from parakh.support.files import read_lines, write_text
from parakh_plugins.ngram.counts import count_ngrams
from parakh_plugins.ngram.kneser_ney import estimate

_TREEBANKS = {"hi": "treebanks/hi/hdtb-extract.train.conllu.gz", "ta": "treebanks/ta/ud-ttb.train.conllu.gz"}
_STORIES = "text/hi/premchand-nopunct.txt.gz"
# What the pack's spelling rules do, and indic-nlp-library does only if asked.
_SPELLING_RULES = {
    "hi": {"remove_nuktas": True, "nasals_mode": "to_anusvaara_strict", "do_normalize_chandras": True}
}
_RUNS = 5
_NOTE = """\
Processor time: the median of {runs} new processes. Loading and training count for neither side, except that \
`parakh analyze` is timed whole. Each stemmer gets all the words in one call. \
parakh tokenises with `words_many`, and tags in the batches of `analyze_many`. \
Both sides are given the same lines to tokenise, and the same normalised words otherwise. By default, \
indic-nlp-library leaves nuktas, nasals and chandrabindus alone; *like rules* has it fold them, as parakh \
always does. TnT learns from the treebank that parakh's tagger did. No pack has counted these sentences: \
{texts}. Peers: {peers}."""


class Text(NamedTuple):
    """Distinct sentences, as written and as normalised words with spaces between."""

    name: str
    lang: str
    lines: Path
    words: Path
    treebank: Path


Work = Callable[[], object]
Tool = Callable[[Text], Work]
"""Loads what it needs, and returns the work to be timed."""


def tokenise(text: Text) -> Work:
    language, lines = _loaded(text, "words"), list(read_lines(text.lines))
    return lambda: list(language.words_many(lines))


def tokenise_each(text: Text) -> Work:
    language, lines = _loaded(text, "words"), list(read_lines(text.lines))
    return lambda: [language.analyze(line).words for line in lines]


def tokenise_by_peer(text: Text, *, like_rules: bool = False) -> Work:
    from indicnlp.normalize.indic_normalize import IndicNormalizerFactory
    from indicnlp.tokenize.indic_tokenize import trivial_tokenize

    rules = _SPELLING_RULES[text.lang] if like_rules else {}
    normalise = IndicNormalizerFactory().get_normalizer(text.lang, **rules).normalize
    lines = list(read_lines(text.lines))
    return lambda: [trivial_tokenize(normalise(line), text.lang) for line in lines]


def stem(text: Text) -> Work:
    language, words = _loaded(text, "stems"), list(chain.from_iterable(_sentences(text)))
    return lambda: [parse.stem for parse in language.parse_many(words)]


def stem_by_peer(text: Text) -> Work:
    from Stemmer import Stemmer

    stemmer, words = Stemmer(text.lang), list(chain.from_iterable(_sentences(text)))
    return lambda: stemmer.stemWords(words)


def tag(text: Text) -> Work:
    tagger, sentences = _loaded(text, "tags").tagger, _sentences(text)
    sized = list(batches(sentences, lambda words: len(" ".join(words))))  # As `analyze_many` cuts them.
    return lambda: list(map(tagger.tag_many, sized))


def tag_by_peer(text: Text) -> Work:
    from nltk.tag.tnt import TnT

    normal, tagger, sentences = parakh.language(text.lang).normaliser.word, TnT(), _sentences(text)
    learned = (sentence.as_written() for sentence in read_tagged(text.treebank))
    tagger.train([[(normal(word.form), word.upos or word.xpos) for word in words] for words in learned])
    return lambda: tagger.tagdata(sentences)


def estimate_trigrams(text: Text) -> Work:
    def work() -> None:
        counts = count_ngrams(map(str.split, read_lines(text.words)))
        write_arpa(text.words.with_suffix(".arpa"), counts.vocabulary, estimate(counts))

    return work


# Each job, with the module and the name of its peer.
JOBS: list[tuple[str, Tool, Tool, str, str]] = [
    ("Normalise and tokenise", tokenise, tokenise_by_peer, "indicnlp", "indic-nlp-library"),
    ("The same, a line at a time", tokenise_each, tokenise_by_peer, "indicnlp", "indic-nlp-library"),
    ("Stem", stem, stem_by_peer, "Stemmer", "PyStemmer"),
    ("Tag", tag, tag_by_peer, "nltk", "nltk"),
]


def measure(bench: Bench) -> Table:
    texts = list(_texts(bench))
    rows = []
    for job, ours, theirs, module, peer in JOBS:
        for text in texts:
            peer_seconds = _in_new_process(theirs, text) if find_spec(module) else None
            rows.append(_row(job, text, _in_new_process(ours, text), peer, peer_seconds))
    for text in texts:
        if text.lang in _SPELLING_RULES and find_spec("indicnlp"):
            theirs = partial(tokenise_by_peer, like_rules=True)
            job, seconds = "Normalise by like rules and tokenise", _in_new_process(tokenise, text)
            rows.append(_row(job, text, seconds, "indic-nlp-library", _in_new_process(theirs, text)))
    longest = texts[0]
    seconds = _in_new_process(estimate_trigrams, longest)
    rows.append(_row("Estimate a trigram model", longest, seconds, "lmplz", _lmplz(longest)))
    command: Command = [*PARAKH, "analyze", longest.lines, "--lang", longest.lang, "--format", "conllu"]
    rows.append(_row("`parakh analyze`", longest, _command_seconds(command), "", None))
    peers = dict.fromkeys(f"{peer} {version(peer)}" for *_, module, peer in JOBS if find_spec(module))
    return Table(
        rows, _NOTE.format(runs=_RUNS, texts="; ".join(map(_describe, texts)), peers=", ".join(peers))
    )


def _texts(bench: Bench) -> Iterator[Text]:
    """The texts to time. No pack was built from them, or all their words would be known."""
    found = {("stories", "hi"): list(read_lines(bench.data / _STORIES))}
    for lang in _TREEBANKS:
        rated = (pair for part in ("train", "dev") for pair in inputs.rated(bench.data, lang, part))
        found["MT output", lang] = [" ".join(pair["translation"].split()) for pair in rated]
    for number, ((kind, lang), lines) in enumerate(found.items()):
        language, distinct = parakh.language(lang), list(dict.fromkeys(lines))
        paths = bench.scratch / f"lines{number}.txt", bench.scratch / f"words{number}.txt"
        with write_text(paths[0]) as written, write_text(paths[1]) as normalised:
            for line in distinct[: bench.sized(len(distinct))]:
                print(line, file=written)
                print(*language.analyze(line).words, file=normalised)
        yield Text(f"{language.name} {kind}", lang, *paths, bench.data / _TREEBANKS[lang])


def _row(job: str, text: Text, seconds: float, peer: str, peer_seconds: float | None) -> Row:
    words = sum(map(len, _sentences(text)))
    return {
        "Job": f"{job}, {text.name}",
        "Unit": "tokens a second",
        "parakh": words / seconds,
        "Peer": peer,
        "Peer's figure": peer_seconds and words / peer_seconds,
        "Times as fast": peer_seconds and peer_seconds / seconds,
    }


def _describe(text: Text) -> str:
    words = [word for sentence in _sentences(text) for word in sentence]
    return f"{text.name}, {len(words):,} tokens of {len(set(words)):,} distinct words"


def _sentences(text: Text) -> list[list[str]]:
    return list(map(str.split, read_lines(text.words)))


def _loaded(text: Text, layer: str) -> "parakh.Language":
    language = parakh.language(text.lang)
    getattr(language.analyze("0-0"), layer)  # A plain word would not compile the tokeniser.
    return language


def _lmplz(text: Text) -> float | None:
    if not shutil.which("lmplz"):
        return None
    files: Command = [
        "-T",
        text.words.parent,
        "--text",
        text.words,
        "--arpa",
        text.words.with_suffix(".arpa"),
    ]
    return _command_seconds(["lmplz", "-o", "3", "-S", "100M", "--discount_fallback", *files])


@cache
def _in_new_process(tool: Tool, text: Text) -> float:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as process:
        return median(process.map(_work_seconds, [tool] * _RUNS, [text] * _RUNS))


def _work_seconds(tool: Tool, text: Text) -> float:
    work = tool(text)
    gc.collect()  # Or a full collection that loading has made due would count as work.
    start = time.process_time()
    work()
    return time.process_time() - start


def _command_seconds(command: Command) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

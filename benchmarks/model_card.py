"""The figures of the model card that go beyond correlations.

    python benchmarks/model_card.py --rated TABLE... --rivals TABLE... [--annotated TABLE...]

Tables are JSON Lines in one pair of languages each, with `src_lang`, `tgt_lang` and a human `score`.
Rated tables have one output for each source, rated from 0 to 100. They have `score_z` too.
Tables of rivals have `system` and `segment`. Annotated ones have `error_spans`, as IndicMT Eval marks them.
"""

import argparse
import json
from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

import parakh
from parakh.pipeline.findings import Findings
from parakh.stats.correlation import spearman
from parakh.support.files import read_lines

GOOD, BAD, REALLY_BAD = 80, 60, 40
THRESHOLDS = (60, 70, 75, 80)
SEVERITIES = {"Low": 2, "Medium": 3, "High": 4, "Very High": 5}  # Any other counts 1.
Rows = list[dict[str, Any]]


def read(path: Path) -> Rows:
    return [json.loads(line) for line in read_lines(path) if line]


def judge(rows: Rows, pipeline: str) -> parakh.Scores:
    sources, translations = ([row[side] for row in rows] for side in ("source", "translation"))
    languages = {"source_lang": rows[0]["src_lang"], "lang": rows[0]["tgt_lang"]}
    return parakh.score(sources, translations, pipeline=pipeline, features=True, **languages)


def show_thresholds(tables: list[Rows], judged: list[parakh.Scores]) -> None:
    people = np.array([row["score"] for rows in tables for row in rows])
    scores = np.concatenate([found.values for found in judged])
    flagged = np.array([bool(one.flags) for found in judged for one in found])
    print(f"{len(people)} rows: {np.mean(people >= GOOD):.0%} good, {np.mean(people < BAD):.0%} bad")
    print(f"mean error {np.abs(scores - people).mean():.1f}")
    for threshold in THRESHOLDS:
        sent = scores < threshold
        caught, wasted = sent[people < BAD].mean(), sent[people >= GOOD].mean()
        print(f"below {threshold}: {sent.mean():.0%} of all, {caught:.0%} of bad, {wasted:.0%} of good")
    worst = people < REALLY_BAD
    print(f"flagged: {flagged[worst].mean():.0%} of {worst.sum()} really bad")
    print(f"flagged: {flagged[people >= GOOD].mean():.0%} of good")


def without(scorer: str, rows: Rows, found: parakh.Scores, pipeline: str) -> np.ndarray:
    """The combined scores with one scorer's signals missing, and nothing fitted again."""
    ready = parakh.load(pipeline, source_lang=rows[0]["src_lang"], lang=rows[0]["tgt_lang"]).for_items([])
    values = {}
    for name in ready.features:
        owner = name.partition(".")[0]
        values[name] = np.array([np.nan if owner == scorer else row.features[name] for row in found])
        values.setdefault(owner, values[name])
    words = [len(row["source"].split()) for row in rows]
    return ready.combine(Findings(len(rows), values, source_words=words))


def pair_accuracy(rows: Rows, scores: np.ndarray) -> float:
    columns = ([row[key] for row in rows] for key in ("source", "translation", "score"))
    segments = [row["segment"] for row in rows]
    (result,) = parakh.evaluate(*columns, segments=segments, scores={"ours": scores}).predictors
    return result.pair_accuracy.value if result.pair_accuracy else np.nan


def show_signals(
    rated: list[tuple[Rows, parakh.Scores]], rivals: list[tuple[Rows, parakh.Scores]], name: str
) -> None:
    for scorer in dict.fromkeys(
        ["nothing", *(signal.partition(".")[0] for signal in rated[0][1][0].features)]
    ):
        sentences = fmean(
            spearman(np.array([row["score_z"] for row in rows]), without(scorer, rows, found, name))[0]
            for rows, found in rated
        )
        pairs = fmean(pair_accuracy(rows, without(scorer, rows, found, name)) for rows, found in rivals)
        print(f"without {scorer}: Spearman {sentences:.3f}, pair accuracy {pairs:.3f}")


def show_best(path: Path, pipeline: str) -> None:
    """People's mean rating of --best, and of whole engines on the segments that each has."""
    rows, ranking = read(path), parakh.run({"task": "rank", "table": path, "pipeline": pipeline})
    assert isinstance(ranking, parakh.Ranking)
    gains = defaultdict(list)
    for segment in ranking.segments:
        for output in segment.outputs:
            gains[output.system].append(rows[segment.outputs[0].row]["score"] - rows[output.row]["score"])
    spread = np.std([row["score"] for row in rows])
    ours, hindsight = fmean(gains[ranking.systems[0].name]), min(map(fmean, gains.values()))
    print(f"{path.name}: {ours / spread:+.2f} over our top engine, {hindsight / spread:+.2f} over the best")


def deciding_error(better: dict[str, Any], worse: dict[str, Any]) -> str:
    """The category in which the worse output's errors most outweigh the better one's."""
    excess: Counter[str] = Counter()
    for row, sign in ((worse, 1), (better, -1)):
        for error in row["error_spans"]:
            excess[error["category"]] += sign * SEVERITIES.get(error["severity"], 1)
    return next((category for category, _ in (+excess).most_common(1)), "none")


def show_error_kinds(tables: list[Rows], pipeline: str) -> None:
    """Pair accuracy, by the kind of error that sets two rivals apart."""
    outcomes = defaultdict(list)
    for rows in tables:
        segments = defaultdict(list)
        for row, score in zip(rows, judge(rows, pipeline).values, strict=True):
            segments[row["source"]].append(row | {"ours": score})
        for better, worse in (pair for rivals in segments.values() for pair in permutations(rivals, 2)):
            if better["score"] > worse["score"] and better["translation"] != worse["translation"]:
                outcomes[deciding_error(better, worse)].append(better["ours"] > worse["ours"])
    for category, hits in sorted(outcomes.items(), key=lambda item: -len(item[1])):
        print(f"{category}: {len(hits)} pairs, {fmean(hits):.2f} in the right order")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rated", nargs="+", type=Path, required=True)
    parser.add_argument("--rivals", nargs="+", type=Path, required=True)
    parser.add_argument("--annotated", nargs="+", type=Path, default=[])
    parser.add_argument("--pipeline", default="default")
    options = parser.parse_args()
    rated, rivals = (
        [(rows, judge(rows, options.pipeline)) for rows in map(read, paths)]
        for paths in (options.rated, options.rivals)
    )
    show_thresholds([rows for rows, _ in rated], [found for _, found in rated])
    show_signals(rated, rivals, options.pipeline)
    show_error_kinds(list(map(read, options.annotated)), options.pipeline)
    for path in options.rivals:
        show_best(path, options.pipeline)


if __name__ == "__main__":
    main()

"""Puts the doubtful rows of a run to a costly scorer, within its limit of calls, and caches each result."""

import hashlib
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from threading import Event

import numpy as np
from pydantic import BaseModel, ConfigDict

from parakh.pipeline.judgement import UNJUDGED
from parakh.plugin import Batch, CostlyScorer, Flag, Floats, Level, NoVerdictError, Segment, Signals
from parakh.support.database import Database
from parakh.support.errors import CostlyScorerError, ParakhError

logger = logging.getLogger(__name__)


class _Result(BaseModel):
    """The signals of one output."""

    model_config = ConfigDict(ser_json_inf_nan="constants", defer_build=True)

    columns: dict[str, float] = {}
    flags: list[Flag] = []
    unrelated: bool = False

    @classmethod
    def of(cls, signals: Signals) -> "_Result":
        return cls(
            columns={name: np.asarray(values, float).item() for name, values in signals.columns.items()},
            flags=[flag for flags in signals.flags for flag in flags],
            unrelated=bool(np.any(signals.unrelated)),
        )


class Consultation:
    """One run's use of one costly scorer, whose results are cached under `signature`."""

    def __init__(self, name: str, scorer: CostlyScorer, signature: str) -> None:
        self._name, self._scorer, self._signature = name, scorer, signature
        self._options: CostlyScorer.Options = scorer.options
        self._admitted: set[bytes] = set()
        self._turned_away = False

    def signals(self, batch: Batch, scores: Floats) -> Signals:
        """The scorer's findings for the batch. `scores` are what the other scorers make of its outputs."""
        singles = [single for segment in batch for single in _one_by_one(segment)]
        keys = list(map(self._key, singles))
        limit = self._options.only_below or np.inf
        doubted = [row for row in np.argsort(scores, kind="stable").tolist() if scores[row] < limit]
        found = self._results({keys[row]: singles[row] for row in doubted if self._admit(keys[row])})
        results = [_Result()] * len(singles)
        for row in doubted:
            results[row] = found.get(keys[row]) or self._unjudged(singles[row], "no calls were left", "minor")
        return Signals(
            {name: [one.columns.get(name, np.nan) for one in results] for name in self._scorer.columns},
            [one.flags for one in results],
            unrelated=[one.unrelated for one in results],
        )

    def _key(self, single: Segment) -> bytes:
        texts = self._signature, single.source.text, single.outputs[0].text, single.cells
        return hashlib.sha256(ascii(texts).encode()).digest()

    def _admit(self, key: bytes) -> bool:
        """A cached row counts as a call, so that a rerun chooses the same rows and gives the same scores."""
        if (most := self._options.max_calls) is None or key in self._admitted:
            return True
        if len(self._admitted) < most:
            self._admitted.add(key)
            return True
        if not self._turned_away:
            logger.warning(
                "'%s' has used its %d calls. Further rows are flagged %s.", self._name, most, UNJUDGED
            )
        self._turned_away = True
        return False

    def _results(self, wanted: Mapping[bytes, Segment]) -> dict[bytes, _Result]:
        database = Database("scorer-results", []) if self._options.cache else None
        stored = database.get(list(wanted)) if database else {}

        def judge(key: bytes) -> _Result:
            try:
                result = _Result.of(self._scorer.score(Batch([wanted[key]])))
            except NoVerdictError as error:
                return self._unjudged(wanted[key], str(error), "major")
            except ParakhError as error:
                raise CostlyScorerError(error.message, error.place) from error
            if database:
                database.put({key: result.model_dump_json().encode()})
            return result

        found = _concurrently(judge, [key for key in wanted if key not in stored], self._options.concurrency)
        return found | {key: _Result.model_validate_json(value) for key, value in stored.items()}

    def _unjudged(self, single: Segment, cause: str, level: Level) -> _Result:
        detail = f"'{self._name}' gave no verdict: {cause}"
        return _Result(flags=[Flag(UNJUDGED, 0, len(single.outputs[0].text), detail=detail, level=level)])


def _one_by_one(segment: Segment) -> list[Segment]:
    return [
        replace(segment, outputs=[output], families=(), cells=segment.cells[number : number + 1])
        for number, output in enumerate(segment.outputs)
    ]


def _concurrently(
    judge: Callable[[bytes], _Result], keys: Sequence[bytes], threads: int
) -> dict[bytes, _Result]:
    """After a failure no new call starts, and those under way finish, since they are paid for.

    Ctrl-C waits for none. A `ThreadPoolExecutor` would keep the process alive through all their retries.
    """
    failed, found = Event(), {}

    def call(key: bytes) -> None:
        try:
            if not failed.is_set():
                found[key] = judge(key)
        except Exception:
            failed.set()
            raise

    if keys:
        with ThreadPool(min(threads, len(keys))) as pool:
            pool.map(call, keys, chunksize=1)
    return found

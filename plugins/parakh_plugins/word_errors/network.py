"""A multilayer perceptron that gives the log odds that a word is wrong."""

from __future__ import annotations  # Or `np.random` would be imported on every run.

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from parakh.plugin import Floats, track
from parakh.plugin.arrays import Bools
from parakh_plugins.adam import Adam, Values

_HIDDEN = 32
_BATCH = 256
_FEWEST_STEPS_IN_EPOCH = 30
"""A small table is gone through in smaller batches, so that it too is learned."""
_LEARNING_RATE = 2e-3
_DROPOUT = 0.3


class Examples(NamedTuple):
    """Words to learn from, a row each."""

    inputs: Values
    wrong: Bools
    weights: Values

    @classmethod
    def joined(cls, parts: Sequence[Examples]) -> Examples:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class WordNetwork(NamedTuple):
    inner: Values
    inner_bias: Values
    outer: Values
    outer_bias: Values

    @classmethod
    def untrained(cls, inputs: int, rng: np.random.Generator) -> WordNetwork:
        inner = rng.standard_normal((inputs, _HIDDEN), np.float32) / inputs**0.5
        outer = rng.standard_normal(_HIDDEN, np.float32) / _HIDDEN**0.5
        return cls(inner, np.zeros(_HIDDEN, np.float32), outer, np.zeros(1, np.float32))

    def fits(self, inputs: int) -> bool:
        """Whether its arrays have the shapes for so many inputs."""
        hidden = self.outer.size
        return [array.shape for array in self] == [(inputs, hidden), (hidden,), (hidden,), (1,)]

    def log_odds(self, inputs: Values) -> Floats:
        log_odds: Floats = np.maximum(inputs @ self.inner + self.inner_bias, 0) @ self.outer + self.outer_bias
        return log_odds

    def trained(
        self, examples: Examples, epochs: int, decay: float, rng: np.random.Generator, *, anchored: bool
    ) -> WordNetwork:
        """A copy that minimises weighted cross-entropy. It decays to zero or, if `anchored`, to this one."""
        optimisers = [Adam(array.copy(), decay, array if anchored else 0.0) for array in self]
        network, size = WordNetwork(*(one.weights for one in optimisers)), len(examples.wrong)
        steps = min(size, max(size // _BATCH, _FEWEST_STEPS_IN_EPOCH))
        batches = [batch for _ in range(epochs) for batch in np.array_split(rng.permutation(size), steps)]
        weights = examples.weights / examples.weights.mean()
        for step, batch in enumerate(track(batches, "Learning which words are wrong")):
            chosen = Examples(examples.inputs[batch], examples.wrong[batch], weights[batch])
            for optimiser, gradient in zip(optimisers, network._gradients(chosen, rng), strict=True):
                optimiser.step(gradient, _LEARNING_RATE * (1 - step / len(batches)))
        return network

    def _gradients(self, batch: Examples, rng: np.random.Generator) -> list[Values]:
        sums = batch.inputs @ self.inner + self.inner_bias
        slopes = (sums > 0) * (rng.random(sums.shape, np.float32) > _DROPOUT) / np.float32(1 - _DROPOUT)
        hidden = sums * slopes
        chance = (1 + np.tanh((hidden @ self.outer + self.outer_bias) / 2)) / 2
        error = (chance - batch.wrong) * batch.weights / len(chance)
        back = np.outer(error, self.outer) * slopes
        return [batch.inputs.T @ back, back.sum(0), error @ hidden, error.sum(keepdims=True)]

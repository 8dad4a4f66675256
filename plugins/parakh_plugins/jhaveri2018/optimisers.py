"""Optimisers that take dense and sparse gradients alike, and of an embedding visit only the rows in use."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable

import torch
from torch import Tensor, nn

from parakh_plugins.neural.loop import Schedule


class _Lazy(torch.optim.Optimizer, ABC):
    """Keeps two running means for each weight."""

    def __init__(self, weights: Iterable[nn.Parameter], schedule: Schedule) -> None:
        super().__init__(weights, {})
        self._rate = schedule.learning_rate

    @abstractmethod
    def move(self, gradient: Tensor, first: Tensor, second: Tensor, step: int) -> Tensor:
        """The step to take at a rate of 1. The means are updated in place."""

    def catch_up(self, mean: Tensor, missed: Tensor) -> Tensor:
        """A mean as it is after the steps that gave its row no gradient."""
        return mean

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for weight in self.param_groups[0]["params"]:
            if weight.grad is None:
                continue
            state = self.state[weight]
            if not state:
                state.update(
                    first=torch.zeros_like(weight), second=torch.zeros_like(weight), step=torch.zeros(())
                )
            step = int(state["step"].add_(1))
            if weight.grad.is_sparse:
                self._step_rows(weight, weight.grad.coalesce(), state, step)
            else:
                weight.sub_(self.move(weight.grad, state["first"], state["second"], step), alpha=self._rate)

    def _step_rows(self, weight: Tensor, gradient: Tensor, state: dict[str, Tensor], step: int) -> None:
        rows = gradient.indices()[0]
        visited = state.setdefault("visited", weight.new_zeros(len(weight), 1))
        missed = step - 1 - visited[rows]
        first, second = (
            self.catch_up(state[name].index_select(0, rows), missed) for name in ("first", "second")
        )
        weight.index_add_(0, rows, self.move(gradient.values(), first, second, step), alpha=-self._rate)
        state["first"].index_copy_(0, rows, first)
        state["second"].index_copy_(0, rows, second)
        visited[rows] = step


class Adadelta(_Lazy):
    """Zeiler (2012), with the constants of the authors' Keras. Leaving rows alone changes no result."""

    DECAY, EPSILON = 0.95, 1e-7

    def move(self, gradient: Tensor, first: Tensor, second: Tensor, step: int) -> Tensor:
        first.mul_(self.DECAY).addcmul_(gradient, gradient, value=1 - self.DECAY)
        move = (first + self.EPSILON).div_(second + self.EPSILON).rsqrt_().mul_(gradient)
        second.mul_(self.DECAY).addcmul_(move, move, value=1 - self.DECAY)
        return move

    def catch_up(self, mean: Tensor, missed: Tensor) -> Tensor:
        return mean.mul_(self.DECAY**missed)


class Adam(_Lazy):
    """Kingma and Ba (2015). A row's means stand still while it is not in use, as in torch's `SparseAdam`."""

    DECAYS, EPSILON = (0.9, 0.999), 1e-8

    def move(self, gradient: Tensor, first: Tensor, second: Tensor, step: int) -> Tensor:
        fast, slow = self.DECAYS
        first.lerp_(gradient, 1 - fast)
        second.mul_(slow).addcmul_(gradient, gradient, value=1 - slow)
        unbiased = math.sqrt(1 - slow**step) / (1 - fast**step)
        return (second + self.EPSILON**2).rsqrt_().mul_(first).mul_(unbiased)

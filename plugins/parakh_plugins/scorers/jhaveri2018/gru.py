"""A bidirectional GRU that trains several times as fast as torch's does on a CPU.

torch's adds up the weights' gradient at every step. This one takes both directions at once, and leaves that
gradient to a single product at the end.
"""

from typing import Any

import torch
from torch import Tensor, nn

from parakh_plugins.scorers.jhaveri2018.batches import Sentences
from parakh_plugins.scorers.jhaveri2018.products import multiplier, multiply

_GATES = 3
"""Reset, update and candidate, in torch's order."""


class BiGru(nn.Module):
    def __init__(self, inputs: int, size: int) -> None:
        super().__init__()
        self.input = nn.Parameter(torch.empty(2, inputs, _GATES * size))
        self.recurrent = nn.Parameter(torch.empty(2, size, _GATES * size))
        self.bias = nn.Parameter(torch.zeros(2, 1, _GATES * size))
        for direction in range(2):
            nn.init.xavier_uniform_(self.input.data[direction])
            nn.init.orthogonal_(self.recurrent.data[direction])

    def forward(
        self, rows: Tensor, sentences: Sentences, start: Tensor | None = None, *, distinct: bool = False
    ) -> Tensor:
        """For each word, the forward state and then the backward. `start` has both for each sentence.

        There is a row for each word or, if `distinct`, for each of `sentences.distinct`, which is quicker.
        """
        order, sizes, words = sentences.steps
        products = multiply(rows.expand(2, -1, -1), self.input).add_(self.bias)
        met = sentences.places[words] if distinct else words.clone()
        met[1] += len(rows)
        inputs = products.flatten(0, 1).index_select(0, met.flatten()).view(*words.shape, -1)
        if start is None:
            start = inputs.new_zeros(len(order), 2 * self.recurrent.shape[1])
        start = start[order].view(len(order), 2, -1).transpose(0, 1).to(inputs.dtype)
        weight = self.recurrent.to(inputs.dtype)
        keep = torch.is_grad_enabled()
        states: Tensor = _Recurrence.apply(inputs, start, weight, sizes, keep)  # type: ignore[no-untyped-call]
        slots = words.argsort(1)
        slots[1] += slots.shape[1]
        return states.flatten(0, 1).index_select(0, slots.T.flatten()).view(slots.shape[1], -1)


def last_states(states: Tensor, sentences: Sentences) -> Tensor:
    """The state in which each direction ends, for each sentence."""
    forwards, backwards = states.chunk(2, 1)
    return torch.cat([forwards[sentences.last], backwards[sentences.first]], 1)


class _Recurrence(torch.autograd.Function):
    """Tensors are (direction, word, width), with words in the order of `Steps`. `d_x` is x's gradient."""

    @staticmethod
    def forward(
        context: Any, inputs: Tensor, state: Tensor, weight: Tensor, sizes: list[int], keep: bool
    ) -> Tensor:
        size, recall = state.shape[2], multiplier(weight, sum(sizes))
        states, context.steps, context.sizes = [], [], sizes
        for given in torch.split(inputs, sizes, 1):
            before = state[:, : given.shape[1]].contiguous()
            recalled = recall(before)
            reset, update = (given[..., :-size] + recalled[..., :-size]).sigmoid_().chunk(2, 2)
            recalled = recalled[..., -size:]
            candidate = given[..., -size:].addcmul(reset, recalled).tanh_()
            state = candidate.lerp(before, update)
            states.append(state)
            if keep:
                context.steps.append((before, recalled, reset, update, candidate))
        context.save_for_backward(weight)
        return torch.cat(states, 1)

    @staticmethod
    def backward(context: Any, d_states: Tensor) -> tuple[Tensor, Tensor, Tensor, None, None]:
        (weight,) = context.saved_tensors
        sigmoid_backward, tanh_backward = torch.ops.aten.sigmoid_backward, torch.ops.aten.tanh_backward
        d_inputs, d_recalled = [], []
        carried = d_states[:, :0]
        steps = zip(torch.split(d_states.clone(), context.sizes, 1), context.steps, strict=True)
        for d_state, (before, recalled, reset, update, candidate) in reversed(list(steps)):
            d_state[:, : carried.shape[1]] += carried
            kept = d_state * update
            d_candidate = tanh_backward(d_state - kept, candidate)
            d_reset = sigmoid_backward(d_candidate * recalled, reset)
            d_update = sigmoid_backward(d_state * (before - candidate), update)
            d_inputs.append(torch.cat([d_reset, d_update, d_candidate], 2))
            d_recalled.append(torch.cat([d_reset, d_update, d_candidate * reset], 2))
            carried = kept.baddbmm_(d_recalled[-1], weight.mT)
        befores = torch.cat([before for before, *_ in context.steps], 1)
        return (
            torch.cat(d_inputs[::-1], 1),
            carried,
            befores.mT.bmm(torch.cat(d_recalled[::-1], 1)),
            None,
            None,
        )

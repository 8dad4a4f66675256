"""A pretrained BERT or XLM-R encoder, run so that no text depends on its batch mates."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import regex
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from parakh.plugin import lazy
from parakh_plugins.neural.devices import choose_device, fast_precision, fetch, integers_pay, is_gpu, wait
from parakh_plugins.neural.download import EncoderFiles, encoder_folder
from parakh_plugins.neural.int8 import calibration_texts
from parakh_plugins.neural.layers import Layers
from parakh_plugins.neural.memory import explaining_full_gpu, is_out_of_memory
from parakh_plugins.neural.packing import by_length
from parakh_plugins.neural.pretrained import (
    Weights,
    damaged,
    fingerprint,
    read_json,
    read_shape,
    read_tokenizer,
    read_weights,
)
from parakh_plugins.neural.threads import in_parallel

Pieces = Sequence[int]
"""The word pieces of a text, by number, without the two that mark its start and end."""

_PIECES_ON_CPU = 512
_PIECES_ON_GPU = 16_384
_FEWEST_PIECES_AT_ONCE = 128
_MOST_PADDING = 2
"""How many times larger padding may make a batch, for attention alone."""
_UNKNOWN_PIECES = ("[UNK]", "<unk>")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_FEWEST_WORDS_TO_TELL = 3
_WORDS_TRIED = 50


class Encoder:
    """Gives a vector for each word piece of a text, at any layer. Layer 0 is the input embeddings."""

    def __init__(
        self, folder: Path, device: torch.device, precision: torch.dtype, repository: str | None = None
    ) -> None:
        """`repository` is the model on Hugging Face that `folder` is the cache of."""
        self._files = files = EncoderFiles(folder, repository)
        self.folder, self.device, self.precision = folder, device, precision
        self._shape = shape = files.read("config.json", read_shape)
        self.width, self.depth, self.most_pieces = shape.width, shape.depth, len(shape.positions) - 2
        self.tokenizer = files.read("tokenizer.json", read_tokenizer)
        self._start, self._end = self.tokenizer.encode("").ids
        self._stored = files.read("model.safetensors", read_weights)
        if f"encoder.layer.{self.depth - 1}.output.dense.weight" not in self._stored:
            raise damaged(folder / "model.safetensors", f"it lacks layer {self.depth}")
        self._layers = Layers(self._stored, shape, device, precision)
        self.has_integers, self.on_gpu = integers_pay(device), is_gpu(device)
        self._int8 = cache(self._in_integers)
        self.pieces_at_once = _PIECES_ON_GPU if self.on_gpu else _PIECES_ON_CPU
        """The size of a batch. It halves whenever the device runs out of memory."""

    @lazy
    def identity(self) -> str:
        """A fingerprint of the encoder's weights."""
        return fingerprint(self._stored)

    def knows(self, text: str) -> bool:
        """False if the text has several words, and most of them are outside the vocabulary."""
        words = _WORD.findall(text)[:_WORDS_TRIED]
        unknown = {self.tokenizer.token_to_id(name) for name in _UNKNOWN_PIECES}
        strange = sum(not unknown.isdisjoint(pieces) for pieces in self.pieces(words))
        return len(words) < _FEWEST_WORDS_TO_TELL or 2 * strange <= len(words)

    def pieces(self, texts: Sequence[str]) -> list[Pieces]:
        return [found.ids for found in self.tokenizer.encode_batch(texts, add_special_tokens=False)]

    def token_states(self, texts: Sequence[str], layer: int) -> list[NDArray[np.float32]]:
        """For each text, a row for its start mark, each word piece and its end mark.

        Args:
            texts: The texts. Word pieces beyond `most_pieces` are dropped.
            layer: From 0, the input embeddings, to `depth`.
        """
        pieces = [text[: self.most_pieces] for text in self.pieces(texts)]
        return [states[0].float().numpy() for states in self.states(pieces, [layer])]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each of `texts`, as sentence-transformers gives it."""
        first, dense_layers = self._sentence_layers
        states = self.token_states(texts, self.depth)
        vectors = torch.from_numpy(np.stack([rows[0] if first else rows.mean(0) for rows in states]))
        for config, dense in dense_layers:
            vectors = functional.linear(vectors, dense["linear.weight"], dense.get("linear.bias"))
            if config["activation_function"].endswith("Tanh"):
                vectors = vectors.tanh()
        return functional.normalize(vectors).numpy()

    @lazy
    def _sentence_layers(self) -> tuple[bool, list[tuple[dict[str, Any], Weights]]]:
        """Whether the first piece stands for a text, and each dense layer's config and weights."""
        read, modules = self._files.read, self._files.modules()
        configs = {module: read(f"{module}/config.json", read_json) for module in modules}
        first = any(config.get("pooling_mode_cls_token") for config in configs.values())
        dense = [module for module in modules if module.endswith("Dense")]
        return first, [(configs[one], read(f"{one}/model.safetensors", read_weights)) for one in dense]

    @explaining_full_gpu()
    def states(self, texts: Sequence[Pieces], layers: Sequence[int], *, int8: bool = False) -> list[Tensor]:
        """For each text, a tensor (layer, piece, width) on the CPU. From a GPU it is in float16.

        Args:
            texts: The word pieces of each text, as `pieces` gives them.
            layers: The layers whose states are wanted. No later layer is run.
            int8: Whether to use 8-bit integers where they are faster. Do not store or train on such states.
        """
        left = {index: [self._start, *text, self._end] for index, text in enumerate(texts)}
        model = self._int8(max(layers)) if int8 and self.has_integers else self._layers
        found: dict[int, Tensor] = {}
        while left:
            try:
                found.update(self._run(model, left, layers))
            except RuntimeError as error:
                if not is_out_of_memory(error) or self.pieces_at_once <= _FEWEST_PIECES_AT_ONCE:
                    raise
                self.pieces_at_once //= 2
            left = {index: text for index, text in left.items() if index not in found}
        wait(self.device)
        return [found[index] for index in range(len(texts))]

    def _in_integers(self, depth: int) -> Layers:
        layers = Layers(self._stored, self._shape, self.device, torch.float32)
        layers.use_integers(calibration_texts(self.tokenizer), depth)
        return layers

    def _run(
        self, model: Layers, texts: Mapping[int, Pieces], layers: Sequence[int]
    ) -> Iterator[tuple[int, Tensor]]:
        # A GPU picks its kernels by shape, and in bfloat16 their rounding shows. So all batches are one size.
        rows = self.pieces_at_once if self.precision == torch.bfloat16 else 0
        numbers = list(texts)

        def run(places: Sequence[int]) -> Iterator[tuple[int, Tensor]]:
            batch = {numbers[place]: texts[numbers[place]] for place in places}
            states = model.run(list(batch.values()), layers, padded=self.on_gpu, rows=rows)
            states = fetch(states.half()) if self.on_gpu else states
            return zip(batch, torch.split(states, list(map(len, batch.values())), dim=1), strict=True)

        batches = by_length(list(map(len, texts.values())), self.pieces_at_once, _MOST_PADDING)
        return chain.from_iterable(in_parallel(run, batches, self.device))


@cache
def load_encoder(name: str, revision: str | None = None, device: str = "auto") -> Encoder:
    """Load a BERT or XLM-R encoder, once per process.

    Args:
        name: A folder, or a model on Hugging Face, which is downloaded on first use.
        revision: The model's commit on Hugging Face.
        device: Where it runs. See `choose_device`.
    """
    chosen = choose_device(device)
    repository = None if Path(name).is_dir() else name
    return Encoder(encoder_folder(name, revision), chosen, fast_precision(chosen), repository)

"""A pretrained BERT or XLM-R encoder, run without padding so that no text depends on its batch mates."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

import numpy as np
import regex
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from parakh.files import digest
from parakh_plugins.neural.devices import choose_device, fast_precision
from parakh_plugins.neural.download import encoder_folder
from parakh_plugins.neural.packing import by_length
from parakh_plugins.neural.pretrained import damaged, read_json, read_shape, read_tokenizer, read_weights

Pieces = Sequence[int]
"""The word pieces of a text, by number, without the two that mark its start and end."""

_PIECES_AT_ONCE = 1024
_UNKNOWN_PIECES = ("[UNK]", "<unk>")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_FEWEST_WORDS_TO_TELL = 3
_WORDS_TRIED = 50


class Encoder:
    """Gives a vector for each word piece of a text, at any layer. Layer 0 is the input embeddings."""

    def __init__(self, folder: Path, device: torch.device, precision: torch.dtype) -> None:
        self.folder, self.device, self.precision = folder, device, precision
        self._shape = shape = read_shape(folder / "config.json")
        self.width, self.depth, self.most_pieces = shape.width, shape.depth, len(shape.positions) - 2
        self.tokenizer = read_tokenizer(folder / "tokenizer.json")
        self._start, self._end = self.tokenizer.encode("").ids
        self._stored = read_weights(folder / "model.safetensors")
        if f"encoder.layer.{self.depth - 1}.output.dense.weight" not in self._stored:
            raise damaged(folder / "model.safetensors", f"it lacks layer {self.depth}")
        self._weight = cache(self._load)

    @cached_property
    def identity(self) -> str:
        """Tells encoders apart, wherever they are kept, by the first few values of each matrix in use."""
        names = sorted(name for name in self._stored if name.startswith("encoder.layer."))
        return digest(str(self._stored[name].flatten()[:16].tolist()) for name in names)

    def knows(self, text: str) -> bool:
        """False if the text has several words, and most of them are outside the vocabulary."""
        words = _WORD.findall(text)[:_WORDS_TRIED]
        unknown = {self.tokenizer.token_to_id(name) for name in _UNKNOWN_PIECES}
        strange = sum(not unknown.isdisjoint(pieces) for pieces in self.pieces(words))
        return len(words) < _FEWEST_WORDS_TO_TELL or 2 * strange <= len(words)

    def pieces(self, texts: Sequence[str]) -> list[Pieces]:
        return [found.ids for found in self.tokenizer.encode_batch_fast(texts, add_special_tokens=False)]

    def token_states(self, texts: Sequence[str], layer: int) -> list[NDArray[np.float32]]:
        """For each text, a row for its start mark, each word piece and its end mark. See `most_pieces`."""
        pieces = [text[: self.most_pieces] for text in self.pieces(texts)]
        return [states[0].numpy() for states in self.states(pieces, [layer])]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """The model's own sentence vectors, of length 1, as sentence-transformers gives them."""
        pooling = self.folder / "1_Pooling" / "config.json"
        first = pooling.is_file() and read_json(pooling).get("pooling_mode_cls_token")
        states = self.token_states(texts, self.depth)
        vectors = torch.from_numpy(np.stack([rows[0] if first else rows.mean(0) for rows in states]))
        for path in sorted(self.folder.glob("*_Dense/model.safetensors")):
            dense = read_weights(path)
            vectors = functional.linear(vectors, dense["linear.weight"], dense.get("linear.bias"))
            if read_json(path.with_name("config.json"))["activation_function"].endswith("Tanh"):
                vectors = vectors.tanh()
        return functional.normalize(vectors).numpy()

    @torch.no_grad()
    def states(self, texts: Sequence[Pieces], layers: Sequence[int]) -> list[Tensor]:
        """For each text, a tensor (layer, piece, width) on the CPU. No later layer is run."""
        found: dict[int, Tensor] = {}
        for batch in by_length([len(text) + 2 for text in texts], _PIECES_AT_ONCE):
            marked = [[self._start, *texts[index], self._end] for index in batch]
            lengths = list(map(len, marked))
            states = [self._embeddings(marked)]
            for number in range(max(layers)):
                states.append(self._layer(f"encoder.layer.{number}", states[-1], lengths))
            chosen = torch.stack([states[layer] for layer in layers]).cpu()
            found.update(zip(batch, torch.split(chosen, lengths, dim=1), strict=True))
        return [found[index] for index in range(len(texts))]

    def _embeddings(self, texts: Sequence[Pieces]) -> Tensor:
        pieces = torch.tensor([piece for text in texts for piece in text])
        positions = torch.cat([torch.arange(len(text)) for text in texts]) + self._shape.positions.start
        # The table of words is most of the model. It stays on disk, and only the rows in use are read.
        states = (
            self._stored["embeddings.word_embeddings.weight"][pieces].float()
            + self._stored["embeddings.position_embeddings.weight"][positions]
            + self._stored["embeddings.token_type_embeddings.weight"][0]
        )
        return self._normalise("embeddings", states.to(self.device))

    def _layer(self, name: str, states: Tensor, lengths: Sequence[int]) -> Tensor:
        rounded = states.to(self.precision)
        parts = [self._linear(f"{name}.attention.self.{part}", rounded) for part in ("query", "key", "value")]
        attended = self._linear(f"{name}.attention.output.dense", self._attend(parts, lengths))
        states = self._normalise(f"{name}.attention.output", states + attended)
        inner = functional.gelu(self._linear(f"{name}.intermediate.dense", states))
        return self._normalise(f"{name}.output", states + self._linear(f"{name}.output.dense", inner))

    def _attend(self, parts: Sequence[Tensor], lengths: Sequence[int]) -> Tensor:
        """Attention within each text. Neighbours of equal length go through together."""
        attended, start = [], 0
        for length, equals in groupby(lengths):
            count = len(list(equals))
            end = start + count * length
            query, key, value = (
                part[start:end].view(count, length, self._shape.heads, -1).transpose(1, 2) for part in parts
            )
            mixed = functional.scaled_dot_product_attention(query, key, value)
            attended.append(mixed.transpose(1, 2).reshape(-1, self.width))
            start = end
        return torch.cat(attended)

    def _linear(self, name: str, states: Tensor) -> Tensor:
        return functional.linear(states.to(self.precision), *self._weight(name, self.precision))

    def _normalise(self, name: str, states: Tensor) -> Tensor:
        scale, shift = self._weight(f"{name}.LayerNorm", torch.float32)
        return functional.layer_norm(states, [self.width], scale, shift, self._shape.epsilon)

    def _load(self, name: str, precision: torch.dtype) -> tuple[Tensor, ...]:
        return tuple(self._stored[f"{name}.{part}"].to(self.device, precision) for part in ("weight", "bias"))


@cache
def load_encoder(name: str, revision: str | None = None, device: str = "auto") -> Encoder:
    """The encoder in the folder `name`, or of that name and revision on Hugging Face."""
    chosen = choose_device(device)
    return Encoder(encoder_folder(name, revision), chosen, fast_precision(chosen))

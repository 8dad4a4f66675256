"""The array store: the one file format of trained models.

A file is safetensors, compressed if its suffix says so. Its metadata has one entry, `parakh`: JSON with the
format's version, the architecture, the feature names, the packs' fingerprints, `about` and a checksum.
"""

import json
import lzma
import mmap
import os
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from parakh.support.cache import derived
from parakh.support.errors import ParakhError, Place
from parakh.support.files import open_bytes, plain_name, write_bytes

_FORMAT_VERSION = 2
_METADATA_KEY = "parakh"
_MIN_MAPPED_BYTES = 1 << 20
_SIZE_BYTES = 8
_DTYPES = {f"{kind.upper()}{8 * size}": f"<{kind}{size}" for kind in "fiu" for size in (1, 2, 4, 8)} | {
    "BOOL": "?"
}

Arrays = Mapping[str, NDArray[Any]]


@dataclass(frozen=True)
class StoredArrays:
    """The contents of a file in the array store.

    Args:
        arrays: NumPy arrays by name. Every number must be finite.
        about: Whatever is not an array, in JSON's types.
        packs: For each language code, a fingerprint of the parts of its pack that training depended on.
    """

    arrays: Arrays
    about: Mapping[str, Any] = field(default_factory=dict)
    packs: Mapping[str, str] = field(default_factory=dict)

    def group(self, name: str) -> dict[str, NDArray[Any]]:
        """The arrays that `grouped` put under `name`, without that prefix."""
        prefix = f"{name}/"
        return {key.removeprefix(prefix): one for key, one in self.arrays.items() if key.startswith(prefix)}


@dataclass(frozen=True)
class Architecture:
    """A kind of model. It writes files that record it, and reads only those.

    Args:
        name: Such as `Tagger.v1`. Raise the version when the arrays change their meaning.
        features: The names of the model's input features, in order, or a function that gives them for a
            file's contents. A file that was written with other names is refused.
        migrate: Reads a file that is older than the store. From its arrays, it returns the architecture's
            name, the feature names and the contents.
        earlier_sizes: How many features earlier releases had, if later ones were only added at the end. Their
            files are read too, and the caller gives the missing features no weight.
    """

    name: str
    features: Sequence[str] | Callable[[StoredArrays], Sequence[str]] = ()
    migrate: Callable[[Arrays], tuple[str, Sequence[str], StoredArrays]] | None = None
    earlier_sizes: Collection[int] = ()

    def write(self, path: Path, stored: StoredArrays) -> None:
        """Save a model. The same contents always give the same bytes.

        Args:
            path: The file to replace. With the suffix `.gz` or `.xz`, it is compressed.
            stored: What to save.
        """
        arrays = {name: np.asarray(array, order="C") for name, array in stored.arrays.items()}
        if not _all_finite(arrays):
            raise ParakhError("the model has a number that is not finite; check the training data")
        header = {
            "format": _FORMAT_VERSION,
            "architecture": self.name,
            "features": self._feature_names(stored),
            "packs": dict(sorted(stored.packs.items())),
            "about": stored.about,
        }
        # One entry, since safetensors writes several in a random order.
        metadata = {_METADATA_KEY: _as_json(header | {"checksum": _checksum(header, arrays)})}
        with write_bytes(path) as stream:
            stream.write(safetensors.numpy.save(arrays, metadata))

    @contextmanager
    def read(self, path: Path, cure: str) -> Iterator[StoredArrays]:
        """Open a model, or raise `ParakhError`. A `LookupError` or `ValueError` in the block means damage.

        Args:
            path: A file that `write` made.
            cure: What the user should do if it is refused, such as "train it again".
        """
        try:
            name, features, stored = self._load(path)
            if cause := self._other_architecture(name, path) or self._other_features(features, stored):
                raise ParakhError(f"{cause}; {cure}", Place(path))
            yield stored
        except (OSError, EOFError, zlib.error, lzma.LZMAError, LookupError, ValueError) as error:
            if cause := getattr(error, "strerror", None):
                raise ParakhError(f"cannot be read: {cause}; {cure}", Place(path)) from error
            message = f"this file is damaged, or is not a model; restore it, or {cure}"
            raise ParakhError(message, Place(path)) from error

    def _load(self, path: Path) -> tuple[str, Sequence[str], StoredArrays]:
        try:
            metadata, arrays = _parse_safetensors(_file_bytes(path))
            if self.migrate and _METADATA_KEY not in metadata:
                name, features, stored = self.migrate(arrays)
                require_intact(_all_finite(stored.arrays))  # Such a file may have had no checksum.
                return name, features, stored
            header = json.loads(metadata[_METADATA_KEY])
            _require_not_newer(header["format"], _FORMAT_VERSION, path)
            require_intact(header.pop("checksum") == _checksum(header, arrays))
        except (TypeError, AttributeError) as error:
            raise ValueError("the header has a value of the wrong type") from error
        stored = StoredArrays(arrays, header["about"], header["packs"])
        return header["architecture"], header["features"], stored

    def _feature_names(self, stored: StoredArrays) -> list[str]:
        return list(self.features(stored) if callable(self.features) else self.features)

    def _other_architecture(self, name: str, path: Path) -> str | None:
        (kind, _, version), (own_kind, _, own_version) = name.rpartition(".v"), self.name.rpartition(".v")
        if kind == own_kind != "":
            _require_not_newer(int(version), int(own_version), path)
        return None if name == self.name else f"this file holds a {name} model, but {self.name} is needed"

    def _other_features(self, features: Sequence[str], stored: StoredArrays) -> str | None:
        wanted = self._feature_names(stored)[: len(features) if len(features) in self.earlier_sizes else None]
        for old, new in zip_longest(features, wanted, fillvalue="no feature"):
            if old != new:
                return f"this model was trained on other features: it has '{old}' where '{new}' is now"
        return None


def derived_arrays(
    name: str, inputs: Iterable[str | Path], compute: Callable[[], StoredArrays]
) -> StoredArrays:
    """Arrays that are kept in the cache as `derived` keeps a file. They are mapped, so workers share them.

    Args:
        name: What they are, such as `hi.word`.
        inputs: All that they depend on, and a name for their layout, such as `Trie.v1`.
        compute: Gives the `arrays`, and under `about` whatever else is to be kept.
    """

    def write(path: Path) -> None:
        stored = compute()
        arrays = {key: np.asarray(array, order="C") for key, array in stored.arrays.items()}
        path.write_bytes(safetensors.numpy.save(arrays, {_METADATA_KEY: json.dumps(stored.about)}))

    metadata, arrays = _parse_safetensors(_file_bytes(derived(f"{name}.safetensors", inputs, write)))
    return StoredArrays(arrays, json.loads(metadata[_METADATA_KEY]))


def pack_notes(path: Path, trained: Mapping[str, str], current: Mapping[str, str]) -> list[str]:
    """A note for the user on each pack that has changed since a model was trained with it.

    Args:
        path: The model's file.
        trained: The `packs` of that file.
        current: The fingerprints of the packs in use, made in the same way.
    """
    return [
        f"{path.name} was trained with another version of the '{code}' pack, so its scores may be less "
        "accurate. `parakh train` fits it to this one."
        for code, fingerprint in current.items()
        if trained.get(code, fingerprint) != fingerprint
    ]


def require_intact(condition: bool) -> None:
    """Inside `Architecture.read`, report the file as damaged unless `condition` is true."""
    if not condition:
        raise ValueError("the file's contents are inconsistent")


def grouped(name: str, arrays: Arrays) -> dict[str, NDArray[Any]]:
    """The `arrays`, with `name/` before each key."""
    return {f"{name}/{key}": array for key, array in arrays.items()}


def pack_words(words: Iterable[str]) -> NDArray[np.uint8]:
    """An array of the UTF-8 bytes of `words`, none of which may hold a line feed."""
    return np.frombuffer("\n".join([*words, ""]).encode(), np.uint8)


def unpack_words(array: NDArray[np.uint8]) -> list[str]:
    """The words of an `array` from `pack_words`."""
    return array.tobytes().decode().split("\n")[:-1]


def _require_not_newer(version: int, newest: int, path: Path) -> None:
    if version > newest:
        message = f"its version is {version}, but this release reads up to {newest}; upgrade parakh"
        raise ParakhError(message, Place(path))


def _all_finite(arrays: Arrays) -> bool:
    return all(np.isfinite(array).all() for array in arrays.values() if array.dtype.kind == "f")


def _file_bytes(path: Path) -> memoryview:
    """A large plain file is mapped, so that processes share it. Windows could not then replace it."""
    with open_bytes(path) as stream:
        is_plain = plain_name(path).name == path.name
        if is_plain and os.name == "posix" and path.stat().st_size >= _MIN_MAPPED_BYTES:
            return memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))
        return memoryview(bytearray(stream.read()))  # torch wants writable arrays.


def _parse_safetensors(content: memoryview) -> tuple[dict[str, str], dict[str, NDArray[Any]]]:
    """The metadata, and the arrays as views of `content`. The library's NumPy loader would copy them."""
    body = _SIZE_BYTES + int.from_bytes(content[:_SIZE_BYTES], "little")
    entries = json.loads(bytes(content[_SIZE_BYTES:body]))
    metadata, arrays = entries.pop("__metadata__", {}), {}
    for name, entry in entries.items():
        (start, end), dtype = entry["data_offsets"], _DTYPES[entry["dtype"]]
        arrays[name] = np.frombuffer(content[body + start : body + end], dtype).reshape(entry["shape"])
        require_intact(arrays[name].nbytes == end - start)
    return metadata, arrays


def _checksum(header: Mapping[str, Any], arrays: Arrays) -> int:
    total = zlib.crc32(_as_json(header).encode())
    for name, array in sorted(arrays.items()):
        total = zlib.crc32(array.data, zlib.crc32(f"{name} {array.dtype} {array.shape}".encode(), total))
    return total


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

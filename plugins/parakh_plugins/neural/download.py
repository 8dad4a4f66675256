"""Finds an encoder's files: in a folder, in the Hugging Face cache, or failing those online."""

from contextlib import suppress
from pathlib import Path

from huggingface_hub import constants, errors, snapshot_download

from parakh.errors import ParakhError

NEEDED = ("config.json", "tokenizer.json", "model.safetensors")
_WANTED = [*NEEDED, "*_Pooling/config.json", "*_Dense/config.json", "*_Dense/*.safetensors"]


def encoder_folder(name: str, revision: str | None) -> Path:
    """The folder that `name` is, or that holds that model of Hugging Face."""
    folder = Path(name) if Path(name).is_dir() else _cached(name, revision) or _download(name, revision)
    if missing := _missing(folder):
        raise ParakhError(f"the encoder '{name}' has no {missing[0]}; use one that has {', '.join(NEEDED)}")
    return folder


def _missing(folder: Path) -> list[str]:
    return [name for name in NEEDED if not (folder / name).is_file()]


def _cached(name: str, revision: str | None) -> Path | None:
    with suppress(OSError, ValueError):
        folder = Path(
            snapshot_download(name, revision=revision, allow_patterns=_WANTED, local_files_only=True)
        )
        if not _missing(folder):
            return folder
    return None


def _download(name: str, revision: str | None) -> Path:
    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=_WANTED))
    except Exception as error:  # The transport's errors share no base class with the hub's or the disk's.
        raise ParakhError(f"cannot get the encoder '{name}': {_cause(error, revision)}") from error


def _cause(error: Exception, revision: str | None) -> str:
    if isinstance(error, errors.GatedRepoError):
        return "it is gated; accept its terms on Hugging Face and run `hf auth login`"
    if isinstance(error, errors.RevisionNotFoundError):
        return f"it has no revision '{revision}'; correct 'revision'"
    if isinstance(error, errors.RepositoryNotFoundError | errors.HFValidationError):
        return "there is no such folder, and no such model on Hugging Face; correct its name"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
        return f"{constants.HF_HUB_CACHE} cannot be written ({error.strerror}); make room or set HF_HOME"
    detail = str(error.__cause__ or error).strip().partition("\n")[0].rstrip(".")
    return f"Hugging Face cannot be reached ({detail}); check the network, or give a copy as 'folder'"

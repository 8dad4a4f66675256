"""The libraries of the `neural` extra, which the base install lacks."""

from importlib.util import find_spec

from parakh.errors import ParakhError


def require_extra() -> None:
    """Say how to install torch and its company, before an import fails for want of them."""
    for library in ("torch", "tokenizers", "huggingface_hub"):
        if find_spec(library) is None:
            cure = 'run `pip install ".[neural]"` in a clone of parakh'
            raise ParakhError(f"this pipeline needs {library}, which is not installed; {cure}")

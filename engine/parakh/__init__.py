"""Judge and rank machine translation into Indian languages, without a reference."""

__version__ = "0.1.0"

"""Scorers that need torch, and what they share: a pretrained encoder and a training loop."""

from parakh.hookspecs import Classes, hookimpl


@hookimpl
def parakh_scorers() -> Classes:
    return {"encoder": f"{__name__}.scorer:EncoderScorer"}

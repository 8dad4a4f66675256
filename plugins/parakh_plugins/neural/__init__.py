"""Scorers that need torch, and what they share: a pretrained encoder and a training loop."""

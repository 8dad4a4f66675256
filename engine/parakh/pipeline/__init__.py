"""Pipelines: the YAML that describes one, and the scorers and combiner that it becomes."""

"""Runs in COMET's environment. Reads samples of pairs as JSON, and prints how long each took to score."""

import json
import os
import sys
import time
from importlib.metadata import version

import torch
from comet.models import UnifiedMetric


def main() -> None:
    batch_size, samples = int(sys.argv[1]), json.load(sys.stdin)
    torch.set_num_threads(len(os.sched_getaffinity(0)))
    start = time.perf_counter()
    # One pass over the translation and the source, with the cheaper of the two ways to mix the layers.
    model = UnifiedMetric(
        pretrained_model="FacebookAI/xlm-roberta-large", input_segments=["mt", "src"], layer_norm=False
    )

    def seconds(pairs: list[dict[str, str]]) -> float:
        start = time.perf_counter()
        # The pairs come in the batches that COMET's sorting makes of their whole file.
        model.predict(pairs, batch_size, gpus=0, progress_bar=False, length_batching=False)
        return time.perf_counter() - start

    seconds(samples[0][:1])  # The first pass pages the weights in, which is loading too.
    loading = time.perf_counter() - start
    timing = {
        "seconds": list(map(seconds, samples)),
        "loading": loading,
        "threads": torch.get_num_threads(),
        "versions": ", ".join(f"{name} {version(name)}" for name in ("unbabel-comet", "torch")),
    }
    print(json.dumps(timing))


if __name__ == "__main__":
    main()

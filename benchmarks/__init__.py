"""Times parakh and its peers in one run: `python -m benchmarks --help`."""

"""Scores a folder of shards, in this process or on a Dask cluster. Only `cluster` and `local` import Dask."""

"""The command line: a thin layer over the Python API, with a file for each command."""

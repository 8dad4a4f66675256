"""The shipped language packs: one folder of data for each language."""

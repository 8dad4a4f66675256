"""Language packs: a language as a folder of data, and the parts that plugins make of it."""

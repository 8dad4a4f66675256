"""N-gram language models: counts in the pack, Kneser-Ney estimates in the cache, or a user's own model."""

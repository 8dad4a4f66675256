"""Which engine is best, how well a score follows people, and how sure either answer is."""

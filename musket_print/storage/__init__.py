"""Writing to disk without losing anything: the output folder and the cache."""

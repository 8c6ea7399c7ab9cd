"""Effects as sentences: printed, and read back, from the same wordings."""

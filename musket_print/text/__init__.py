"""Effects and events as sentences, in each language."""

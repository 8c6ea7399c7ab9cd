"""Examples of play, arranged from the deck and played by the engine."""

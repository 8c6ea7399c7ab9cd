"""A game in the terminal: `play` and `replay`."""

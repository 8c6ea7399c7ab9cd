"""Every check of a deck, in order."""

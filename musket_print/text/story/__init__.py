"""A game in words: its events, the choices before a player, and the rules of each phase."""

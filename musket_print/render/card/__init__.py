"""How one card looks."""

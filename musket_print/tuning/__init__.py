"""Searches for edits that meet a deck's targets."""

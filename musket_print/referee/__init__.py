"""Checks a game's events against the rules, without the engine's logic."""

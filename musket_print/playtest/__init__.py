"""Runs many games, and turns them into figures."""

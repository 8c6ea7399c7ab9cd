"""Gives a file's tree its meaning, and reports all that is wrong with it."""

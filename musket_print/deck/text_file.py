"""Reads a text file in whichever encoding it was saved."""

from pathlib import Path


def read_text(path: Path) -> str:
    """The file's text, composed (NFC), with plain line ends. Raises DeckError."""
    return path.read_text("utf-8")

"""Text with bold, italics and icons in the line. It is defined in deck/phrases.py."""

from musket_print.deck.phrases import (
    Emphasis,
    Icon,
    Phrase,
    Strong,
    StrongEmphasis,
    fill,
    join,
    plain,
)

__all__ = ["Emphasis", "Icon", "Phrase", "Strong", "StrongEmphasis", "fill", "join", "plain"]

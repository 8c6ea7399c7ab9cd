"""The measures and colours that every part of a card shares."""

from collections.abc import Iterator

from musket_print.render.card.colours import contrast, mix
from musket_print.render.card.marks import Box, Text
from musket_print.render.fonts import Fonts, text_width
from musket_print.render.theme import Theme

BORDER = 9.0  # 3.175 mm: a cut may stray this far and take nothing that matters
SMALLEST_TYPE = 7.0
_POKER = (180, 252)
# Of the size: how far capitals and figures rise, and so how to centre them.
CAP_HEIGHT = 0.66


class Style:
    """Lengths in the card's code are a poker card's, in points, times `unit`."""

    def __init__(self, theme: Theme, fonts: Fonts) -> None:
        self.fonts, self.palette = fonts, theme.palette
        self.card = Box(0, 0, *theme.card_size)
        self.panel = self.card.inset(BORDER)
        self.unit = min(self.card.width / _POKER[0], self.card.height / _POKER[1])
        self.ink, self.paper = theme.palette["ink"], theme.palette["paper"]
        self.quiet_ink = mix(self.ink, self.paper, 0.85)

    def size(self, on_poker: float) -> float:
        return max(SMALLEST_TYPE, round(on_poker * self.unit, 1))

    def sizes(self, on_poker: float, step: float = 0.5) -> Iterator[float]:
        """From this size down to the smallest allowed."""
        size = self.size(on_poker)
        while size > SMALLEST_TYPE:
            yield size
            size -= step
        yield SMALLEST_TYPE

    def on(self, colour: str) -> str:
        """The colour for lettering on this one."""
        return max(self.paper, self.ink, key=lambda each: contrast(each, colour))

    def figure(self, text: str, centre: tuple[float, float], size: float, colour: str) -> Text:
        """A number or title, centred both ways."""
        x = centre[0] - text_width(text, self.fonts.title) * size / 2
        return Text(text, x, centre[1] - CAP_HEIGHT * size / 2, self.fonts.title, size, colour)

"""Turns a frame's lengths, colours and fonts into those of one card size and theme."""

from collections.abc import Iterator, Mapping
from functools import cache

from musket_print.deck.project import Project
from musket_print.render.card import shapes
from musket_print.render.card.colours import contrast, mix
from musket_print.render.card.frame import Appearance, Colour, Length
from musket_print.render.card.marks import BORDER, Box, Shape
from musket_print.render.fonts import ROLES, Fonts, find_font, load_fonts
from musket_print.render.theme import Theme

SMALLEST_TYPE = 7.0
_POKER = (180, 252)
_SIZE_STEP = 0.5


class FrameStyle:
    """For one kind of card. A frame is written for a poker card, and `scale` fits it to this."""

    def __init__(
        self, project: Project, theme: Theme, fonts: Fonts, kind: str, *, landscape: bool
    ) -> None:
        self._project, self._theme, self.fonts = project, theme, fonts
        short, long = sorted(theme.card_size)
        self.card = Box(0, 0, long, short) if landscape else Box(0, 0, short, long)
        self.scale = min(short / _POKER[0], long / _POKER[1])
        self._palette = {**theme.palette, "type": theme.palette.get(kind, theme.palette["navy"])}
        self.family = cache(self._family)
        self.type_sizes = cache(self._type_sizes)
        self.lettering = cache(self._lettering)

    def length(self, length: Length, whole: float = 0.0, boxes: Mapping[str, Box] = {}) -> float:
        """`whole` is what a percentage is of."""
        total = length.scaled * self.scale + length.fixed + length.share * whole
        for sign, region, side in length.sizes:
            total += sign * getattr(boxes[region], side)
        return total

    def type_size(self, on_poker: float) -> float:
        """Small cards keep legible type, unless the frame itself asks for less."""
        return max(min(SMALLEST_TYPE, on_poker), round(on_poker * self.scale, 1))

    def _type_sizes(self, on_poker: float) -> list[float]:
        """From this size down to the smallest allowed."""
        size, smallest = self.type_size(on_poker), min(SMALLEST_TYPE, on_poker)
        sizes = []
        while size > smallest:
            sizes.append(size)
            size -= _SIZE_STEP
        return [*sizes, smallest]

    def colour(self, colour: Colour | None) -> str | None:
        if colour is None:
            return None
        first, second = (self._palette.get(name, name) for name in (colour.first, colour.second))
        return first if colour.share == 1 else mix(first, second, colour.share)

    def _lettering(self, look: Appearance, region: Appearance) -> str:
        """`auto` is ink or paper, whichever reads better on the fill."""
        colour = self.colour(look.colour)
        if colour not in (None, "auto"):
            return colour or ""
        ink, paper = self._palette["ink"], self._palette["paper"]
        fill = look.inner_fill or look.fill or region.inner_fill or region.fill
        ground = self.colour(fill)
        return max(ink, paper, key=lambda each: contrast(each, ground)) if ground else ink

    def _family(self, font: str) -> tuple[Fonts, str]:
        """The fonts, and the role among them, for one of `ROLES` or a font's name.

        Raises FontError.
        """
        if font in ROLES:
            return self.fonts, font
        files = {
            role: find_font(self._project, font, role, self._theme.fonts[role].fallbacks)
            for role in ROLES
        }
        return load_fonts(files), "body"

    def font(self, look: Appearance) -> str:
        fonts, role = self.family(look.font)
        return fonts.styled(role)

    def outline(self, look: Appearance, box: Box, inset: float = 0.0) -> str:
        side = min(box.width, box.height)
        corners = [self.length(each, side) for each in look.corners]
        # A cut corner that is moved inward loses less of its length than a round one does.
        loss = inset * (0.6 if look.shape == "chamfered" else 1)
        corners = [max(0, each - loss) for each in corners]
        return shapes.outline(look.shape, box.inset(inset), corners, look.edges, self.scale)

    def shapes(self, look: Appearance, box: Box) -> Iterator[Shape]:
        side, bare = min(box.width, box.height), look.low_ink == "bare"
        width, dash = (max(0, self.length(each, side)) for each in (look.line_width, look.dash))
        if look.outside:
            beyond = shapes.rectangle(self.card.inset(-BORDER))
            yield Shape(
                f"{beyond} {self.outline(look, box)}", self.colour(look.outside), ground=True
            )
        if look.fill or look.line:
            fill, line = self.colour(look.fill), self.colour(look.line)
            yield Shape(self.outline(look, box), fill, line, width, dash, bare)
        if look.inner_fill or look.inner_line:
            fill, line = self.colour(look.inner_fill), self.colour(look.inner_line)
            path = self.outline(look, box, self.length(look.inset, side))
            yield Shape(path, fill, line, width / 2, ground=True)

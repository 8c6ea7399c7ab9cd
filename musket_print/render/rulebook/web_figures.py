"""Figures as inline SVG. Each card's picture and each icon is in the page once."""

from markupsafe import Markup

from musket_print.render.art.icons import icon_svg
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import Side, card_image
from musket_print.render.rulebook import marks as m
from musket_print.render.rulebook.ink import CORNER, colour, type_size
from musket_print.render.web import card_thumbnails, image_uri

# What the pictures of cards may weigh in all, to keep the page under 2.5 MB.
_MOST_BYTES = 1_800_000
_ROLES = {
    "title": 'class="title"',
    "body": "",
    "bold": 'font-weight="700"',
    "italic": 'font-style="italic"',
    "bold_italic": 'font-weight="700" font-style="italic"',
}


class Sprites:
    def __init__(self, painter: CardPainter) -> None:
        self._painter = painter
        self._icons: dict[str, int] = {}
        # The widest that each side of a card is shown, in the order of first use.
        self._faces: dict[tuple[str, bool, int], float] = {}
        self._numbers: dict[tuple[str, bool, int], int] = {}

    def icon(self, name: str) -> Markup:
        return Markup(
            f'<svg class="icon" aria-hidden="true"><use href="{self._icon(name)}"/></svg>'
        )

    def figure(self, figure: m.Figure, width: float = m.FIGURE_WIDTH) -> Markup:
        shapes = Markup().join(map(self._shape, figure.shapes))
        opening = (
            '<svg class="figure" viewBox="-2 -2 {:g} {:g}" role="img" aria-label="{}">{}</svg>'
        )
        return Markup(opening).format(width + 4, figure.height + 4, figure.description, shapes)

    def definitions(self) -> Markup:
        """What the icons and figures made so far refer to."""
        width, height = self._painter.size
        outline = f'width="{width:g}" height="{height:g}"'
        parts = [f'<clipPath id="card-edge"><rect {outline} rx="{width * CORNER:g}"/></clipPath>']
        for name, number in self._icons.items():
            icon = icon_svg(self._painter.deck, name)
            drawing = icon[icon.index(">") + 1 : icon.rindex("</svg>")]
            parts.append(f'<symbol id="icon-{number}" viewBox="0 0 100 100">{drawing}</symbol>')
        for key, uri in self._pictures().items():
            picture = f'href="{uri}" {outline} clip-path="url(#card-edge)"'
            parts.append(f'<image id="card-{self._numbers[key]}" {picture}/>')
        defined = "\n".join(parts)
        return Markup(f'<svg class="sprites" aria-hidden="true"><defs>{defined}</defs></svg>')

    def _pictures(self) -> dict[tuple[str, bool, int], str]:
        """Sharp on a dense screen, or as near to that as the page's weight allows."""
        density = 3.4
        while True:
            pictures = {
                key: self._picture(*key, round(shown * density))
                for key, shown in self._faces.items()
            }
            if sum(map(len, pictures.values())) <= _MOST_BYTES or density < 1:
                return pictures
            density *= 0.7

    def _picture(self, card: str, back: bool, mark: int, pixels: int) -> str:
        painter, item = self._painter, self._painter.deck.printed[card]
        if not back and mark == 2:
            return card_thumbnails(painter, [item], width=pixels)[card]
        side: Side = "back" if back else "front"
        dpi = pixels * 72 / painter.size[0]
        return image_uri(card_image(painter, item, mark=mark, side=side, dpi=dpi))

    def _icon(self, name: str) -> str:
        return f"#icon-{self._icons.setdefault(name, len(self._icons))}"

    def _shape(self, shape: m.Shape) -> Markup:
        match shape:
            case m.Label():
                size, ink = type_size(self._painter, shape), colour(self._painter, shape.colour)
                style = f'font-size="{size:.1f}" fill="{ink}" text-anchor="{shape.align}"'
                opening = Markup(f"<text {_place(shape)} {style} {_ROLES[shape.role]}>")
                return opening + shape.text + Markup("</text>")
            case m.Glyph():
                square = f'width="{shape.size:.1f}" height="{shape.size:.1f}"'
                return Markup(f'<use href="{self._icon(shape.name)}" {_place(shape)} {square}/>')
            case m.Panel():
                box = f'width="{shape.width:.1f}" height="{shape.height:.1f}" rx="{shape.radius:g}"'
                return Markup(f"<rect {_place(shape)} {box} {self._paint(shape, 0.9)}/>")
            case m.Outline():
                points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
                tag = "polygon" if shape.fill else "polyline"
                return Markup(f'<{tag} points="{points}" {self._paint(shape, shape.line)}/>')
            case m.Face():
                return self._face(shape)

    def _paint(self, shape: m.Panel | m.Outline, line: float) -> str:
        fill, stroke = (
            colour(self._painter, name) if name else "none" for name in (shape.fill, shape.stroke)
        )
        return f'fill="{fill}" stroke="{stroke}" stroke-width="{line:g}"'

    def _face(self, face: m.Face) -> Markup:
        key = face.item.id, face.back, face.mark
        self._faces[key] = max(self._faces.get(key, 0), face.width)
        number = self._numbers.setdefault(key, len(self._numbers))
        width, height = self._painter.size
        moves = (
            f"translate({face.x:.1f} {face.y:.1f}) rotate({face.angle:g}) "
            f"scale({face.width / width:.4f}) translate({-width / 2:g} {-height / 2:g})"
        )
        return Markup(f'<use href="#card-{number}" transform="{moves}"/>')


def _place(shape: m.Label | m.Glyph | m.Panel) -> str:
    return f'x="{shape.x:.1f}" y="{shape.y:.1f}"'

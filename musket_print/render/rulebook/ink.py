"""How a mark's colour and type come out, in a PDF and on the web alike."""

from functools import cache

from reportlab.pdfbase.pdfmetrics import stringWidth

from musket_print.render.card.colours import WHITE, parts
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.marks import Label

CORNER = 0.05  # a card's corner radius, as a part of its width


def colour(painter: CardPainter, name: str) -> str:
    return WHITE if name == "white" else painter.theme.palette[name]


def type_size(painter: CardPainter, label: Label) -> float:
    if not label.room:
        return label.size
    ems = stringWidth(label.text, getattr(painter.fonts, label.role), 1)
    return min(label.size, label.room / ems) if ems else label.size


@cache
def rgb(hexadecimal: str) -> str:
    return " ".join(f"{part:.3f}" for part in parts(hexadecimal))

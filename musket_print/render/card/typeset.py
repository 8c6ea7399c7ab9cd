"""Sets a phrase as a card's marks, in centred lines."""

from musket_print.render.card.marks import Box, Mark, Symbol, Text
from musket_print.render.typeset import ICON_DROP, Align, RichText, TextLine, TextSpan, printable
from musket_print.text.phrases import Icon, Phrase, Strong

__all__ = ["Line", "Paragraph", "printable", "set_lines"]

Line = TextLine


class Paragraph(RichText):
    def __init__(self, phrase: Phrase, font: str, bold: str) -> None:
        super().__init__(
            piece
            if isinstance(piece, Icon)
            else TextSpan(piece, bold if isinstance(piece, Strong) else font)
            for piece in phrase
        )


def set_lines(
    lines: list[TextLine], box: Box, size: float, colour: str, align: Align = "centre"
) -> list[Mark]:
    """The lines share the box's height evenly."""
    marks: list[Mark] = []
    leading = box.height / len(lines)
    for number, line in enumerate(lines):
        left = box.x + line.indent(box.width / size, align) * size
        y = box.top - (number + 0.5) * leading - 0.3 * size
        for run in line.runs:
            x = left + run.x * size
            if run.font:
                marks.append(Text(run.text, x, y, run.font, size, run.colour or colour))
            else:
                marks.append(Symbol(run.text, x, y - ICON_DROP * size, run.width * size))
    return marks

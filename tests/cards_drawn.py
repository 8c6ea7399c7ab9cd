"""Draws single cards in a scratch project, for the tests of how they look."""

from dataclasses import replace
from io import BytesIO

import pypdfium2

from musket_print.deck.project import Project
from musket_print.render.card.painter import CardPainter
from musket_print.render.pdf import new_canvas
from tests.decks import deck, ship


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def painter_for(*cards, folder=None, language="en", low_ink=False, **options):
    made = deck(*cards, **{"ships": [ship("raft", gain={"gold": 1})]} | options)
    made = replace(made, project=Project(folder)) if folder else made
    return CardPainter(made, language, low_ink=low_ink)


def pdf_of(painter, draw, size=None):
    file = BytesIO()
    canvas = new_canvas(file, size or painter.size, title="", language="en")
    draw(canvas)
    canvas.save()
    return file.getvalue()


def pixels_of(pdf):
    """The first page, a pixel to a point."""
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render().to_pil().convert("RGB")


def letters_of(painter, item, mark=2):
    """Each character on a face: (character, size, (left, bottom, right, top))."""
    pdf = pdf_of(painter, lambda canvas: painter.face(canvas, item, mark))
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        found = [
            (
                text.get_text_range(n, 1),
                pypdfium2.raw.FPDFText_GetFontSize(text, n),
                text.get_charbox(n),
            )
            for n in range(text.count_chars())
        ]
    return [letter for letter in found if letter[0].strip()]


def text_in(letters, box):
    """The characters whose centres lie in a box, with no spaces."""
    return "".join(
        letter
        for letter, _, (left, bottom, right, top) in letters
        if box.x <= (left + right) / 2 <= box.right and box.y <= (bottom + top) / 2 <= box.top
    )

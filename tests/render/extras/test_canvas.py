from io import BytesIO

import pypdfium2
import pytest
from PIL import ImageChops

from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.paper import MM
from tests.decks import deck

MARKUP = '<b>AT&T <img src="x.png"> {count} and a few more words, so that it wraps'


@pytest.mark.parametrize("text", ["Ñu", "Navigation " * 3, "W" * 300, "año " * 400, MARKUP])
@pytest.mark.parametrize("box", [Box(50, 100, 16, 4), Box(50, 100, 60, 20)])
def test_a_label_is_whole_and_inside_its_box(text, box):
    file = BytesIO()
    sheet = PageCanvas(file, CardPainter(deck(), "en"), "a4", "")
    with sheet.page():
        sheet.label(text, box, 30, "title")
    sheet.canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        drawn = document[0].get_textpage().get_text_range()
        ink = ImageChops.invert(document[0].render(3 / MM).to_pil().convert("L"))
    left, top, right, bottom = (edge / 3 for edge in ink.getbbox())
    assert box.x - 0.5 <= left < right <= box.right + 0.5
    assert box.y - 0.7 <= 297 - bottom < 297 - top <= box.top + 0.7
    assert set(text.replace(" ", "")) <= set(drawn)
    if len(text) < 100:
        assert "".join(drawn.split()) == "".join(text.split())

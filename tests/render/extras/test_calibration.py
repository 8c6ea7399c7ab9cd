"""Prints the sheet on a printer that drifts, reads it against the light, and corrects the cards."""

from io import BytesIO

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.calibration import draw_calibration
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.paper import DEFAULT_PAPERS, MM
from musket_print.render.sheets.imposition import SheetOptions, plan_sheet
from tests.decks import deck

PIXELS = 12  # to the millimetre
TURN_OVER = {"long": Image.Transpose.FLIP_LEFT_RIGHT, "short": Image.Transpose.FLIP_TOP_BOTTOM}


@pytest.fixture(scope="module", params=DEFAULT_PAPERS)
def leaf(request):
    """The paper, the ink on each side, and where each number on the back is."""
    file = BytesIO()
    sheet = PageCanvas(file, CardPainter(deck(), "es"), request.param, "")
    draw_calibration(sheet)
    sheet.canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        front, back = (page.render(PIXELS / MM).to_pil().convert("L") for page in document)
    numbers = []

    def collect(operator, operands, _page_matrix, matrix):
        if operator == b"Tj" and _is_number(text := operands[0].decode("latin-1")):
            numbers.append((text, matrix[4] / MM, matrix[5] / MM))

    PdfReader(file).pages[1].extract_text(visitor_operand_before=collect)
    return request.param, ImageChops.invert(front), ImageChops.invert(back), numbers


def _is_number(text):
    return text.lstrip("-").replace(".", "").isdigit()


def read_off(front, back, numbers, flip, drift):
    """For each scale, the number by the tick that the cross covers best."""
    through = front.transpose(TURN_OVER[flip])
    printed = ImageChops.offset(back, round(drift[0] * PIXELS), -round(drift[1] * PIXELS))
    both = ImageChops.multiply(through, printed)
    middle_x, middle_y = both.width / 2 / PIXELS, both.height / 2 / PIXELS

    def covered(x, y):
        column, row = round(x * PIXELS), both.height - round(y * PIXELS)
        return sum(both.crop((column - 10, row - 10, column + 10, row + 10)).tobytes())

    def on_a_tick(x, y, upright):
        """A figure under the cross is dark too, but a tick is dark from end to end."""
        steps = (-1.2, -0.4, 0.4, 1.2)
        return min(covered(x, y + s) if upright else covered(x + s, y) for s in steps)

    xs = {
        n: on_a_tick(middle_x, y + 1 + drift[1], True)
        for n, x, y in numbers
        if abs(y - middle_y) > 12
    }
    ys = {
        n: on_a_tick(x + 0.57 * len(n) + drift[0], middle_y, False)
        for n, x, y in numbers
        if abs(y - middle_y) < 12
    }
    assert len(xs) == len(ys) == 41
    return float(max(xs, key=xs.get)), float(max(ys, key=ys.get))


@pytest.mark.parametrize("flip", TURN_OVER)
@pytest.mark.parametrize("drift", [(0, 0), (1.5, -2.75), (-4.1, 0.6)])
def test_the_numbers_read_off_put_each_back_behind_its_face(leaf, flip, drift):
    paper, *sides = leaf
    typed = read_off(*sides, flip, drift)
    cards = plan_sheet((180, 252), paper, SheetOptions(flip=flip, back_offset=typed))
    width, height = cards.page
    for face, back in zip(cards.fronts, cards.backs, strict=True):
        x, y = back.trim.centre[0] + drift[0] * MM, back.trim.centre[1] + drift[1] * MM
        behind = (width - x, y) if flip == "long" else (x, height - y)
        assert behind == pytest.approx(face.trim.centre, abs=0.16 * MM)


def test_the_ruler_is_true(leaf):
    _, front, *_ = leaf
    foot = front.crop((0, front.height - 23 * PIXELS, front.width, front.height - 22 * PIXELS))
    row = foot.resize((foot.width, 1), Image.Resampling.BOX).tobytes()
    ticks = [at for at in range(1, len(row)) if row[at] > 90 >= row[at - 1]][:151]
    assert (ticks[150] - ticks[0]) / PIXELS == pytest.approx(150, abs=0.2)

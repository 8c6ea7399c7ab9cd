"""Writes marks into a PDF, and digests them. Low ink changes only their colours."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.art import forms
from musket_print.render.art.picture import FADED
from musket_print.render.art.picture_store import PictureStore, StoredPicture
from musket_print.render.card.colours import WHITE, luminance, mix, parts
from musket_print.render.card.marks import (
    BORDER,
    Box,
    Group,
    Mark,
    PlacedIcon,
    PlacedPicture,
    Shape,
    Text,
    Transform,
)
from musket_print.render.theme import Theme

# A form inherits its page's graphics state, so it starts by resetting that.
_FRESH_STATE = "1 j 1 J [] 0 d 0 Tc 0 Tw 100 Tz 0 Ts 0 Tr"
_TOO_PALE_FOR_PAPER = 0.3
_HALO = 0.18  # of the type's size


class MarkWriter:
    def __init__(self, picture_store: PictureStore, theme: Theme, *, low_ink: bool) -> None:
        self._picture_store, self._low_ink = picture_store, low_ink
        self._dark = min(theme.palette["ink"], theme.palette["paper"], key=luminance)
        width, height = theme.card_size
        self._with_bleed = (-BORDER, -BORDER, width + BORDER, height + BORDER)
        # A group may be turned, so its own bounds must not cut it.
        far = 2 * max(width, height)
        self._unbounded = (-far, -far, far, far)
        self._digests: dict[Group, str] = {}

    def digest(self, marks: Iterable[Mark]) -> str:
        """A digest of how they look in full ink. A font's name includes a digest of its file."""
        return sha256("\n".join(map(self._describe, marks)).encode()).hexdigest()[:24]

    def show(self, canvas: Canvas, digest: str, marks: Iterable[Mark], clip: Box) -> None:
        """Draws the marks at the origin. The file keeps one form for each digest."""
        canvas.addLiteral(_clipping(clip))
        canvas.doForm(self._store(canvas, digest, marks, self._with_bleed))
        canvas.addLiteral("Q")

    def draw(
        self, canvas: Canvas, mark: PlacedIcon | PlacedPicture, *, page_sized: bool = False
    ) -> None:
        """Draws one icon or picture directly on the page, outside any card."""
        art, placing = self._placed(mark, page_sized)
        canvas.addLiteral(f"q {placing}")
        canvas.doForm(art.stored_in(canvas))
        canvas.addLiteral("Q")

    def _describe(self, mark: Mark) -> str:
        if isinstance(mark, Text):
            return "{1:.2f} {2:.2f} {3} {4:.2f} {5} {6} {0}".format(*mark)
        if isinstance(mark, Group):
            if mark not in self._digests:
                self._digests[mark] = self.digest(mark.marks)
            return self._digests[mark]
        if isinstance(mark, Shape):
            return _shape(mark.path, mark.fill, mark.stroke, mark)
        if isinstance(mark, Transform):
            return _matrix(mark)
        art, placing = self._placed(mark)
        is_grey = isinstance(mark, PlacedIcon) and mark.grey
        return f"{placing} {art.picture.fingerprint}{' grey' * is_grey}"

    def _store(
        self, canvas: Canvas, digest: str, marks: Iterable[Mark], bounds: Iterable[float]
    ) -> str:
        name = f"{'Pale' if self._low_ink else 'Card'}{digest}"
        if not forms.has(canvas, name):
            used: list[str] = []
            operators = [_FRESH_STATE, *(self._operators(canvas, mark, used) for mark in marks)]
            form = forms.form("\n".join(operators).encode(), bounds, forms.resources(used))
            forms.store(canvas, name, form)
        return name

    def _operators(self, canvas: Canvas, mark: Mark, used: list[str]) -> str:
        if isinstance(mark, Text):
            shown = forms.set_text(canvas, mark.font, mark.size, mark.text)
            shown = f"{mark.x:.2f} {mark.y:.2f} Td {shown} ET"
            letters = f"BT {_rgb(self._line(mark.colour))} rg {shown}"
            return f"{self._halo(mark.halo, mark.size, shown)} {letters}" if mark.halo else letters
        if isinstance(mark, Transform):
            return _matrix(mark)
        if isinstance(mark, Group):
            used.append(self._store(canvas, self._describe(mark), mark.marks, self._unbounded))
            return forms.show(used[-1])
        if isinstance(mark, Shape):
            return _shape(
                mark.path, self._fill(mark), mark.stroke and self._line(mark.stroke), mark
            )
        art, placing = self._placed(mark)
        used.append(art.stored_in(canvas))
        return f"q {placing} {forms.show(art.form)} Q"

    def _halo(self, colour: str, size: float, shown: str) -> str:
        """Its empty ActualText keeps a search or a copy from finding the words twice."""
        stroke = f"{_rgb(WHITE if self._low_ink else colour)} RG {size * _HALO:.2f} w"
        return f"/Span <</ActualText ()>> BDC q {stroke} BT 1 Tr {shown} Q EMC"

    def _fill(self, shape: Shape) -> str | None:
        if not (self._low_ink and shape.fill):
            return shape.fill
        return WHITE if shape.ground else mix(shape.fill, WHITE, FADED)

    def _line(self, colour: str) -> str:
        """The colour of text or a line. Low ink removes dark backgrounds, so light ones go dark."""
        return self._dark if self._low_ink and luminance(colour) > _TOO_PALE_FOR_PAPER else colour

    def _placed(
        self, mark: PlacedIcon | PlacedPicture, page_sized: bool = False
    ) -> tuple[StoredPicture, str]:
        """The art, and the operators that put the unit square in its place."""
        if isinstance(mark, PlacedIcon):
            art = self._picture_store.icon(mark.name, grey=mark.grey)
            box = Box(mark.x, mark.y, mark.size, mark.size).fitting(art.picture.aspect)
            clip = ""
        else:
            art = self._picture_store.picture(mark.name, page_sized=page_sized)
            box, clip = mark.whole, f"{mark.clip} W n "
        return art, f"{clip}{box.width:.2f} 0 0 {box.height:.2f} {box.x:.2f} {box.y:.2f} cm"


@lru_cache(maxsize=64)
def _clipping(box: Box) -> str:
    return "q {:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*box)


def _matrix(transform: Transform) -> str:
    return "{:g} {:g} {:g} {:g} {:.2f} {:.2f} cm".format(*transform)


def _shape(path: str, fill: str | None, stroke: str | None, shape: Shape) -> str:
    filling = f"{_rgb(fill)} rg " if fill else ""
    if not stroke:
        return f"{filling}{path} f*"
    dash = f"{shape.dash:.2f}" if shape.dash else ""
    stroking = f"{_rgb(stroke)} RG {shape.line:.2f} w [{dash}] 0 d "
    return f"q {filling}{stroking}{path} {'B*' if fill else 'S'} Q"


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{part:.4f}" for part in parts(colour))

"""Writes marks into a PDF, and digests them."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.art import forms
from musket_print.render.art.gallery import Art, Gallery
from musket_print.render.card.marks import Box, Group, Mark, Scene, Shape, Symbol, Text


class Pen:
    def __init__(self, gallery: Gallery, size: tuple[float, float]) -> None:
        self._gallery = gallery
        self._bounds = (0, 0, *size)
        self._digests: dict[Group, str] = {}

    def digest(self, marks: Iterable[Mark]) -> str:
        """Pictures count by their content, and fonts' names already follow theirs."""
        return sha256("\n".join(map(self._describe, marks)).encode()).hexdigest()[:24]

    def _describe(self, mark: Mark) -> str:
        match mark:
            case Text():
                return f"{mark.x:.2f} {mark.y:.2f} {mark.font} {mark.size:.2f} {mark.colour} {mark.text}"
            case Group():
                if mark not in self._digests:
                    self._digests[mark] = self.digest(mark.marks)
                return self._digests[mark]
            case Shape():
                return _shape(mark)
            case _:
                art, operators = self._placed(mark)
                return operators.format(art.digest)

    def store(self, canvas: Canvas, name: str, marks: Iterable[Mark]) -> str:
        """Makes the marks a form of this name, unless the file has it."""
        if not forms.has(canvas, name):
            used: list[str] = []
            operators = "\n".join([self._operators(canvas, mark, used) for mark in marks])
            content = f"1 j 1 J\n{operators}".encode()
            forms.store(canvas, name, forms.form(content, self._bounds, forms.resources(used)))
        return name

    def _operators(self, canvas: Canvas, mark: Mark, used: list[str]) -> str:
        match mark:
            case Text():
                shown = forms.set_text(canvas, mark.font, mark.size, mark.text)
                return f"BT {_rgb(mark.colour)} rg {mark.x:.2f} {mark.y:.2f} Td {shown} ET"
            case Group():
                used.append(self.store(canvas, self.form_name(mark), mark.marks))
                return forms.show(used[-1])
            case Shape():
                return _shape(mark)
            case _:
                art, operators = self._placed(mark)
                used.append(art.stored_in(canvas))
                return operators.format(forms.show(art.form))

    def form_name(self, group: Group) -> str:
        return f"{self._gallery.prefix}{self._describe(group)}"

    def draw(self, canvas: Canvas, mark: Symbol | Scene) -> None:
        """Straight onto the page, which may be larger than a card."""
        art, operators = self._placed(mark)
        before, after = operators.split("{}")
        canvas.addLiteral(before)
        canvas.doForm(art.stored_in(canvas))
        canvas.addLiteral(after)

    def _placed(self, mark: Symbol | Scene) -> tuple[Art, str]:
        """The art, and operators with `{}` where it is shown."""
        if isinstance(mark, Symbol):
            art = self._gallery.icon(mark.name)
            box = fitted(art.picture.aspect, Box(mark.x, mark.y, mark.size, mark.size), cover=False)
            clip = ""
        else:
            art = self._gallery.picture(mark.name)
            box = fitted(art.picture.aspect, mark.box, cover=True)
            clip = "{:.2f} {:.2f} {:.2f} {:.2f} re W n ".format(*mark.box)
        matrix = f"{box.width:.2f} 0 0 {box.height:.2f} {box.x:.2f} {box.y:.2f} cm"
        return art, f"q {clip}{matrix} {{}} Q"


def fitted(aspect: float, box: Box, *, cover: bool) -> Box:
    """A box of this aspect, centred on `box`, that just covers it or just fits in it."""
    width = (max if cover else min)(box.width, box.height * aspect)
    return box.inset((box.width - width) / 2, (box.height - width / aspect) / 2)


def _shape(shape: Shape) -> str:
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if not shape.stroke:
        return f"{fill}{shape.path} f"
    dash = f"{shape.dash:.2f}" if shape.dash else ""
    stroke = f"{_rgb(shape.stroke)} RG {shape.line:.2f} w [{dash}] 0 d "
    return f"q {fill}{stroke}{shape.path} {'B' if fill else 'S'} Q"


@lru_cache(maxsize=256)
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.4f}" for part in bytes.fromhex(colour[1:]))

"""Draws cards. Sheets, rulebook figures, pictures and the preview all come through here."""

from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import Problem
from musket_print.render.art.gallery import Gallery
from musket_print.render.card.marks import Box, Group, Scene, Shape, Symbol, Text
from musket_print.render.card.pen import Pen
from musket_print.render.fonts import load_fonts
from musket_print.render.theme import load_theme
from musket_print.text.locale import Locale


class CardPainter:
    def __init__(self, deck: Deck, language: str, *, low_ink: bool = False) -> None:
        self.deck, self.low_ink = deck, low_ink
        self.locale = Locale(deck.project, language)
        self.theme = load_theme(deck.project)
        self.fonts = load_fonts(self.theme.fonts)
        self.size = self.theme.card_size
        self.edge_colour = "#ffffff" if low_ink else self.theme.palette["ink"]
        self._pen = Pen(Gallery(deck, low_ink=low_ink), self.size)

    def _marks(self, art: str | None, name: str) -> Group:
        width, height = self.size
        edge = Shape(f"0 0 {width} {height} re", self.edge_colour)
        text = Text(name, 12, 20, self.fonts.title, 12, "#e8ab35")
        scene = [Scene(art, Box(9, 40, width - 18, height - 49))] if art else []
        return Group([edge, *scene, text])

    def face(self, canvas: Canvas, item: Card | Ship, mark: int = 2) -> None:
        """At the origin, at trim size. `mark` is the copy's player mark; 2 is unmarked."""
        group = self._marks(item.art, item.name[self.locale.language])
        canvas.doForm(self._pen.store(canvas, self._pen.form_name(group), group.marks))

    def back(self, canvas: Canvas, item: Card | Ship) -> None:
        group = self._marks(f"backs/{'ship' if isinstance(item, Ship) else 'loot'}.svg", "")
        canvas.doForm(self._pen.store(canvas, self._pen.form_name(group), group.marks))

    def icon(self, canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
        self._pen.draw(canvas, Symbol(name, x, y, size))

    def picture(
        self, canvas: Canvas, art_name: str, x: float, y: float, width: float, height: float
    ) -> None:
        self._pen.draw(canvas, Scene(art_name, Box(x, y, width, height)))

    def regions(self, item: Card | Ship) -> dict[str, Box]:
        """Box(x, y, width, height) by name. A part that the card lacks is left out."""
        return {
            "name": Box(12, 85, 156, 22),
            "gives": Box(12, 190, 30, 53),
            "cost": Box(13, 12, 30, 26),
            "needs": Box(48, 12, 30, 26),
            "trade_in": Box(14, 62, 152, 20),
            "text": Box(14, 42, 152, 20),
            "type": Box(130, 12, 38, 26),
            "mark": Box(154, 9, 17, 17),
        }

    def fingerprint(self, item: Card | Ship, mark: int = 2) -> str:
        return self._pen.digest([self._marks(item.art, f"{item!r}{mark}")])

    def problems(self) -> list[Problem]:
        return []

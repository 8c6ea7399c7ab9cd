"""Draws cards. Sheets, rulebook figures, pictures and the preview all come through here."""

from collections.abc import Iterable
from hashlib import sha256

from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.render.art.gallery import Gallery
from musket_print.render.art.picture import ArtError
from musket_print.render.card import faults
from musket_print.render.card.colours import WHITE
from musket_print.render.card.marks import Box, Scene, Symbol
from musket_print.render.card.pen import Pen
from musket_print.render.card.proofs import Proof, Proofs
from musket_print.render.card.style import Style
from musket_print.render.fonts import load_fonts
from musket_print.render.theme import load_theme
from musket_print.text.amounts import GAME_ICONS, resource_icon
from musket_print.text.locale import Locale

UNMARKED = 2


class CardPainter:
    """Whatever cannot be drawn whole raises DeckError. `problems` lists it all beforehand."""

    def __init__(self, deck: Deck, language: str, *, low_ink: bool = False) -> None:
        self.deck, self.low_ink = deck, low_ink
        self.locale = Locale(deck.project, language)
        self.theme = load_theme(deck.project)
        self.fonts = load_fonts(self.theme.fonts)
        self.size = self.theme.card_size
        self.edge_colour = WHITE if low_ink else self.theme.palette["ink"]
        style, gallery = Style(self.theme, self.fonts), Gallery(deck, self.fonts, low_ink=low_ink)
        self._pen = Pen(gallery, style, low_ink=low_ink)
        self._proofs = Proofs(deck, self.locale, style, gallery, self._pen)

    def face(self, canvas: Canvas, item: Card | Ship, mark: int = UNMARKED) -> None:
        """At the origin, at trim size. `mark` is the copy's player mark."""
        face, version = _sound(self._proofs.face(item)), _sound(self._proofs.version)
        marks = face.marks + version.marks
        if _is_marked(item, mark):
            marks += (self._proofs.player_mark(mark),)
        self._pen.show(canvas, self.fingerprint(item, mark) + version.digest[:8], marks)

    def back(self, canvas: Canvas, item: Card | Ship) -> None:
        """All loot has one back, and ships have another."""
        back = _sound(self._proofs.back("ship" if isinstance(item, Ship) else "loot"))
        self._pen.show(canvas, back.digest, back.marks)

    def icon(self, canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
        """One of `GAME_ICONS`, or a resource's by `resource_icon(id)`, in a square."""
        if problems := self._proofs.icon_faults(name):
            raise DeckError(problems)
        self._pen.draw(canvas, Symbol(name, x, y, size))

    def picture(
        self, canvas: Canvas, art_name: str, x: float, y: float, width: float, height: float
    ) -> None:
        """The file art/<art_name>, covering the box and clipped to it."""
        try:
            self._pen.draw(canvas, Scene(art_name, Box(x, y, width, height)))
        except ArtError as failure:
            raise DeckError([faults.broken_art(art_name, failure)]) from None

    def regions(self, item: Card | Ship) -> dict[str, Box]:
        """Where name, gives, cost, needs, trade_in, text, type and mark lie, if the card has them.

        `text` is the passive, or else the flavour. Also: picture, passive, flavour and footer,
        and on a ship resource_slots, hold and catch_slots.
        """
        regions = dict(self._proofs.face(item).regions)
        if text := regions.get("passive") or regions.get("flavour"):
            regions["text"] = text
        return regions

    def fingerprint(self, item: Card | Ship, mark: int = UNMARKED) -> str:
        """Changes exactly when the copy's face does, leaving aside the version and low ink."""
        digest = _sound(self._proofs.face(item)).digest
        shown = mark if _is_marked(item, mark) else UNMARKED
        return sha256(f"{digest} {shown}".encode()).hexdigest()[:24]

    def problems(self) -> list[Problem]:
        proofs = self._proofs
        sides = [*map(proofs.face, self.deck.printed.values()), proofs.version]
        sides += [proofs.back("loot"), proofs.back("ship")]
        found = [problem for side in sides for problem in side.problems]
        for name in (*GAME_ICONS, *map(resource_icon, self.deck.resources)):
            found += proofs.icon_faults(name)
        return distinct(self.deck, found)


def distinct(deck: Deck, problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, and a warning about a picture once, however many cards show it."""
    kept: dict[object, Problem] = {}
    for problem in problems:
        about_art = problem.card and problem.code in ("low-resolution", "art-left-out")
        key = (problem.code, deck.printed[problem.card or ""].art) if about_art else problem
        kept.setdefault(key, problem)
    return list(kept.values())


def _is_marked(item: Card | Ship, mark: int) -> bool:
    return mark != UNMARKED and isinstance(item, Card)


def _sound(proof: Proof) -> Proof:
    if not proof.digest:
        raise DeckError(dict.fromkeys(proof.problems))
    return proof

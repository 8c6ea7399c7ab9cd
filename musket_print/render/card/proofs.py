"""Lays out each face and back once, and finds whatever is wrong with it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import Problem, has_errors
from musket_print.render.art.gallery import Gallery
from musket_print.render.art.icons import icon_file
from musket_print.render.art.picture import ArtError
from musket_print.render.card import faults
from musket_print.render.card.back import back_marks, version_tab
from musket_print.render.card.face import FaceLayout
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Scene, Symbol, Text
from musket_print.render.card.pen import Pen
from musket_print.render.card.style import Style
from musket_print.render.fonts import missing_glyphs
from musket_print.text.locale import Locale

_LETTERED = ("name", "passive", "trade_in", "flavour")


@dataclass(frozen=True, slots=True)
class Proof:
    marks: tuple[Mark, ...]
    regions: dict[str, Box]
    problems: tuple[Problem, ...]
    digest: str  # empty if a problem is an error


class Proofs:
    def __init__(
        self, deck: Deck, locale: Locale, style: Style, gallery: Gallery, pen: Pen
    ) -> None:
        self._deck, self._locale, self._style = deck, locale, style
        self._gallery, self._pen = gallery, pen
        self._layout = FaceLayout(deck, locale, style)
        self._faces: dict[str, tuple[Card | Ship, Proof]] = {}
        self._shared_faults = cache(self._group_faults)
        self.player_mark = cache(self._layout.footer.player_mark)
        self.back = cache(self._back)
        self.version = self._version()

    def face(self, item: Card | Ship) -> Proof:
        known = self._faces.get(item.id)
        if known is None or (known[0] is not item and known[0] != item):
            face = self._layout.lay_out(item)
            problems = [
                faults.misfit(self._deck, self._locale, item, each) for each in face.misfits
            ]
            problems += self._faults(face.marks, item, face.regions, "cards.label")
            known = self._faces[item.id] = item, self._proof(face.marks, face.regions, problems)
        return known[1]

    def _back(self, kind: str) -> Proof:
        """`kind` is loot or ship."""
        names = [f"backs/{kind}.{ending}" for ending in ("png", "jpg", "jpeg", "svg")]
        name = next(filter(self._deck.project.art, names), names[-1])
        try:
            aspect = self._gallery.picture(name).picture.aspect
            marks = back_marks(self._style, name, aspect, self._deck.game.title).marks
        except ArtError as failure:
            return self._proof((), {}, [faults.broken_art(name, failure)])
        except Misfit as misfit:
            return self._unfit(misfit)
        return self._proof(marks, {}, self._faults(marks, None, {}, "game.title"))

    def _version(self) -> Proof:
        text = self._locale.text("cards.label.version", version=self._deck.game.version)
        try:
            tab = version_tab(self._style, text)
        except Misfit as misfit:
            return self._unfit(misfit)
        return self._proof((tab,), {}, self._faults(tab.marks, None, {}, "game.version"))

    def _unfit(self, misfit: Misfit) -> Proof:
        return self._proof((), {}, [faults.misfit(self._deck, self._locale, None, misfit.field)])

    def _proof(
        self, marks: tuple[Mark, ...], regions: dict[str, Box], found: Iterable[Problem]
    ) -> Proof:
        problems = tuple(found)
        digest = "" if has_errors(problems) else self._pen.digest(marks)
        return Proof(marks, regions, problems, digest)

    def _faults(
        self, marks: Iterable[Mark], item: Card | Ship | None, regions: dict[str, Box], field: str
    ) -> Iterator[Problem]:
        """Found in the marks themselves, so nothing that is drawn escapes the check."""
        missing: dict[str, str] = {}
        for mark in marks:
            if isinstance(mark, Text):
                if letters := missing_glyphs(mark.text, mark.font):
                    owner = next((name for name in _LETTERED if _holds(regions, name, mark)), field)
                    missing[owner] = "".join(dict.fromkeys(missing.get(owner, "") + letters))
            elif isinstance(mark, Group):
                yield from self._shared_faults(mark)
            elif isinstance(mark, Scene):
                yield from self._art_faults(mark, item)
            elif isinstance(mark, Symbol):
                yield from self.icon_faults(mark.name)
        for owner, letters in missing.items():
            yield faults.no_glyph(self._deck, self._locale, item, owner, letters)

    def _group_faults(self, group: Group) -> list[Problem]:
        return list(self._faults(group.marks, None, {}, "A label in cards.label or terms"))

    def _art_faults(self, scene: Scene, item: Card | Ship | None) -> Iterable[Problem]:
        try:
            picture = self._gallery.picture(scene.name).picture
        except ArtError as failure:
            return [faults.broken_art(scene.name, failure, item)]
        return faults.art_warnings(scene.name, picture, scene.box, item)

    def icon_faults(self, name: str) -> list[Problem]:
        try:
            self._gallery.icon(name)
        except ArtError as failure:
            return [faults.broken_art(icon_file(self._deck, name) or name, failure)]
        return []


def _holds(regions: dict[str, Box], name: str, text: Text) -> bool:
    return name in regions and regions[name].y <= text.y <= regions[name].top

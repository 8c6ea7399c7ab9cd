"""The cards as one save left them: laid out and checked, with each picture drawn on demand."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.render.card.fields import player_marks
from musket_print.render.card.painter import CardPainter, distinct
from musket_print.render.card.raster import Side, card_image
from musket_print.render.sheets.copies import with_every_set

SHORT_SIDES = {"small": 440, "large": 1100}  # in pixels


@dataclass(frozen=True, slots=True)
class CardPicture:
    """One side of a card in one language. `key` changes exactly when its pixels do."""

    key: str
    painter: CardPainter
    item: Card | Ship
    side: Side

    def jpeg(self, size: str, *, outlines: bool = False) -> bytes:
        dpi, mark = SHORT_SIDES[size] * 72 / min(self.painter.size), player_marks(self.item)[0]
        image = card_image(
            self.painter, self.item, mark=mark, side=self.side, dpi=dpi, outlines=outlines
        )
        file = BytesIO()
        image.save(file, "JPEG", quality=92, subsampling=0)
        return file.getvalue()


@dataclass(frozen=True)
class DeckLayout:
    deck: Deck
    # By language, then by the card's id or `back/<pile>`. What cannot be drawn is left out.
    pictures: dict[str, dict[str, CardPicture]]
    problems: list[Problem] = field(default_factory=list)


def lay_out(deck: Deck, earlier: DeckLayout | None = None) -> DeckLayout:
    """Give an `earlier` layout only if no art or template has changed since it was made."""
    whole = with_every_set(deck)
    kept = _unchanged(whole, earlier) if earlier else set()
    fresh = [item for item in whole.printed.values() if item.id not in kept]
    pictures: dict[str, dict[str, CardPicture]] = {}
    problems: list[Problem] = []
    for language in deck.game.languages:
        old = earlier.pictures.get(language, {}) if earlier else {}
        pictures[language] = {name: old[name] for name in kept if name in old}
        try:
            painter = CardPainter(whole, language)
            problems += painter.problems(fresh)
        except DeckError as failure:
            problems += failure.problems
            continue
        pictures[language] |= _pictures(painter, fresh)
    return DeckLayout(deck, pictures, distinct(whole, problems))


def _unchanged(deck: Deck, earlier: DeckLayout) -> set[str]:
    """The cards whose layout can be reused. Not one with a warning, whose line may have moved."""
    old = with_every_set(earlier.deck)
    shared = ("game", "rules", "resources", "sets")
    if any(getattr(deck, part) != getattr(old, part) for part in shared):
        return set()
    renamed = _names(deck) != _names(old)
    named = {problem.card for problem in earlier.problems}
    warned = {(item.art, item.face) for item in old.printed.values() if item.id in named}
    return {
        item.id
        for item in deck.printed.values()
        if item == old.printed.get(item.id) and (item.art, item.face) not in warned
        if not (renamed and _may_name_another(item))
    }


def _names(deck: Deck) -> dict[str, object]:
    return {item.id: item.name for item in deck.printed.values()}


def _may_name_another(item: Card | Ship) -> bool:
    return bool(item.passives or (isinstance(item, Card) and (item.trade_in or item.needs)))


def _pictures(painter: CardPainter, items: list[Card | Ship]) -> Iterator[tuple[str, CardPicture]]:
    deck = painter.deck
    version = painter.locale.text("cards.label.version", version=deck.game.version)
    sides: dict[str, tuple[Card | Ship, Side]] = {item.id: (item, "front") for item in items}
    sides |= {"back/loot": (deck.cards[0], "back"), "back/ships": (deck.ships[0], "back")}
    for name, (item, side) in sides.items():
        try:
            if side == "back":
                fingerprint = painter.back_fingerprint(item)
            else:
                face = painter.fingerprint(item, player_marks(item)[0])
                fingerprint = f"{face} {painter.regions(item)} {version}"
        except DeckError:
            continue  # it is among the painter's problems
        key = sha256(f"{fingerprint} {painter.size}".encode()).hexdigest()[:24]
        yield name, CardPicture(key, painter, item, side)

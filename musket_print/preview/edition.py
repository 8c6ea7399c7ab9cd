"""The cards as one save left them: laid out and checked, with each picture drawn on demand."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from hashlib import sha256
from io import BytesIO

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.render.card.painter import UNMARKED, CardPainter, distinct
from musket_print.render.card.raster import Side, card_image
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.looks import Looks

WIDTHS = {"small": 440, "large": 1100}  # in pixels


@dataclass(frozen=True, slots=True)
class Picture:
    """One side of a card in one language. `key` changes exactly when its pixels do."""

    key: str
    painter: CardPainter
    copy: Copy
    side: Side

    def jpeg(self, size: str) -> bytes:
        dpi = WIDTHS[size] * 72 / self.painter.size[0]
        item, mark = self.copy
        file = BytesIO()
        image = card_image(self.painter, item, mark=mark, side=self.side, dpi=dpi)
        image.save(file, "JPEG", quality=92, subsampling=0)
        return file.getvalue()


@dataclass(frozen=True)
class Edition:
    deck: Deck
    # By language, then by the card's id or `back/<pile>`. What cannot be drawn is left out.
    pictures: dict[str, dict[str, Picture]]
    problems: list[Problem] = field(default_factory=list)


def lay_out(deck: Deck, earlier: Edition | None = None) -> Edition:
    """Give an `earlier` edition only if no art or template has changed since it was laid out."""
    kept = _unchanged(deck, earlier) if earlier else set()
    fresh = [item for item in deck.printed.values() if item.id not in kept]
    pictures: dict[str, dict[str, Picture]] = {}
    problems: list[Problem] = []
    for language in deck.game.languages:
        old = earlier.pictures.get(language, {}) if earlier else {}
        pictures[language] = {name: old[name] for name in kept if name in old}
        try:
            painter = CardPainter(_with_only(deck, fresh), language)
            problems += painter.problems()
        except DeckError as failure:
            problems += failure.problems
            continue
        pictures[language] |= _pictures(painter, deck, fresh)
    return Edition(deck, pictures, distinct(deck, problems))


def _unchanged(deck: Deck, earlier: Edition) -> set[str]:
    """The cards that need no new layout. One with a warning does: its line may have moved."""
    old = earlier.deck
    if (deck.game, deck.rules, deck.resources) != (old.game, old.rules, old.resources):
        return set()
    same = {name for name, item in deck.printed.items() if item == old.printed.get(name)}
    named = {problem.card for problem in earlier.problems}
    warned = {item.art for item in old.printed.values() if item.id in named}
    items = (deck.printed[name] for name in same)
    return {
        item.id for item in items if item.art not in warned and (_traded(item) or item.id) in same
    }


def _traded(item: Card | Ship) -> str | None:
    return item.trade_in.card if isinstance(item, Card) and item.trade_in else None


def _with_only(deck: Deck, items: list[Card | Ship]) -> Deck:
    """These cards, and those that their trade-ins name."""
    wanted: set[str] = set()
    for item in items:
        name: str | None = item.id
        while name and name not in wanted:
            wanted.add(name)
            name = _traded(deck.printed[name])
    cards = tuple(card for card in deck.cards if card.id in wanted)
    return replace(deck, cards=cards, ships=tuple(s for s in deck.ships if s.id in wanted))


def _pictures(
    painter: CardPainter, deck: Deck, items: list[Card | Ship]
) -> Iterator[tuple[str, Picture]]:
    looks = Looks(painter)
    version = painter.locale.text("cards.label.version", version=deck.game.version)
    sides: dict[str, tuple[Copy, Side]] = {
        item.id: (Copy(item, _lowest_mark(item)), "front") for item in items
    }
    for sample in (Copy(deck.cards[0]), Copy(deck.ships[0])):
        sides[f"back/{sample.pile}"] = sample, "back"
    for name, (copy, side) in sides.items():
        try:
            look = f"{looks.of(copy, side)} {painter.size} {version if side == 'front' else ''}"
        except DeckError:
            continue  # it is among the painter's problems
        yield name, Picture(sha256(look.encode()).hexdigest()[:24], painter, copy, side)


def _lowest_mark(item: Card | Ship) -> int:
    copies = item.copies.items() if isinstance(item, Card) else ()
    return min((mark for mark, count in copies if count), default=UNMARKED)

"""The pictures of the components, of a round, and of cards in a row."""

from collections.abc import Sequence

from musket_print.deck.model import CARD_TYPES, Card, Ship
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.marks import (
    FIGURE_WIDTH,
    Face,
    Figure,
    Glyph,
    Label,
    Outline,
    Panel,
    Shape,
    caption,
)
from musket_print.text.amounts import resource_icon, words_in


def samples(items: Sequence[Card | Ship], count: int = 3) -> list[Card | Ship]:
    """A few, evenly spaced from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[at * (len(items) - 1) // max(count - 1, 1)] for at in range(count)]


def of_kind(painter: CardPainter, kind: str) -> Sequence[Card | Ship]:
    deck = painter.deck
    return deck.ships if kind == "ship" else [card for card in deck.cards if card.type == kind]


def width_for(painter: CardPainter, width: float) -> float:
    """A card's width, lessened for a card that is taller in shape than a poker card."""
    return width * min(1, 1.4 * painter.size[0] / painter.size[1])


def names_of(painter: CardPainter, items: Sequence[Card | Ship]) -> str:
    return painter.locale.join(words_in(painter.locale, item.name, item.id) for item in items)


def card_row(painter: CardPainter, kind: str) -> Figure | None:
    """Cards of one kind, large enough to read."""
    if not (items := samples(of_kind(painter, kind))):
        return None
    left = FIGURE_WIDTH / 2 - (len(items) - 1) * 51
    width = width_for(painter, 96)
    shapes = [Face(item, left + at * 102, 67.5, width) for at, item in enumerate(items)]
    return Figure(137, tuple(shapes), names_of(painter, items))


def cards_in_the_box(painter: CardPainter) -> Figure:
    locale = painter.locale
    kinds = [kind for kind in (*CARD_TYPES, "ship") if of_kind(painter, kind)]
    shapes: list[Shape] = []
    words = []
    for at, kind in enumerate(kinds):
        items = of_kind(painter, kind)
        in_row = min(3, len(kinds) - at // 3 * 3)
        x, y = FIGURE_WIDTH / 2 + (at % 3 - (in_row - 1) / 2) * 102, at // 3 * 100
        fan = samples(items)
        for place, item in enumerate(fan):
            turn = place - (len(fan) - 1) / 2
            width = width_for(painter, 50)
            shapes.append(Face(item, x + turn * 15, y + 38 + abs(turn) * 2.5, width, turn * 11))
        count = sum(
            item.copies_for(max(PLAYER_COUNTS)) if isinstance(item, Card) else 1 for item in items
        )
        words.append(locale.text(f"rulebook.count.{kind}", count=count))
        shapes.append(caption(words[-1], x, y + 91, 98))
    return Figure((len(kinds) + 2) // 3 * 100 - 4, tuple(shapes), locale.join(words))


def extras_in_the_box(painter: CardPainter) -> Figure:
    tokens = [GOLD, *map(resource_icon, painter.deck.resources)][:4]
    shapes = _small_mat(24, 1)
    for at, name in enumerate(tokens):
        shapes += token(name, 104 + at % 2 * 25, 15 + at // 2 * 25, 11.5)
    shapes += token("lead", 191, 27, 20)
    shapes += [Panel(246, 2, 36, 50, "cream", "ink", 3), Panel(250, 6, 28, 7, "navy")]
    shapes += [Panel(250, 18 + row * 5.5, 28 - row % 3 * 5, 1.6, "steel") for row in range(6)]
    places = {"mats": (44, 76), "tokens": (116, 66), "lead": (191, 76), "aids": (264, 68)}
    words = {name: painter.locale.text(f"rulebook.figure.{name}") for name in places}
    shapes += [caption(words[name], x, 66, room) for name, (x, room) in places.items()]
    return Figure(70, tuple(shapes), painter.locale.join(words.values()))


def _small_mat(x: float, y: float) -> list[Shape]:
    shapes: list[Shape] = [Panel(x, y, 40, 52, "cream", "ink", 3)]
    shapes += [Panel(x + 3, y + 4 + row * 4.5, 34, 2.8, "red") for row in range(3)]
    return shapes + [
        Panel(x + 3 + at % 3 * 12, y + 19 + at // 3 * 16, 10, 14, "foam", "sea", 1)
        for at in range(6)
    ]


def mat(x: float, y: float, ship: Face | None = None) -> list[Shape]:
    """A player's mat, 90 by 122: its tracks, then berths for the hold, the ship and the slots."""
    shapes: list[Shape] = [Panel(x, y, 90, 122, "cream", "ink", 3)]
    for row, name in enumerate((*ATTRIBUTES, GOLD)):
        top = y + 4 + row * 11
        shapes.append(Glyph(name, x + 4, top - 0.5, 10))
        for step in range(7):
            shapes.append(Panel(x + 18 + step * 9.8, top, 9, 9, "white", "sand", 1))
        shapes.append(Panel(x + 19.2, top + 1.2, 6.6, 6.6, "red", "ink"))
    for at, name in enumerate(("hold", "ship", "catch", "resource", "resource", "resource")):
        left, top, height = x + 4 + at % 3 * 28, y + 50 + at // 3 * 39, (37, 29)[at // 3]
        shapes.append(Panel(left, top, 26, height, "foam", "sea", 2))
        shapes.append(Glyph(name, left + 5, top + height / 2 - 8, 16))
    return shapes + ([ship._replace(x=x + 45, y=y + 68.5)] if ship else [])


def token(icon: str, x: float, y: float, radius: float) -> list[Shape]:
    disc = Panel(x - radius, y - radius, 2 * radius, 2 * radius, "cream", "ink", radius)
    return [disc, Glyph(icon, x - radius * 0.7, y - radius * 0.7, radius * 1.4)]


def round_chart(painter: CardPainter) -> Figure:
    locale = painter.locale
    phases = {"hands": "hand", "exchange": GOLD, "auction": "navigation", "combat": "attack"}
    hands = painter.deck.rules.hands_per_round
    words = [locale.text(f"rulebook.figure.{phase}", count=hands) for phase in phases]
    shapes: list[Shape] = []
    for at, icon in enumerate(phases.values()):
        x, notch = at * 73.0, 8 if at else 0
        corners = ((x, 0), (x + 72, 0), (x + 80, 26), (x + 72, 52), (x, 52), (x + notch, 26))
        shapes.append(Outline(corners, "cream", "white", 2))
        shapes.append(Glyph(icon, x + 27, 6, 26))
        shapes.append(Label(words[at], x + 39, 45, 11.5, "bold", "navy", "middle", 64))
    return Figure(53, tuple(shapes), locale.join(words))

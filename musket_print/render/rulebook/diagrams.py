"""The table: how it is laid out, who sits where, and the position in an example."""

import math
from collections.abc import Sequence

from musket_print.deck.model import Card, Ship
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.engine.events import AuctionBegan
from musket_print.engine.view import PlayerView
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.examples.scene import Scene
from musket_print.render.rulebook.examples.voice import player_name
from musket_print.render.rulebook.figures import mat, names_of, token, width_for
from musket_print.render.rulebook.marks import (
    FIGURE_WIDTH,
    Face,
    Figure,
    Glyph,
    Label,
    Outline,
    Panel,
    Shape,
    badge,
    caption,
)
from musket_print.text.amounts import resource_icon

_MOST_SHOWN = 12  # cards in one row
_BOARD_HEIGHT = 68.0
_CARD_GAP = 5.0
_IN_PLAY = ("upgrade", "crew")


def table_layout(painter: CardPainter) -> Figure:
    deck, width = painter.deck, width_for(painter, 42)

    def named(name: str, x: float, y: float, room: float) -> Label:
        return caption(painter.locale.text(f"rulebook.figure.{name}"), x, y, room)

    shapes: list[Shape] = [Panel(0, 0, FIGURE_WIDTH, 88, "foam", radius=5)]
    for depth in (3, 1.5, 0):
        shapes += [Face(card, 40 + depth, 37 + depth, width, back=True) for card in deck.cards[:1]]
    shapes += [Panel(x - 21, 8, 42, 59, "white", "steel", 3) for x in (106, 172)]
    supply = [GOLD] * 3 + [*map(resource_icon, deck.resources)][:3]
    for at, name in enumerate(supply):
        shapes += token(name, 226 + at % 3 * 24, 25 + at // 3 * 25, 11)
    piles = {"deck": 41, "discards": 106, "sales": 172, "bank": 250}
    shapes += [named(name, x, 81, 64) for name, x in piles.items()]
    ship = next((Face(each, 0, 0, width_for(painter, 26)) for each in deck.ships), None)
    shapes += mat(30, 95, ship)
    shapes += [Panel(144 + at * 66, 114, 60, 84, None, "sand", 4) for at in range(2)]
    shapes += [Glyph(name, 158 + at * 66, 140, 32) for at, name in enumerate(_IN_PLAY)]
    shapes += [named("your_mat", 75, 230, 130), named("your_cards", 207, 230, 130)]
    return Figure(234, tuple(shapes), painter.locale.text("rulebook.figure.layout"))


def seating(painter: CardPainter) -> Figure:
    """A table for each player count, with an arrow from each seat to the next in turn order."""
    locale = painter.locale
    shapes: list[Shape] = []
    for at, players in enumerate(PLAYER_COUNTS):
        middle = 47.0 + at * 103, 47.0
        shapes.append(Panel(middle[0] - 24, middle[1] - 24, 48, 48, "cream", "sand", 24))
        shapes.append(Glyph("lead", middle[0] - 9, middle[1] + 3, 18))
        for seat in range(players):
            shapes += _arrow(middle, seat / players + 0.06, (seat + 1) / players - 0.06)
            shapes += badge(str(seat + 1), *_round(middle, seat / players), 10, "navy")
        label = locale.text("rulebook.count.players", count=players)
        shapes.append(caption(label, middle[0], 106, 90))
    return Figure(110, tuple(shapes), locale.text("rulebook.figure.seating"))


def _round(middle: tuple[float, float], turn: float, radius: float = 36) -> tuple[float, float]:
    """The point so many turns clockwise from the near side of a table."""
    angle = turn * math.tau
    return middle[0] - radius * math.sin(angle), middle[1] + radius * math.cos(angle)


def _arrow(middle: tuple[float, float], start: float, end: float) -> list[Shape]:
    neck = end - 0.035
    shaft = tuple(_round(middle, start + (neck - start) * step / 15) for step in range(17))
    head = _round(middle, neck, 32), _round(middle, end), _round(middle, neck, 40)
    return [Outline(shaft, stroke="red", line=1.8), Outline(head, "red")]


def position(painter: CardPainter, scene: Scene) -> list[Figure]:
    """What the players have as the example starts."""
    printed, seats = painter.deck.printed, range(len(scene.seats))
    if scene.kind == "hand":
        return [
            _spread(painter, [printed[card] for card in scene.seats[0].hand + scene.seats[0].hold])
        ]
    if scene.kind != "auction":
        return [_player(painter, scene, seat) for seat in seats]
    boards = [_board(painter, scene.before[seat], seat, seat * 102, 96) for seat in seats]
    shapes = tuple(shape for board in boards for shape in board.shapes)
    lots = next(event.lots for event in scene.events if isinstance(event, AuctionBegan))
    return [
        Figure(_BOARD_HEIGHT, shapes, " ".join(board.description for board in boards)),
        _spread(painter, [printed[card] for card in lots]),
    ]


def _board(painter: CardPainter, view: PlayerView, seat: int, left: float, width: float) -> Figure:
    """A player's name, levels and gold."""
    name = player_name(painter.locale, seat)
    shapes: list[Shape] = [Panel(left, 0, width, _BOARD_HEIGHT, "white", radius=4)]
    shapes.append(Label(name, left + 8, 19, 15, "title", "navy", room=width - 16))
    levels = []
    for at, measure in enumerate((*ATTRIBUTES, GOLD)):
        x, y, value = left + 8 + at % 2 * 43, 25 + at // 2 * 20, getattr(view, measure)
        shapes += [Glyph(measure, x, y, 17), Label(str(value), x + 20, y + 13.5, 15, "bold")]
        levels.append(f"{painter.locale.text(f'terms.{measure}')} {value}")
    return Figure(_BOARD_HEIGHT, tuple(shapes), f"{name}: {', '.join(levels)}.")


def _player(painter: CardPainter, scene: Scene, number: int) -> Figure:
    printed, seat, view = painter.deck.printed, scene.seats[number], scene.before[number]
    board = _board(painter, view, number, 0, 92)
    ship = (view.ship,) if scene.kind == "exchange" else ()
    shown = [printed[each] for each in ship + seat.aboard + seat.resources + seat.catches]
    faces = _row(painter, shown + [printed[card] for card in seat.hold], 98, _BOARD_HEIGHT / 1.4)
    faces = [face._replace(back=at >= len(shown)) for at, face in enumerate(faces)]
    description = f"{board.description} {names_of(painter, shown)}"
    return Figure(_BOARD_HEIGHT, (*board.shapes, *faces), description)


def _spread(painter: CardPainter, cards: Sequence[Card | Ship]) -> Figure:
    width = max(56, min(80, FIGURE_WIDTH / len(cards) - 3))
    left = max(0, (FIGURE_WIDTH + _CARD_GAP - len(cards) * (width + _CARD_GAP)) / 2)
    return Figure(width * 1.4, tuple(_row(painter, cards, left, width)), names_of(painter, cards))


def _row(
    painter: CardPainter, items: Sequence[Card | Ship], left: float, width: float
) -> list[Face]:
    """From `left` to the figure's edge, overlapping if they must."""
    items = items[:_MOST_SHOWN]
    step = min(width + _CARD_GAP, (FIGURE_WIDTH - left - width) / max(len(items) - 1, 1))
    return [
        Face(item, left + width / 2 + at * step, width * 0.7, width_for(painter, width))
        for at, item in enumerate(items)
    ]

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
from musket_print.render.rulebook.figures import mat, names_of, of_kind, samples, token, width_for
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
_IN_PLAY = ("upgrade", "crew", "resource")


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
    shapes += [Panel(0, 93, FIGURE_WIDTH, 88, "cream", radius=5), *mat(8, 106)]
    shapes += [Face(ship, 126, 130, width) for ship in deck.ships[:1]]
    shapes += [Panel(162 + at * 44, 101, 40, 58, None, "sand", 3) for at in range(3)]
    shapes += [Glyph(name, 171 + at * 44, 119, 22) for at, name in enumerate(_IN_PLAY)]
    shapes += [named("your_mat", 51, 174, 90), named("your_ship", 126, 174, 62)]
    shapes.append(named("your_cards", 226, 174, 130))
    return Figure(182, tuple(shapes), painter.locale.text("rulebook.figure.layout"))


def seating(painter: CardPainter) -> Figure:
    """Each player count, numbered in turn order, with a line between neighbours."""
    locale = painter.locale
    shapes: list[Shape] = []
    for at, players in enumerate(PLAYER_COUNTS):
        middle = 36 + at * 104 + (players == 4) * 3
        turns = [seat / players * math.tau for seat in range(players)]
        seats = [(middle - 35 * math.sin(turn), 52 + 35 * math.cos(turn)) for turn in turns]
        shapes.append(Panel(middle - 35, 17, 70, 70, "foam", radius=35))
        shapes.append(Outline((*seats, seats[0]), stroke="red", line=1.6))
        ships = samples(of_kind(painter, "ship"), players)
        for number, (ship, (x, y)) in enumerate(zip(ships, seats, strict=False), 1):
            shapes.append(Face(ship, x, y, width_for(painter, 25)))
            shapes += badge(str(number), x + 11, y - 12, 7.2, "sea")
        shapes += token("lead", middle - 23, 94, 8)
        label = locale.text("rulebook.count.players", count=players)
        shapes.append(caption(label, middle, 119, 72))
    return Figure(123, tuple(shapes), locale.text("rulebook.figure.seating"))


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

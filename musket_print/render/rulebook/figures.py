"""The rulebook's figures. A card is shown whole only at a size that can be read."""

import math
from collections.abc import Mapping, Sequence

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.engine.events import Revealed
from musket_print.engine.view import PlayerView
from musket_print.render.art.picture import ArtError, Picture, art_warnings, broken_art
from musket_print.render.art.picture_store import PictureStore
from musket_print.render.card.fields import player_marks
from musket_print.render.card.frame import KINDS
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.places import CARD_PLACES
from musket_print.render.fonts import text_width
from musket_print.render.phases import PHASES
from musket_print.render.rulebook.catalogue import copies
from musket_print.render.rulebook.drawing import (
    FIGURE_WIDTH,
    TRUE_SCALE,
    CardMark,
    Drawing,
    FigureMark,
    IconMark,
    Label,
    PictureMark,
    Polyline,
    RoundedBox,
    badge,
    thumbnail,
)
from musket_print.render.rulebook.examples import ExampleGame, player_name
from musket_print.text.amounts import GAME_ICONS, icon_name, resource_icon, words_in

PARTS = ("gives", "name", "text", "trade_in", "cost", "needs", "mark", "type")  # of a card
_POINT = 1 / TRUE_SCALE
_LARGEST_CARD = 256.0, 305.0
_BADGE, _BADGE_OFFSET = 8.5, 12.0
_TALLEST_PICTURE = 330.0
_LEAST_DPI = 150  # a small picture, such as a logo, is not enlarged past this
_CHIP_HEIGHT, _MOST_CHIPS = 36.0, 12


def of_kind(deck: Deck, kind: str) -> Sequence[Card | Ship]:
    return deck.ships if kind == "ship" else [card for card in deck.cards if card.type == kind]


def _name(painter: CardPainter, item: Card | Ship) -> str:
    return words_in(painter.locale, item.name, item.id)


def _caption(text: str, x: float, y: float, room: float) -> Label:
    return Label(text, x, y, 11, "bold", "navy", "middle", room)


def _token(icon: str, x: float, y: float, radius: float) -> list[FigureMark]:
    disc = RoundedBox(x - radius, y - radius, 2 * radius, 2 * radius, "cream", "ink", radius)
    return [disc, IconMark(icon, x - radius * 0.7, y - radius * 0.7, radius * 1.4)]


# Whole cards


def _card_size(painter: CardPainter) -> tuple[float, float]:
    """Its true size on a whole sheet, if a column has room for that."""
    (width, height), (widest, tallest) = painter.size, _LARGEST_CARD
    scale = min(_POINT, widest / width, tallest / height)
    return width * scale, height * scale


def whole_card(painter: CardPainter, kind: str) -> Drawing | None:
    """Of this kind, one that has something to read: an ordinary trade-in, or else a passive."""

    def rank(item: Card | Ship) -> tuple[bool, ...]:
        trade_in = item.trade_in if isinstance(item, Card) else None
        return not trade_in or trade_in.only, not item.passives, not item.art

    items = sorted(of_kind(painter.deck, kind), key=rank)
    if not items:
        return None
    width, height = _card_size(painter)
    card = CardMark(items[0], (FIGURE_WIDTH - width) / 2, 0, width)
    return Drawing(height + 3, (card,), _name(painter, items[0]))


def anatomy(painter: CardPainter) -> tuple[Drawing | None, list[str]]:
    """The card that has the most parts, with a number on each; and those parts, in order."""
    drawn = [card for card in painter.deck.cards if not card.face] or painter.deck.cards
    if not drawn:
        return None, []
    card = max(drawn, key=lambda card: (len(_parts(card)), _is_typical(card)))
    regions = painter.regions(card)
    parts = [part for part in _parts(card) if part in regions]
    width, height = _card_size(painter)
    left, scale = (FIGURE_WIDTH - width) / 2, width / painter.size[0]
    player_mark = player_marks(card)[-1]
    marks: list[FigureMark] = [CardMark(card, left, 0, width, player_mark)]
    taken: list[tuple[float, float]] = []
    # From left to right, so that a number which steps aside never crosses another's line.
    for part in sorted(parts, key=lambda part: regions[part].centre[0]):
        region = regions[part]
        x, y = left + region.centre[0] * scale, height - region.centre[1] * scale
        if region.y * scale < height * 0.15:
            tip, spot = (x, height - region.y * scale), (x, height + _BADGE_OFFSET)
        elif x > FIGURE_WIDTH / 2 + 1:
            tip, spot = (left + region.right * scale, y), (left + width + _BADGE_OFFSET, y)
        else:
            tip, spot = (left + region.x * scale, y), (left - _BADGE_OFFSET, y)
        while any(math.dist(spot, other) < 2.2 * _BADGE for other in taken):
            spot = (spot[0] + 4, spot[1]) if spot[1] > height else (spot[0], spot[1] + 4)
        taken.append(spot)
        marks += [Polyline((tip, spot), None, "white", 3), Polyline((tip, spot), None, "sea", 1.5)]
        marks += badge(str(parts.index(part) + 1), *spot, _BADGE, "sea")
    foot = max([height, *(y + _BADGE for _x, y in taken)])
    return Drawing(foot + 2, tuple(marks), _name(painter, card)), parts


def _parts(card: Card) -> list[str]:
    has = {
        "gives": card.gives,
        "text": card.passives,
        "trade_in": card.trade_in,
        "cost": card.cost,
        "needs": card.needs,
        "mark": player_marks(card)[-1] > 2,
    }
    return [part for part in PARTS if has.get(part, True)]


def _is_typical(card: Card) -> bool:
    return card.simulated and len(card.passives) < 2 and min(card.gives.values(), default=0) > 0


# The components and the table


def cards_in_the_box(painter: CardPainter) -> Drawing:
    """A picture for each kind of card, with how many there are."""
    kinds = {kind: items for kind in KINDS if (items := of_kind(painter.deck, kind))}
    step, locale = FIGURE_WIDTH / len(KINDS), painter.locale
    marks: list[FigureMark] = []
    words = []
    for at, (kind, items) in enumerate(kinds.items()):
        x, count = FIGURE_WIDTH / 2 + (at - (len(kinds) - 1) / 2) * step, sum(map(copies, items))
        words.append(locale.text(f"rulebook.count.{kind}", count=count))
        shown = max(items, key=lambda item: bool(item.art))
        marks += thumbnail(shown, x - 28, 0, 56, 56)
        marks += _token(kind, x - 19, 50, 10.5) if shown.art or shown.face else []
        noun = words[-1].replace(str(count), "").strip()
        marks.append(Label(str(count), x, 73, 16, "title", "navy", "middle", 30))
        marks.append(_caption(noun, x, 85, step - 2))
    return Drawing(89, tuple(marks), locale.join(words))


def extras_in_the_box(painter: CardPainter) -> Drawing:
    tokens = [GOLD, *map(resource_icon, painter.deck.resources)][:4]
    marks: list[FigureMark] = [RoundedBox(14, 6, 60, 44, "cream", "ink", 3)]
    for row, name in enumerate((*ATTRIBUTES, GOLD)):
        marks.append(IconMark(name, 17, 9 + row * 9.5, 9))
        marks.append(RoundedBox(29, 10.5 + row * 9.5, 41, 6, "white", "sand"))
    for at, name in enumerate(tokens):
        marks += _token(name, 104 + at % 2 * 25, 15 + at // 2 * 25, 11.5)
    marks += _token("lead", 191, 27, 20)
    marks += [RoundedBox(246, 2, 36, 50, "cream", "ink", 3), RoundedBox(250, 6, 28, 7, "navy")]
    marks += [RoundedBox(250, 18 + row * 5.5, 28 - row % 3 * 5, 1.6, "steel") for row in range(6)]
    places = {"mats": (44, 76), "tokens": (116, 66), "lead": (191, 76), "aids": (264, 68)}
    words = {name: painter.locale.text(f"rulebook.figure.{name}") for name in places}
    marks += [_caption(words[name], x, 66, room) for name, (x, room) in places.items()]
    return Drawing(70, tuple(marks), painter.locale.join(words.values()))


def table_layout(painter: CardPainter) -> Drawing:
    """The piles in the middle of the table, and under them one player's place."""
    deck, locale = painter.deck, painter.locale

    def named(name: str, x: float, y: float, room: float) -> Label:
        return _caption(locale.text(f"rulebook.figure.{name}"), x, y, room)

    marks: list[FigureMark] = [RoundedBox(0, 0, FIGURE_WIDTH, 78, "foam", radius=5)]
    marks += [RoundedBox(22 + at, 7 + at, 36, 49, "navy", "white", 3) for at in (4, 2, 0)]
    marks += _token("hand", 40, 31.5, 13)
    marks += [RoundedBox(x - 18, 8, 36, 49, "white", "steel", 3) for x in (106, 172)]
    for at, name in enumerate([GOLD] * 3 + [*map(resource_icon, deck.resources)][:3]):
        marks += _token(name, 226 + at % 3 * 24, 20 + at // 3 * 25, 11)
    piles = {"deck": 41, "discards": 106, "sales": 172, "bank": 250}
    marks += [named(name, x, 72, 64) for name, x in piles.items()]
    marks.append(RoundedBox(0, 84, 180, 68, "cream", "sand", 5))
    for place in CARD_PLACES:
        x = {"left": 14, "on": 70, "right": 126}[place.side]
        if place.side == "on" and deck.ships:
            marks += thumbnail(deck.ships[0], x - 2, 89, 44, 58)
            marks += _token(place.name, x + 36, 137, 11)
        else:
            marks += [RoundedBox(x, 91, 40, 54, "white", "sand", 3)]
            marks += [IconMark(place.name, x + 7, 105, 26)]
    for x, name in ((197, "upgrade"), (247, "crew")):
        marks += [RoundedBox(x, 91, 40, 54, None, "sand", 3), IconMark(name, x + 7, 105, 26)]
    marks += [named("your_mat", 90, 165, 170), named("your_cards", 242, 165, 114)]
    return Drawing(169, tuple(marks), locale.text("rulebook.figure.layout"))


def seating(painter: CardPainter) -> Drawing:
    """A table for each player count, with an arrow from each seat to the next in turn order."""
    locale = painter.locale
    marks: list[FigureMark] = []
    for at, players in enumerate(PLAYER_COUNTS):
        middle = 47.0 + at * 103, 47.0
        marks.append(RoundedBox(middle[0] - 24, middle[1] - 24, 48, 48, "cream", "sand", 24))
        marks.append(IconMark("lead", middle[0] - 9, middle[1] + 3, 18))
        for seat in range(players):
            marks += _arrow(middle, seat / players + 0.06, (seat + 1) / players - 0.06)
            marks += badge(str(seat + 1), *_on_circle(middle, seat / players), 10, "navy")
        label = locale.text("rulebook.count.players", count=players)
        marks.append(_caption(label, middle[0], 106, 90))
    return Drawing(110, tuple(marks), locale.text("rulebook.figure.seating"))


def _on_circle(middle: tuple[float, float], turn: float, radius: float = 36) -> tuple[float, float]:
    """The point so many turns clockwise from the near side of a table."""
    angle = turn * math.tau
    return middle[0] - radius * math.sin(angle), middle[1] + radius * math.cos(angle)


def _arrow(middle: tuple[float, float], start: float, end: float) -> list[FigureMark]:
    neck = end - 0.035
    shaft = tuple(_on_circle(middle, start + (neck - start) * step / 15) for step in range(17))
    head = _on_circle(middle, neck, 32), _on_circle(middle, end), _on_circle(middle, neck, 40)
    return [Polyline(shaft, stroke="red", line=1.8), Polyline(head, "red")]


def round_chart(painter: CardPainter) -> Drawing:
    words = [phase.name(painter.locale, painter.deck.rules) for phase in PHASES]
    marks: list[FigureMark] = []
    for at, phase in enumerate(PHASES):
        x, notch = at * 73.0, 8 if at else 0
        corners = ((x, 0), (x + 72, 0), (x + 80, 26), (x + 72, 52), (x, 52), (x + notch, 26))
        marks.append(Polyline(corners, "cream", "white", 2))
        marks.append(IconMark(phase.icon, x + 27, 6, 26))
        marks.append(Label(words[at], x + 39, 45, 11.5, "bold", "navy", "middle", 64))
    return Drawing(53, tuple(marks), painter.locale.join(words))


# Examples


def example_position(painter: CardPainter, example: ExampleGame) -> list[Drawing]:
    """The players' levels and gold as an example starts, and the cards that it is about."""
    first = example.seats[0]
    lots = tuple(event.card for event in example.events if isinstance(event, Revealed))
    cards = first.hand + first.hold + first.resources + first.catches + lots
    drawings = [] if example.kind == "hand" else [_scores(painter, example.before)]
    if cards:
        drawings.append(_chips(painter, [painter.deck.card[each] for each in cards[:_MOST_CHIPS]]))
    return drawings


def _scores(painter: CardPainter, players: Sequence[PlayerView]) -> Drawing:
    marks: list[FigureMark] = []
    said = []
    for seat, view in enumerate(players):
        name, top = player_name(painter.locale, seat), seat * 23
        marks.append(RoundedBox(0, top, FIGURE_WIDTH, 21, "white", radius=4))
        marks.append(Label(name, 8, top + 15.5, 14, "title", "navy", room=80))
        levels = {measure: getattr(view, measure) for measure in (*ATTRIBUTES, GOLD)}
        for at, (measure, value) in enumerate(levels.items()):
            x = 96 + at * 52
            marks.append(IconMark(measure, x, top + 2.5, 16))
            marks.append(Label(str(value), x + 20, top + 15.5, 14, "bold"))
        words = (f"{painter.locale.text(f'terms.{key}')} {value}" for key, value in levels.items())
        said.append(f"{name}: {', '.join(words)}.")
    return Drawing(len(players) * 23 - 2, tuple(marks), " ".join(said))


def _chips(painter: CardPainter, cards: Sequence[Card]) -> Drawing:
    """Two abreast, each card's picture and name, and what it asks for and gives."""
    width, step = FIGURE_WIDTH / 2 - 1.5, _CHIP_HEIGHT + 3
    marks: list[FigureMark] = []
    for at, card in enumerate(cards):
        x, y = at % 2 * (width + 3), at // 2 * step
        left, room = x + _CHIP_HEIGHT + 4, width - _CHIP_HEIGHT - 7
        marks.append(RoundedBox(x, y, width, _CHIP_HEIGHT, "white", radius=4))
        marks += thumbnail(card, x, y, _CHIP_HEIGHT, _CHIP_HEIGHT)
        marks.append(Label(_name(painter, card), left, y + 14, 11.5, "bold", "navy", room=room))
        marks += _cost_and_gives(painter, card, left, y + 19, room)
    names = painter.locale.join(_name(painter, card) for card in cards)
    return Drawing(math.ceil(len(cards) / 2) * step - 3, tuple(marks), names)


def _cost_and_gives(
    painter: CardPainter, card: Card, x: float, y: float, room: float
) -> list[FigureMark]:
    """`1 wood > +2 Navigation`, with an icon for each word. Nothing, if it takes more than that."""
    drawable = {*GAME_ICONS, *painter.deck.resources}
    if not drawable >= {*card.needs, *card.cost, *card.gives}:
        return []
    marks: list[FigureMark] = []
    end = x + room

    def add(amounts: Mapping[str, int], signed: bool = False) -> None:
        nonlocal x
        for key, amount in amounts.items():
            number = f"{amount:+}" if signed and key in ATTRIBUTES else str(amount)
            marks.append(Label(number, x, y + 10.5, 12, "bold"))
            x += text_width(number, painter.fonts.bold) * 12 + 1
            marks.append(IconMark(icon_name(painter.deck, key), x, y, 13))
            x += 15

    add(card.needs)
    add(card.cost)
    if marks and card.gives:
        marks.append(Polyline(((x + 1, y + 3), (x + 7, y + 6.5), (x + 1, y + 10)), "slate"))
        x += 11
    add(card.gives, signed=True)
    return marks if x <= end + 4 else []


# The designer's pictures


def illustration(painter: CardPainter, name: str, caption: str) -> tuple[Drawing, list[Problem]]:
    """A picture, whole, with its caption if one line holds it; and warnings. Raises DeckError."""
    picture = page_picture(painter, name)
    sharp = (picture.pixels_across or math.inf) * 72 / _LEAST_DPI * _POINT
    width = min(FIGURE_WIDTH, _TALLEST_PICTURE * picture.aspect, sharp)
    height = width / picture.aspect
    marks: list[FigureMark] = [PictureMark(name, (FIGURE_WIDTH - width) / 2, 0, width, height)]
    if caption and text_width(caption, painter.fonts.italic) * 12 <= FIGURE_WIDTH:
        marks.append(Label(caption, FIGURE_WIDTH / 2, height + 14, 12, "italic", "slate", "middle"))
        height += 16
    # It is only ever printed at a size at which it is sharp enough.
    found = art_warnings(name, picture, width / _POINT)
    warnings = [each for each in found if each.code != "low-resolution"]
    return Drawing(height + 2, tuple(marks), caption), warnings


def page_picture(painter: CardPainter, name: str) -> Picture:
    """Raises DeckError."""
    try:
        picture_store = PictureStore(painter.deck, painter.fonts, low_ink=painter.low_ink)
        return picture_store.picture(name, page_sized=True).picture
    except ArtError as failure:
        raise DeckError([broken_art(name, failure)]) from None

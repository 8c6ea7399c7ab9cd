"""A game arranged in mid-play: for the rulebook's examples, and for tests of single rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.engine import auction, exchange, flow, hand
from musket_print.engine.pieces import Ids, pieces_of
from musket_print.engine.player import Player, new_player
from musket_print.engine.table import Table
from musket_print.engine.winning import GameOver


@dataclass(frozen=True, kw_only=True)
class Seat:
    ship: str | None = None  # by default the deck's ships, in order
    gold: int = 0
    hand: Ids = ()
    hold: Ids = ()
    aboard: Ids = ()
    resources: Ids = ()
    catches: Ids = ()
    tokens: Ids = ()
    bonus: dict[str, int] = field(default_factory=dict)  # levels beyond what `aboard` gives


@dataclass(frozen=True, kw_only=True)
class Piles:
    pile: Ids = ()
    discards: Ids = ()
    sales: Ids = ()


def seated(deck: Deck, number: int, seat: Seat) -> Player:
    player = new_player(number, seat.ship or deck.ships[number].id, deck.rules)
    player.gold, player.hand, player.hold = seat.gold, list(seat.hand), seat.hold
    player.catches = seat.catches
    player.add_resources(seat.resources)
    player.add_tokens(seat.tokens)
    for card in seat.aboard:
        player.bring_aboard(pieces_of(deck).cards[card])
    player.bonuses = tuple(seat.bonus.items())
    for attribute, amount in player.bonuses:
        player.raise_level(attribute, amount)
    return player


def arranged(
    deck: Deck,
    seats: Sequence[Seat],
    at: Literal["deal", "turns", "exchange", "auction", "combat"],
    piles: Piles | None = None,
    *,
    lead: int = 0,
    hand_number: int = 1,
    seed: int = 0,
) -> Table:
    """A table in round 1 that starts `at` this point and runs to its first choice.

    Go on with `flow.apply`. `turns` keeps the hands given; `deal` deals hand `hand_number`.
    """
    table = Table(deck, [seated(deck, number, seat) for number, seat in enumerate(seats)], seed)
    piles = piles or Piles()
    table.pile, table.discards, table.sales = [*piles.pile], [*piles.discards], [*piles.sales]
    table.round = 1
    table.give_lead(lead)
    table.hand_number = hand_number if at in ("deal", "turns") else deck.rules.hands_per_round
    try:
        _start(table, at)
        flow.advance(table)
    except GameOver:
        flow.end_game(table)
    return table


def _start(table: Table, at: str) -> None:
    match at:
        case "deal":
            table.hand_number -= 1
            hand.begin(table)
        case "turns":
            table.queue_up()
            hand.begin_turn(table)
        case "exchange":
            exchange.begin(table)
        case "auction":
            auction.begin(table)
        case "combat":
            table.discards += table.sales
            table.sales = []
            flow.end_round(table)

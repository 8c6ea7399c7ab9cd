"""A game arranged in mid-play: for the rulebook's examples, and for tests of single rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import auction, exchange, flow, hand
from musket_print.engine.cards import Amount, compile_deck
from musket_print.engine.events import Ids
from musket_print.engine.game import Game
from musket_print.engine.moves import named
from musket_print.engine.queues import queue_of
from musket_print.engine.recording import Recorder
from musket_print.engine.ship import bring_aboard
from musket_print.engine.state import GameState

Start = Literal["deal", "turns", "exchange", "auction", "combat"]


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


def seated(deck: Deck, seats: Sequence[Seat], seed: int = 0) -> GameState:
    """A table in round 1 with these players, and no piles."""
    compiled = compile_deck(deck)
    ships = tuple(seat.ship or deck.ships[number].id for number, seat in enumerate(seats))
    state = flow.empty_table(compiled, named(compiled, ships), seed)
    state.round = 1
    for player, seat in zip(state.players, seats, strict=True):
        player.gold = seat.gold
        player.hand, player.hold = named(compiled, seat.hand), named(compiled, seat.hold)
        player.tokens = [seat.tokens.count(name) for name in compiled.resources]
        for card in named(compiled, seat.aboard + seat.resources + seat.catches):
            bring_aboard(state, player, card)
        boosts = tuple(Amount(ATTRIBUTES.index(name), n) for name, n in seat.bonus.items())
        player.edit_notes().boosts = boosts
        for boost in boosts:
            player.modify(boost.key, boost.amount)
    return state


def arranged(
    deck: Deck,
    seats: Sequence[Seat],
    at: Start,
    piles: Piles | None = None,
    *,
    lead: int = 0,
    hand_number: int = 1,
    seed: int = 0,
) -> Game:
    """A game in round 1 that starts `at` this point and runs to its first choice.

    `turns` keeps the hands given; `deal` deals hand `hand_number`.
    """
    state, piles = seated(deck, seats, seed), piles or Piles()
    state.pile, state.discards = named(state.deck, piles.pile), named(state.deck, piles.discards)
    state.sales, state.lead = named(state.deck, piles.sales), lead
    state.hand_number = hand_number if at in ("deal", "turns") else deck.rules.hands_per_round
    state.observer = recorder = Recorder(state.deck)
    _start(state, at)
    flow.advance(state)
    game = Game.__new__(Game)
    game._adopt(deck, state, recorder)
    return game


def _start(state: GameState, at: Start) -> None:
    match at:
        case "deal":
            state.hand_number -= 1
            hand.deal(state)
        case "turns":
            state.waiting = queue_of(state.turn_order())
        case "exchange":
            exchange.begin(state)
        case "auction":
            auction.begin(state)
        case "combat":
            state.discards, state.sales = state.discards + state.sales, ()
            flow.end_auction(state)

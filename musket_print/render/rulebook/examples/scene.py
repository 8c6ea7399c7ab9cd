"""Arranges a position and has the engine play one part of a round from it.

The rest of the rulebook sees only events, views and legal actions.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.engine.actions import Action
from musket_print.engine.events import (
    AuctionBegan,
    CombatBegan,
    Event,
    RoundBegan,
    Tally,
    TurnBegan,
)
from musket_print.engine.game import Game
from musket_print.engine.measures import by_navigation
from musket_print.engine.position import Piles, arranged, seated
from musket_print.engine.position import Seat as Seat
from musket_print.engine.view import PlayerView, View
from musket_print.engine.viewing import player_views

Kind = Literal["hand", "exchange", "auction", "combat"]
Chooser = Callable[[View, Sequence[Action]], Action]  # the view of whoever is to move

_ENDS_AT = {"exchange": AuctionBegan, "auction": CombatBegan, "combat": RoundBegan}
_SHUFFLES_TRIED = 30


@dataclass(frozen=True, slots=True)
class ExampleScene:
    kind: Kind
    seats: tuple[Seat, ...]
    order: tuple[int, ...]  # the seats by priority, which is also their order in combat
    before: tuple[PlayerView, ...]
    events: tuple[Event, ...]
    after: tuple[PlayerView, ...]


def player_view(deck: Deck, seat: Seat) -> PlayerView:
    """The levels and so on of a player who has these things."""
    return player_views(seated(deck, [seat]))[0]


def play_scene(
    deck: Deck,
    kind: Kind,
    seats: Sequence[Seat],
    choose: Chooser,
    pile: tuple[str, ...] = (),
    lots: tuple[str, ...] = (),
) -> ExampleScene:
    """Seat 0 has the lead. A `hand` is the turn of the one seat given.

    `pile` is the deck, top first. `lots` are auctioned in the order given.
    """
    game = _game(deck, kind, seats, Piles(pile=pile, sales=lots))
    while game.to_move is not None and not _has_ended(game, kind):
        game.apply(choose(game.view(game.to_move), game.legal_actions()))
    if kind == "hand":
        events = [event for event in game.events if not isinstance(event, TurnBegan)]
        after = game.view(0).players
    else:
        events = list(takewhile(lambda event: type(event) is not _ENDS_AT[kind], game.events))
        after = [event for event in events if isinstance(event, Tally)][-1].players
    start = seated(deck, seats)
    return ExampleScene(
        kind,
        tuple(seats),
        order=by_navigation(start, kind == "auction"),
        before=player_views(start),
        events=tuple(event for event in events if not isinstance(event, Tally)),
        after=after,
    )


def _game(deck: Deck, kind: Kind, seats: Sequence[Seat], piles: Piles) -> Game:
    if kind == "hand":
        # The rival's card only makes the game wait when the turn is over.
        return arranged(deck, [seats[0], Seat(hand=seats[0].hand[:1])], "turns", piles)
    # The engine shuffles the sales pile: find a shuffle that leaves it as it is.
    for seed in range(_SHUFFLES_TRIED):
        game = arranged(deck, seats, kind, piles, seed=seed)
        if kind != "auction" or game.events[0] == AuctionBegan(piles.sales):
            break
    return game


def _has_ended(game: Game, kind: Kind) -> bool:
    if kind == "hand":
        return game.to_move != 0
    return any(type(event) is _ENDS_AT[kind] for event in game.events)

"""A table that agrees with a view, with the hidden cards dealt at random."""

from collections import Counter
from itertools import islice
from random import Random

from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import auction, flow
from musket_print.engine.player import Player
from musket_print.engine.position import Seat, seated
from musket_print.engine.table import Table, shuffled
from musket_print.engine.view import View


def imagined(view: View, random: Random) -> Table:
    """For a game that is not over."""
    seed = int(random.random() * 2**53)
    unseen = iter(shuffled(_unseen(view), str(seed)))
    players = [_player(view, seat) for seat in range(len(view.players))]
    for player, public in zip(players, view.players, strict=True):
        if player.seat == view.seat:
            player.hand, player.hold = list(view.hand), view.hold
        else:
            player.hand = sorted(islice(unseen, public.cards_in_hand))
            player.hold = tuple(islice(unseen, public.cards_in_hold))
    table = Table(view.deck, players, seed)
    table.sales = list(islice(unseen, view.sales_size))
    table.discards = list(islice(unseen, view.discards_size))
    table.pile = list(unseen)
    table.phase, table.round, table.hand_number = view.phase, view.round, view.hand_number
    table.give_lead(view.lead)
    table.waiting = list(view.waiting)
    table.lot, table.bid, table.bidder = view.lot, view.bid, view.bidder
    auction.set_priority(table)
    flow.advance(table)
    return table


def _unseen(view: View) -> list[str]:
    seen = [*view.hand, *view.hold, *([view.lot] if view.lot else [])]
    for player in view.players:
        seen += player.aboard + player.resources + player.catches
    return list((Counter(view.deck.loot(len(view.players))) - Counter(seen)).elements())


def _player(view: View, seat: int) -> Player:
    public = view.players[seat]
    bonus = {
        attribute: getattr(public, attribute)
        - sum(view.deck.card[card].gives.get(attribute, 0) for card in public.aboard)
        for attribute in ATTRIBUTES
    }
    known = Seat(
        ship=public.ship,
        gold=public.gold,
        aboard=public.aboard,
        resources=public.resources,
        catches=public.catches,
        tokens=public.tokens,
        bonus=bonus,
    )
    return seated(view.deck, seat, known)

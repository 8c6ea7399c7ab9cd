"""An auction: a catch is passed over, crew is fought for, and an upgrade goes to a hold."""

from musket_print.deck.model import Deck
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import AuctionBegan, Bought, CombatBegan
from musket_print.engine.position import Piles, Seat, arranged
from musket_print.engine.table import Table
from musket_print.render.rulebook.examples.chest import Chest
from musket_print.render.rulebook.examples.scene import Scene, play, purse, scene

_SHUFFLES_TRIED = 30


def auction_scene(deck: Deck) -> Scene | None:
    chest = Chest(deck, 3)
    crew = chest.take("crew", lambda card: not card.needs)
    lots = chest.take("catch") + crew + (chest.take("upgrade") or chest.take("resource"))
    opening = deck.card[crew[0]].cost.get(GOLD, 0) if crew else 0
    gold = purse(deck, 2 * opening + deck.rules.minimum_bid + 2)
    seats = [Seat(gold=gold, aboard=chest.outfit({"navigation": level})) for level in (2, 1, 0)]
    piles = Piles(pile=chest.spare(3), sales=lots)
    # The engine shuffles the sales pile: find a shuffle that leaves it in teaching order.
    for seed in range(_SHUFFLES_TRIED):
        table = arranged(deck, seats, "auction", piles, seed=seed)
        if table.events[0] == AuctionBegan(lots):
            break
    events = play(table, _choice, until=CombatBegan)
    if not any(isinstance(event, Bought) for event in events):
        return None
    return scene(deck, "auction", seats, events)


def _choice(table: Table) -> Action:
    """The first two in priority go one over the cost for crew; the last opens for the rest."""
    if table.phase == "purchase":
        return table.choices[0]
    assert table.lot is not None
    card, last = table.deck.card[table.lot], table.to_move == table.priority[-1]
    lowest = table.choices[1]
    if card.type == "crew":
        return lowest if not last and lowest.gold <= card.cost.get(GOLD, 0) + 1 else PASS
    return lowest if last else PASS

"""An auction: a catch is passed over, crew is fought for, and an upgrade goes to a hold."""

from collections.abc import Sequence

from musket_print.deck.model import Deck
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import Bought
from musket_print.engine.view import View
from musket_print.render.rulebook.examples.chest import Chest, purse
from musket_print.render.rulebook.examples.scene import Scene, Seat, play_scene


def auction_scene(deck: Deck) -> Scene | None:
    chest = Chest(deck, 3)
    crew = chest.take("crew", lambda card: not card.needs)
    lots = chest.take("catch") + crew + (chest.take("upgrade") or chest.take("resource"))
    opening = deck.card[crew[0]].cost.get(GOLD, 0) if crew else 0
    gold = purse(deck, 2 * opening + deck.rules.minimum_bid + 2)
    seats = [Seat(gold=gold, aboard=chest.outfit({"navigation": level})) for level in (2, 1, 0)]
    scene = play_scene(deck, "auction", seats, _choice, chest.spare(3), lots)
    return scene if any(isinstance(event, Bought) for event in scene.events) else None


def _choice(view: View, actions: Sequence[Action]) -> Action:
    """The first two players go one over the cost for crew; the last opens for the rest."""
    bids = [action for action in actions if action.kind == "bid"]
    if not bids or view.lot is None:
        return actions[0]
    card, last = view.deck.card[view.lot], view.seat == len(view.players) - 1
    if card.type == "crew":
        return bids[0] if not last and bids[0].gold <= card.cost.get(GOLD, 0) + 1 else PASS
    return bids[0] if last else PASS

"""A combat: a plain fight, an evasion, and plunder that meets its limit."""

from itertools import takewhile

from musket_print.deck.model import Deck
from musket_print.engine.events import Evaded, Plundered, RoundBegan
from musket_print.engine.position import Piles, Seat, arranged, seated
from musket_print.render.rulebook.examples.chest import Chest
from musket_print.render.rulebook.examples.scene import Scene, purse, scene


def combat_scene(deck: Deck) -> Scene | None:
    chest, rules = Chest(deck, 3), deck.rules
    strong = chest.outfit({"attack": rules.max_plunder + 1, "navigation": 1})
    limit = rules.evasion_factor * seated(deck, 0, Seat(aboard=strong)).navigation
    swift = chest.outfit({"attack": 1, "navigation": limit + 1})
    weak = chest.outfit({"attack": 0, "navigation": limit})
    seats = [
        Seat(gold=purse(deck, 2), aboard=strong),
        Seat(gold=purse(deck, 3), aboard=swift),
        Seat(gold=purse(deck, rules.max_plunder + 3), aboard=weak),
    ]
    table = arranged(deck, seats, "combat", Piles(pile=chest.spare(3)))
    events = list(takewhile(lambda event: not isinstance(event, RoundBegan), table.events))
    if not any(isinstance(event, Plundered | Evaded) for event in events):
        return None
    return scene(deck, "combat", seats, events)

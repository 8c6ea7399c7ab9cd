"""A combat: a plain fight, an evasion, and plunder that meets its limit."""

from musket_print.deck.model import Deck
from musket_print.engine.events import Evaded, Plundered
from musket_print.render.rulebook.examples.chest import Chest, purse
from musket_print.render.rulebook.examples.scene import Scene, Seat, play_scene, player_view


def combat_scene(deck: Deck) -> Scene | None:
    chest, rules = Chest(deck, 3), deck.rules
    strong = chest.outfit({"attack": rules.max_plunder + 1, "navigation": 1})
    limit = rules.evasion_factor * player_view(deck, Seat(aboard=strong)).navigation
    swift = chest.outfit({"attack": 1, "navigation": limit + 1})
    weak = chest.outfit({"attack": 0, "navigation": limit})
    seats = [
        Seat(gold=purse(deck, 2), aboard=strong),
        Seat(gold=purse(deck, 3), aboard=swift),
        Seat(gold=purse(deck, rules.max_plunder + 3), aboard=weak),
    ]
    scene = play_scene(deck, "combat", seats, lambda view, actions: actions[0], chest.spare(3))
    return scene if any(isinstance(event, Plundered | Evaded) for event in scene.events) else None

"""An exchange: one ship fires and one does not, with tokens, a sale, a catch and a tied tribute."""

from dataclasses import replace

from musket_print.deck.model import Deck
from musket_print.engine.events import Cashed, Converted, TributePaid
from musket_print.render.rulebook.examples.chest import Chest, purse
from musket_print.render.rulebook.examples.scene import Scene, Seat, play_scene, player_view


def exchange_scene(deck: Deck) -> Scene | None:
    chest = Chest(deck, 2)
    first = _with_resources(deck, chest, _with_catch(deck, chest))
    seats = [first, _rival(deck, chest, first)]
    scene = play_scene(deck, "exchange", seats, lambda view, actions: actions[0], chest.spare(2))
    shown = any(isinstance(event, Converted | Cashed | TributePaid) for event in scene.events)
    return scene if shown else None


def _ships(deck: Deck) -> list[str]:
    """First those whose passive is sure to do something."""
    ships = sorted(
        deck.ships,
        key=lambda ship: (
            not ship.passive or bool(ship.passive.at_least or ship.passive.behind),
            bool(ship.passive and ship.passive.bonus),
        ),
    )
    return [ship.id for ship in ships]


def _with_catch(deck: Deck, chest: Chest) -> Seat:
    seat = Seat(ship=_ships(deck)[0], gold=purse(deck, 2))
    if not deck.rules.catch_slots or not (catches := chest.take("catch")):
        return seat
    needs = deck.card[catches[0]].needs
    seat = replace(seat, aboard=chest.outfit(needs))
    player = player_view(deck, seat)
    landed = all(getattr(player, name) >= level for name, level in needs.items())
    return replace(seat, catches=catches) if landed else seat


def _with_resources(deck: Deck, chest: Chest, seat: Seat) -> Seat:
    rules = deck.rules
    by_unit = rules.resource_slots_hold == "units"
    cards = chest.take(
        "resource",
        lambda card: (sum(card.gives.values()) if by_unit else 1) <= rules.resource_slots,
    )
    return replace(seat, resources=cards)


def _rival(deck: Deck, chest: Chest, first: Seat) -> Seat:
    """Ahead in attack and level in navigation, where the cards allow."""
    player = player_view(deck, first)
    aboard = chest.outfit({"attack": player.attack + 1, "navigation": player.navigation})
    hold = chest.spare(min(deck.rules.hold_size, 1))
    return Seat(ship=_ships(deck)[1], gold=purse(deck, 3), aboard=aboard, hold=hold)

"""The faults of a deck that show without playing a game."""

from collections.abc import Iterator

from musket_print.checks.counts import either, for_each_count
from musket_print.checks.dominance import outclassed_cards
from musket_print.checks.reach import Reach
from musket_print.checks.trade_ins import trade_in_faults
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem, error
from musket_print.deck.rules import PLAYER_COUNTS


def deck_faults(deck: Deck) -> list[Problem]:
    """Under the rules in force. Each problem names the player counts that it applies to."""

    def card_faults(players: int) -> Iterator[Problem]:
        reach = Reach(deck, players)
        yield from unplayable_cards(reach)
        yield from trade_in_faults(deck, reach)
        yield from outclassed_cards(reach)

    return [*too_few_ships(deck), *too_little_loot(deck), *for_each_count(card_faults)]


def too_few_ships(deck: Deck) -> Iterator[Problem]:
    ships = len(deck.ships)
    if counts := [players for players in PLAYER_COUNTS if players > ships]:
        message = f"With {either(counts)} players, there are too few ships: the deck has {ships}."
        fix = f"Each player picks a different ship: add {counts[-1] - ships} more."
        yield error("too-few-ships", message, deck.source.at("ships"), fix)


def too_little_loot(deck: Deck) -> Iterator[Problem]:
    size = deck.rules.hand_size
    loot = {players: len(deck.loot(players)) for players in PLAYER_COUNTS}
    if counts := [players for players in PLAYER_COUNTS if loot[players] < players * size]:
        message = (
            f"With {either(counts)} players, there is too little loot for the first hand: it takes "
            f"{either([players * size for players in counts])} cards, and the deck has "
            f"{either([loot[players] for players in counts])}."
        )
        fix = "Add cards or copies, or lower hand_size."
        yield error("too-little-loot", message, deck.source.at("cards"), fix)


def unplayable_cards(reach: Reach) -> Iterator[Problem]:
    for card in reach.cards:
        if card.id not in reach.playable and (obstacle := reach.obstacle(card)):
            aside = " Its trade-in is out of reach too." if card.trade_in else ""
            message = f"{card.id} can never be played: {obstacle.cause}.{aside}"
            place = card.source.at(obstacle.field)
            yield error(obstacle.code, message, place, obstacle.fix, card.id)

"""The faults of a deck that show without playing a game."""

from collections.abc import Iterator

from musket_print.checks.counts import for_each_count, with_counts
from musket_print.checks.dominance import outclassed_cards
from musket_print.checks.reach import Reach
from musket_print.checks.trade_ins import trade_in_faults
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem, error, warning
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _, listed, ngettext


def deck_faults(deck: Deck) -> list[Problem]:
    """Under the rules in force. Each problem names the player counts that it applies to."""

    def card_faults(players: int) -> Iterator[Problem]:
        reach = Reach(deck, players)
        yield from unplayable_cards(deck, reach)
        yield from trade_in_faults(deck, reach)
        yield from outclassed_cards(reach)

    return [
        *unsimulated_text(deck),
        *too_few_ships(deck),
        *too_little_loot(deck),
        *for_each_count(card_faults),
    ]


def unsimulated_text(deck: Deck) -> Iterator[Problem]:
    if items := [item for item in (*deck.all_cards, *deck.ships) if not item.simulated]:
        message = ngettext(
            "The bots do not play the text of {count} card: {cards}.",
            "The bots do not play the text of {count} cards: {cards}.",
            len(items),
        ).format(count=len(items), cards=listed(item.label for item in items))
        fix = _(
            "It is printed as you wrote it, and the figures leave it out. Try it at a table, or "
            "write it as a passive if the effects can say it."
        )
        yield warning("unsimulated-text", message, items[0].source.at("text"), fix)


def too_few_ships(deck: Deck) -> Iterator[Problem]:
    ships = len(deck.ships)
    if counts := [players for players in PLAYER_COUNTS if players > ships]:
        message = _("there are too few ships: the deck has {ships}.").format(ships=ships)
        fix = _("Each player picks a different ship: add {count} more.")
        fix = fix.format(count=counts[-1] - ships)
        yield with_counts(counts, error("too-few-ships", message, deck.source.at("ships"), fix))


def too_little_loot(deck: Deck) -> Iterator[Problem]:
    size = deck.rules.hand_size
    loot = {players: len(deck.loot(players)) for players in PLAYER_COUNTS}
    if counts := [players for players in PLAYER_COUNTS if loot[players] < players * size]:
        message = _(
            "there is too little loot for the first hand: it takes {needed} cards, and the deck "
            "has {held}."
        ).format(
            needed=listed([players * size for players in counts], "or"),
            held=listed([loot[players] for players in counts], "or"),
        )
        fix = _("Add cards or copies, or lower hand_size.")
        yield with_counts(counts, error("too-little-loot", message, deck.source.at("cards"), fix))


def unplayable_cards(deck: Deck, reach: Reach) -> Iterator[Problem]:
    """Only a warning if some card has a text of its own, which may bring what this one lacks."""
    is_certain = all(item.simulated for item in (*reach.cards, *deck.ships))
    for card in reach.cards:
        if card.id not in reach.playable and (obstacle := reach.obstacle(card)):
            said = [_("{card} can never be played: {cause}.")]
            if card.trade_in and obstacle.field.startswith("cost"):
                said.append(_("Its trade-in is out of reach too."))
            if not is_certain:
                said.append(_("That leaves out the cards' own texts, which the bots do not play."))
            message = " ".join(said).format(card=card.label, cause=obstacle.cause)
            report = error if is_certain else warning
            yield report(
                obstacle.code, message, card.source.at(obstacle.field), obstacle.fix, card.id
            )

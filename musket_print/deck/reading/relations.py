"""What can only be checked once every card is read."""

from collections.abc import Iterator, Sequence

from musket_print.deck.limits import MOST_COPIES
from musket_print.deck.model import Card, Deck, Printed, Source
from musket_print.deck.problems import Problem, error, suggestion, warning
from musket_print.deck.tree import quoted
from musket_print.i18n import _

# Finding the nearest id is slow in a huge deck, and a few are enough to show the slip.
MOST_SUGGESTIONS = 25


def duplicate_ids(items: Sequence[Printed]) -> Iterator[Problem]:
    """Capitals do not tell ids apart: on Windows and macOS, their files would be one."""
    first: dict[str, Printed] = {}
    for item in items:
        other = first.setdefault(item.id.casefold(), item)
        if item.id and other is not item:
            message = f"The id {quoted(item.id)} is already used, at {other.source.at('id')}."
            fix = 'Give this one another id. For more of the same card, raise its "copies".'
            yield error("duplicate-id", message, item.source.at("id"), fix, item.id)


def too_many_copies(cards: Sequence[Card]) -> Iterator[Problem]:
    total = sum(sum(card.copies.values()) for card in cards)
    if total > MOST_COPIES:
        most = max(cards, key=lambda card: sum(card.copies.values()))
        message = f"The deck has {total:,} copies, which is over the limit of {MOST_COPIES:,}."
        fix = f"Print fewer: {most.id} has the most."
        yield error("too-large", message, most.source.at("copies"), fix, most.id)


def bad_sets(deck: Deck, source: Source) -> Iterator[Problem]:
    if deck.shelved and not deck.cards:
        message = _("Every card is in a set, so the base game has none.")
        fix = _('Leave "set" out of the base game\'s cards.')
        yield error("missing-key", message, deck.shelved[0].source.at("set"), fix)
    played = {name for variant in deck.variants.values() for name in variant.sets}
    for name in deck.sets:
        place = source.at(f"sets.{name}")
        if not any(card.set == name for card in deck.shelved):
            message = _("The set {name} has no cards.").format(name=quoted(name))
            fix = _('Write "set: {name}" on each of its cards.').format(name=name)
            yield warning("unused-set", message, place, fix)
        elif name not in played:
            message = _("No variant plays the set {name}, so its cards are never simulated.")
            fix = _('Add a variant with "sets: [{name}]".').format(name=name)
            yield warning("unused-set", message.format(name=quoted(name)), place, fix)


def bad_trade_ins(cards: Sequence[Card]) -> Iterator[Problem]:
    by_id = {card.id: card for card in reversed(cards)}
    unknown = 0
    for card in cards:
        if card.trade_in is None:
            continue
        wanted, code = card.trade_in.card, "bad-trade-in"
        other = by_id.get(wanted)
        if wanted == card.id:
            fault, fix = "is itself", "Name another upgrade."
        elif other is None or other.type != "upgrade":
            unknown += 1
            code = "unknown-trade-in" if other is None else code
            fault = "is not a card" if other is None else f"is a {other.type} card"
            upgrades = (each.id for each in cards if each.type == "upgrade" and each is not card)
            near = unknown <= MOST_SUGGESTIONS
            fix = suggestion(wanted[:99], upgrades) if near else "Name an upgrade by its id."
        elif other.set not in (None, card.set):
            fault = f"is in the set {other.set}, and so is not always in play"
            fix = "Put both in the same set."
        elif any(passive.slots for passive in other.passives):
            fault = "gives slots: cards could be left with no room"
            fix = f"Trade in another upgrade, or take the slots off {other.id}."
        else:
            continue
        message = f"{card.id} trades in {quoted(wanted)}, which {fault}."
        yield error(code, message, card.source.at("trade_in.card"), fix, card.id)

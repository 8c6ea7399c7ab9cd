"""What can only be checked once every card is read."""

from collections.abc import Iterator, Sequence

from musket_print.deck import vocabulary
from musket_print.deck.limits import MOST_COPIES
from musket_print.deck.model import Card, Deck, Printed
from musket_print.deck.passives import MEASURES
from musket_print.deck.problems import Problem, error, suggestion, warning
from musket_print.deck.tree import quoted
from musket_print.i18n import _, number

# Finding the nearest id is slow in a huge deck, and a few are enough to show the slip.
MOST_SUGGESTIONS = 25


def duplicate_ids(items: Sequence[Printed]) -> Iterator[Problem]:
    """Capitals do not tell ids apart: on Windows and macOS, their files would be one."""
    first: dict[str, Printed] = {}
    for item in items:
        other = first.setdefault(item.id.casefold(), item)
        if item.id and other is not item:
            message = _("The id {id} is already used, at {place}.")
            message = message.format(id=quoted(item.id), place=other.source.at("id"))
            fix = _('Give this one another id. For more of the same card, raise its "copies".')
            yield error("duplicate-id", message, item.source.at("id"), fix, item.id)


def too_many_copies(cards: Sequence[Card]) -> Iterator[Problem]:
    total = sum(sum(card.copies.values()) for card in cards)
    if total > MOST_COPIES:
        most = max(cards, key=lambda card: sum(card.copies.values()))
        message = _("The deck has {total} copies, which is over the limit of {most}.")
        message = message.format(total=number(total), most=number(MOST_COPIES))
        fix = _("Print fewer: {card} has the most.").format(card=most.label)
        yield error("too-large", message, most.source.at("copies"), fix, most.id)


def bad_sets(deck: Deck) -> Iterator[Problem]:
    if deck.shelved and not deck.cards:
        message = _("Every card is in a set, so the base game has none.")
        fix = _('Leave "set" out of the base game\'s cards.')
        yield error("missing-key", message, deck.shelved[0].source.at("set"), fix)
    played = {name for variant in deck.variants.values() for name in variant.sets}
    filled = {card.set for card in deck.shelved}
    for name in deck.sets:
        if name not in filled:
            message = _("The set {name} has no cards.")
            fix = _('Write "set: {name}" on each of its cards.')
        elif name not in played:
            message = _("No variant plays the set {name}, so its cards are never simulated.")
            fix = _('Add a variant with "sets: [{name}]".')
        else:
            continue
        place = deck.source.at(f"sets.{name}")
        yield warning("unused-set", message.format(name=quoted(name)), place, fix.format(name=name))


def needs_from_other_sets(deck: Deck) -> Iterator[Problem]:
    sets = {card.id: card.set for card in deck.shelved}
    for card in deck.all_cards:
        for name in card.needs.keys() - {*MEASURES, *deck.resources} if sets else ():
            if sets.get(name) not in (None, card.set):
                message = _("{card} needs {other}, which is in another set.")
                message = message.format(card=card.label, other=quoted(name))
                fix = _("Put both in the same set, so that they are always played together.")
                yield error("unknown-set", message, card.source.at(f"needs.{name}"), fix, card.id)


def bad_trade_ins(cards: Sequence[Card]) -> Iterator[Problem]:
    by_id = {card.id: card for card in reversed(cards)}
    unknown = 0
    for card in cards:
        if card.trade_in is None or card.trade_in.is_by_kind:
            continue
        wanted, code = card.trade_in.card, "bad-trade-in"
        other = by_id.get(wanted)
        if wanted == card.id:
            message = _("{card} trades in {other}, which is itself.")
            fix = _("Name another upgrade.")
        elif other is None or other.type != "upgrade":
            if other is None:
                code, message = (
                    "unknown-trade-in",
                    _("{card} trades in {other}, which is not a card."),
                )
            else:
                message = _("{card} trades in {other}, which is a {type} card.")
            unknown += 1
            upgrades = (each.label for each in cards if each.type == "upgrade" and each is not card)
            near = unknown <= MOST_SUGGESTIONS
            fix = suggestion(wanted, upgrades) if near else _("Name another upgrade.")
        elif other.set not in (None, card.set):
            message = _("{card} trades in {other}, which is in another set.")
            fix = _("Put both in the same set, so that they are always played together.")
        else:
            continue
        message = message.format(
            card=card.label,
            other=quoted(other.label if other else wanted),
            type=other and vocabulary.word_for(other.type, vocabulary.TYPES),
        )
        yield error(code, message, card.source.at("trade_in.card"), fix, card.id)

"""Trade-ins that can never happen, or that nobody would want."""

from collections.abc import Iterator

from musket_print.checks.dominance import may_have_drawback
from musket_print.checks.reach import Reach
from musket_print.deck.model import Card, Deck, TradeIn
from musket_print.deck.passives import Amounts
from musket_print.deck.problems import Problem, warning
from musket_print.i18n import _


def trade_in_faults(deck: Deck, reach: Reach) -> Iterator[Problem]:
    """A card that cannot be played at all has an error of its own."""
    for card in reach.cards:
        if not card.trade_in or card.id not in reach.playable:
            continue
        # Of several upgrades that would do, it is enough that one can be played.
        bases = sorted(deck.traded_for(card), key=lambda each: each.id not in reach.playable)
        base = bases[0] if bases else card
        if fault := _never_happens(card.trade_in, bases, reach):
            code, message = "impossible-trade-in", _("{card}'s trade-in can never happen: {cause}.")
        elif len(bases) == 1 and (fault := _never_pays(card, card.trade_in, base)):
            code, message = "pointless-trade-in", _("{card}'s trade-in never pays: {cause}.")
        else:
            continue
        cause, fix = (text.format(card=card.label, base=base.label) for text in fault)
        message = message.format(card=card.label, cause=cause)
        yield warning(code, message, card.source.at("trade_in"), fix, card.id)


def _never_happens(trade: TradeIn, bases: list[Card], reach: Reach) -> tuple[str, str] | None:
    if not bases:
        return _("no other upgrade is of that kind"), _("Add one, or trade in another upgrade.")
    base = bases[0]
    if base.id not in reach.playable:
        if base not in reach.cards:
            return _("{base} is not in the deck"), _("Give {base} a copy at that player count.")
        return _("{base} can never be played"), _("Mend {base}, or trade in another upgrade.")
    obstacle = reach.unpayable(trade.cost)
    return (obstacle.cause, obstacle.fix) if obstacle else None


def _never_pays(card: Card, trade: TradeIn, base: Card) -> tuple[str, str] | None:
    """Being rid of a card with a drawback may pay in itself, and a text may say anything."""
    if not (card.simulated and base.simulated) or may_have_drawback(base):
        return None
    if not trade.only and _at_least(trade.cost, card.cost):
        cause = _("it takes {base} and costs no less than paying outright")
        return cause, _("Lower the trade-in's cost.")
    adds_a_passive = card.passives and (
        card.passives != base.passives or any(each.when == "played" for each in card.passives)
    )
    if _at_least(base.gives, card.gives) and not adds_a_passive:
        cause = _("it gives nothing that {base} does not")
        return cause, _("Make {card} better, or trade in a lesser upgrade.")
    return None


def _at_least(these: Amounts, those: Amounts) -> bool:
    return all(these.get(key, 0) >= amount for key, amount in those.items())

"""Trade-ins that can never happen, or that nobody would want."""

from collections.abc import Iterator

from musket_print.checks.reach import Reach
from musket_print.deck.model import Card, Deck, TradeIn
from musket_print.deck.passives import Amounts
from musket_print.deck.problems import Problem, warning


def trade_in_faults(deck: Deck, reach: Reach) -> Iterator[Problem]:
    """A card that cannot be played at all has an error of its own."""
    for card in reach.cards:
        if not card.trade_in or card.id not in reach.playable:
            continue
        base = deck.card[card.trade_in.card]
        if fault := _never_happens(card.trade_in, base, reach):
            code, verdict = "impossible-trade-in", "can never happen"
        elif fault := _never_pays(card, card.trade_in, base):
            code, verdict = "pointless-trade-in", "never pays"
        else:
            continue
        cause, fix = fault
        message = f"{card.id}'s trade-in {verdict}: {cause}."
        yield warning(code, message, card.source.at("trade_in"), fix, card.id)


def _never_happens(trade: TradeIn, base: Card, reach: Reach) -> tuple[str, str] | None:
    if not base.copies_for(reach.players):
        return f"{base.id} is not in the deck", f"Give {base.id} a copy at that player count."
    if base.id not in reach.playable:
        return f"{base.id} can never be played", f"Mend {base.id}, or trade in another upgrade."
    obstacle = reach.unpayable(trade.cost)
    return (obstacle.cause, obstacle.fix) if obstacle else None


def _never_pays(card: Card, trade: TradeIn, base: Card) -> tuple[str, str] | None:
    if _at_least(trade.cost, card.cost):
        cause = f"it takes {base.id} and costs no less than paying outright"
        return cause, "Lower the trade-in's cost."
    passive = card.passive
    adds_a_passive = passive and (passive != base.passive or passive.when == "played")
    if _at_least(base.gives, card.gives) and not adds_a_passive:
        cause = f"it gives nothing that {base.id} does not"
        return cause, f"Make {card.id} better, or trade in a lesser upgrade."
    return None


def _at_least(these: Amounts, those: Amounts) -> bool:
    return all(these.get(key, 0) >= amount for key, amount in those.items())

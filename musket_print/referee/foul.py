"""A broken rule, and which rule to blame when the wrong event turns up."""

from musket_print.deck.rules import Rule
from musket_print.engine import events as e


class Foul(Exception):
    """The game broke `rule`, and `events[event_index]` is where it shows."""

    def __init__(self, rule: Rule, event_index: int, message: str) -> None:
        super().__init__(rule, event_index, message)
        self.rule = rule
        self.event_index = event_index
        self.message = message

    def __str__(self) -> str:
        return self.message


# Events that need a cause, the most telling first. The rest only mark the passing of time.
CAUSED: dict[type[e.Event], Rule] = {
    e.Won: Rule.WIN,
    e.CutOff: Rule.WIN,
    e.Gained: Rule.PASSIVE,
    e.Lost: Rule.PASSIVE,
    e.Boosted: Rule.PASSIVE,
    e.Fired: Rule.PASSIVE,
    e.Reshuffled: Rule.EMPTY_DECK,
    e.Converted: Rule.TOKENS,
    e.Cashed: Rule.CASH_CATCH,
    e.TributePaid: Rule.TRIBUTE,
    e.Evaded: Rule.EVASION,
    e.Plundered: Rule.COMBAT,
}
CHOSEN = {"bid": Rule.BID, "pass": Rule.BID, "sell_resources": Rule.SELL_RESOURCES}


def blame(due: type[e.Event], rule: Rule, found: e.Event | None, phase: Rule) -> Rule:
    """Either what was due under `rule` is missing, or what was found has no cause."""
    for kind, its_rule in CAUSED.items():
        if kind is due:
            return rule
        if kind is type(found):
            ships_turn = kind is e.Fired and phase is Rule.SHIP_PASSIVE
            return Rule.SHIP_PASSIVE if ships_turn else its_rule
    if isinstance(found, e.Chose) and due is not e.Chose:
        if found.action.kind == "pass" and phase is Rule.SELL_RESOURCES:
            return phase
        return CHOSEN.get(found.action.kind, rule)
    return rule

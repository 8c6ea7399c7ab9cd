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


# These can break in at any point, so one that is missing or uncalled for is itself the fault.
INTERRUPTIONS: dict[type[e.Event], Rule] = {
    e.Won: Rule.WIN,
    e.CutOff: Rule.WIN,
    e.Gained: Rule.PASSIVE,
    e.Lost: Rule.PASSIVE,
    e.Boosted: Rule.PASSIVE,
    e.Modified: Rule.PASSIVE,
    e.Rolled: Rule.PASSIVE,
    e.Moved: Rule.PASSIVE,
    e.Looked: Rule.PASSIVE,
    e.Swapped: Rule.PASSIVE,
    e.LeadTaken: Rule.PASSIVE,
    e.CardAffected: Rule.PASSIVE,
    e.Redirected: Rule.PASSIVE,
    e.PutAway: Rule.PASSIVE,
    e.CalledOff: Rule.PASSIVE,
    e.Fired: Rule.PASSIVE,
}
# These need a cause, in this order of play. The other events only mark the passing of time.
STEPS: dict[type[e.Event], Rule] = {
    e.Reshuffled: Rule.EMPTY_DECK,
    e.Converted: Rule.TOKENS,
    e.Cashed: Rule.CASH_CATCH,
    e.TributePaid: Rule.TRIBUTE,
    e.Plundered: Rule.COMBAT,
    e.Evaded: Rule.COMBAT,
}
CHOICES = {
    "bid": Rule.BID,
    "pass": Rule.BID,
    "sell_resources": Rule.SELL_RESOURCES,
    "use": Rule.PASSIVE,
    "choose": Rule.PASSIVE,
    "option": Rule.PASSIVE,
}


def blame(due: type[e.Event], rule: Rule, found: e.Event, in_exchange: bool) -> Rule:
    """Either what was due under `rule` is missing, or what was found has no cause."""
    suspects = INTERRUPTIONS if due is e.Chose else INTERRUPTIONS | STEPS
    for kind, its_rule in suspects.items():
        if kind is due:
            return rule
        if kind is type(found):
            return its_rule
    if isinstance(found, e.Chose):
        if found.action.kind == "pass" and rule in (Rule.PASSIVE, Rule.SHIP_PASSIVE):
            return rule
        if found.action.kind == "pass" and in_exchange:
            return Rule.SELL_RESOURCES
        return CHOICES.get(found.action.kind, rule)
    return rule

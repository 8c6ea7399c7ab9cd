"""One game's events, read into the facts that the figures are made from."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from musket_print.deck.model import Deck
from musket_print.deck.rules import GOLD, Rule
from musket_print.engine import events as ev
from musket_print.engine.view import PlayerView

GOLD_SOURCES = ("sales", "resources", "catches", "tribute", "plunder", "passives")
ENDINGS = ("hand", "exchange", "auction", "combat")


class Summary:
    def __init__(self, deck: Deck, events: list[ev.Event]) -> None:
        self._deck = deck
        self.ships: tuple[str, ...] = ()
        self.winner: int | None = None
        self.rounds = self.hands = self.lots = self.spent_on_lots = 0
        self.ending = "hand"
        self.short_deal = False
        self.rules: list[Rule] = []  # one entry each time that a rule came up
        self.dealt: list[ev.Dealt] = []
        self.played: list[str] = []
        self.played_as_dealt: list[str] = []
        self.fired: list[str] = []
        self.gold: Counter[str] = Counter()
        self.standings: list[tuple[int, str, tuple[PlayerView, ...]]] = []  # round, step, players
        self._step = ""
        self._bought: list[tuple[int, str]] = []  # in a hold by way of the auction
        for event in events:
            if listener := _LISTENERS.get(type(event)):
                listener(self, event)

    def _started(self, event: ev.Started) -> None:
        self.ships = event.ships
        self.rules.append(Rule.SETUP)

    def _round_began(self, event: ev.RoundBegan) -> None:
        self.rounds = event.round
        if event.round > 1:
            self.rules.append(Rule.NEW_ROUND)

    def _hand_began(self, event: ev.HandBegan) -> None:
        self.hands += 1
        self.ending, self._step = "hand", f"hand-{event.hand}"
        self.short_deal |= event.size < self._deck.rules.hand_size
        self.rules.append(Rule.DEAL)

    def _dealt(self, event: ev.Dealt) -> None:
        self.dealt.append(event)

    def _chose(self, event: ev.Chose) -> None:
        if event.action.kind == "bid":
            self.rules.append(Rule.BID)

    def _sold(self, event: ev.Sold) -> None:
        self._earn("sales", Rule.SELL, event.gold)
        if self._bought:
            for card in event.cards:
                self._was_bought(event.seat, card)

    def _discarded(self, event: ev.Discarded) -> None:
        self.rules.append(Rule.DISCARD)
        self._was_bought(event.seat, event.card)

    def _stowed(self, event: ev.Stowed) -> None:
        self.rules.append(Rule.HOLD)
        if self.ending == "auction":
            self._bought.append((event.seat, event.card))

    def _played(self, event: ev.Played) -> None:
        self.rules.append(Rule(self._deck.card[event.card].type))
        if event.traded:
            self.rules.append(Rule.TRADE_IN)
        self.played.append(event.card)
        if self.ending == "hand" and not self._was_bought(event.seat, event.card):
            self.played_as_dealt.append(event.card)

    def _fired(self, event: ev.Fired) -> None:
        self.fired.append(event.card)
        self.rules.append(Rule.SHIP_PASSIVE if event.card in self._deck.ship else Rule.PASSIVE)

    def _gained(self, event: ev.Gained) -> None:
        if event.good == GOLD:
            self.gold["passives"] += event.amount

    def _revealed(self, event: ev.Revealed) -> None:
        self.lots += 1

    def _won_lot(self, event: ev.Bought) -> None:
        self.rules.append(Rule.PURCHASE)
        self.spent_on_lots += event.gold

    def _plundered(self, event: ev.Plundered) -> None:
        self.rules.append(Rule.COMBAT)
        if event.gold:
            self._earn("plunder", Rule.PLUNDER, event.gold)

    def _tally(self, event: ev.Tally) -> None:
        # The closing tally repeats the last one if the game ended at a check.
        if self.standings and self.standings[-1][:2] == (self.rounds, self._step):
            self.standings.pop()
        self.standings.append((self.rounds, self._step, event.players))

    def _won(self, event: ev.Won) -> None:
        self.winner = event.seat
        self.rules.append(Rule.WIN)

    def _begin(self, phase: str, *rules: Rule) -> None:
        self.ending = self._step = phase
        self.rules += rules

    def _earn(self, source: str, rule: Rule, gold: int) -> None:
        self.gold[source] += gold
        self.rules.append(rule)

    def _was_bought(self, seat: int, card: str) -> bool:
        if (seat, card) in self._bought:
            self._bought.remove((seat, card))
            return True
        return False


_LISTENERS: dict[type[ev.Event], Callable[[Summary, Any], None]] = {
    ev.Started: Summary._started,
    ev.RoundBegan: Summary._round_began,
    ev.Reshuffled: lambda game, _: game.rules.append(Rule.EMPTY_DECK),
    ev.HandBegan: Summary._hand_began,
    ev.Dealt: Summary._dealt,
    ev.TurnBegan: lambda game, _: game.rules.append(Rule.TURN),
    ev.Chose: Summary._chose,
    ev.Sold: Summary._sold,
    ev.Discarded: Summary._discarded,
    ev.Stowed: Summary._stowed,
    ev.Played: Summary._played,
    ev.Fired: Summary._fired,
    ev.Gained: Summary._gained,
    ev.ExchangeBegan: lambda game, _: game._begin("exchange"),
    ev.Converted: lambda game, _: game.rules.append(Rule.TOKENS),
    ev.ResourcesSold: lambda game, sale: game._earn("resources", Rule.SELL_RESOURCES, sale.gold),
    ev.Cashed: lambda game, cashed: game._earn("catches", Rule.CASH_CATCH, cashed.gold),
    ev.TributePaid: lambda game, paid: game._earn("tribute", Rule.TRIBUTE, paid.gold),
    ev.AuctionBegan: lambda game, _: game._begin("auction", Rule.AUCTION),
    ev.Revealed: Summary._revealed,
    ev.Bought: Summary._won_lot,
    ev.CombatBegan: lambda game, _: game._begin("combat"),
    ev.Plundered: Summary._plundered,
    ev.Evaded: lambda game, _: game.rules.extend((Rule.COMBAT, Rule.EVASION)),
    ev.Tally: Summary._tally,
    ev.Won: Summary._won,
}

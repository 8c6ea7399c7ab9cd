"""The standard bot's choices after the last hand: selling resources, and the auction."""

from collections.abc import Sequence

from musket_print.bots.forecast import Forecast
from musket_print.bots.holding import keeping
from musket_print.bots.planning import Play
from musket_print.bots.turn import way_to_play
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import PASS, Action
from musket_print.engine.pieces import without
from musket_print.engine.view import View

# With one chance to bid, the bot offers this much of what the card is worth to it.
_SEALED_BID = 0.6


class Bidder:
    def __init__(self, forecast: Forecast) -> None:
        self._forecast = forecast
        self._present = forecast.worth(forecast.now)
        self._gains: dict[str, list[tuple[float, Play]]] = {}

    def is_current(self, view: View) -> bool:
        known = self._forecast.outlook.view
        return known.round == view.round and known.players == view.players

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if view.lot is None:
            return max(actions, key=self._gain_from_selling)
        if view.phase == "purchase":
            return self._place(view.lot, actions)
        limit = self._most_to_bid(view, view.lot)
        if view.deck.rules.bidding == "once_around" and len(view.waiting) > 1:
            bids = [action for action in actions[2:] if action.gold <= _SEALED_BID * limit]
            if bids:
                return bids[-1]
        return actions[1] if actions[1].gold < limit else PASS

    def _gain_from_selling(self, action: Action) -> float:
        forecast = self._forecast
        units = forecast.now.units
        for token in action.resources:
            units = without(units, token)
        return forecast.units_worth(units) + (action.kind != "pass")

    def _most_to_bid(self, view: View, lot: str) -> float:
        forecast = self._forecast
        card = forecast.outlook.catalogue.cards[lot]
        worth = max([0.0] + [gain for gain, _ in self._ways_to_play(lot)])
        if card.card.type == "crew" and view.deck.rules.crew_auction_price == "bid_plus_cost":
            worth -= card.gold_price
        if len(view.hold) < forecast.hold_size:
            worth = max(worth, min(keeping(forecast, forecast.now, card), 0.5))
        return worth / forecast.outlook.weights.thrift

    def _place(self, lot: str, actions: Sequence[Action]) -> Action:
        for _, play in self._ways_to_play(lot):
            if action := way_to_play(play, actions):
                return action
        return actions[-1]

    def _ways_to_play(self, lot: str) -> list[tuple[float, Play]]:
        """Each with its gain before any gold is paid, best first."""
        if lot not in self._gains:
            forecast, now = self._forecast, self._forecast.now
            card = forecast.outlook.catalogue.cards[lot]
            price = max(0, card.gold_price - forecast.discount.get(GOLD, 0))
            gains = []
            for trade_in in (False, True) if card.card.trade_in else (False,):
                if played := forecast.after(now, card, trade_in):
                    gain = forecast.worth(played) - self._present + played.gold + price - now.gold
                    gains.append((gain, Play(lot, trade_in)))
            self._gains[lot] = sorted(gains, reverse=True)
        return self._gains[lot]

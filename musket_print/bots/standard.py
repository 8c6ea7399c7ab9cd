"""The bot that gives the figures. It values any card from its data, and plans a turn at a time."""

from collections.abc import Sequence

from musket_print.bots.appraisal import Catalogue, catalogue
from musket_print.bots.bidding import Bidder
from musket_print.bots.forecast import Forecast
from musket_print.bots.outlook import Outlook
from musket_print.bots.planning import Plan, plans
from musket_print.bots.turn import Turn
from musket_print.bots.weights import Weights
from musket_print.engine.actions import Action
from musket_print.engine.view import View


class StandardBot:
    """One for each seat of each game: it remembers its plan for the turn."""

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()
        self._catalogue: Catalogue | None = None
        self._turn: Turn | None = None
        self._bidder: Bidder | None = None

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        if view.phase == "hand":
            action = self._turn and self._turn.next_action(view, actions)
            if not action:
                self.follow(view, plans(self.forecast(view))[0])
                return self.choose(view, actions)
            return action
        if self._bidder is None or not self._bidder.is_current(view):
            self._bidder = Bidder(self.forecast(view))
        return self._bidder.choose(view, actions)

    def follow(self, view: View, plan: Plan) -> None:
        self._turn = Turn(view, plan)

    def has_plan(self, view: View) -> bool:
        return self._turn is not None and self._turn.is_current(view)

    def forecast(self, view: View) -> Forecast:
        self._catalogue = self._catalogue or catalogue(view.deck, len(view.players))
        return Forecast(Outlook(view, self._catalogue, self.weights))

"""Carries out a plan with the actions that the engine offers."""

from collections.abc import Sequence

from musket_print.bots.planning import Plan, Play
from musket_print.engine.actions import Action
from musket_print.engine.view import View


class Turn:
    def __init__(self, view: View, plan: Plan) -> None:
        self._when = (view.round, view.hand_number)
        self._plays = list(plan.plays)
        self._stow = plan.stow
        self._hand = list(view.hand)

    def is_current(self, view: View) -> bool:
        return self._when == (view.round, view.hand_number) and tuple(self._hand) == view.hand

    def next_action(self, view: View, actions: Sequence[Action]) -> Action | None:
        """None if the plan was made for another position."""
        if not self.is_current(view):
            return None
        action = self._next(view.deck.rules.cards_per_gold, actions)
        for card in action.cards:
            self._hand.remove(card)
        return action

    def _next(self, cards_a_sale: int, actions: Sequence[Action]) -> Action:
        # Plays come first when they can: a passive may reward the sales, or need us behind.
        if self._plays and (action := way_to_play(self._plays[0], actions)):
            del self._plays[0]
            return action
        spare = self._hand[:]
        for play in self._plays:
            spare.remove(play.card)
        if self._stow:
            spare.remove(self._stow)
        if len(spare) >= cards_a_sale:
            return Action("sell", tuple(spare[:cards_a_sale]))
        if self._plays:
            # The plan misjudged: this card cannot be played, so it joins the spare ones.
            del self._plays[0]
            return self._next(cards_a_sale, actions)
        if self._stow:
            card, self._stow = self._stow, None
            return Action("stow", (card,))
        return Action("discard", (spare[0],))


def way_to_play(play: Play, actions: Sequence[Action]) -> Action | None:
    """Pays with as many cards as it can, which frees their slots and wastes nothing."""
    found = None
    for action in actions:
        if action.kind == "play" and action.cards[0] == play.card:
            found = action if action.trade_in == play.trade_in else found
    return found

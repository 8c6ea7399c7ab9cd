"""Plans a whole turn: which cards to play, which to stow, and so which to sell."""

from typing import NamedTuple

from musket_print.bots.appraisal import Appraisal
from musket_print.bots.forecast import Forecast, Sketch
from musket_print.bots.holding import keeping

_WIN = 1000.0
# Every set of cards is tried in a hand of the usual size; a huge hand keeps the best so far.
_MOST_BRANCHES = 48


class Play(NamedTuple):
    card: str
    trade_in: bool = False


class Plan(NamedTuple):
    score: float
    plays: tuple[Play, ...]
    stow: str | None


class _Branch(NamedTuple):
    sketch: Sketch
    plays: tuple[Play, ...]
    spare: tuple[Appraisal, ...]


def plans(forecast: Forecast) -> list[Plan]:
    """The turns worth weighing, best first."""
    outlook = forecast.outlook
    hand = sorted([outlook.catalogue.cards[card] for card in outlook.view.hand], key=_order)
    branches = [_Branch(forecast.now, (), ())]
    for card in hand:
        grown = []
        for sketch, plays, spare in branches:
            grown.append(_Branch(sketch, plays, (*spare, card)))
            # Of two copies, playing the first or the second is the same turn.
            if spare and spare[-1] is card:
                continue
            for trade_in in (False, True) if card.card.trade_in else (False,):
                if played := forecast.after(sketch, card, trade_in):
                    grown.append(_Branch(played, (*plays, Play(card.card.id, trade_in)), spare))
        if len(grown) > _MOST_BRANCHES:
            grown.sort(key=lambda branch: -_promise(forecast, branch))
            grown[_MOST_BRANCHES:] = [branch for branch in grown if not branch.plays]
        branches = grown
    found = [plan for branch in branches for plan in _endings(forecast, branch)]
    return sorted(found, key=lambda plan: -plan.score)


def _endings(forecast: Forecast, branch: _Branch) -> list[Plan]:
    """The branch with all its spare cards sold, and with the best of them stowed."""
    sketch, plays, spare = branch
    outlook = forecast.outlook
    cards_a_sale = outlook.rules.cards_per_gold
    gold, harm = forecast.after_sales(sketch, len(spare) // cards_a_sale)
    if gold < 0:
        return []
    worth = forecast.worth(sketch)
    endings = [Plan(worth + harm + _standing(forecast, gold, 0), plays, None)]
    if spare and len(outlook.view.hold) < forecast.hold_size:
        gold, harm = forecast.after_sales(sketch, (len(spare) - 1) // cards_a_sale)
        if gold >= 0:
            kept, card = max([(keeping(forecast, sketch, card), card.card.id) for card in spare])
            if not outlook.hands_left:
                kept -= outlook.weights.empty_hold * forecast.ship_worth(sketch)
            endings.append(Plan(worth + harm + kept + _standing(forecast, gold, 1), plays, card))
    return endings


def _standing(forecast: Forecast, gold: int, held: int) -> float:
    """Gold, with more for being within reach of a win by selling alone."""
    outlook = forecast.outlook
    rules = outlook.rules
    if rules.win_check == "end_of_round":
        return gold
    if gold >= rules.winning_gold:
        return _WIN + gold
    sales = -((gold - rules.winning_gold) // forecast.gold_a_sale)
    hands = -((held - sales * rules.cards_per_gold) // rules.hand_size)
    if outlook.hands_left:
        return gold + outlook.weights.race * max(0, outlook.hands_left - max(1, hands) + 1)
    head_start = max(0, rules.hands_per_round - hands + 1) * min(1.0, outlook.future)
    return gold + outlook.weights.head_start * head_start


def _promise(forecast: Forecast, branch: _Branch) -> float:
    sales = len(branch.spare) // forecast.outlook.rules.cards_per_gold
    return forecast.worth(branch.sketch) + sum(forecast.after_sales(branch.sketch, sales))


def _order(card: Appraisal) -> tuple[int, int, int, str]:
    return card.order

"""Plans a whole turn: which cards to play, which to stow, and so which to sell."""

from typing import NamedTuple

from musket_print.bots.appraisal import Appraisal, meets
from musket_print.bots.forecast import Forecast, Sketch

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


def keeping(forecast: Forecast, sketch: Sketch, card: Appraisal) -> float:
    """What a card in the hold is worth."""
    outlook = forecast.outlook
    weights, soon = outlook.weights, 1.0 if outlook.hands_left else min(1.0, outlook.future)
    if card.prize:
        chance = 1.0 if meets(sketch.levels, card.needs) else 0.4
        chance *= soon if sketch.catch_room > 0 else min(1.0, outlook.future) / 2
        return weights.keep + weights.promise * chance * card.prize
    # Playable cards gain nothing by waiting; these wait for resources, crew or a rival's gold.
    if card.price or card.crew_needed > sketch.crew or card.on_playing:
        return weights.keep + weights.promise * soon * min(3, 1 + sum(card.levels)) / 3
    return weights.keep


def _endings(forecast: Forecast, branch: _Branch) -> list[Plan]:
    """The branch with all its spare cards sold, and with the best of them stowed."""
    sketch, plays, spare = branch
    outlook = forecast.outlook
    endings = []
    worth = forecast.worth(sketch)
    if (gold := _gold(forecast, sketch, len(spare))) >= 0:
        endings.append(Plan(worth + _standing(forecast, gold, 0), plays, None))
    has_room = len(outlook.view.hold) < forecast.hold_size
    if spare and has_room and (gold := _gold(forecast, sketch, len(spare) - 1)) >= 0:
        kept, card = max([(keeping(forecast, sketch, card), card.card.id) for card in spare])
        if not outlook.hands_left:
            kept -= outlook.catalogue.ship_worth[outlook.me.ship]
        endings.append(Plan(worth + kept + _standing(forecast, gold, 1), plays, card))
    return endings


def _gold(forecast: Forecast, sketch: Sketch, spare: int) -> int:
    return sketch.gold + spare // forecast.outlook.rules.cards_per_gold * forecast.gold_a_sale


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
    return gold + outlook.weights.race * max(0, outlook.hands_left - max(1, hands) + 1)


def _promise(forecast: Forecast, branch: _Branch) -> float:
    return forecast.worth(branch.sketch) + _gold(forecast, branch.sketch, len(branch.spare))


def _order(card: Appraisal) -> tuple[int, int, int, str]:
    return card.order

"""What a card is worth to a bot in its hold."""

from musket_print.bots.appraisal import Appraisal, added
from musket_print.bots.forecast import Forecast, Sketch


def keeping(forecast: Forecast, sketch: Sketch, card: Appraisal) -> float:
    """A part of what playing it would bring: the less, the more the ship still lacks for it."""
    outlook = forecast.outlook
    weights, later = outlook.weights, min(1.0, outlook.future)
    soon = 1.0 if outlook.hands_left else later
    if card.units:
        gold = len(card.units) / outlook.rules.resources_per_gold
        return weights.keep + weights.held_resource * soon * gold
    if card.prize:
        lacking = sum(
            [max(0, need - has) for need, has in zip(card.needs, sketch.levels, strict=True)]
        )
        chance = soon if sketch.catch_room > 0 else later / 2
        return weights.keep + weights.held_catch * chance * card.prize / (1 + lacking)
    lacking = max(0, card.crew_needed - sketch.crew)
    for resource in set(card.price):
        lacking += max(0, card.price.count(resource) - sketch.units.count(resource))
    return weights.keep + weights.held_card * soon * _profit(forecast, card) / (1 + lacking)


def _profit(forecast: Forecast, card: Appraisal) -> float:
    """Of an upgrade or crew, were it played now."""
    known = forecast.profits.get(card.card.id)
    if known is None:
        outlook, levels = forecast.outlook, forecast.now.levels
        known = outlook.earnings(added(levels, card.levels), True) - outlook.earnings(levels, True)
        known += forecast.income(card) + card.on_playing_worth - card.gold_price - card.tokens_cost
        forecast.profits[card.card.id] = known
    return known

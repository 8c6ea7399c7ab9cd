"""A passive as sentences. docs/passives.md gives the rule that each one states."""

from collections.abc import Iterator

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.rules import GOLD
from musket_print.text.amounts import amounts_phrase, levels_phrase
from musket_print.text.locale import Locale
from musket_print.text.phrases import Icon, Phrase, fill, join

_IN_A_FIGHT = ("attacking", "attacked")


def passive_sentence(deck: Deck, locale: Locale, item: Card | Ship) -> Phrase:
    """Empty for a card with no passive. `phrases.plain` gives the words alone."""
    passive = item.passive
    if passive is None or not passive.effects():
        return ()
    if passive.when is None:
        sentences = [(" ", *sentence) for sentence in _standing(deck, locale, passive)]
        return tuple(piece for sentence in sentences for piece in sentence)[1:]
    conditions = list(_conditions(deck, locale, passive, on_ship=isinstance(item, Ship)))
    return fill(
        locale,
        "cards.passive.conditional" if conditions else "cards.passive.always",
        trigger=fill(locale, f"cards.trigger.{passive.when}"),
        conditions=join(locale, conditions),
        outcomes=join(locale, _outcomes(deck, locale, passive)),
    )


def _conditions(deck: Deck, locale: Locale, passive: Passive, *, on_ship: bool) -> Iterator[Phrase]:
    if on_ship:
        yield fill(locale, "cards.condition.empty_hold", icon=(Icon("hold"),))
    if passive.behind:
        yield fill(locale, "cards.condition.behind")
    if passive.at_least:
        levels = levels_phrase(deck, locale, passive.at_least)
        yield fill(locale, "cards.condition.at_least", amounts=levels)


def _outcomes(deck: Deck, locale: Locale, passive: Passive) -> Iterator[Phrase]:
    for name, amounts in passive.effects().items():
        key = name
        if name == "take":
            rival = "richest" if len(amounts) == 1 else "richest_in_each"
            key += ".in_fight" if passive.when in _IN_A_FIGHT else f".{rival}"
        elif name == "bonus":
            # "At the end of the round … for the rest of the round" would read as no time at all.
            key += ".at_round_end" if passive.when == "round_end" else ".usual"
        outcome = fill(locale, f"cards.effect.{key}", amounts=amounts_phrase(deck, locale, amounts))
        if name in ("take", "rivals_lose") and amounts.keys() != {GOLD}:
            outcome = fill(locale, "cards.effect.tokens_only", outcome=outcome)
        yield outcome


def _standing(deck: Deck, locale: Locale, passive: Passive) -> Iterator[Phrase]:
    def say(key: str, amounts: Amounts) -> Phrase:
        return fill(locale, f"cards.effect.{key}", amounts=amounts_phrase(deck, locale, amounts))

    if passive.slots:
        room = (
            fill(locale, f"cards.effect.slots.{kind}", count, icon=(Icon(kind),))
            for kind, count in passive.slots.items()
        )
        yield fill(locale, "cards.effect.slots.sentence", amounts=join(locale, room))
    if GOLD in passive.discount:
        yield say("discount.crew", FrozenDict({GOLD: passive.discount[GOLD]}))
    if resources := {key: count for key, count in passive.discount.items() if key != GOLD}:
        yield say("discount.upgrades", FrozenDict(resources))
    for side, count in passive.plunder.items():
        gold = amounts_phrase(deck, locale, FrozenDict({GOLD: count}))
        most = (str(deck.rules.max_plunder),)
        yield fill(locale, f"cards.effect.plunder.{side}", amounts=gold, most=most)

"""A card's effects in words, and what a rulebook must explain of them."""

from collections.abc import Iterator

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passive_scope import SHIP, Scope, scoped_parts
from musket_print.deck.passives import ANY, COUNTERS, DIE, EFFECT, ROUND_COUNTS, STAND_INS, Passive
from musket_print.deck.phrases import Phrase
from musket_print.deck.sentences.composing import effect_sentence, part_sentence
from musket_print.deck.sentences.wordings import Wordings

# A word that several others call for, so that one explanation serves them all.
_SHARED = {
    "fights": ("attacking", "attacked"),
    "chains": ("gaining", "losing", "discarded", "into.ship", "into.ship_paying", "play"),
    "tokens": tuple(f"{name}.resources" for name in ("gain", "give", "take", "rivals_lose")),
    "lose.resources": ("pay.resources",),
    "steal": ("destroy",),
    "card_cost": ("measure.that_cost",),
    "counters": ("add_counters", "remove_counters", f"measure.{COUNTERS}"),
    "round_counts": tuple(f"measure.{name}" for name in ROUND_COUNTS),
    "one_fight": ("lasts.fight", "measure.last_plunder"),
    "stand_ins": tuple(f"can.{word}" for word in STAND_INS),
}
_CLAUSES = ("in_hold", "once", "per", "may", "either", "later", "against")
_EXTREMES = {"richest", "poorest", "strongest", "weakest"}


def passive_sentence(deck: Deck, locale: Locale, item: Card | Ship) -> Phrase:
    """All of its effects, with a line break between them. Empty for a card with none."""
    sentences = filter(None, effect_sentences(deck, locale, item))
    return tuple(piece for sentence in sentences for piece in ("\n", *sentence))[1:]


def effect_sentences(deck: Deck, locale: Locale, item: Card | Ship) -> list[Phrase]:
    """One for each of `item.passives`."""
    words, owner = Wordings(deck, locale), item.type if isinstance(item, Card) else SHIP
    return [effect_sentence(words, effect, owner) for effect in item.passives]


def option_sentence(deck: Deck, locale: Locale, effect: Passive, part: Passive) -> Phrase:
    """A part of `effect`, such as an option of its `either`, said to the player who does it."""
    scopes = (scope for each, scope, _path in scoped_parts(effect) if each == part)
    return part_sentence(Wordings(deck, locale), part, next(scopes, Scope.of(effect)))


def uses_die(deck: Deck) -> bool:
    """Whether any card does, those of the sets included."""
    effects = (effect for item in (*deck.all_cards, *deck.ships) for effect in item.passives)
    return any(part.rolls for effect in effects for part in effect.parts())


def explanations(deck: Deck, locale: Locale) -> list[tuple[Phrase, Phrase]]:
    """A heading and a text for each part that the deck uses and whose sentence leaves a doubt."""
    words, used = Wordings(deck, locale), words_used(deck)
    found: list[tuple[Phrase, Phrase]] = []
    for key in words.keys:
        if key.startswith("explain.") and key.removeprefix("explain.") in used:
            first, *rest = words.say(key, most=(str(deck.rules.max_plunder),)) or ("",)
            heading, colon, text = first.partition(": ") if isinstance(first, str) else ("", "", "")
            body = (text, *rest) if colon else (first, *rest)
            found.append(((heading,) if colon else (), words.sentence(body)))
    return found


def words_used(deck: Deck) -> frozenset[str]:
    """The types, triggers, conditions and effects on the deck's cards and ships.

    An effect is there by its name, and with each of its keys: `slots`, `slots.catch`.
    """
    used: set[str] = set()
    for item in deck.printed.values():
        amounts = [*item.gives.items()]
        if isinstance(item, Card):
            used.update([item.type, "trade_in"] if item.trade_in else [item.type])
            used.update(["trade_in_by_kind"] if item.trade_in and item.trade_in.is_by_kind else [])
            used.update(effect.when or "standing" for effect in item.passives)
            used.update(f"measure.{name}" for name in item.needs)
            amounts += [*item.cost.items(), *(item.trade_in.cost.items() if item.trade_in else ())]
        for effect in item.passives:
            for part, scope, _path in scoped_parts(effect):
                used.update(_words_of(deck, part, scope))
                amounts += [each for held in part.effects().values() for each in held.items()]
                amounts += part.pay.items()
        used.update("negative" for _key, count in amounts if count < 0)
        used.update(ANY for key, _count in amounts if key == ANY and ANY not in deck.resources)
    return frozenset(used | {word for word, causes in _SHARED.items() if used & set(causes)})


def _words_of(deck: Deck, part: Passive, scope: Scope) -> Iterator[str]:
    richest_pays = part.take and not part.whom and scope.inside(part).opponent in ("none", "maybe")
    flags = {
        "passive": part.effects(),
        "if": set(part.conditions) - {DIE},
        "behind": part.behind,
        "die": part.rolls,
        "ties": richest_pays
        or {part.who, part.whom, part.target, part.against, part.whose} & _EXTREMES,
        "received": set(part.uses("received")) - {"play"} and part.into in (None, "hold"),
        f"lasts.{part.lasts}": part.modifiers,
        f"into.{part.into}": part.into,
        "that": part.speaks_of_that,
        "card_cost": part.which and (part.which.min_cost or part.which.max_cost is not None),
        str(part.when): scope.is_later and part.when,
        **{name: getattr(part, name) for name in _CLAUSES},
    }
    yield from (word for word, is_used in flags.items() if is_used)
    yield from (f"if.{measure}" for measure in part.at_least)
    yield from (f"measure.{measure}" for measure in part.measures)
    for name, amounts in (part.effects() | ({"pay": part.pay} if part.pay else {})).items():
        goods = name == "pay" or EFFECT[name].takes_resources
        yield name
        for key in filter(None, amounts):
            yield (
                f"{name}.resources" if goods and key in (*deck.resources, ANY) else f"{name}.{key}"
            )

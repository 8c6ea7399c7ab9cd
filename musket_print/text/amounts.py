"""What a card gives, costs and needs, its trade-in, and its name with an article, in words."""

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship, TradeIn, Words
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.phrases import Icon, Phrase, Strong
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.composing import condition_phrase
from musket_print.deck.sentences.nouns import Noun
from musket_print.deck.sentences.wordings import GAME_ICONS as GAME_ICONS
from musket_print.deck.sentences.wordings import TYPE_IN, Wordings
from musket_print.deck.sentences.wordings import resource_icon as resource_icon

_IN_THE_CORNER = (*ATTRIBUTES, "crew")  # the needs that an icon says alone


def icon_name(deck: Deck, key: str) -> str:
    """The icon for a key of `gives`, `cost` or `corner_needs`."""
    return resource_icon(key) if key in deck.resources else TYPE_IN.get(key, key)


def words_in(locale: Locale, words: Words, otherwise: str = "") -> str:
    return words.get(locale.language, otherwise)


def term(deck: Deck, locale: Locale, key: str) -> Phrase:
    """Gold, an attribute or a resource, as a label: its icon, then its name with its capital."""
    words = Wordings(deck, locale)
    if key in (GOLD, *ATTRIBUTES, *deck.resources):
        return Icon(icon_name(deck, key)), words.noun(key).name
    return words.sentence(words.term(key, 1))


def running_term(deck: Deck, locale: Locale, key: str, count: int = 1) -> Phrase:
    """As `term`, for the middle of a sentence: in lower case, and in the number for `count`."""
    return Wordings(deck, locale).term(key, count, goods=True)


def amounts_phrase(deck: Deck, locale: Locale, amounts: Amounts) -> Phrase:
    """`2 ropes and 1 iron`. Attributes are points to add: `+1 attack`."""
    words = Wordings(deck, locale)
    return words.join(
        words.points(key, count) if key in ATTRIBUTES else words.amount(key, count, goods=True)
        for key, count in amounts.items()
    )


def levels_phrase(deck: Deck, locale: Locale, levels: Amounts) -> Phrase:
    """`2 fishing and 1 crew member`: what a player must have."""
    return Wordings(deck, locale).amounts(levels)


def gives_phrase(deck: Deck, locale: Locale, item: Card | Ship) -> Phrase:
    return amounts_phrase(deck, locale, item.gives)


def cost_phrase(deck: Deck, locale: Locale, card: Card) -> Phrase:
    return amounts_phrase(deck, locale, card.cost)


def needs_phrase(deck: Deck, locale: Locale, card: Card) -> Phrase:
    return levels_phrase(deck, locale, card.needs)


def corner_needs(deck: Deck, card: Card) -> Amounts:
    """The needs that a card's corner draws. `needs_sentence` says the others."""
    return FrozenDict({key: count for key, count in card.needs.items() if key in _IN_THE_CORNER})


def needs_sentence(deck: Deck, locale: Locale, card: Card) -> Phrase:
    """Empty if the corner says it all."""
    rest = {key: count for key, count in card.needs.items() if key not in _IN_THE_CORNER}
    if not rest:
        return ()
    words = Wordings(deck, locale)
    conditions = condition_phrase(words, Passive(at_least=FrozenDict(rest)))
    return words.sentence(words.say("needs", conditions=conditions))


def trade_in_sentence(deck: Deck, locale: Locale, card: Card) -> Phrase:
    """Empty for a card with no trade-in."""
    if card.trade_in is None:
        return ()
    words, trade = Wordings(deck, locale), card.trade_in
    way = ("only_" if trade.only else "") + ("paid" if trade.cost else "free")
    cost = amounts_phrase(deck, locale, trade.cost)
    if trade.is_by_kind:
        return words.say(
            f"trade_in.{way}.by_kind", card=traded_kind(deck, locale, trade), cost=cost
        )
    old = _name(deck, locale, trade.card)
    your = old.article("your") or words.entry("grammar.your").split(",")[0]
    return words.say(f"trade_in.{way}", your=(your,), card=(Strong(old.name),), cost=cost)


def traded_kind(deck: Deck, locale: Locale, trade: TradeIn) -> Phrase:
    """`an upgrade that gives fishing`."""
    words = Wordings(deck, locale)
    if trade.gives is None:
        return words.say("trade_in.upgrade")
    return words.say("trade_in.giving", term=words.term(trade.gives))


def definite(deck: Deck, locale: Locale, item_id: str) -> Phrase:
    """A card or a ship: `the Sloop`, `las Sardinas`."""
    return _with_article(_name(deck, locale, item_id), "the")


def indefinite(deck: Deck, locale: Locale, item_id: str) -> Phrase:
    """`an Anchor`, `unas Sardinas`."""
    return _with_article(_name(deck, locale, item_id), "a")


def is_plural(deck: Deck, locale: Locale, item_id: str) -> bool:
    return _name(deck, locale, item_id).is_plural


def _with_article(noun: Noun, kind: str) -> Phrase:
    """A name that has its own article, or that is measured as timber is, takes none."""
    own = noun.name.split(" ")[0].lower() in noun.articles("the")
    article = "" if own or (kind == "a" and noun.is_mass) else noun.article(kind)
    return (f"{article} ", Strong(noun.name)) if article else (Strong(noun.name),)


def _name(deck: Deck, locale: Locale, item_id: str) -> Noun:
    item = deck.printed.get(item_id) or next(card for card in deck.shelved if card.id == item_id)
    return Noun(locale, item_id, words_in(locale, item.name, item_id))

"""What a card gives, costs and needs, and its trade-in, in words."""

from musket_print.deck.model import Card, Deck, Words
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.text.locale import Locale
from musket_print.text.phrases import Icon, Phrase, Strong, fill, join

# The game's own icons. A designer's resource may share a name with one, as the metal lead does.
GAME_ICONS = (
    *(*ATTRIBUTES, GOLD),
    *("resource", "upgrade", "catch", "crew"),
    *("ship", "hand", "hold", "trade-in", "lead", "any"),
)
# What is counted in cards or units, and its icon.
_COUNTED = {"crew": "crew", "upgrades": "upgrade", "catches": "catch", "resources": "resource"}


def resource_icon(resource: str) -> str:
    """The name of a resource's icon: its id, unless one of the game's icons has that name."""
    return f"resources/{resource}" if resource in GAME_ICONS else resource


def icon_name(deck: Deck, key: str) -> str:
    """The icon for a key of `gives` or `cost`."""
    return resource_icon(key) if key in deck.resources else key


def words_in(locale: Locale, words: Words, otherwise: str = "") -> str:
    return words.get(locale.language, otherwise)


def term(deck: Deck, locale: Locale, key: str) -> Phrase:
    """Gold, an attribute or a resource: its icon, then its name."""
    if key in deck.resources:
        return Icon(resource_icon(key)), words_in(locale, deck.resources[key], key)
    return Icon(key), locale.text(f"terms.{key}")


def amounts_phrase(deck: Deck, locale: Locale, amounts: Amounts) -> Phrase:
    """`2 Wood and 1 Iron`. Attributes are points to add: `+1 Attack`."""
    return join(
        locale,
        (
            fill(
                locale,
                "cards.points" if key in ATTRIBUTES else "cards.amount",
                count,
                term=term(deck, locale, key),
            )
            for key, count in amounts.items()
        ),
    )


def levels_phrase(deck: Deck, locale: Locale, levels: Amounts) -> Phrase:
    """`2 Fishing and 1 crew member`: what a player must have."""
    return join(
        locale,
        (
            fill(locale, f"cards.measure.{key}", count, icon=(Icon(_COUNTED[key]),))
            if key in _COUNTED
            else fill(locale, "cards.amount", count, term=term(deck, locale, key))
            for key, count in levels.items()
        ),
    )


def gives_phrase(deck: Deck, locale: Locale, card: Card) -> Phrase:
    return amounts_phrase(deck, locale, card.gives)


def cost_phrase(deck: Deck, locale: Locale, card: Card) -> Phrase:
    return amounts_phrase(deck, locale, card.cost)


def needs_phrase(deck: Deck, locale: Locale, card: Card) -> Phrase:
    return levels_phrase(deck, locale, card.needs)


def trade_in_sentence(deck: Deck, locale: Locale, card: Card) -> Phrase:
    """Empty for a card with no trade-in."""
    if card.trade_in is None:
        return ()
    old = deck.card[card.trade_in.card]
    return fill(
        locale,
        "cards.trade_in.paid" if card.trade_in.cost else "cards.trade_in.free",
        icon=(Icon("trade-in"),),
        card=(Strong(words_in(locale, old.name, old.id)),),
        cost=amounts_phrase(deck, locale, card.trade_in.cost),
    )

"""Reading and printing one card's effects, without a project on disk."""

from dataclasses import replace
from functools import cache

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.phrases import plain
from musket_print.deck.problems import Place
from musket_print.deck.reading.names import CardNames
from musket_print.deck.reading.passive import read_passive
from musket_print.deck.reading.values import Reader
from musket_print.deck.tree import Node
from musket_print.deck.yaml_file import parse
from musket_print.text.passives import passive_sentence
from tests import decks

NAMES = {"wood": ("Madera", "Wood"), "iron": ("Hierro", "Iron"), "rope": ("Cabo", "Rope")}
DECK = replace(
    decks.deck(
        decks.card("cannon", "upgrade", name={"es": "Cañón", "en": "Cannon"}),
        decks.card("compass", "upgrade", name={"es": "Brújula", "en": "Compass"}),
    ),
    resources=FrozenDict({key: FrozenDict(es=es, en=en) for key, (es, en) in NAMES.items()}),
)


@cache
def _reader(deck, _folder):
    reader = Reader([])
    reader.use(deck)
    reader.languages = deck.game.languages
    reader.card_names = {card.id: card.name for card in deck.cards}
    reader.cards = CardNames((card.id, card.name.values()) for card in deck.cards)
    return reader


def outcome(text, owner="crew", deck=DECK, *, yaml=False):
    """The passive and the problems, from a cell's text or from YAML."""
    reader = _reader(deck, deck.project.folder)
    reader.problems = []
    node = parse(text, "cards.yaml")[0] if yaml else Node(text, Place("cards.csv"))
    return read_passive(reader, node, owner), reader.problems


def read(text, owner="crew", deck=DECK, *, yaml=False):
    passive, problems = outcome(text, owner, deck, yaml=yaml)
    assert problems == [], text
    return passive


@cache
def locale_of(project, language):
    return Locale(project, language)


def said(passive, language, owner="crew", deck=DECK):
    item = decks.ship("it") if owner == "ship" else decks.card("it", owner)
    locale = locale_of(deck.project, language)
    return plain(passive_sentence(deck, locale, replace(item, passive=passive)))

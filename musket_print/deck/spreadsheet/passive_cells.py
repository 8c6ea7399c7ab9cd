"""A card's effects as a spreadsheet's cell holds them."""

from functools import cached_property

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passive_format import passive_fields
from musket_print.deck.passive_scope import SHIP
from musket_print.deck.phrases import plain
from musket_print.deck.problems import Place
from musket_print.deck.reading.names import CardNames
from musket_print.deck.reading.passive import read_passive
from musket_print.deck.reading.values import Reader
from musket_print.deck.sentences.composing import effect_sentence
from musket_print.deck.sentences.wordings import Wordings
from musket_print.deck.tree import Node
from musket_print.deck.yaml_writer import inline


class PassiveCells:
    def __init__(self, deck: Deck, language: str) -> None:
        self.deck = deck
        self.language = language if language in (*deck.game.languages, "es") else "en"

    def text(self, item: Card | Ship) -> str:
        """The printed sentences, a line each; or the keys, if those would read back otherwise.

        They would if two cards that it counts have one name, or if a locale's wordings clash.
        """
        if item.passive is None:
            return ""
        owner = item.type if isinstance(item, Card) else SHIP
        text = "\n".join(plain(effect_sentence(self._words, each, owner)) for each in item.passives)
        self._reader.problems = []
        read = read_passive(self._reader, Node(text, Place("")), owner)
        doubtful = any(problem.code == "ambiguous-passive" for problem in self._reader.problems)
        # Equality overlooks the order of amounts, which matters in play.
        if read and not doubtful and repr(read) == repr(item.passive):
            return text
        return inline(passive_fields(item.passive))

    @cached_property
    def _words(self) -> Wordings:
        return Wordings(self.deck, Locale(self.deck.project, self.language))

    @cached_property
    def _reader(self) -> Reader:
        reader = Reader([])
        reader.use(self.deck)
        reader.languages = self.deck.game.languages
        reader.card_names = {card.id: card.name for card in self.deck.all_cards}
        reader.cards = CardNames((card.id, card.name.values()) for card in self.deck.all_cards)
        return reader

"""The locale's sentences about players, cards and amounts."""

from collections import Counter
from collections.abc import Iterable, Mapping

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Deck
from musket_print.deck.rules import GOLD
from musket_print.text.amounts import amounts_phrase, levels_phrase, term, words_in
from musket_print.text.locale import Locale
from musket_print.text.phrases import Phrase, Strong, fill, join


def player_name(locale: Locale, seat: int) -> str:
    return locale.text(f"rulebook.player.{seat + 1}")


class Voice:
    def __init__(self, deck: Deck, locale: Locale) -> None:
        self.deck, self._locale = deck, locale

    def say(self, key: str, seat: int, values: Mapping[str, Phrase] | None = None) -> Phrase:
        values = {"player": self.name(seat), **(values or {})}
        return fill(self._locale, f"rulebook.told.{key}", **values)

    def join(self, phrases: Iterable[Phrase]) -> Phrase:
        return join(self._locale, phrases)

    def name(self, seat: int) -> Phrase:
        return (player_name(self._locale, seat),)

    def cards(self, *ids: str) -> Phrase:
        names = (words_in(self._locale, self.deck.printed[each].name, each) for each in ids)
        return self.join((Strong(name),) for name in names)

    def terms(self, keys: Iterable[str]) -> Phrase:
        return self.join(term(self.deck, self._locale, key) for key in keys)

    def amounts(self, amounts: Mapping[str, int]) -> Phrase:
        return amounts_phrase(self.deck, self._locale, FrozenDict(amounts))

    def levels(self, levels: Mapping[str, int]) -> Phrase:
        return levels_phrase(self.deck, self._locale, FrozenDict(levels))

    def gold(self, amount: int) -> Phrase:
        return self.amounts({GOLD: amount})

    def tokens(self, tokens: Iterable[str]) -> Phrase:
        return self.amounts(Counter(tokens))

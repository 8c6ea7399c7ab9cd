"""Names the players, cards and goods of one game, and puts them in sentences of one language."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import Icon, Phrase, Strong, fill, join, plain
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.nouns import Noun, grammar_rule
from musket_print.engine.view import PlayerView
from musket_print.playtest.log import LoggedDeck
from musket_print.text.amounts import amounts_phrase, running_term, term
from musket_print.text.story.blocks import PlayerName, Standings

_SENTENCE_START = re.compile(r"(^|[.!?]\s|[¡¿])\s*$")


class _Article(str):
    """`the `, until the words before it settle its form."""


class Phrasebook:
    """A player goes by the name of their ship. `you` is the seat of the person who is playing."""

    def __init__(
        self, deck: LoggedDeck, locale: Locale, ships: Sequence[str] = (), you: int | None = None
    ) -> None:
        self.deck, self.locale, self.ships, self.you = deck, locale, ships, you
        resources = {name: FrozenDict(words) for name, words in deck.resources.items()}
        # All that the wording of amounts needs of a deck, since a log outlives its own.
        self.goods = Deck(resources=FrozenDict(resources), rules=deck.rules)
        rules = " ".join(grammar_rule(locale, kind) for kind in ("the", "a", "your"))
        changes = (each.partition(">") for each in grammar_rule(locale, "contractions").split(","))
        self._contractions = {old.strip(): new.strip() for old, _arrow, new in changes if new}
        self._determiners = {*re.findall(r"\w+", rules), *self._contractions.values()}

    def say(self, key: str, count: int | None = None, /, **values: Phrase | str | int) -> Phrase:
        """A whole sentence, or a label."""
        return self.finish(self.clause(key, count, **values))

    def clause(self, key: str, count: int | None = None, /, **values: Phrase | str | int) -> Phrase:
        """Words that will go into a sentence."""
        phrases = {
            name: value if isinstance(value, tuple) else (str(value),)
            for name, value in values.items()
        }
        return fill(self.locale, key, count, **phrases)

    def finish(self, phrase: Phrase) -> Phrase:
        """Gives each article its capital or its contraction: `The Sloop`, `al Galeón`."""
        pieces: list[str | Icon] = []
        for piece in phrase:
            if not isinstance(piece, _Article):
                pieces.append(piece)
                continue
            last = pieces[-1] if pieces else ""
            # A name is never altered, nor taken for a word of the sentence.
            before = last if type(last) is str else "_"
            word = found[1] if (found := re.search(r"(\w+) $", before)) else ""
            if word.lower() in self._determiners:
                continue  # a project's own wording has put one there
            if joined := self._contractions.get(f"{word.lower()} {piece.strip()}"):
                joined = joined.capitalize() if word[0].isupper() else joined
                pieces[-1] = f"{before.removesuffix(word + ' ')}{joined} "
            elif _SENTENCE_START.search(plain(tuple(pieces))):
                pieces.append(piece.capitalize())
            else:
                pieces.append(str(piece))
        return tuple(pieces)

    def join(self, phrases: Iterable[Phrase]) -> Phrase:
        return join(self.locale, phrases)

    def player_name(self, seat: int) -> Phrase:
        names = [self._name(ship) for ship in self.ships]
        shared = names.count(names[seat]) > 1
        name = PlayerName(f"{names[seat]} {seat + 1}" if shared else names[seat])
        name.seat = seat
        return (name,)

    def who(self, seat: int) -> Phrase:
        return (*self._article(self.ships[seat]), *self.player_name(seat))

    def card_name(self, card: str) -> Phrase:
        return (Strong(self._name(card)),)

    def card(self, card: str) -> Phrase:
        return (*self._article(card), *self.card_name(card))

    def cards(self, cards: Iterable[str], *, as_list: bool = False) -> Phrase:
        """`the Gun ×2 and the Cod`. A list after a colon does without the articles."""
        name = self.card_name if as_list else self.card
        return self.join(
            name(card) if copies == 1 else (*name(card), f" ×{copies}")
            for card, copies in Counter(cards).items()
        )

    def label(self, key: str) -> Phrase:
        return term(self.goods, self.locale, key)

    def term(self, key: str) -> Phrase:
        return running_term(self.goods, self.locale, key)

    def amounts(self, amounts: Mapping[str, int]) -> Phrase:
        return without_bold(amounts_phrase(self.goods, self.locale, FrozenDict(amounts)))

    def gold(self, amount: int) -> Phrase:
        return self.amounts({GOLD: amount})

    def tokens(self, tokens: Iterable[str]) -> Phrase:
        return self.amounts(Counter(tokens))

    def standings(self, players: Sequence[PlayerView]) -> Standings:
        terms = [self.locale.text(f"terms.{key}") for key in (GOLD, *ATTRIBUTES, "hold")]
        first, last = (self.locale.text(f"story.event.tally.{key}") for key in ("ship", "tokens"))
        rows = (self._standing(seat, player) for seat, player in enumerate(players))
        return Standings((first, *terms, last), tuple(rows))

    def _standing(self, seat: int, player: PlayerView) -> tuple[Phrase, ...]:
        name = self.player_name(seat)
        if seat == self.you:
            name = self.say("story.event.tally.you", who=name)
        numbers = [getattr(player, key) for key in (GOLD, *ATTRIBUTES, "cards_in_hold")]
        return name, *((str(number),) for number in numbers), self.tokens(player.tokens)

    def _article(self, card: str) -> Phrase:
        noun, known = Noun(self.locale, card, self._name(card)), self.deck.cards.get(card)
        if noun.name.split(" ")[0].lower() in noun.articles("the"):
            return ()
        # A ship is the subject of verbs in the singular, whatever it is called.
        article = noun.article("the", plural=False if known and known.type == "ship" else None)
        return (_Article(f"{article} "),) if article else ()

    def _name(self, card: str) -> str:
        known = self.deck.cards.get(card)
        return known.name.get(self.locale.language, card) if known else card


def without_bold(phrase: Phrase) -> Phrase:
    """In a story, bold is kept for the names of cards."""
    return (plain(phrase),) if phrase else ()


def spaced(sentences: Iterable[Phrase], separator: str = " ") -> Phrase:
    return tuple(piece for each in sentences if each for piece in (separator, *each))[1:]

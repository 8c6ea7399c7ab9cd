"""Names the players, cards and goods of one game, in one language."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine.view import PlayerView
from musket_print.playtest.log import LoggedDeck
from musket_print.text.amounts import amounts_phrase, term
from musket_print.text.locale import Locale
from musket_print.text.phrases import Phrase, Strong, fill, join
from musket_print.text.story.blocks import PlayerName, Standings


class Voice:
    """A player goes by the name of their ship. `you` is the seat of the person who is playing."""

    def __init__(
        self, deck: LoggedDeck, locale: Locale, ships: Sequence[str] = (), you: int | None = None
    ) -> None:
        self.deck, self.locale, self.ships, self.you = deck, locale, ships, you
        resources = {name: FrozenDict(words) for name, words in deck.resources.items()}
        self._goods = Deck(resources=FrozenDict(resources))

    def say(self, key: str, count: int | None = None, /, **values: Phrase | str | int) -> Phrase:
        phrases = {
            name: value if isinstance(value, tuple) else (str(value),)
            for name, value in values.items()
        }
        return fill(self.locale, key, count, **phrases)

    def join(self, phrases: Iterable[Phrase]) -> Phrase:
        return join(self.locale, phrases)

    def who(self, seat: int) -> Phrase:
        names = [self._name(ship) for ship in self.ships]
        shared = names.count(names[seat]) > 1
        name = PlayerName(f"{names[seat]} {seat}" if shared else names[seat])
        name.seat = seat
        return (name,)

    def card(self, card: str) -> Phrase:
        return (Strong(self._name(card)),)

    def cards(self, cards: Iterable[str]) -> Phrase:
        return self.join(
            self.card(card) if copies == 1 else (*self.card(card), f" ×{copies}")
            for card, copies in Counter(cards).items()
        )

    def term(self, key: str) -> Phrase:
        return term(self._goods, self.locale, key)

    def amounts(self, amounts: Mapping[str, int]) -> Phrase:
        phrase = amounts_phrase(self._goods, self.locale, FrozenDict(amounts))
        # Bold is kept for the names of cards.
        return tuple("".join(piece) if isinstance(piece, Strong) else piece for piece in phrase)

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
        name = self.who(seat)
        if seat == self.you:
            name = self.say("story.event.tally.you", who=name)
        numbers = [getattr(player, key) for key in (GOLD, *ATTRIBUTES, "cards_in_hold")]
        return name, *((str(number),) for number in numbers), self.tokens(player.tokens)

    def _name(self, card: str) -> str:
        known = self.deck.cards.get(card)
        return known.name.get(self.locale.language, card) if known else card

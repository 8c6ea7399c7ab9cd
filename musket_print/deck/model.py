"""The frozen Deck that everything else reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypeVar, get_args

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.problems import Place, Problem, UsageError, suggestion
from musket_print.deck.project import DECK_FILE, Project
from musket_print.deck.rules import PLAYER_COUNTS, Rules
from musket_print.i18n import N_, _

Words = FrozenDict[str, str]  # by language
CardType = Literal["resource", "upgrade", "catch", "crew"]
CARD_TYPES: tuple[CardType, ...] = get_args(CardType)

# What `targets:` may state. Each value is a rate from 0 to 1; a fair share is 1 / players.
TARGETS = {
    "seat_gap": N_("The most that a seat's win rate may differ from a fair share."),
    "ship_gap": N_("The most that a ship's win rate may differ from a fair share."),
    "max_seller": N_("The most that the seller bot may win, as a part of a fair share."),
    "min_specialist": N_("The least that each specialist must win, as a part of a fair share."),
    "specialist_gap": N_("The most that two specialists' win rates may differ."),
    "max_first_round_wins": N_("The most games that may be won in round 1."),
    "min_comebacks": N_("The fewest games won by someone who was behind in gold after round 1."),
    "min_played": N_("The least that a card must be played, of the times that it is dealt."),
    "max_strength": N_("The most that being dealt a card may move the chance of winning."),
    "min_mechanics": N_("The fewest games in which each mechanic must come up."),
    "max_short_deals": N_("The most games that may have a short deal."),
    "min_combat_income": N_("The least of the winner's income that must come during combat."),
    "max_bloodless": N_("The most games in which combat may pay nobody."),
    "max_catch_decided": N_("The most games that one big catch in the last round may decide."),
    "min_lots_bought": N_("The fewest auction lots, catches aside, that must be bought."),
}


@dataclass(frozen=True, slots=True)
class Source:
    """Where something was written. `fields` is keyed by dotted path: `cost`, `cost.iron`."""

    place: Place = field(default=Place(DECK_FILE))
    fields: FrozenDict[str, Place] = EMPTY
    name: str | None = None  # of a card that was given no id

    def at(self, path: str = "") -> Place:
        """The place of a field, or of the nearest thing that holds it."""
        while path and path not in self.fields:
            path = path.rpartition(".")[0]
        return self.fields.get(path, self.place)


@dataclass(frozen=True, slots=True)
class TradeIn:
    card: str  # an id; or empty, if the player chooses among their other upgrades
    cost: Amounts = EMPTY
    only: bool = False  # there is no other way to play the card
    gives: str | None = None  # the attribute that a chosen upgrade must give

    @property
    def is_by_kind(self) -> bool:
        return not self.card

    @property
    def written(self) -> str:
        """As `card` has it in cards.yaml."""
        return self.card or self.gives or "upgrade"


@dataclass(frozen=True, slots=True, kw_only=True)
class Printed:
    """What loot cards and ships have in common."""

    id: str
    name: Words = EMPTY
    flavour: Words = EMPTY
    text: Words = EMPTY  # the designer's own rules text: printed, and not simulated
    art: str | None = None
    art_focus: tuple[float, float] | None = None  # across and down, from 0 to 1
    art_fit: Literal["cover", "contain"] = "cover"
    illustrator: str | None = None
    frame: str | None = None
    face: str | None = None  # a finished picture of the whole card
    passive: Passive | None = None
    locked: bool = False
    source: Source = field(default=Source(), compare=False, repr=False)

    @property
    def label(self) -> str:
        """What its designer calls it: its id, or its name if he gave it none."""
        return self.source.name or self.id

    @property
    def simulated(self) -> bool:
        """Whether the bots play all that the card says."""
        return not self.text

    @property
    def passives(self) -> tuple[Passive, ...]:
        """Each of its effects, in order. `passive` is the first."""
        return (self.passive, *self.passive.also) if self.passive else ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship(Printed):
    """Its passive's `when` is always `round_end`."""

    gives: Amounts = EMPTY  # the attributes that it starts with


@dataclass(frozen=True, slots=True, kw_only=True)
class Card(Printed):
    type: CardType
    gives: Amounts = EMPTY  # resources; attributes for upgrades and crew; gold for a catch
    cost: Amounts = EMPTY  # resources for an upgrade; gold for crew
    needs: Amounts = EMPTY  # attributes for a catch; `crew` for crew
    trade_in: TradeIn | None = None
    copies: FrozenDict[int, int] = field(default=FrozenDict({2: 1}))  # by player mark; 2 is none
    set: str | None = None  # an expansion's card is played only in a variant that names its set

    def copies_for(self, players: int) -> int:
        return sum(count for mark, count in self.copies.items() if mark <= players)


Item = TypeVar("Item", Card, Ship)
_PLAYED_FIELDS = {"id", "passive", "type", "gives", "cost", "needs", "trade_in", "copies"}


@dataclass(frozen=True, slots=True)
class About:
    """The `game:` section."""

    title: str = "Musket"
    version: str = "1.0"
    languages: tuple[str, ...] = ("es", "en")
    author: str | None = None
    licence: str | None = None
    url: str | None = None
    description: Words = EMPTY
    credits: Words = EMPTY


@dataclass(frozen=True, slots=True)
class CardSet:
    """An expansion."""

    name: Words = EMPTY
    symbol: str | None = None  # a picture in art/


@dataclass(frozen=True, slots=True)
class Variant:
    name: Words
    rules: Rules  # whole: the deck's rules with the variant's changes
    targets: FrozenDict[str, float] = EMPTY  # they replace the deck's
    sets: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Deck:
    game: About = field(default=About())
    rules: Rules = field(default=Rules())
    variants: FrozenDict[str, Variant] = EMPTY
    sets: FrozenDict[str, CardSet] = EMPTY
    resources: FrozenDict[str, Words] = EMPTY
    ships: tuple[Ship, ...] = ()
    cards: tuple[Card, ...] = ()  # those in play: the base game's, and those of the variant's sets
    shelved: tuple[Card, ...] = ()  # those of the other sets
    targets: FrozenDict[str, float] = EMPTY
    variant: str | None = None  # the one whose rules are in force
    card_order: tuple[str, ...] = field(default=(), compare=False, repr=False)  # ids
    path: Path = field(default=Path(DECK_FILE), compare=False)
    sheet: Path | None = field(default=None, compare=False)  # the spreadsheet with the cards
    project: Project = field(default=Project(), compare=False)
    source: Source = field(default=Source(), compare=False, repr=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False, repr=False)

    @cached_property
    def all_cards(self) -> tuple[Card, ...]:
        """Those in play and those shelved, in the file's order."""
        if not self.shelved:
            return self.cards
        order = {name: number for number, name in enumerate(self.card_order)}
        cards = self.cards + self.shelved
        return tuple(sorted(cards, key=lambda card: order.get(card.id, len(order))))

    @property
    def all_printed(self) -> tuple[Ship | Card, ...]:
        """The ships, then all the cards."""
        return self.ships + self.all_cards

    @cached_property
    def card(self) -> FrozenDict[str, Card]:
        return FrozenDict({card.id: card for card in self.cards})

    @cached_property
    def ship(self) -> FrozenDict[str, Ship]:
        return FrozenDict({ship.id: ship for ship in self.ships})

    @cached_property
    def printed(self) -> FrozenDict[str, Card | Ship]:
        """Loot cards, then ships. No card shares an id with a ship."""
        return FrozenDict({**self.card, **self.ship})

    def traded_for(self, card: Card) -> list[Card]:
        """The upgrades of which one may be traded in for this card."""
        trade = card.trade_in
        if trade is None or not trade.is_by_kind:
            return [each for each in self.all_cards if trade and each.id == trade.card]
        others = [each for each in self.cards if each.type == "upgrade" and each.id != card.id]
        return [each for each in others if not trade.gives or each.gives.get(trade.gives, 0) > 0]

    def __getstate__(self) -> dict[str, object]:
        """A copy, since a pool pickles in another thread while this one may cache a property."""
        return vars(self).copy()

    @cached_property
    def bare(self) -> "Deck":
        """All that a game depends on, without words, art or files."""

        def bared(item: Item) -> Item:
            played = {each.name: getattr(item, each.name) for each in fields(item)}
            return type(item)(**{key: played[key] for key in played.keys() & _PLAYED_FIELDS})

        return Deck(
            rules=self.rules,
            resources=FrozenDict(dict.fromkeys(self.resources, EMPTY)),
            ships=tuple(map(bared, self.ships)),
            cards=tuple(map(bared, self.cards)),
        )

    @cached_property
    def play_fingerprint(self) -> str:
        bare = self.bare
        played = (bare.rules, list(bare.resources), bare.ships, bare.cards)
        return sha256(repr(played).encode()).hexdigest()

    def loot(self, players: int) -> list[str]:
        """An id for each copy in a game of this many players."""
        return list(self._loot[players])

    @cached_property
    def _loot(self) -> dict[int, list[str]]:
        return {
            players: [card.id for card in self.cards for _copy in range(card.copies_for(players))]
            for players in PLAYER_COUNTS
        }

    def with_variant(self, name: str | None) -> "Deck":
        if name is None:
            return self
        if name not in self.variants:
            message = _('There is no variant "{name}".').format(name=name)
            raise UsageError(f"{message} {suggestion(name, self.variants)}")
        variant = self.variants[name]
        deck = self.with_sets(variant.sets)
        return replace(deck, rules=variant.rules, targets=variant.targets, variant=name)

    def with_sets(self, names: Sequence[str]) -> "Deck":
        """With the base game's cards and these sets' in play, and the others shelved."""
        for name in names:
            if name not in self.sets:
                message = _('There is no set "{name}".').format(name=name)
                raise UsageError(f"{message} {suggestion(name, self.sets)}")
        played = (None, *names)
        return replace(
            self,
            cards=tuple(card for card in self.all_cards if card.set in played),
            shelved=tuple(card for card in self.all_cards if card.set not in played),
        )

    def languages(self, wanted: Sequence[str] = ()) -> tuple[str, ...]:
        """Those of the game's languages that are wanted: all, if none is named."""
        for language in wanted:
            if language not in self.game.languages:
                known = ", ".join(self.game.languages)
                message = _('The game has no language "{language}". It has: {known}.')
                raise UsageError(message.format(language=language, known=known))
        return tuple(each for each in self.game.languages if not wanted or each in wanted)

"""One game, with all that it takes to tell it when the deck has changed or gone."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Literal

from musket_print.deck.model import Card, CardType, Deck, Ship
from musket_print.deck.rules import Rules
from musket_print.deck.writing import fields_of
from musket_print.engine import events as e

# These names are in users' files: one may be added, and none may change.
EVENT_NAMES: dict[type[e.Event], str] = {
    e.Started: "started",
    e.RoundBegan: "round_began",
    e.Reshuffled: "reshuffled",
    e.HandBegan: "hand_began",
    e.Dealt: "dealt",
    e.TurnBegan: "turn_began",
    e.Chose: "chose",
    e.Sold: "sold",
    e.Discarded: "discarded",
    e.Stowed: "stowed",
    e.Played: "played",
    e.Fired: "fired",
    e.Gained: "gained",
    e.Lost: "lost",
    e.Boosted: "boosted",
    e.ExchangeBegan: "exchange_began",
    e.Converted: "converted",
    e.ResourcesSold: "resources_sold",
    e.Cashed: "cashed",
    e.TributePaid: "tribute_paid",
    e.AuctionBegan: "auction_began",
    e.Revealed: "revealed",
    e.Unsold: "unsold",
    e.Bought: "bought",
    e.CombatBegan: "combat_began",
    e.Plundered: "plundered",
    e.Evaded: "evaded",
    e.Tally: "tally",
    e.Won: "won",
    e.CutOff: "cut_off",
}
_NOT_IN_PLAY = ("art", "flavour", "locked")


@dataclass(frozen=True, slots=True)
class LoggedCard:
    """What the telling needs to know of a loot card or a ship."""

    name: dict[str, str]
    type: CardType | Literal["ship"]
    has_passive: bool = False
    plunder_taken: int = 0
    plunder_suffered: int = 0


@dataclass(frozen=True, slots=True)
class LoggedDeck:
    title: str
    version: str
    languages: tuple[str, ...]
    digest: str
    rules: Rules
    resources: dict[str, dict[str, str]]
    cards: dict[str, LoggedCard]
    variant: str | None = None


@dataclass(frozen=True, slots=True)
class Log:
    deck: LoggedDeck
    bots: tuple[str | None, ...]  # by seat; None for a person
    events: Sequence[e.Event]
    fault: str | None = None  # why the game went no further


def logged(deck: Deck) -> LoggedDeck:
    return LoggedDeck(
        title=deck.game.title,
        version=deck.game.version,
        languages=deck.game.languages,
        digest=deck_digest(deck),
        rules=deck.rules,
        resources={name: dict(words) for name, words in deck.resources.items()},
        cards={item.id: _logged_card(item) for item in deck.printed.values()},
        variant=deck.variant,
    )


def deck_digest(deck: Deck) -> str:
    """Of the rules, numbers and names as cards.yaml has them, so a new release leaves it alone."""
    usual = asdict(Rules())
    rules = {key: value for key, value in asdict(deck.rules).items() if value != usual[key]}
    items = [
        {key: value for key, value in fields_of(item).items() if key not in _NOT_IN_PLAY}
        for item in deck.printed.values()
    ]
    return sha256(json.dumps([rules, deck.resources, items], sort_keys=True).encode()).hexdigest()


def _logged_card(item: Card | Ship) -> LoggedCard:
    plunder: dict[str, int] = item.passive.plunder if item.passive else {}
    return LoggedCard(
        name=dict(item.name),
        type=item.type if isinstance(item, Card) else "ship",
        has_passive=item.passive is not None,
        plunder_taken=plunder.get("taken", 0),
        plunder_suffered=plunder.get("suffered", 0),
    )

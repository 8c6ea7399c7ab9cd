"""Every key of cards.yaml and what it may hold. The reader and the JSON Schema both use these."""

import re
from dataclasses import dataclass, fields
from typing import get_args

from musket_print.deck.model import CARD_TYPES, CardType
from musket_print.deck.passives import COUNTERS, DIE, MEASURES, REVEALED, THAT_MEASURES
from musket_print.deck.rules import ATTRIBUTES, GOLD, Rules
from musket_print.i18n import N_

TOP = {
    "format": N_("The version of this file's format: 1."),
    "game": N_("The game's title, version and languages."),
    "rules": N_("The numbers and rulings that the games and the rulebook follow."),
    "variants": N_("Other ways to play, by id. Choose one with --variant."),
    "sets": N_("Expansions, by id. A set's cards are played only in a variant that names it."),
    "targets": N_(
        "What balanced means, for playtest and tune. Rates run from 0 to 1, or 0% to 100%."
    ),
    "resources": N_("The kinds of resource, by id, each with its name in every language."),
    "ships": N_("The ships. Each player picks a different one."),
    "cards": N_("The loot cards, or the name of the .csv, .xlsx or .ods file that holds them."),
}
GAME = {
    "title": N_("The game's name."),
    "version": N_("Your name for this state of the cards, such as 1.2."),
    "languages": N_("The codes of the languages to print, such as [es, en]."),
    "author": N_("Who made the game."),
    "licence": N_("The terms on which others may use the game."),
    "url": N_("The game's web address, starting with https:// or http://."),
    "description": N_("What the game is, in each language, for the box and the download page."),
    "credits": N_("Whom to thank, in each language, for the rulebook."),
}
RULES = {
    "winning_gold": N_("The gold that wins the game."),
    "hands_per_round": N_("The hands dealt before each exchange."),
    "hand_size": N_("The cards dealt to each player in a hand."),
    "cards_per_gold": N_("The cards that sell for 1 gold."),
    "resources_per_gold": N_("The resources that sell for 1 gold in the exchange."),
    "evasion_factor": N_(
        "A defender evades with more than this many times the attacker's navigation."
    ),
    "resource_slots": N_("The room for resources on a ship."),
    "catch_slots": N_("The room for catches on a ship."),
    "hold_size": N_("The cards that a player may keep between turns."),
    "tribute": N_("The gold paid to the sole leader in each attribute."),
    "max_plunder": N_("The most gold taken in one fight."),
    "win_check": N_("When a player with enough gold wins."),
    "lead_passes": N_("How often the lead passes to the left."),
    "resource_slots_hold": N_("Whether a resource slot holds a whole card, or one unit."),
    "bidding": N_("Whether bids go round until all pass, or each player is asked once."),
    "crew_auction_price": N_("Whether auctioned crew cost the bid alone, or their own cost too."),
    "minimum_bid": N_("The lowest bid."),
    "starting_gold": N_("The gold that each player starts with."),
    "exchange_wins": N_(
        "Whether the exchange is one moment, or the first to reach the goal in it wins."
    ),
}
RULE_CHOICES: dict[str, tuple[str, ...]] = {
    setting.name: choices for setting in fields(Rules) if (choices := get_args(setting.type))
}
RULES_FROM_ONE = (
    "winning_gold",
    "hands_per_round",
    "hand_size",
    "cards_per_gold",
    "resources_per_gold",
)
VARIANT = {
    "name": N_("The variant's name in each language."),
    "rules": N_("The settings that differ from the game's."),
    "targets": N_("The variant's balance targets. They replace the game's."),
    "sets": N_("The ids of the sets whose cards are played too, such as [storm]."),
}
SET = {
    "name": N_("The set's name in each language."),
    "symbol": N_("A picture under art/ that marks the set's cards."),
}
ART = {
    "file": N_("A picture under art/: SVG, PNG, JPEG, WebP, HEIC or TIFF."),
    "focus": N_(
        "The point to keep in view, across and down from the top left, such as [0.5, 0.2]."
    ),
    "fit": N_("cover crops the picture to fill its place; contain shows all of it."),
}
FITS = ("cover", "contain")
SHIP = {
    "id": N_(
        "A short name that never changes: letters, digits, - and _. By default, from the name."
    ),
    "name": N_("The printed name in each language."),
    "text": N_(
        "Your own rules text, with **bold**, *italics* and {gold}. The bots do not play it."
    ),
    "art": N_("A picture under art/, or its file with a focus and a fit."),
    "illustrator": N_("Who drew the picture."),
    "frame": N_("The card's layout: classic, full-art, plain, or one in templates/frames/."),
    "face": N_("A finished picture of the whole card, under art/."),
    "gives": N_("The attributes that the ship starts with."),
    "passive": N_(
        "An effect that the bots play, or a list of them. Its sentence is written for you."
    ),
    "flavour": N_("A line of colour in each language. It has no effect on play."),
    "locked": N_("If true, tune leaves this card as it is."),
}
CARD = SHIP | {
    "type": N_("The kind of loot."),
    "gives": N_("Resources for a resource, attributes for an upgrade or crew, gold for a catch."),
    "cost": N_("What it takes to play the card: gold, resources, or any resource."),
    "needs": N_("What you must have to play the card, such as a level of fishing, or crew aboard."),
    "trade_in": N_("Another way to pay for an upgrade: give up a lesser one."),
    "copies": N_("How many are printed: a number, or a number for each player mark, {2: 3, 4: 1}."),
    "set": N_("The id of the expansion that the card belongs to."),
}
TRADE_IN = {
    "card": N_("The id or the name of the upgrade that is given up."),
    "cost": N_("The resources that are paid as well."),
    "only": N_("If true, there is no other way to play the card."),
}


@dataclass(frozen=True, slots=True)
class Takes:
    """What a mapping of amounts may name."""

    keys: tuple[str, ...] = ()
    resources: bool = False
    any_resource: bool = False
    negative: bool = False
    cards: bool = False
    default: str | None = None  # what a number alone means


_RESOURCES = Takes(resources=True)
# What a bare number, or a column headed just `wood`, stands for on each type of card.
AMOUNTS: dict[str, dict[str, Takes]] = {
    "resource": {"gives": _RESOURCES},
    "upgrade": {"gives": Takes(ATTRIBUTES), "cost": _RESOURCES},
    "catch": {"gives": Takes((GOLD,)), "needs": Takes(ATTRIBUTES)},
    "crew": {"gives": Takes(ATTRIBUTES), "cost": Takes((GOLD,)), "needs": Takes(("crew",))},
}
TRADE_IN_COST = Takes(resources=True, any_resource=True)
_GIVES = {"resource": TRADE_IN_COST, "catch": Takes((GOLD,), default=GOLD)}
_NEEDS = tuple(
    measure for measure in MEASURES if measure not in (DIE, COUNTERS, *REVEALED, *THAT_MEASURES)
)


def takes(kind: str | None, field: str) -> Takes:
    """What a field of amounts may name, on a type of card or on a `ship`."""
    if field == "gives":
        return _GIVES.get(kind or "", Takes(ATTRIBUTES, negative=True))
    if field == "needs":
        return Takes(_NEEDS, resources=True, cards=True, default="crew" if kind == "crew" else None)
    if field == "cost":
        default = GOLD if kind == "crew" else None
        return Takes((GOLD,), resources=True, any_resource=True, default=default)
    return TRADE_IN_COST


# These leave play, so they must give something, or have an effect.
PASSING_TYPES: tuple[CardType, ...] = ("resource", "catch")

# A resource may have the name of any later word, since files from 1.0 were free to use it.
RESERVED_WORDS = frozenset(
    {*ATTRIBUTES, GOLD, *CARD_TYPES, "upgrades", "catches", "resources", "hold", "ship", "lead"}
    | {"when", "if", "behind", "gain", "take", "rivals_lose", "bonus", "slots", "discount"}
    | {"plunder", "taken", "suffered", "trade-in", "trade_in"}
)
LANGUAGE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}")
URL = re.compile(r"[Hh][Tt][Tt][Pp][Ss]?://[^\s/<>\"][^\s<>\"]*")

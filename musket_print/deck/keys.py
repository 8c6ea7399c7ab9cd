"""Every key of cards.yaml and what it may hold. The reader and the JSON Schema both use these."""

import re
from dataclasses import dataclass, fields
from typing import get_args

from musket_print.deck.model import CARD_TYPES, CardType
from musket_print.deck.passives import EFFECTS, MEASURES
from musket_print.deck.rules import ATTRIBUTES, GOLD, Rules

TOP = {
    "format": "The version of this file's format: 1.",
    "game": "The game's title, version and languages.",
    "rules": "The numbers and rulings that the games and the rulebook follow.",
    "variants": "Other ways to play, by id. Choose one with --variant.",
    "sets": "Expansions, by id. A set's cards are played only in a variant that names it.",
    "targets": "What balanced means, for playtest and tune. Rates run from 0 to 1, or 0% to 100%.",
    "resources": "The kinds of resource, by id, each with its name in every language.",
    "ships": "The ships. Each player picks a different one.",
    "cards": "The loot cards, or the name of the .csv, .xlsx or .ods file that holds them.",
}
GAME = {
    "title": "The game's name.",
    "version": "Your name for this state of the cards, such as 1.2.",
    "languages": "The codes of the languages to print, such as [es, en].",
    "author": "Who made the game.",
    "licence": "The terms on which others may use the game.",
    "url": "The game's web address, starting with https:// or http://.",
    "description": "What the game is, in each language, for the box and the download page.",
    "credits": "Whom to thank, in each language, for the rulebook.",
}
RULES = {
    "winning_gold": "The gold that wins the game.",
    "hands_per_round": "The hands dealt before each exchange.",
    "hand_size": "The cards dealt to each player in a hand.",
    "cards_per_gold": "The cards that sell for 1 gold.",
    "resources_per_gold": "The resources that sell for 1 gold in the exchange.",
    "evasion_factor": "A defender evades with more than this many times the attacker's navigation.",
    "resource_slots": "The room for resources on a ship.",
    "catch_slots": "The room for catches on a ship.",
    "hold_size": "The cards that a player may keep between turns.",
    "tribute": "The gold paid to the sole leader in each attribute.",
    "max_plunder": "The most gold taken in one fight.",
    "win_check": "When a player with enough gold wins.",
    "lead_passes": "How often the lead passes to the left.",
    "resource_slots_hold": "Whether a resource slot holds a whole card, or one unit.",
    "bidding": "Whether bids go round until all pass, or each player is asked once.",
    "crew_auction_price": "Whether auctioned crew cost the bid alone, or their own cost too.",
    "minimum_bid": "The lowest bid.",
    "starting_gold": "The gold that each player starts with.",
    "exchange_wins": "Whether the exchange is one moment, or the first to reach the goal in it wins.",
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
    "name": "The variant's name in each language.",
    "rules": "The settings that differ from the game's.",
    "targets": "The variant's balance targets. They replace the game's.",
    "sets": "The ids of the sets whose cards are played too, such as [storm].",
}
SET = {
    "name": "The set's name in each language.",
    "symbol": "A picture under art/ that marks the set's cards.",
}
ART = {
    "file": "A picture under art/: SVG, PNG, JPEG, WebP, HEIC or TIFF.",
    "focus": "The point to keep in view, across and down from the top left, such as [0.5, 0.2].",
    "fit": "cover crops the picture to fill its place; contain shows all of it.",
}
FITS = ("cover", "contain")
SHIP = {
    "id": "A short name that never changes: letters, digits, - and _.",
    "name": "The printed name in each language.",
    "text": "Your own rules text, with **bold**, *italics* and {gold}. The bots do not play it.",
    "art": "A picture under art/, or its file with a focus and a fit.",
    "illustrator": "Who drew the picture.",
    "frame": "The card's layout: classic, full-art, plain, or one in templates/frames/.",
    "face": "A finished picture of the whole card, under art/.",
    "passive": "An effect, as data. Its sentence is generated in each language.",
    "flavour": "A line of colour in each language. It has no effect on play.",
    "locked": "If true, tune leaves this card as it is.",
}
CARD = SHIP | {
    "type": "The kind of loot.",
    "gives": "Resources for a resource, attributes for an upgrade or crew, gold for a catch.",
    "cost": "Resources for an upgrade, gold for crew.",
    "needs": "Attribute levels for a catch; for crew, the crew already aboard.",
    "trade_in": "Another way to pay for an upgrade: give up a lesser one.",
    "copies": "How many are printed: a number, or a number for each player mark, {2: 3, 4: 1}.",
    "set": "The id of the expansion that the card belongs to.",
}
TRADE_IN = {
    "card": "The id of the upgrade that is given up.",
    "cost": "The resources that are paid as well.",
}
PASSIVE = {
    "when": "What sets the outcomes off. A ship's is always round_end.",
    "if": "A condition: behind (some rival has more gold), or levels to reach, {crew: 2}.",
} | {effect.name: effect.help for effect in EFFECTS}


@dataclass(frozen=True, slots=True)
class Takes:
    """What a mapping of amounts may name."""

    keys: tuple[str, ...] = ()
    resources: bool = False


_RESOURCES = Takes(resources=True)
AMOUNTS: dict[CardType, dict[str, Takes]] = {
    "resource": {"gives": _RESOURCES},
    "upgrade": {"gives": Takes(ATTRIBUTES), "cost": _RESOURCES},
    "catch": {"gives": Takes((GOLD,)), "needs": Takes(ATTRIBUTES)},
    "crew": {"gives": Takes(ATTRIBUTES), "cost": Takes((GOLD,)), "needs": Takes(("crew",))},
}
TRADE_IN_COST = _RESOURCES
CONDITION = Takes(MEASURES)
EFFECT_AMOUNTS = {effect.name: Takes(effect.keys, effect.takes_resources) for effect in EFFECTS}
# These leave play, so they must give something, and their passive can only be `when: played`.
PASSING_TYPES: tuple[CardType, ...] = ("resource", "catch")

# A resource may have the name of any later word, since files from 1.0 were free to use it.
RESERVED_WORDS = frozenset(
    {*ATTRIBUTES, GOLD, *CARD_TYPES, "upgrades", "catches", "resources", "hold", "ship", "lead"}
    | {"when", "if", "behind", "gain", "take", "rivals_lose", "bonus", "slots", "discount"}
    | {"plunder", "taken", "suffered", "trade-in", "trade_in"}
)
LANGUAGE = re.compile(r"[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}")
URL = re.compile(r"[Hh][Tt][Tt][Pp][Ss]?://[^\s/<>\"][^\s<>\"]*")

"""Faults that only games can show."""

import shlex
from collections.abc import Iterator
from math import ceil, log

from musket_print.checks.counts import for_each_count
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem, error, warning
from musket_print.deck.project import shown
from musket_print.playtest.game import Fault
from musket_print.playtest.run import Run
from musket_print.playtest.running import RANDOM

# "Never" is said only after so many chances that something with a rate of `_RARE` would have
# shown, with a risk of `_FALSE_ALARM` over the whole deck.
_RARE = 0.05
_FALSE_ALARM = 0.001
_FIXES = {
    "endless-game": "Let players earn gold faster than they lose it, or lower winning_gold.",
    "bot-failed": "A bot's choose(view, actions) must return one of the actions.",
}
_OUR_FAULT = "This is a fault in musket-print, not in the deck: please report it."


def game_problems(deck: Deck, run: Run) -> list[Problem]:
    if run.faults:
        return [fault_problem(deck, fault) for fault in run.faults]

    def find(players: int) -> Iterator[Problem]:
        yield from _never_played(deck, run, players)
        yield from _never_fired(deck, run, players)
        yield from _short_deals(deck, run, players)

    return for_each_count(find)


def fault_problem(deck: Deck, fault: Fault) -> Problem:
    message = f"In the {len(fault.bots)}-player game with seed {fault.seed}: {fault.message}"
    fix = f"{_FIXES.get(fault.code, _OUR_FAULT)}\n  To see it: {replay_command(deck, fault)}"
    rules = f"variants.{deck.variant}.rules" if deck.variant else "rules"
    where = f"{rules}.winning_gold" if fault.code == "endless-game" else rules
    return error(fault.code, message, deck.source.at(where), fix)


def replay_command(deck: Deck, fault: Fault) -> str:
    words = ["musket-print", "replay", shown(deck.path), "--players", str(len(fault.bots))]
    words += ["--seed", str(fault.seed), "--bots", ",".join(fault.bots)]
    return shlex.join([*words, "--variant", deck.variant] if deck.variant else words)


def chances_needed(deck: Deck) -> int:
    questions = 2 * 3 * len(deck.printed)  # two of each card, at three player counts
    return ceil(log(_FALSE_ALARM / questions) / log(1 - _RARE))


def _never_played(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    times, enough = run.totals(players).times, chances_needed(deck)
    for card in deck.cards:
        if times["dealt", card.id] >= enough and not times["played", card.id]:
            message = f"{card.id} was dealt {enough} times or more, and no standard bot played it."
            fix = "Lower what it costs or needs, or raise what it gives."
            yield warning("never-played", message, card.source.place, fix, card.id)


def _never_fired(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    times = run.totals(players).times + run.totals(players, RANDOM).times
    enough = chances_needed(deck)
    for item in deck.printed.values():
        in_play = times["played", item.id] + times["sailed", item.id]
        if item.passive and item.passive.when and in_play >= enough and not times["fired", item.id]:
            message = f"{item.id} was in play {enough} times or more, and its passive never fired."
            fix = "Ease its condition, or give it another trigger."
            yield warning("never-fired", message, item.source.at("passive"), fix, item.id)


def _short_deals(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    if run.totals(players).ratio("short_deals").amount:
        message = f"the loot ran out, and hands of under {deck.rules.hand_size} cards were dealt."
        fix = "Add cards or copies for that many players."
        yield warning("short-deals", message, deck.source.at("cards"), fix)

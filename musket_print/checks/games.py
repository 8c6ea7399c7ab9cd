"""Faults that only games can show."""

from collections.abc import Iterator
from math import ceil, log

from musket_print.checks.counts import for_each_count
from musket_print.checks.reach import works_unplayed
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem, error, warning
from musket_print.deck.project import shown
from musket_print.i18n import N_, _
from musket_print.playtest.batches import RANDOM
from musket_print.playtest.game import Fault
from musket_print.playtest.schedule import Run
from musket_print.storage.shell import command_line

# "Never" is said only after so many chances that something with a rate of `_RARE` would have
# shown, with a risk of `_FALSE_ALARM` over the whole deck.
_RARE = 0.05
_FALSE_ALARM = 0.001
_FIXES = {
    "endless-game": N_("Let players earn gold faster than they lose it, or lower winning_gold."),
    "endless-chain": N_("Limit one of these effects with `once`, or change its trigger."),
    "bot-failed": N_("A bot's choose(view, actions) must return one of the actions."),
}
_OUR_FAULT = N_("This is a fault in musket-print, not in the deck: please report it.")


def game_problems(deck: Deck, run: Run) -> list[Problem]:
    if run.faults:
        return [fault_problem(deck, fault) for fault in run.faults]

    def find(players: int) -> Iterator[Problem]:
        yield from _never_played(deck, run, players)
        yield from _never_fired(deck, run, players)
        yield from _short_deals(deck, run, players)

    return for_each_count(find)


def fault_problem(deck: Deck, fault: Fault) -> Problem:
    message = _("In the {players}-player game with seed {seed}: {fault}")
    message = message.format(players=len(fault.bots), seed=fault.seed, fault=fault.message)
    replay = _("To see it: {command}").format(command=replay_command(deck, fault))
    fix = f"{_(_FIXES.get(fault.code, _OUR_FAULT))}\n  {replay}"
    rules = f"variants.{deck.variant}.rules" if deck.variant else "rules"
    where = f"{rules}.winning_gold" if fault.code == "endless-game" else rules
    if blamed := [deck.printed[name] for name in fault.cards if name in deck.printed]:
        return error(fault.code, message, blamed[0].source.at("passive"), fix, blamed[0].id)
    return error(fault.code, message, deck.source.at(where), fix)


def replay_command(deck: Deck, fault: Fault) -> str:
    words = ["musket-print", "replay", shown(deck.path), "--players", str(len(fault.bots))]
    words += ["--seed", str(fault.seed), "--bots", ",".join(fault.bots)]
    return command_line([*words, "--variant", deck.variant] if deck.variant else words)


def chances_needed(deck: Deck) -> int:
    questions = 2 * 3 * len(deck.printed)  # two of each card, at three player counts
    return ceil(log(_FALSE_ALARM / questions) / log(1 - _RARE))


def _never_played(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    times, enough = run.totals(players).times, chances_needed(deck)
    for card in deck.cards:
        if not card.simulated or any(map(works_unplayed, card.passives)):
            continue
        if times["dealt", card.id] >= enough and not times["played", card.id]:
            message = _("{card} was dealt {count} times or more, and no standard bot played it.")
            message = message.format(card=card.label, count=enough)
            fix = _("Lower what it costs or needs, or raise what it gives.")
            yield warning("never-played", message, card.source.place, fix, card.id)


def _never_fired(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    times = run.totals(players).times + run.totals(players, RANDOM).times
    enough = chances_needed(deck)
    for item in deck.printed.values():
        in_play = times["played", item.id] + times["sailed", item.id]
        can_fire = any(each.when and not works_unplayed(each) for each in item.passives)
        if item.simulated and can_fire and in_play >= enough and not times["fired", item.id]:
            message = _("{card} was in play {count} times or more, and its passive never fired.")
            message = message.format(card=item.label, count=enough)
            fix = _("Ease its condition, or give it another trigger.")
            yield warning("never-fired", message, item.source.at("passive"), fix, item.id)


def _short_deals(deck: Deck, run: Run, players: int) -> Iterator[Problem]:
    if run.totals(players).ratio("short_deals").amount:
        message = _("the loot ran out, and hands of under {size} cards were dealt.")
        message = message.format(size=deck.rules.hand_size)
        fix = _("Add cards or copies for that many players.")
        yield warning("short-deals", message, deck.source.at("cards"), fix)

"""Ways to put a bug into the engine by what it does. None of them reads its source.

Each gives a plant: a context manager that takes the true deck, and yields the engine's.
"""

import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from pkgutil import resolve_name
from unittest.mock import patch

from musket_print import Game
from musket_print.referee.verdict import Foul, referee
from tests.decks import frozen
from tests.engine.games import chooser

ENGINE = "musket_print.engine"
MOST_MOVES = 600


@cache
def _holders(path):
    """The rule `module:function` or `module:Class.method`, and all that know it by that name."""
    module, _colon, dotted = path.partition(":")
    owner, _dot, name = dotted.rpartition(".")
    rule = resolve_name(f"{ENGINE}.{path}")
    if owner:
        return rule, name, [resolve_name(f"{ENGINE}.{module}:{owner}")]
    modules = [each for key, each in sys.modules.items() if key.startswith(ENGINE)]
    return rule, name, [each for each in modules if vars(each).get(name) is rule]


def instead(path, wrong):
    """`wrong` is called in place of the rule, with the rule and then its arguments."""

    @contextmanager
    def plant(deck):
        rule, name, holders = _holders(path)
        with ExitStack() as patches:
            for holder in holders:
                patches.enter_context(
                    patch.object(holder, name, lambda *given: wrong(rule, *given))
                )
            yield deck

    return plant


def answers(path, change):
    """The rule's answer goes through `change`, which gets its arguments too."""
    return instead(path, lambda rule, *given: change(rule(*given), *given))


def always(path, answer):
    return instead(path, lambda *_given: answer)


def before(path, slip):
    return instead(path, lambda rule, *given: (slip(*given), rule(*given))[1])


def after(path, slip):
    return instead(path, lambda rule, *given: (rule(*given), slip(*given))[0])


def within(path, plant):
    """The bug is there only while this rule runs."""

    def planted(rule, *given):
        with plant(None):
            return rule(*given)

    return instead(path, planted)


def misreads(change):
    """The engine plays the deck that `change` makes of the true one."""
    return contextmanager(lambda deck: (yield change(deck)))


def misreads_settings(**settings):
    return misreads(lambda deck: replace(deck, rules=replace(deck.rules, **settings)))


def misreads_cards(*ids, **fields):
    def misread(item):
        return replace(item, **frozen(fields)) if item.id in ids else item

    each = partial(map, misread)
    return misreads(
        lambda deck: replace(deck, cards=tuple(each(deck.cards)), ships=tuple(each(deck.ships)))
    )


def events_of(deck, seed):
    """Of a game at random, as far as it gets: a bug may trip the engine up, after its foul."""
    game, choose = Game(deck, 2 + (seed + 2) % 3, seed), chooser(seed)
    with suppress(ValueError, IndexError):
        for _move in range(MOST_MOVES):
            if not game.is_over:
                game.apply(choose(game.legal_actions()))
    return game.events


def foul_in(deck, events):
    """Any foul but that the record stops early."""
    try:
        referee(deck, events)
    except Foul as foul:
        return foul if foul.event_index < len(events) else None
    return None


def first_foul(deck, plant, games):
    """The same game without the bug must have none."""
    for seed in range(games):
        with plant(deck) as engines_deck:
            events = events_of(engines_deck, seed)
        if foul := foul_in(deck, events):
            honest = foul_in(deck, events_of(deck, seed))
            assert honest is None, f"engine and referee disagree with no bug planted: {honest}"
            return foul
    return None

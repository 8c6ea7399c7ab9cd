"""The referee catches a bug planted in a copy of the engine, and names the rule."""

import re
import sys
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest

import musket_print.engine
from musket_print.deck.keys import RULE_CHOICES
from musket_print.deck.rules import Rule
from musket_print.referee.verdict import Foul, referee
from tests.engine.games import OTHER_READINGS, finish, frozen_deck, noted
from tests.referee.bugs import BUGS

ENGINE = Path(musket_print.engine.__file__).parent
# The copy keeps the true records, which are all that the referee knows.
OWN_MODULES = re.compile(r"musket_print\.engine(?!\.(events|notes|actions|view)\b)")


def source_of(module):
    return (ENGINE / f"{module}.py").read_text(encoding="utf-8")


@contextmanager
def engine_with(edited):
    """Gives the `Game` of a copy of the engine, in which these modules have this source."""
    with TemporaryDirectory() as folder, patch.dict(sys.modules):
        package = Path(folder, "planted")
        package.mkdir()
        for path in ENGINE.glob("*.py"):
            source = edited.get(path.stem) or source_of(path.stem)
            (package / path.name).write_text(OWN_MODULES.sub("planted", source), encoding="utf-8")
        with patch.object(sys, "path", [folder, *sys.path]):
            yield import_module("planted.game").Game


def first_foul(new_game, settings, games):
    deck = frozen_deck(**dict(settings))
    for seed in range(games):
        game = new_game(deck, 2 + seed % 3, seed)
        with suppress(ValueError, IndexError):  # a bug may trip the engine up, after its foul
            finish(game, seed)
        try:
            referee(deck, noted(game.events))
        except Foul as foul:
            assert foul.event_index < len(game.events), "the engine failed before any foul"
            return foul
    return None


@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_the_referee_catches_the_bug(bug):
    source = source_of(bug.module)
    assert source.count(bug.right) == 1, f"{bug.module}.py has changed: plant this bug afresh"
    with engine_with({bug.module: source.replace(bug.right, bug.wrong)}) as new_game:
        foul = first_foul(new_game, bug.settings, games=400)
    assert foul, "the referee saw nothing wrong"
    assert foul.rule is bug.rule, str(foul)


@pytest.mark.parametrize("settings", [{}, OTHER_READINGS])
def test_a_copy_with_no_bug_makes_no_foul(settings):
    with engine_with({}) as new_game:
        assert first_foul(new_game, settings, games=20) is None


def test_there_is_a_bug_for_every_rule_and_every_reading():
    assert {bug.rule for bug in BUGS} == set(Rule)
    other_readings = {(name, value) for name, each in RULE_CHOICES.items() for value in each[1:]}
    assert other_readings <= {setting for bug in BUGS for setting in bug.settings}

"""Whole games, recorded as text, so that a change of rule shows as a diff.

When the change is meant, record them again: python -m tests.engine.test_playthroughs
"""

from dataclasses import fields
from pathlib import Path

import pytest

from musket_print.engine.events import Chose, RoundBegan, Tally
from musket_print.engine.game import Game
from tests.engine.games import OTHER_READINGS, chooser, frozen_deck

FOLDER = Path(__file__).parent / "playthroughs"
GAMES = {
    "two-players": (2, {"winning_gold": 6}),
    "four-players": (4, {"winning_gold": 6}),
    "three-players-other-readings": (3, OTHER_READINGS | {"winning_gold": 7}),
}


def told(pairs):
    shown = {
        name: ",".join(value) if isinstance(value, tuple) else value
        for name, value in pairs
        if value not in ((), None) and value is not False
    }
    return " ".join(f"{name}={value}" for name, value in shown.items())


def lines(event, choices):
    if type(event) is Chose:
        details = told(pair for pair in [*event.action._asdict().items()][1:] if pair[1])
        yield f"  seat {event.seat}, of {choices} choices: {event.action.kind} {details}".rstrip()
    elif type(event) is Tally:
        sizes = event.pile_size, event.discards_size, event.sales_size
        yield "Tally pile={} discards={} sales={}".format(*sizes)
        for player in event.players:
            yield "  " + told(pair for pair in player._asdict().items() if pair[1])
    else:
        details = told(
            (field.name, getattr(event, field.name)) for field in fields(event) if field.compare
        )
        gap = "\n" if type(event) is RoundBegan else ""
        yield f"{gap}{type(event).__name__} {details}".rstrip()


def playthrough(name):
    players, settings = GAMES[name]
    game, choose = Game(frozen_deck(**settings), players, seed=1), chooser(1)
    counts = []
    while actions := game.legal_actions():
        counts.append(len(actions))
        game.apply(choose(actions))
    text = []
    for event in game.events:
        text += lines(event, counts.pop(0) if type(event) is Chose else None)
    return "\n".join(text) + "\n"


@pytest.mark.parametrize("name", GAMES)
def test_the_game_goes_as_recorded(name):
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert playthrough(name).splitlines() == recorded.splitlines()


if __name__ == "__main__":
    for each in GAMES:
        (FOLDER / f"{each}.txt").write_text(playthrough(each), encoding="utf-8", newline="\n")

"""docs/play.md is true of the commands and of the log."""

import re
from dataclasses import fields

import pytest

from musket_print.deck.locale import Locale
from musket_print.deck.project import BUNDLE, Project
from musket_print.playtest.log import EVENT_NAMES

PAGE = (BUNDLE / "docs/play.md").read_text("utf-8")


def test_every_event_is_listed_with_its_keys():
    rows = (re.findall(r"`(\w+)`", row) for row in PAGE.split("| Its keys |")[1].splitlines())
    assert [row for row in rows if row] == [
        [name, *(each.name for each in fields(kind) if each.name != "cause")]
        for kind, name in EVENT_NAMES.items()
    ]


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_command_is_listed(language):
    entries = Locale(Project(), language).own.items()
    words = [entry.split()[0] for key, entry in entries if key.startswith("play.command.")]
    assert words and [word for word in words if f"| `{word}" not in PAGE] == []

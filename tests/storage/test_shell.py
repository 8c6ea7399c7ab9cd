from types import SimpleNamespace

import pytest

from musket_print.storage import shell


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        ("win32", 'replay "mi juego/a&b" --bots "x,y"'),
        ("darwin", "replay 'mi juego/a&b' --bots x,y"),
    ],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, platform, line):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))
    assert shell.command_line(["replay", "mi juego/a&b", "--bots", "x,y"]) == line

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from musket_print.deck.loading import load_deck
from musket_print.deck.locale import Locale
from musket_print.deck.passives import EFFECTS, TRIGGERS
from musket_print.deck.project import Project


def test_a_new_project_is_the_bundled_game_with_comments(cli, shipped, tmp_path):
    folder = tmp_path / "new/game"
    assert cli("init", folder).status == 0
    deck = load_deck(folder)
    assert (deck, deck.warnings) == (shipped, ())
    assert (folder / "art").is_dir() and (folder / "templates").is_dir()
    lines = deck.path.read_text("utf-8").splitlines()
    comments = " ".join(line for line in lines if line.lstrip().startswith("#"))
    assert all(word in comments for word in [*TRIGGERS, *(effect.name for effect in EFFECTS)])
    assert "once_around" in comments and "docs/" not in comments


def test_the_schema_is_wired_up(cli, tmp_path):
    cli("init", tmp_path)
    first = (tmp_path / "cards.yaml").read_text("utf-8").splitlines()[0]
    assert first == "# yaml-language-server: $schema=cards.schema.json"
    printed = json.loads(cli("schema").out)
    assert json.loads((tmp_path / "cards.schema.json").read_bytes()) == printed
    assert "cards" in printed["properties"]


def test_an_existing_project_is_left_alone(cli, tmp_path):
    (tmp_path / "cards.yaml").write_bytes(b"mine")
    result = cli("init", tmp_path)
    assert (result.status, "already exists" in result.err) == (2, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
    assert cli("init", tmp_path / "cards.yaml").status == 2


def test_other_files_in_the_way_are_kept(cli, tmp_path):
    (tmp_path / "cards.schema.json").write_bytes(b"mine")
    assert "Kept your" in cli("init", tmp_path).out
    assert (tmp_path / "cards.schema.json").read_bytes() == b"mine"


@pytest.mark.skipif(os.name == "nt" or not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(("typed", "offered"), [("sch", "schema"), ("init --he", "--help")])
def test_bash_completes_commands_and_options(typed, offered):
    script = f"""
        eval "$(_MUSKET_PRINT_COMPLETE=source_bash musket-print)"
        COMP_WORDS=(musket-print {typed}); COMP_CWORD={len(typed.split())}
        _musket_print_completion musket-print; echo "${{COMPREPLY[@]}}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    out = subprocess.check_output(
        ["bash", "-c", script], env=os.environ | {"PATH": path}, text=True
    )
    assert out.split() == [offered]


@pytest.mark.parametrize("sheet", [(), ("--sheet", "xlsx"), ("--sheet", "csv")])
def test_a_game_starts_in_spanish_alone(cli, shipped, tmp_path, sheet):
    assert cli("init", tmp_path, "--lang", "es", *sheet).status == 0
    deck = load_deck(tmp_path)
    assert (deck.game.languages, deck.warnings, deck.bare) == (("es",), (), shipped.bare)
    assert [each.name for each in deck.all_printed] == [
        {"es": each.name["es"]} for each in shipped.all_printed
    ]
    assert (deck.sheet and deck.sheet.name) == (f"cartas.{sheet[1]}" if sheet else None)
    assert not (tmp_path / "templates/locales").exists()
    for name in ("cards.yaml", "cards.schema.json", "art/README.txt"):
        assert " the " not in (tmp_path / name).read_text("utf-8")


def test_spanish_added_to_a_project_is_in_spanish(cli, tmp_path):
    cli("init", tmp_path)
    assert cli("init", tmp_path, "--lang", "es").status == 0
    assert Locale(Project(tmp_path), "es").own == Locale(Project(), "es").own
    assert load_deck(tmp_path).warnings == ()
    assert cli("init", tmp_path, "--lang", "es", "--from", "en").status == 2


def test_a_project_whose_spanish_is_english_is_told_the_cure(cli, tmp_path):
    cli("init", tmp_path, "--lang", "fr")
    for file in list(tmp_path.glob("templates/*/fr.*")):
        file.rename(file.with_name(file.name.replace("fr.", "es.")))
    warnings = load_deck(tmp_path).warnings
    assert sorted((each.code, Path(each.file).name) for each in warnings) == [
        ("wrong-language", "es.md.j2"),
        ("wrong-language", "es.yaml"),
    ]
    assert warnings[0].fix.startswith("Delete it")

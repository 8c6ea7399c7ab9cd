import io
import re
import subprocess
import sys

import musket_print
from musket_print.cli.app import COMMANDS
from tests.playtests import QUICK
from tests.small_game import edit
from tests.voyage import voyage


def test_help_lists_every_command_and_loads_no_heavy_library():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
        "from musket_print.cli.app import main; main(['--help'])"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert all(f"\n  {name} " in result.stdout for name in COMMANDS)
    heavy = {"reportlab", "pydantic", "jinja2", "babel", "PIL", "yaml", "distributed"}
    assert heavy.isdisjoint(result.stderr.split())


def test_an_unknown_command_is_wrong_usage(cli):
    assert cli("biuld").status == 2


def test_an_output_that_is_not_unicode_gets_plainer_signs(cli, tmp_path, monkeypatch):
    old, new = voyage(tmp_path / "old"), voyage(tmp_path / "new")
    edit(new, "winning_gold: 10", "winning_gold: 2")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert cli("compare", old, new, *QUICK, "--games", 60, "--lang", "en").status == 0
    printed = sys.stdout.buffer.getvalue()
    assert re.search(rb"Minutes.*\| *-[\d.]+ \| *-[\d.]+ to -", printed)
    assert b"10 -> 2" in printed and b"?" not in printed


def test_every_public_name_can_be_imported():
    assert [getattr(musket_print, name).__name__ for name in dir(musket_print)] == sorted(
        musket_print.__all__
    )


def test_a_subfolder_of_a_project_does_not_pass_for_the_bundled_game(cli, project, monkeypatch):
    (project / "art").mkdir()
    monkeypatch.chdir(project / "art")
    result = cli("validate", "--games", 0)
    assert (result.status, result.out) == (2, "")
    assert re.search(r"If you mean \.\..cards\.yaml", result.err)


def test_nor_does_a_cards_yml(cli, project):
    (project / "cards.yaml").rename("cards.yml")
    assert "If you mean cards.yml" in cli("validate", "--games", 0).err


def test_a_paper_may_be_typed_in_capitals(cli, tmp_path):
    assert cli("cards", voyage(tmp_path), "--paper", "A4", "--lang", "en").status == 0
    assert (tmp_path / "output/en/cards-a4.pdf").exists()


def test_ctrl_c_while_it_starts_prints_nothing():
    script = (
        "import signal, sys, runpy\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0] == 'typer':\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)\n"
        "runpy.run_module('musket_print', run_name='__main__')"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "")

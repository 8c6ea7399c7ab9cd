import subprocess
import sys

import musket_print
from musket_print.cli.app import COMMANDS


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


def test_every_public_name_can_be_imported():
    assert [getattr(musket_print, name).__name__ for name in dir(musket_print)] == sorted(
        musket_print.__all__
    )

"""run.py, on a checkout of its own whose pip only takes notes. CI runs the real thing."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

RUN = Path(__file__).parent.parent / "run.py"
PIP = """
import pathlib, sys
with open("installs.txt", "a") as notes:
    print(sys.argv[-1], file=notes)
print("pip's chatter")
sys.exit(pathlib.Path("offline").exists())
"""
COMPILER = """
import os, sys
sys.path.insert(0, os.getcwd())
del sys.modules["musket_print"]
from musket_print import compiler
def fail(*_):
    raise compiler.CompileError("no luck")
compiler._build = fail
sys.exit(compiler.compile_into(compiler.compiled.FOLDER))
"""
ECHO = "import os, sys; print(os.path.basename(os.getcwd()), sys.argv[1:]); sys.exit(3)"


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my checkout"
    venv.create(root / ".venv", symlinks=os.name != "nt")
    (root / (".venv/Scripts/pip.exe" if os.name == "nt" else ".venv/bin/pip")).touch()
    [packages] = root.glob(".venv/[Ll]ib/**/site-packages")
    (packages / "musket_print").mkdir()
    fakes = {"musket_print/__main__": ECHO, "musket_print/compiler": COMPILER}
    for name, source in {"pip": PIP, "pytest": ECHO, **fakes}.items():
        (packages / f"{name}.py").write_text(source)
    (root / "pyproject.toml").write_text("one")
    (tmp_path / "elsewhere").mkdir()
    shutil.copy(RUN, root)
    for folder in ("engine", "translations/es"):
        (root / "musket_print" / folder).mkdir(parents=True)
    (root / "musket_print/engine/flow.py").touch()
    for name in ("__init__.py", "compiled.py", "compiler.py", "i18n.py"):
        shutil.copy(RUN.parent / "musket_print" / name, root / "musket_print")
    return root


def run(root, *arguments, **variables):
    command = [sys.executable, root / "run.py", *arguments]
    variables = {**os.environ, "PYTHONPATH": "", "MUSKET_PRINT_INTERPRETED": "1", **variables}
    folder = root.parent / "elsewhere"
    return subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)


def installs(root):
    return (root / "installs.txt").read_text().split()


def test_a_command_keeps_its_folder_arguments_output_and_status(checkout):
    result = run(checkout, "build", "my deck", "--games", "5")
    assert result.stdout == "elsewhere ['build', 'my deck', '--games', '5']\n"
    assert result.returncode == 3


def test_the_tests_run_in_the_checkout(checkout):
    assert run(checkout, "test", "-q").stdout == "my checkout ['-q']\n"


def test_it_installs_again_only_for_a_new_extra_or_a_new_pyproject(checkout):
    for command in ("build", "validate", "test", "build", "test"):
        run(checkout, command)
    assert installs(checkout) == [".", ".[dev]"]
    (checkout / "pyproject.toml").write_text("two")
    run(checkout, "build")
    run(checkout, "playtest", "--cluster=somewhere")
    assert installs(checkout)[2:] == [".[dev]", ".[cluster,dev]"]


def test_an_install_that_fails_says_so_and_is_tried_again(checkout):
    (checkout / "offline").touch()
    result = run(checkout, "build")
    assert (result.returncode, result.stdout) == (1, "")
    assert "The set-up failed" in result.stderr and "Traceback" not in result.stderr
    (checkout / "offline").unlink()
    assert run(checkout, "build").returncode == 3
    assert installs(checkout) == [".", "."]


def test_with_no_command_it_shows_its_use_and_installs_nothing(checkout):
    result = run(checkout)
    assert result.returncode == 2
    assert "run.py build" in result.stderr
    assert not (checkout / "installs.txt").exists()


def test_it_compiles_when_the_sources_change_and_runs_even_if_that_fails(checkout):
    def compiles(command="build"):
        result = run(checkout, command, MUSKET_PRINT_INTERPRETED="")
        assert result.returncode == (3 if command == "build" else 1)
        return "no luck" in result.stderr

    assert [compiles(), compiles()] == [True, False]
    (checkout / "musket_print/engine/new.py").touch()
    assert [compiles(), compiles(), compiles("compile")] == [True, False, True]


def test_it_speaks_spanish(checkout):
    assert run(checkout, "build", MUSKET_PRINT_LANG="es").stderr.startswith("Preparando")

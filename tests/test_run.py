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
ECHO = "import os, sys; print(os.path.basename(os.getcwd()), sys.argv[1:]); sys.exit(3)"


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my checkout"
    venv.create(root / ".venv", symlinks=os.name != "nt")
    (root / (".venv/Scripts/pip.exe" if os.name == "nt" else ".venv/bin/pip")).touch()
    [packages] = root.glob(".venv/[Ll]ib/**/site-packages")
    for name, source in {"pip": PIP, "musket_print": ECHO, "pytest": ECHO}.items():
        (packages / f"{name}.py").write_text(source)
    (root / "pyproject.toml").write_text("one")
    (tmp_path / "elsewhere").mkdir()
    shutil.copy(RUN, root)
    return root


def run(root, *arguments):
    command = [sys.executable, root / "run.py", *arguments]
    return subprocess.run(command, cwd=root.parent / "elsewhere", capture_output=True, text=True)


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

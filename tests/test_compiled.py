"""Compiling and loading, on a package whose whole engine is one small module."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec

import pytest

from musket_print import compiled, compiler
from musket_print.cli import version
from musket_print.deck.project import BUNDLE
from tests.voyage import voyage

ENGINE = """
from musket_print.limits import STEP

def step(x: float, y: float) -> float:
    return x * y + STEP
"""
REPORT = """
from musket_print import compiled
from musket_print.engine.tiny import step
print(compiled.status(), type(step).__name__, step(2, 3))
"""
TRAINING = """
from musket_print.engine.tiny import step

def play_training_games():
    {}
"""
needs_a_compiler = pytest.mark.skipif(
    compiler.ZIG in compiler.requirements(), reason="there is no C compiler"
)


def python(root, *arguments, **variables):
    variables = {**os.environ, "PYTHONPATH": str(root), compiled.FORCE_SOURCE: "", **variables}
    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=root, env=variables, capture_output=True, text=True)


def runs_as(root, **variables):
    result = python(root, "-c", REPORT, **variables)
    return result.stdout.strip() or result.stderr


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("built")
    package = root / "musket_print"
    (package / "engine").mkdir(parents=True)
    for name in ("__init__.py", "compiled.py", "compiler.py"):
        shutil.copy(compiled.PACKAGE / name, package)
    for name in ("pyproject.toml", "hatch_build.py", "README.md", ".gitignore"):
        shutil.copy(compiled.PACKAGE.parent / name, root)
    for name in ("cards.yaml", "art/a", "templates/a", "musket_print/engine/__init__.py"):
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).touch()
    (package / "engine/tiny.py").write_text(ENGINE)
    (package / "limits.py").write_text("from typing import Final\nSTEP: Final = 1\n")
    assert python(root, "-m", "musket_print.compiler", "-O0").stderr == ""
    return root


@pytest.fixture
def checkout(built, tmp_path):
    return shutil.copytree(built, tmp_path / "moved here")


def installed_wheel(checkout, **variables):
    result = python(checkout, "-m", "hatchling", "build", "-t", "wheel", **variables)
    assert result.returncode == 0, result.stderr
    [wheel] = checkout.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(checkout.parent / "site")
    return checkout.parent / "site"


@needs_a_compiler
class TestOnceCompiled:
    def test_it_runs_compiled_unless_the_source_is_forced(self, checkout):
        assert runs_as(checkout) == "compiled builtin_function_or_method 7.0"
        assert runs_as(checkout, MUSKET_PRINT_INTERPRETED="1") == "forced function 7"

    @pytest.mark.parametrize(
        ("file", "old", "new"), [("engine/tiny.py", "+ STEP", "+ 2"), ("limits.py", "1", "2")]
    )
    def test_code_older_than_its_source_or_its_constants_never_runs(self, checkout, file, old, new):
        path = checkout / "musket_print" / file
        path.write_text(path.read_text().replace(old, new))
        assert runs_as(checkout) == "stale function 8"

    def test_a_binary_that_does_not_load_leaves_the_source_to_run(self, checkout):
        [library] = checkout.glob(f"musket_print/_compiled/*/{compiled.LIBRARY}*")
        library.write_bytes(b"quarantined")
        assert runs_as(checkout) == "failed function 7"

    @pytest.mark.skipif(not (find_spec("ziglang") or os.environ.get("CI")), reason="no ziglang")
    def test_zig_stands_in_for_a_missing_c_compiler(self, checkout):
        shutil.rmtree(checkout / "musket_print/_compiled")
        assert python(checkout, "-m", "musket_print.compiler", CC="no-such-compiler").stderr == ""
        assert runs_as(checkout) == "compiled builtin_function_or_method 7.0"

    @pytest.mark.skipif("pyyaml" not in compiler.requirements(), reason="the compiler is not gcc")
    @pytest.mark.parametrize("training", ["step(2, 3)", "1 / 0"])
    def test_gcc_compiles_from_a_profile_or_else_without(self, checkout, training):
        (checkout / "musket_print/playtest").mkdir()
        (checkout / "musket_print/playtest/training.py").write_text(TRAINING.format(training))
        assert python(checkout, "-m", "musket_print.compiler").stderr == ""
        assert runs_as(checkout) == "compiled builtin_function_or_method 7.0"
        record = json.loads((checkout / "musket_print/_compiled/record.json").read_text())
        assert ("without_profile" in record) == (training == "1 / 0")
        assert not list(checkout.rglob("*.gcda"))

    def test_a_wheel_carries_the_binaries(self, checkout):
        assert runs_as(installed_wheel(checkout)).startswith("compiled builtin")

    def test_a_wheel_is_made_even_if_compiling_fails(self, checkout):
        (checkout / "musket_print/engine/tiny.py").write_text(ENGINE + "wrong: int = ''\n")
        site = installed_wheel(checkout)
        assert runs_as(site) == "failed function 7"
        assert "tiny.py:6" in (site / "musket_print/_compiled/record.json").read_text()


def report_of(deck, cache, interpreted):
    out = cache.parent / "output"
    arguments = ["playtest", str(deck), "--games=8", "--strategy-games=2", f"--out={out}"]
    own = {compiled.FORCE_SOURCE: interpreted, "MUSKET_PRINT_CACHE": str(cache)}
    result = python(BUNDLE, "-m", "musket_print", *arguments, "--lang=es", **own)
    assert result.returncode == 0, result.stderr
    return (out / "report.json").read_text("utf-8")


@pytest.mark.skipif(not compiled.is_compiled(), reason="the engine is not compiled")
class TestCompiledAndSourceAgree:
    def test_on_what_the_bots_learn(self, tmp_path):
        deck = voyage(tmp_path / "voyage")
        assert report_of(deck, tmp_path / "one", "") == report_of(deck, tmp_path / "other", "1")

    @pytest.mark.parametrize("deck", [BUNDLE, BUNDLE / "examples/ideas"], ids=["ours", "ideas"])
    def test_on_the_games_of_a_large_deck(self, deck, tmp_path):
        """The source would take minutes to learn it, so it is given what was learnt compiled."""
        fast = report_of(deck, tmp_path / "cache", "")
        shutil.rmtree(tmp_path / "cache/games")
        assert report_of(deck, tmp_path / "cache", "1") == fast


@pytest.mark.skipif("pyyaml" not in compiler.requirements(), reason="the compiler is not gcc")
@pytest.mark.skipif(not compiled.is_compiled(), reason="the engine is not compiled")
def test_the_engine_at_hand_was_compiled_from_a_profile():
    """In CI it comes from a wheel, whose build has only the libraries that it asks for."""
    assert compiled.read_record().get("without_profile") is None


def test_a_module_can_be_left_out(monkeypatch):
    first, *rest = compiled.modules()
    monkeypatch.setattr(compiled, "LEFT_OUT", (*compiled.LEFT_OUT, first))
    assert compiled.modules() == rest


@pytest.mark.skipif(sys.platform == "win32", reason="CC is not read there")
def test_zig_is_asked_for_when_there_is_no_c_compiler(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    assert compiler.ZIG in compiler.requirements()


def test_running_interpreted_is_said_once_and_always_by_version(cli, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path))
    monkeypatch.setattr(compiled, "status", lambda: "stale")
    monkeypatch.setattr(compiled.CompiledFinder, "_prefixes", ())
    version.mention_if_interpreted()
    assert "run.py compile" in capsys.readouterr().err
    version.mention_if_interpreted()
    assert capsys.readouterr().err == ""
    said = cli("--version").out
    assert "(interpreted, " in said and "run.py compile" in said

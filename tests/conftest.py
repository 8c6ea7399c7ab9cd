import os
import shutil
import signal
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from musket_print.compiled import FORCE_SOURCE, is_compiled, status
from musket_print.deck.project import BUNDLE

os.environ["MUSKET_PRINT_LANG"] = "en"
if not is_compiled():  # or the notice that it is not would turn up in some test's output
    os.environ[FORCE_SOURCE] = "1"
    status.cache_clear()

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("interpreted") and is_compiled():
        pytest.skip("run it with MUSKET_PRINT_INTERPRETED=1")


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUSKET_PRINT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shipped():
    """The bundled game. Its numbers change with its balance: tests do not lean on them."""
    from musket_print import load_deck

    return load_deck(BUNDLE)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A working folder with a copy of the bundled cards.yaml."""
    folder = tmp_path / "project"
    folder.mkdir()
    shutil.copy(BUNDLE / "cards.yaml", folder)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its `status`, `out` and `err`."""
    from musket_print.cli.app import main

    def run(*arguments):
        usual = signal.getsignal(signal.SIGTERM)
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        signal.signal(signal.SIGTERM, usual)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run


@pytest.fixture(scope="module")
def browser():
    """Chromium, from the PATH or as Playwright installed it. CI must have one."""
    from playwright.sync_api import Error, sync_playwright

    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(executable_path=found)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium is not installed")
        yield chromium
        chromium.close()

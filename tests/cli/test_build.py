import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from pypdfium2 import PdfDocument

from musket_print import DeckError, build, pipeline
from musket_print.playtest import batches
from tests.playtests import ENDLESS, files_in
from tests.small_game import edit
from tests.voyage import voyage

PDFS = ("cards", "rulebook", "booklet", "extras")
IN_A_LANGUAGE = [f"{kind}-{paper}.pdf" for kind in PDFS for paper in ("a4", "letter")]
EVERY_FILE = {"index.html", "manifest.json", "report.json", "voyage-es.zip", "voyage-en.zip"} | {
    f"{language}/{name}"
    for language in ("es", "en")
    for name in (*IN_A_LANGUAGE, "rulebook.html", "report.html")
}
EVERY_FILE |= {
    f"{edition}-{name}"
    for edition in ("en/low-ink", "es/poca-tinta")
    for name in IN_A_LANGUAGE
    if not name.startswith("booklet")
}
SMALL = {"languages": ["en"], "papers": ["a4"], "games": 6, "jobs": 1}
COMMAND = (sys.executable, "-m", "musket_print")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def built_afresh(folder, jobs, hash_seed):
    own = {"PYTHONHASHSEED": hash_seed, "MUSKET_PRINT_CACHE": str(folder / "cache")}
    arguments = [*COMMAND, "build", "--games", "6", "--jobs", jobs]
    result = subprocess.run(
        arguments, cwd=voyage(folder), env=os.environ | own, capture_output=True
    )
    assert result.returncode == 0, result.stderr
    return result


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    return folder, built_afresh(folder, "1", "1")


@pytest.fixture
def here(first, tmp_path, monkeypatch):
    """A project that has been built once."""
    folder = shutil.copytree(first[0], tmp_path / "project")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(folder / "cache"))
    return folder


def visible(folder):
    return {name for name in files_in(folder) if not name.startswith(".")}


def text_of(pdf):
    with PdfDocument(pdf) as pages:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


def test_a_build_writes_every_file_and_a_short_summary(first):
    folder, result = first
    assert visible(folder / "output") == EVERY_FILE
    assert b"Wins by seat" in result.stdout
    assert f"Wrote {len(EVERY_FILE)} files. Start at output/index.html".encode() in result.stdout


def test_no_progress_is_drawn_into_a_pipe(first):
    assert b"Playing games" not in first[1].stderr
    assert b"\x1b" not in first[1].stdout + first[1].stderr


def test_the_bytes_are_the_same_whatever_the_jobs_hash_seed_or_folder(first, tmp_path):
    built_afresh(tmp_path, "2", "2")
    one, other = files_in(first[0] / "output"), files_in(tmp_path / "output")
    assert one.keys() == other.keys()
    assert [name for name in one if one[name] != other[name]] == []


def test_a_narrower_build_removes_only_our_files_and_new_words_play_no_game(here, monkeypatch):
    (here / "output/es/notes.txt").write_text("mine")
    edit(here, "en: Cod", "en: Haddock")
    monkeypatch.setattr(batches, "BatchPlayer", None)
    built = build(**SMALL)
    names = {path.relative_to(built.folder).as_posix() for path in built.files}
    assert names == {n for n in EVERY_FILE if not any(s in n for s in ("es/", "-es", "letter"))}
    assert visible(here / "output") == names | {"es/notes.txt"}
    assert "Haddock" in text_of(here / "output/en/cards-a4.pdf")
    assert "Haddock" in (here / "output/en/report.html").read_text(encoding="utf-8")


def test_winning_gold_changes_the_games_and_both_books_together(here, first):
    edit(here, "winning_gold: 10", "winning_gold: 13")
    build(papers=["a4"], games=6, jobs=1)
    for language, gold in (("en", "{} gold"), ("es", "{} de oro")):
        before, after = (
            text_of(folder / f"output/{language}/rulebook-a4.pdf").casefold()
            for folder in (first[0], here)
        )
        assert gold.format(10) in before and gold.format(13) not in before
        assert gold.format(13) in after and gold.format(10) not in after
    reports = [json.loads((each / "output/report.json").read_bytes()) for each in (first[0], here)]
    shorter, longer = (sum(f["minutes"]["value"] for f in r["players"].values()) for r in reports)
    assert longer > shorter


def test_without_games_there_is_no_report_and_the_build_says_so(here, cli):
    result = cli("build", "--games", 0, "--lang", "en", "--paper", "a4", "--jobs", 1)
    assert result.status == 0
    assert "the deck is unproven" in result.out
    assert not any("report" in name for name in visible(here / "output"))


def test_a_deck_whose_games_fail_stops_the_build(here):
    before = files_in(here / "output")
    (here / "cards.yaml").write_text(ENDLESS, encoding="utf-8")
    with pytest.raises(DeckError) as failure:
        build(**SMALL)
    assert "endless-game" in {problem.code for problem in failure.value.problems}
    assert files_in(here / "output") == before


def test_a_first_build_that_fails_leaves_no_folder(here, cli):
    edit(here, "gives: {gold: 2}", "gives: {gold: 2}\n    needs: {fishing: 1}")
    assert cli("build", "--out", "new").status == 1
    assert not (here / "new").exists()


def test_a_disk_that_fills_at_the_last_page_leaves_the_last_output_whole(here, cli, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device", "index.html")

    before = files_in(here / "output")
    monkeypatch.setattr(pipeline, "write_index", full)
    result = cli("build", "--games", 0, "--lang", "en", "--paper", "a4", "--jobs", 1)
    assert result.status == 1
    assert result.err.startswith("Error: index.html: No space left on device.")
    assert files_in(here / "output") == before


@pytest.mark.parametrize(
    ("wrong", "status"),
    [(("--lang", "fr"), 2), (("--paper", "a5"), 2), (("--out", "cards.yaml"), 1)],
)
def test_bad_options_get_a_plain_error(here, cli, wrong, status):
    result = cli("build", *wrong)
    assert result.status == status
    assert wrong[1] in result.err


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_shows_progress_and_an_interruption_leaves_nothing_behind(here, number):
    import pty

    before, (ours, theirs), shown = files_in(here / "output"), pty.openpty(), b""
    with subprocess.Popen(
        [*COMMAND, "build", "--games", "1000000", "--jobs", "2", "--lang", "en"],
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        while b"Playing games" not in shown and (more := heard(ours)):
            shown += more
        # A terminal's Ctrl-C goes to the workers too.
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
        # The terminal closes only once the last worker has gone.
        while more := heard(ours):
            shown += more
    os.close(ours)
    assert b"Playing games" in shown and b"Traceback" not in shown
    assert process.returncode == 128 + number
    assert files_in(here / "output") == before
    assert not list((here / "output").glob("*work*"))


def heard(terminal):
    try:
        return os.read(terminal, 4096)
    except OSError:
        return b""

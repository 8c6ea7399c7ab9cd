import pytest

from musket_print.tuning.search import Tuner
from tests.playtests import ENDLESS
from tests.tuning.projects import CARDS, FAIR, skewed

QUICK = ("--games", 160, "--jobs", 1)


def text_in(folder):
    return (folder / "cards.yaml").read_text(encoding="utf-8")


def test_it_prints_a_diff_and_the_reason_and_writes_nothing(cli, tmp_path):
    skewed(tmp_path)
    result = cli("tune", tmp_path, *QUICK)
    assert result.status == 0
    assert "\n+    passive: {gain: {gold: 1}}   # surely fine\n" in result.out
    assert "For ship_gap (Dhow, " in result.out
    assert "dhow: passive.gain.gold 5 -> 1" in result.out
    assert "No target is missed." in result.out
    assert [path.name for path in tmp_path.iterdir()] == ["cards.yaml"]
    assert text_in(tmp_path) == CARDS


def test_apply_changes_the_number_and_nothing_else(cli, tmp_path):
    skewed(tmp_path)
    assert cli("tune", tmp_path, *QUICK, "--apply").status == 0
    assert text_in(tmp_path) == FAIR
    assert "Nothing to propose." in cli("tune", tmp_path, *QUICK).out


def test_ctrl_c_shows_the_best_so_far_and_writes_nothing(cli, tmp_path, monkeypatch):
    def interrupt(_search):
        raise KeyboardInterrupt

    skewed(tmp_path)
    monkeypatch.setattr(Tuner, "_simplify", interrupt)
    result = cli("tune", tmp_path, *QUICK, "--apply")
    assert (result.status, text_in(tmp_path)) == (130, CARDS)
    assert "best so far" in result.out and "5 -> 1" in result.out
    assert "make them yourself" in result.out and "--apply" not in result.out


def test_ctrl_c_before_any_edit_does_not_read_as_a_sound_deck(cli, tmp_path, monkeypatch):
    def interrupt(_search):
        raise KeyboardInterrupt

    skewed(tmp_path)
    monkeypatch.setattr(Tuner, "_improve", interrupt)
    out = cli("tune", tmp_path, *QUICK).out
    assert "Stopped before any edit was found." in out and "Still missed" in out
    assert "Nothing to propose" not in out


def test_a_few_games_are_not_taken_for_proof(cli, tmp_path):
    skewed(tmp_path, FAIR)
    assert "may be met or missed" in cli("tune", tmp_path, "--games", 20, "--jobs", 1).out


def test_a_spreadsheet_is_left_alone_and_its_cells_are_listed(cli, tmp_path):
    head = FAIR.partition("cards:\n")[0].replace("ship_gap: 8%", "max_strength: 15%")
    sheet = "id,type,name,gives,copies,locked\n"
    sheet += "whale,catch,Whale,9 gold,3,\ntimber,resource,Timber,1 wood,50,yes\n"
    (tmp_path / "cards.csv").write_text(sheet, encoding="utf-8")
    skewed(tmp_path, head + "cards: cards.csv\n")
    result = cli("tune", tmp_path, *QUICK, "--apply")
    assert "cards.csv:D2: change whale's gives" in result.out
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == sheet


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (CARDS.replace("targets: {ship_gap: 8%}\n", ""), "no-targets"),
        (ENDLESS + "targets: {seat_gap: 3%}\n", "endless-game"),
    ],
    ids=["no targets", "endless"],
)
def test_a_deck_that_cannot_be_tuned_says_why(cli, tmp_path, text, code):
    skewed(tmp_path, text)
    result = cli("tune", tmp_path, *QUICK)
    assert result.status == 1 and f"error[{code}]" in result.err


def test_with_no_time_it_claims_nothing(cli, tmp_path):
    skewed(tmp_path)
    out = cli("tune", tmp_path, *QUICK, "--minutes", 0).out
    assert "Time ran out" in out and "No target is missed" not in out


def test_it_speaks_spanish(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    skewed(tmp_path)
    monkeypatch.setattr(Tuner, "_improve", lambda _tuner: False)
    out = cli("tune", tmp_path, *QUICK).out
    assert "Ningún otro cambio ha servido." in out
    assert "Sigue sin cumplirse ship_gap (Dhow, " in out and " jugadores)" in out

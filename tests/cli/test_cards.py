import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from musket_print.cli.cards import Flip, LayoutChoice
from musket_print.render.sheets.imposition import FLIPS, LAYOUTS
from musket_print.storage.output import staged
from tests.small_game import COPIES, SHIPS, edit, paint_back, small_game

ONE_FILE = ("--lang", "en", "--paper", "a4")
DEARER = ("cost: {wood: 1}", "cost: {wood: 2}")
HERE = Path()


@pytest.fixture(autouse=True)
def game(tmp_path, monkeypatch):
    small_game(tmp_path / "game")
    monkeypatch.chdir(tmp_path / "game")


@pytest.fixture
def cards(cli):
    def run(*arguments):
        result = cli("cards", *arguments, *ONE_FILE)
        assert result.status == 0, result.err
        return result.out

    return run


def files(folder="output"):
    return json.loads(Path(folder, "manifest.json").read_bytes())["files"]


def reprinted():
    [entry] = files("output/reprint")
    return Counter(card["id"] for card in entry["cards"] if card["side"] == "front")


def test_the_command_offers_every_layout_and_flip():
    assert (tuple(LayoutChoice), tuple(Flip)) == (LAYOUTS, FLIPS)


def test_the_options_reach_the_sheets(cards):
    said = cards("--layout", "bleed", "--flip", "short", "--back-offset", "-2.54,0", "--players", 2)
    assert said == "output/en/cards-a4.pdf: 9 cards on 2 sheets\n"
    cards_placed = files()[0]["cards"]
    front, back = cards_placed[3]["trim"], cards_placed[8]["trim"]
    assert back[:2] == pytest.approx([front[0] - 7.2, front[1]], abs=0.01)


def test_one_file_leaves_the_manifest_true_for_the_others(cli, cards):
    cli("cards")
    Path("output/es/cards-a4.pdf").unlink()
    Path("output/es/cards-letter.pdf").write_bytes(b"my own")
    cards("--layout", "fronts")
    listed = [(entry["path"], entry["layout"]) for entry in files()]
    assert listed == [("en/cards-a4.pdf", "fronts"), ("en/cards-letter.pdf", "duplex")]
    for entry in files():
        assert sha256(Path("output", entry["path"]).read_bytes()).hexdigest() == entry["sha256"]


@pytest.mark.parametrize(
    "name", ["鱈", "W" * 200, "Cod}\n    art: lost.svg\n    flavour: {es: a, en: b"]
)
def test_a_card_that_cannot_be_drawn_stops_the_print(cli, name):
    edit(HERE, "en: Cod", f"en: {name}")
    result = cli("cards")
    assert result.status == 1
    assert "cards.yaml:2" in result.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--back-offset 1", "two numbers"),
        ("--back-offset 1,5,2,5", "decimals with a point"),
        ("--back-offset 0,11", "between -10 and 10"),
        ("--lang fr", 'no language "fr"'),
        ("--only timbre", 'Did you mean "timber"'),
        ("--only cod --changed-since 1.0", "not both"),
        ("--changed-since 1.0", "No version has been built"),
        ("--changed-since cards.yaml", "not valid JSON"),
        (". .", "Give one DECK"),
        ("--profile shop.icc", "only for `--layout press`"),
        ("--first back", "only for the press and single"),
        ("--layout press --back-offset 1,1", "lines up its own backs"),
        ("--layout press --profile cards.yaml", "not an ICC profile"),
    ],
)
def test_wrong_usage_says_why_and_writes_nothing(cli, arguments, message):
    result = cli("cards", *arguments.split())
    assert (result.status, message in result.err) == (2, True)
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "--only gun sloop",
        "--only gun --only sloop gun",
        "--only gun,sloop",
        ". --only gun sloop",
        "cards.yaml --only gun sloop",
        "--only gun sloop ../game",
    ],
)
def test_only_takes_several_ids(cards, arguments):
    cards(*arguments.split())
    assert reprinted() == {"gun": 2, "sloop": 1}


def test_a_reprint_replaces_the_last_one_and_leaves_the_full_sheets_alone(cli, cards):
    cards()
    full = [Path("output/manifest.json"), Path("output/en/cards-a4.pdf")]
    before = [path.read_bytes() for path in full]
    cli("cards", "--only", "gun")
    cards("--only", "cod")
    assert [path.read_bytes() for path in full] == before
    assert list(Path("output/reprint").rglob("*.pdf")) == [Path("output/reprint/en/cards-a4.pdf")]


@pytest.mark.parametrize("since", ["1.0", "v1.0", "output/manifest.json", "output"])
def test_a_changed_cost_reprints_that_cards_copies(cards, since):
    cards()
    edit(HERE, *DEARER)
    edit(HERE, '"1.0"', '"1.1"')
    said = cards("--changed-since", since)
    assert reprinted() == {"gun": 2}
    assert said.endswith("Take 2 old cards out of the sleeves (en):\n  2 × Gun (gun)\n")


def test_one_more_copy_prints_one(cards):
    cards()
    edit(HERE, "copies: 2", "copies: 3")
    assert "sleeves" not in cards("--changed-since", "1.0")
    assert reprinted() == {"gun": 1}


def test_one_copy_fewer_prints_nothing_and_names_it(cards):
    cards()
    edit(HERE, "3: 1, 4: 1", "3: 1")
    said = cards("--changed-since", "1.0")
    assert "Nothing to print" in said
    assert "1 × Timber (timber, marked 4)" in said


@pytest.mark.parametrize(
    "change", [('"1.0"', '"2.0"'), ("id: cod", "id: codfish"), ("es: Bacalao", "es: Merluza")]
)
def test_what_leaves_the_cards_looking_the_same_prints_nothing(cards, change):
    cards()
    edit(HERE, *change)
    assert (
        cards("--changed-since", "1.0") == "Nothing to print: no card is new or looks different.\n"
    )
    assert not Path("output/reprint").exists()


def test_a_renamed_card_is_taken_out_by_its_old_name(cards):
    cards()
    edit(HERE, "en: Cod", "en: Hake")
    assert "1 × Cod (cod)" in cards("--changed-since", "1.0")


def test_a_changed_back_reprints_its_pile_unless_backs_are_not_printed(cards):
    cards()
    paint_back(HERE, "ship", "#008000")
    assert "Nothing to print" in cards("--changed-since", "1.0", "--layout", "fronts")
    cards("--changed-since", "1.0")
    assert reprinted() == SHIPS


def test_low_ink_is_no_change_but_a_mismatch_is_pointed_out(cards):
    cards("--low-ink")
    edit(HERE, *DEARER)
    assert "printed with --low-ink" in cards("--changed-since", "1.0")
    assert reprinted() == {"gun": 2}


def test_more_players_add_their_cards_and_fewer_take_none_out(cards):
    cards("--players", 3)
    assert "sleeves" not in cards("--changed-since", "1.0", "--players", 2)
    cards("--changed-since", "1.0")
    assert reprinted() == {"timber": 1}


def test_a_reprint_can_follow_a_reprint(cards):
    cards()
    edit(HERE, *DEARER)
    cards("--changed-since", "1.0")
    edit(HERE, "gold: 3", "gold: 4")
    cards("--changed-since", "output/reprint/manifest.json")
    assert reprinted() == {"cod": 1}


def test_a_few_lost_cards_are_nothing_to_compare_with(cli, cards):
    cards("--only", "cod")
    result = cli("cards", "--changed-since", "output/reprint/manifest.json")
    assert (result.status, "`--only` reprint" in result.err) == (2, True)


def test_a_version_outlives_later_builds(cli, cards):
    cards()
    edit(HERE, *DEARER)
    edit(HERE, '"1.0"', '"1.1"')
    cards()
    with staged(Path("output"), "build", sweep=True):
        pass
    cards("--changed-since", "1.0")
    assert reprinted() == {"gun": 2}
    assert "Built so far: 1.0, 1.1." in cli("cards", "--changed-since", "0.9").err


def test_a_version_built_twice_compares_with_the_last_and_offers_the_first(cards):
    cards()
    edit(HERE, *DEARER)
    cards()
    cards()
    said = cards("--changed-since", "1.0")
    assert "Nothing to print" in said
    assert "built 2 times" in said
    cards("--changed-since", said.splitlines()[-1].split()[0])
    assert reprinted() == {"gun": 2}


def test_a_language_that_was_never_printed_is_left_out(cli, cards):
    cards()
    edit(HERE, *DEARER)
    assert "no cards in es" in cli("cards", "--changed-since", "1.0", "--paper", "a4").out
    assert reprinted() == {"gun": 2}


def test_papers_that_hold_different_cards_must_be_told_apart(cli, cards):
    cli("cards", "--lang", "en")
    edit(HERE, "title: Skiff", "title: Dinghy")
    cli("cards", "--lang", "en", "--paper", "letter")
    assert "--paper" in cli("cards", "--changed-since", "output/manifest.json").err
    cards("--changed-since", "output/manifest.json")
    assert reprinted() == COPIES


def test_a_version_that_was_never_built_can_be_recorded_later(cli, tmp_path):
    home = small_game(tmp_path / "late").path.parent
    (home / "old.yaml").write_bytes((home / "cards.yaml").read_bytes())
    quick = ("--lang", "en", "--paper", "a4")
    reprint = ("cards", home, "--changed-since", "1.0", *quick)
    assert "run `cards` on its cards.yaml" in cli(*reprint).err
    assert cli("cards", home / "old.yaml", *quick).status == 0
    assert cli(*reprint).status == 0


def add_a_set():
    edit(HERE, "resources:", "sets: {storm: {name: {es: Tormenta, en: Storm}}}\nresources:")
    edit(HERE, "cost: {wood: 1}", "cost: {wood: 1}\n    set: storm")


def fronts(folder):
    return Counter(card["id"] for card in files(folder)[0]["cards"] if card["side"] == "front")


def test_a_set_prints_alone_and_has_its_own_reprints(cli, cards):
    add_a_set()
    cards()
    assert cards("--set", "storm") == "output/sets/storm/en/cards-a4.pdf: 2 cards on 1 sheet\n"
    assert (fronts("output/sets/storm"), fronts("output")["gun"]) == ({"gun": 2}, 0)
    edit(HERE, "copies: 2", "copies: 3")
    cards("--set", "storm", "--changed-since", "1.0")
    assert fronts("output/sets/storm/reprint") == {"gun": 1}
    cards("--only", "gun")
    assert reprinted() == {"gun": 3}
    assert 'Did you mean "storm"' in cli("cards", "--set", "strom").err


@pytest.mark.parametrize(("paper", "said"), [("a3", "on 1 sheet"), ("legal", "on 2 sheets")])
def test_larger_papers_are_printed_on_request(cli, paper, said):
    assert cli("cards", "--lang", "en", "--paper", paper).out.strip().endswith(said)
    assert [path.name for path in Path("output/en").iterdir()] == [f"cards-{paper}.pdf"]


@pytest.mark.parametrize(
    "field", ["text: {es: Canta, en: Sing}", "frame: plain", "illustrator: Ana"]
)
def test_a_cards_own_text_frame_or_credit_reprints_it(cards, field):
    cards()
    edit(HERE, "gives: {gold: 3}", f"gives: {{gold: 3}}\n    {field}")
    cards("--changed-since", "1.0")
    assert reprinted() == {"cod": 1}


def test_a_print_by_release_1_is_reprinted_whole_and_the_reason_is_given(cards):
    """The manifest is frozen: release 1.0 wrote it for this game."""
    said = cards("--changed-since", Path(__file__).with_name("small-game-1.0-manifest.json"))
    assert reprinted() == COPIES
    assert "Every card looks different" in said

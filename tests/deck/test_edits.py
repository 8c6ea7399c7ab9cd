import difflib
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.edits import Edit, apply_edits, cells_to_change, edited, edited_text
from musket_print.deck.loading import read_deck
from musket_print.deck.problems import DeckError

CHEAPER = [Edit("long-gun", "cost.iron", 1)]
FIELDS = {
    "timber": ["gives.iron", "copies.2", "copies.4"],
    "swivel-gun": ["copies.2", "copies.3", "cost.wood", "passive.plunder.taken"],
    "long-gun": ["copies.2", "copies.4", "trade_in.cost.iron", "passive.slots.hold"],
    "swordfish": ["needs.fishing", "needs.attack", "copies.2"],
    "quartermaster": ["passive.if.crew", "passive.gain.wood", "copies.3", "cost.gold"],
    "sloop": ["passive.gain.wood", "passive.if.crew"],
}
TARGETS = [(card, field) for card, fields in FIELDS.items() for field in fields]


def new_lines(deck, *edits):
    old, new = edited_text(deck, edits)
    return [
        line[2:] for line in difflib.ndiff(old.splitlines(), new.splitlines()) if line[0] == "+"
    ]


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (Edit("long-gun", "cost.iron", 1), "    cost: {iron: 1}"),
        (Edit("long-gun", "cost.wood", 3), "    cost: {iron: 2, wood: 3}"),
        (Edit("long-gun", "copies.2", 3), "    copies: 3  # at every player count"),
        (Edit("long-gun", "copies.4", 1), "    copies: {2: 2, 4: 1}  # at every player count"),
        (Edit("swivel-gun", "copies.2", 4), "    copies: 4"),
        (Edit("swivel-gun", "copies.3", 2), "    copies: {2: 1, 3: 2}"),
        (Edit("sloop", "passive.if.crew", 2), "    passive: {gain: {wood: 1}, if: {crew: 2}}"),
    ],
)
def test_an_edit_changes_one_line(clean, edit, line):
    assert new_lines(clean, edit) == [line]


@pytest.mark.parametrize(
    "cost",
    ["\n      iron: 2  # dear", "", " {}", " {iron: 2,}", " null", " {iron: 2  # dear\n      }"],
)
def test_an_amount_is_added_however_its_holder_is_written(sample, cost):
    apply_edits(sample.change(" {iron: 2}", cost).load(), [Edit("long-gun", "cost.wood", 3)])
    assert sample.load().card["long-gun"].cost["wood"] == 3
    assert sample.file.read_text("utf-8").count("#") == sample.text.count("#")


def test_a_key_is_added_after_a_block_of_text(sample):
    sample.change("Counts every barrel twice.\n    locked: true", ">\n        Counts.\n")
    assert new_lines(sample.load(), Edit("quartermaster", "copies.2", 2)) == ["    copies: 2"]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(TARGETS), st.integers(0, 3)), max_size=5))
def test_the_new_text_reads_as_the_edited_deck(clean, changes):
    edits = [Edit(card, field, value) for (card, field), value in changes]
    assert read_deck(edited_text(clean, edits)[1], clean.path) == edited(clean, edits)


@pytest.mark.parametrize(
    ("encoding", "form"), [("utf-8-sig", "NFD"), ("utf-16", "NFC"), ("cp1252", "NFC")]
)
def test_saving_keeps_every_other_byte(sample, encoding, form):
    def saved(text):
        return normalize(form, text).replace("\n", "\r\n").encode(encoding)

    sample.file.write_bytes(saved(sample.text))
    apply_edits(sample.load(), [*CHEAPER, Edit("quartermaster", "copies.2", 2)])
    wanted = sample.text.replace("cost: {iron: 2}", "cost: {iron: 1}") + "    copies: 2\n"
    assert sample.file.read_bytes() == saved(wanted)
    assert sorted(path.name for path in sample.folder.iterdir()) == ["art", "cards.yaml"]


def test_a_file_that_changed_meanwhile_is_left_alone(sample):
    deck = sample.load()
    sample.change("game:", "# mine\ngame:")
    with pytest.raises(DeckError, match="file-changed"):
        apply_edits(deck, CHEAPER)
    assert sample.file.read_text("utf-8") == sample.text


def test_a_value_that_two_cards_share_is_left_alone(sample):
    sample.change("cost: {iron: 1}\n", "cost: &gun {iron: 1}\n").change("{iron: 2}", "*gun")
    with pytest.raises(DeckError, match="shared-value"):
        apply_edits(sample.load(), [Edit("long-gun", "cost.iron", 3)])
    assert sample.file.read_text("utf-8") == sample.text


@pytest.mark.parametrize(
    "edit",
    [
        Edit("nobody", "cost.gold", 1),
        Edit("sloop", "cost.gold", 1),
        Edit("timber", "trade_in.cost.iron", 1),
        Edit("timber", "copies.5", 1),
    ],
)
def test_an_edit_must_name_what_is_there(clean, edit):
    with pytest.raises(ValueError, match=edit.card):
        edited(clean, [edit])


def test_a_spreadsheet_gets_a_list_of_cells_and_is_never_written(sheet_sample):
    deck = sheet_sample.load()
    before = deck.sheet.read_bytes()
    edits = [*CHEAPER, Edit("long-gun", "cost.wood", 2), Edit("timber", "copies.3", 0)]
    edits += [Edit("long-gun", "passive.slots.hold", 2), Edit("sloop", "passive.gain.wood", 2)]
    assert [(each.place.cell, each.old, each.new) for each in cells_to_change(deck, edits)] == [
        ("F4", "2 iron", "1 iron, 2 wood"),
        ("L2", "1", "0"),
        ("J4", "slots 1 hold", "You have room for 2 more cards in your hold."),
    ]
    apply_edits(deck, edits)
    assert deck.sheet.read_bytes() == before
    assert sheet_sample.load().ship["sloop"].passive.gain == {"wood": 2}


def test_cells_follow_the_designers_own_columns(sheet_sample):
    rows = "id,type,name es,name en,Hierro,copias\ngun,upgrade,a,b,2,\n"
    (sheet_sample.folder / "cards.csv").write_bytes(rows.encode())
    edits = [Edit("gun", "cost.iron", 1), Edit("gun", "copies.4", 1)]
    assert [str(change) for change in cells_to_change(sheet_sample.load(), edits)] == [
        'cards.csv:E2: change gun\'s Hierro from "2" to "1"',
        'cards.csv:2: add a column "copies 4", with "1" for gun',
        'cards.csv:F2: change gun\'s copias from "" to "1"',
    ]

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from musket_print.deck.problems import UsageError
from musket_print.render.paper import MM
from musket_print.render.sheets.imposition import SheetOptions, bleeds, plan_sheet
from musket_print.render.sheets.pages import footer_area

POKER = (180, 252)


def plan(paper="a4", card=POKER, **options):
    return plan_sheet(card, paper, SheetOptions(**options))


def corner(slot):
    return pytest.approx((slot.trim.x / MM, slot.trim.y / MM))


@pytest.mark.parametrize(("paper", "margins"), [("a4", (9.75, 15.15)), ("letter", (12.7, 6.35))])
def test_nine_poker_cards_touch_in_the_middle_of_the_page(paper, margins):
    sheet = plan(paper)
    assert len(sheet.fronts) == 9
    assert corner(sheet.fronts[6]) == margins
    assert corner(sheet.fronts[2]) == (margins[0] + 127, margins[1] + 177.8)


@pytest.mark.parametrize(
    ("layout", "a4", "letter"), [("fronts", 9, 9), ("gutterfold", 4, 4), ("bleed", 8, 6)]
)
def test_cards_on_a_sheet(layout, a4, letter):
    assert [len(plan(paper, layout=layout).fronts) for paper in ("a4", "letter")] == [a4, letter]


def test_a_long_edge_flip_reverses_the_columns():
    sheet = plan()
    assert sheet.backs[0].trim == pytest.approx(sheet.fronts[2].trim)
    assert not sheet.backs[0].turned


def test_a_short_edge_flip_reverses_the_rows_and_turns_the_backs():
    sheet = plan(flip="short")
    assert sheet.backs[0].trim == pytest.approx(sheet.fronts[6].trim)
    assert sheet.backs[0].turned


def test_landscape_swaps_the_two_flips():
    assert plan(layout="bleed", flip="long").backs[0].turned
    assert not plan(layout="bleed", flip="short").backs[0].turned


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_offset_moves_backs_right_and_up_on_their_own_page(flip):
    plain, moved = plan(flip=flip), plan(flip=flip, back_offset=(1.5, -2))
    assert moved.fronts == plain.fronts
    for before, after in zip(plain.backs, moved.backs, strict=True):
        assert corner(after) == (before.trim.x / MM + 1.5, before.trim.y / MM - 2)


def test_gutterfold_cards_lie_two_millimetres_from_the_fold():
    sheet = plan(layout="gutterfold")
    assert sheet.fronts[0].trim.y - sheet.fold == pytest.approx(2 * MM)
    assert sheet.fold - sheet.backs[0].trim.top == pytest.approx(2 * MM)


def test_the_footer_goes_where_there_is_room():
    assert footer_area(plan("a4")).angle == 0
    assert footer_area(plan("letter")).angle == 90
    assert footer_area(plan("a4", layout="bleed")) is None


@given(
    st.tuples(st.floats(40, 100), st.floats(55, 130)),
    st.sampled_from(["a4", "letter"]),
    st.sampled_from(["duplex", "fronts", "gutterfold", "bleed"]),
    st.sampled_from(["long", "short"]),
)
def test_cards_of_any_size_keep_clear_of_the_margin_and_of_each_other(size, paper, layout, flip):
    sheet = plan(paper, (size[0] * MM, size[1] * MM), layout=layout, flip=flip)
    for trim, _ in sheet.fronts + sheet.backs:
        assert min(trim.x, trim.y, sheet.page[0] - trim.right, sheet.page[1] - trim.top) > 6.2 * MM
    gap = 6.35 * MM if layout == "bleed" else 0
    one_page = sheet.fronts + (() if sheet.two_sided else sheet.backs)
    for (a, _), (b, _) in combinations(one_page, 2):
        assert max(a.x - b.right, b.x - a.right, a.y - b.top, b.y - a.top) > gap - 1e-6


def test_a_card_too_large_for_the_layout_is_refused():
    with pytest.raises(UsageError, match="100 × 150 mm does not fit a4 paper in the gutterfold"):
        plan(card=(100 * MM, 150 * MM), layout="gutterfold")


@pytest.mark.parametrize(
    "options",
    [{"layout": "poster"}, {"flip": "up"}, {"players": 5}, {"back_offset": (0, float("nan"))}],
)
def test_impossible_options_are_refused(options):
    with pytest.raises(UsageError):
        SheetOptions(**options)


def test_a_card_bleeds_only_where_it_has_no_neighbour_and_the_printer_reaches():
    sheet = plan("letter", flip="short")
    first, second, _, fourth = bleeds(sheet.fronts[:4], 5, sheet.printable)
    assert first == pytest.approx((5, 0, 0, 1.35 * MM))
    assert (second[:3], fourth) == ((0, 5, 0), (5, 5, 5, 0))
    # Upside down and at the foot of the page, its back has the paper's edge above it too.
    assert bleeds(sheet.backs[:4], 5, sheet.printable)[0] == pytest.approx((0, 0, 5, 1.35 * MM))

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.phrases import plain
from musket_print.deck.problems import DeckError
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.places import CARD_PLACES
from musket_print.render.theme import CARD_SIZES
from musket_print.text.passives import passive_sentence
from tests.cards_drawn import letters_of, painter_for, text_in, write
from tests.decks import card, passive, ship, trade_in, words

SAFE = 9
MATE = card(
    "Mate",
    "crew",
    gives={"attack": 7, "fishing": 5},
    cost={"gold": 6},
    needs={"crew": 2},
    passive=passive("sale", gain={"wood": 1}),
    flavour=words("AT&T <b>counts</b>."),
)


def squeezed(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def painter():
    return painter_for(MATE)


def test_each_part_is_printed_in_its_region(painter):
    letters, regions = letters_of(painter, MATE, mark=4), painter.regions(MATE)
    names = ("gives", "name", "text", "flavour", "cost", "needs", "type", "mark")
    assert [text_in(letters, regions[name]) for name in names] == [
        "75",
        "Mate",
        squeezed(plain(passive_sentence(painter.deck, painter.locale, MATE))),
        "AT&T<b>counts</b>.",
        "6Cost",
        "2+Needs",
        "Crew",
        "4",
    ]
    assert "v1.0" in "".join(letter for letter, _, _ in letters)


def test_the_corners_are_the_authors(painter):
    regions = painter.regions(MATE)
    corners = {
        name: (regions[name].centre[0] < 90, regions[name].centre[1] > 126)
        for name in ("gives", "cost", "needs", "type", "mark")
    }
    assert corners.pop("gives") == (True, True)
    assert list(corners.values()) == [(True, False), (True, False), (False, False), (False, False)]
    assert regions["gives"].right < 48


def test_an_unmarked_copy_has_no_figure(painter):
    assert text_in(letters_of(painter, MATE), painter.regions(MATE)["mark"]) == ""


def test_a_trade_in_names_the_old_card():
    sail = card("Sail", "upgrade", trade_in=trade_in("Oar"))
    painter = painter_for(card("Oar", "upgrade"), sail)
    assert "Oar" in text_in(letters_of(painter, sail), painter.regions(sail)["trade_in"])


def test_the_picture_takes_the_room_that_text_leaves(painter):
    bare = replace(MATE, passive=None, flavour=words(""))
    assert painter.regions(bare)["picture"].height > painter.regions(MATE)["picture"].height + 25


def test_a_ship_shows_the_slots_that_the_rules_give():
    raft = ship("raft")
    painter = painter_for(ships=[raft], resource_slots=9, catch_slots=5, hold_size=4)
    letters, regions = letters_of(painter, raft), painter.regions(raft)
    shown = [text_in(letters, regions[name]) for name in ("resource_slots", "hold", "catch_slots")]
    assert shown == ["Resources×9", "Hold×4", "Catches×5"]


@pytest.mark.parametrize("size", [*CARD_SIZES, "100 x 140", "poker landscape"])
@pytest.mark.parametrize("frame", ["classic", "full-art", "plain"])
def test_the_shipped_deck_fits_every_frame_and_size(shipped, tmp_path, size, frame):
    write(tmp_path, "templates/theme.yaml", f"card_size: {size}\nframe: {frame}")
    sized = replace(shipped, project=replace(shipped.project, folder=tmp_path))
    assert [CardPainter(sized, language).problems() for language in ("es", "en")] == [[], []]


def test_own_text_prints_below_the_effects_with_its_styles_breaks_and_icons(painter):
    item = replace(MATE, text=words("**Roll** a *die*.\nWin 3 {gold}."))
    regions, letters = painter.regions(item), letters_of(painter, item)
    assert regions["passive"].y >= regions["own_text"].top > regions["own_text"].y
    assert regions["own_text"].y >= regions["flavour"].top
    assert text_in(letters, regions["own_text"]) == "Rolladie.Win3."
    rows = {letter: box[1] for letter, _, box in letters}
    assert rows["R"] > rows["W"] + 7
    others = ["Roll a *die*.\nWin 3 {gold}.", "**Roll** a die.\nWin 3 {gold}."]
    others.append("**Roll** a *die*.\nWin 3 {wood}.")
    prints = {painter.fingerprint(replace(item, text=words(text))) for text in others}
    assert len(prints | {painter.fingerprint(item)}) == 4


def test_a_loss_any_resource_and_a_ships_starting_attributes(painter):
    item = card("a", "upgrade", gives={"attack": 2, "navigation": -1}, cost={"any": 2})
    assert text_in(letters_of(painter, item), painter.regions(item)["gives"]) == "2−1"
    assert painter.fingerprint(item) != painter.fingerprint(replace(item, cost=FrozenDict(wood=2)))
    raft = replace(ship("raft"), gives=FrozenDict(fishing=3))
    assert text_in(letters_of(painter, raft), painter.regions(raft)["gives"]) == "3"


def test_a_trade_in_only_is_not_called_free_and_a_need_with_no_icon_is_a_sentence():
    oar = card("Oar", "upgrade")
    sail = card("Sail", "upgrade", trade_in=replace(trade_in("Oar"), only=True), needs={"Oar": 2})
    painter = painter_for(oar, sail)
    letters, regions = letters_of(painter, sail), painter.regions(sail)
    assert text_in(letters, regions["price"]) == "Trade-inonly"
    assert "Oar" in text_in(letters, regions["passive"])
    assert text_in(letters_of(painter, oar), painter.regions(oar)["price"]) == "Nocost"


def test_a_ships_places_lie_in_the_order_that_the_mat_has_them(painter):
    regions = painter.regions(ship("raft"))
    lefts = [regions[place.label].x for place in CARD_PLACES]
    assert lefts == sorted(lefts)
    assert [place.name for place in CARD_PLACES if place.side == "on"] == ["hold"]


@pytest.fixture(scope="module", params=["poker", "mini"])
def sized(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sized")
    write(folder, "templates/theme.yaml", f"card_size: {request.param}")
    return painter_for(folder=folder, language="es", resources=tuple("abcdefgh"))


def prose(most):
    return st.lists(st.text("Wamñi", min_size=1, max_size=12), min_size=1, max_size=most).map(
        " ".join
    )


RESOURCES = st.dictionaries(st.sampled_from("abcdefgh"), st.sampled_from([1, 12, 999]))


@settings(max_examples=40)
@given(name=prose(6), flavour=prose(70), gives=RESOURCES, cost=RESOURCES)
def test_a_card_is_printed_whole_and_legibly_or_refused(sized, name, flavour, gives, cost):
    item = card("a", "upgrade", name=words(name), flavour=words(flavour), gives=gives, cost=cost)
    try:
        letters = letters_of(sized, item, mark=3)
    except DeckError as refusal:
        assert {problem.code for problem in refusal.problems} == {"text-overflow"}
        return
    regions, (width, height) = sized.regions(item), sized.size
    assert text_in(letters, regions["name"]) == squeezed(name)
    assert text_in(letters, regions["flavour"]) == squeezed(flavour)
    for _, size, (left, bottom, right, top) in letters:
        assert size >= 7
        assert min(left, bottom, width - right, height - top) >= SAFE
    parts = [
        regions[part] for part in ("name", "flavour", "gives", "cost", "mark") if part in regions
    ]
    for one, other in combinations(parts, 2):
        across = min(one.right, other.right) - max(one.x, other.x)
        assert min(across, min(one.top, other.top) - max(one.y, other.y)) <= 0


def test_long_text_shrinks_before_it_is_refused(painter):
    def smallest(count):
        item = replace(MATE, flavour=words("Heave ho, my hearties. " * count))
        return min(size for letter, size, _ in letters_of(painter, item) if letter == "H")

    assert smallest(1) > smallest(12) >= 7
    with pytest.raises(DeckError, match=r"flavour of Mate \(en\) does not fit"):
        smallest(60)


def test_line_breaks_and_invisible_characters_in_pasted_text(painter):
    item = replace(MATE, flavour=words("Yo\u200b\u202fho\nho"))
    rows = {round(box[1]) for letter, _, box in letters_of(painter, item) if letter == "o"}
    flavour = painter.regions(item)["flavour"]
    assert len([row for row in rows if flavour.y <= row <= flavour.top]) == 2

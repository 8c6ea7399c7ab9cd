from collections import Counter
from dataclasses import fields
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.keys import RULES_FROM_ONE
from musket_print.deck.passives import TRIGGERS
from musket_print.deck.project import Project
from musket_print.deck.rules import ATTRIBUTES, Rules
from musket_print.render.rulebook.examples.narration import ExampleNarrator
from musket_print.render.rulebook.examples.positions import EXAMPLES, example_scene
from musket_print.text.locale import Locale
from musket_print.text.phrases import plain
from tests.decks import card, deck, passive, ship
from tests.render.rulebook.books import LANGUAGES, book, small

LOCALES = {language: Locale(Project(), language) for language in LANGUAGES}


def told(game, kind, language="en"):
    narrator = ExampleNarrator(game, LOCALES[language], example_scene(game, kind))
    return [plain(phrase) for phrase in (*narrator.steps(), narrator.closing())]


def test_a_hand():
    assert told(small(), "hand") == [
        "Ana plays planks into a resource slot, at no cost.",
        "Ana plays chart, paying with planks. That gives +2 Navigation. The change comes back "
        "in tokens: 2 wood.",
        "Ana now has the 2 Navigation that bell needs, and plays it.",
        "Ana sells cannon and mate for 1 Gold.",
        "In the end, Ana has 1 Gold.",
    ]


def test_an_exchange():
    assert told(small(), "exchange") == [
        "Ben has a card in the hold, so brig does nothing. The passive of ark fires. Ana gains "
        "1 iron.",
        "Ana discards planks and takes 3 wood in tokens.",
        "Ana sells 1 iron and 2 wood for 1 Gold.",
        "Ana cashes bell for 3 Gold.",
        "Ben has the most Attack, and takes a tribute of 1 Gold. They tie in Navigation and "
        "Fishing, and a tie pays no tribute.",
        "In the end, Ana has 6 Gold and Ben has 4 Gold.",
    ]


def test_an_auction():
    assert told(small(), "auction") == [
        "bell is turned over. Nobody may bid for a catch, so it is discarded.",
        "mate is turned over. Ana bids 1. Ben bids 2. Cleo passes. Ana matches the 2, which is "
        "enough with the higher priority. Ben passes. Ana pays the bank 2 Gold. Ana plays mate "
        "with nothing more to pay. That gives +1 Navigation.",
        "chart is turned over. Ana passes. Ben passes. Cleo bids 1. Cleo pays the bank 1 Gold. "
        "Cleo stows chart in the hold.",
        "In the end, Ana has 3 Gold, Ben has 5 Gold and Cleo has 4 Gold.",
    ]


def test_a_combat():
    assert told(small(), "combat") == [
        "Ben attacks Cleo, 1 against 0. Ben takes the difference: 1 Gold.",
        "Ana attacks Ben, 4 against 1. Ben evades: 3 Navigation is more than 2 × 1.",
        "Ana attacks Cleo, 4 against 0. Cleo does not evade: 2 Navigation is exactly 2 × 1, and"
        " no more. The difference is 4, but Ana takes only the most allowed, 3 Gold.",
        "In the end, Ana has 5 Gold, Ben has 4 Gold and Cleo has 2 Gold.",
    ]


def test_the_examples_follow_the_rulings():
    assert "matches" not in told(small(bidding="once_around"), "auction")[0]
    assert (
        "mate, paying with 1 Gold" in told(small(crew_auction_price="bid_plus_cost"), "auction")[0]
    )
    assert "only the most allowed, 2 Gold" in told(small(max_plunder=2), "combat")[-2]
    assert told(small(winning_gold=1), "hand")[-2].endswith("wins the game.")


def test_examples_that_the_deck_cannot_show_are_left_out():
    fish = deck(card("cod", "catch", 20, gives={"gold": 2}, needs={"fishing": 1}))
    anchors = book(fish).anchors()
    assert [anchor for anchor in anchors if anchor.startswith("example-")] == ["example-hand"]


def test_the_shipped_deck_shows_them_all(shipped):
    assert all(example_scene(shipped, name) for name in EXAMPLES)


def amounts(*keys, least=0):
    return st.dictionaries(st.sampled_from(keys), st.integers(1, 4), min_size=least, max_size=2)


GOODS = amounts("gold", "wood", "iron")
OUTCOMES = {"gain": GOODS, "take": GOODS, "rivals_lose": GOODS, "bonus": amounts(*ATTRIBUTES)}
PASSIVES = st.one_of(
    st.none(),
    st.builds(passive, st.sampled_from(TRIGGERS), behind=st.booleans(), **OUTCOMES),
    st.builds(
        passive,
        slots=amounts("resource", "catch", "hold"),
        discount=GOODS,
        plunder=amounts("taken", "suffered"),
    ),
)
FIELDS = {
    "resource": {"gives": amounts("wood", "iron", least=1)},
    "catch": {"gives": amounts("gold", least=1), "needs": amounts(*ATTRIBUTES)},
    "upgrade": {
        "gives": amounts(*ATTRIBUTES),
        "cost": amounts("wood", "iron"),
        "passive": PASSIVES,
    },
    "crew": {
        "gives": amounts(*ATTRIBUTES),
        "cost": amounts("gold"),
        "needs": amounts("crew"),
        "passive": PASSIVES,
    },
}
SETTINGS = {
    field.name: st.integers(int(field.name in RULES_FROM_ONE), 13 if "gold" in field.name else 5)
    if field.type is int
    else st.sampled_from(get_args(field.type))
    for field in fields(Rules)
}


@st.composite
def decks(draw):
    kinds = draw(st.lists(st.sampled_from(list(FIELDS)), min_size=1, max_size=9))
    cards = [
        card(f"c{at}", kind, draw(st.integers(1, 6)), **draw(st.fixed_dictionaries(FIELDS[kind])))
        for at, kind in enumerate(kinds)
    ]
    ships = [
        ship(f"s{at}", **draw(st.fixed_dictionaries({}, optional=OUTCOMES))) for at in range(4)
    ]
    return deck(*cards, ships=ships, **draw(st.fixed_dictionaries({}, optional=SETTINGS)))


@settings(max_examples=80)
@given(decks())
def test_any_deck_gives_examples_that_could_happen(game):
    for kind in EXAMPLES:
        if (scene := example_scene(game, kind)) is None:
            continue
        shown = Counter(
            card_id
            for seat in scene.seats
            for card_id in seat.hand + seat.hold + seat.aboard + seat.resources + seat.catches
        )
        assert shown <= Counter(game.loot(4))
        for seat in scene.seats:
            assert seat.gold < game.rules.winning_gold
            assert len(seat.hold) <= game.rules.hold_size
            assert len(seat.catches) <= game.rules.catch_slots
            assert len(seat.resources) <= game.rules.resource_slots
        for language in LANGUAGES:
            *steps, closing = told(game, kind, language)
            assert steps
            assert "{" not in "".join(steps)
            assert f" {scene.after[0].gold} " in closing

from collections import Counter
from dataclasses import fields, replace
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.keys import RULES_FROM_ONE
from musket_print.deck.locale import Locale
from musket_print.deck.passives import TRIGGERS
from musket_print.deck.phrases import plain
from musket_print.deck.project import Project
from musket_print.deck.rules import ATTRIBUTES, Rules
from musket_print.render.rulebook.examples import EXAMPLES, ExampleNarrator, example_game
from tests.decks import card, deck, passive, ship
from tests.render.rulebook.books import LANGUAGES, book, small

LOCALES = {language: Locale(Project(), language) for language in LANGUAGES}


def told(game, kind, language="en"):
    narrator = ExampleNarrator(game, LOCALES[language], example_game(game, kind))
    return [plain(phrase) for phrase in (*narrator.steps(), narrator.closing())]


def test_a_hand():
    assert told(small(), "hand") == [
        "Ana plays the planks into a resource slot, at no cost.",
        "Ana plays the chart, paying with the planks. That gives +2 navigation. The change comes "
        "back in tokens: 2 wood.",
        "Ana now has 2 navigation, so she can play the bell.",
        "Ana sells the cannon and the gun for 1 gold.",
        "In the end, Ana has 1 gold.",
    ]


def test_an_exchange():
    assert told(small(), "exchange") == [
        "Ben has a card in the hold, so the passive of the brig does nothing. The passive of the "
        "ark triggers. Ana gains 1 iron.",
        "Ana swaps the planks for tokens: 3 wood.",
        "Ana sells 1 iron and 2 wood for 1 gold.",
        "Ana cashes the bell for 3 gold.",
        "Ben leads in attack, and takes 1 gold in tribute. They tie in navigation and fishing, "
        "and a tie pays no tribute.",
        "In the end, Ana has 6 gold and Ben has 4 gold.",
    ]


def test_spanish_names_take_their_articles():
    ships = (ship("Balandra", gain={"gold": 1}), ship("Galeón", gain={"gold": 1}), ship("Coca"))
    [first, *_] = told(replace(small(), ships=ships), "exchange", "es")
    assert "no usa la pasiva del Galeón. Se activa la pasiva de la Balandra." in first


def test_an_auction():
    assert told(small(), "auction") == [
        "They turn over the mate. Ana bids 1. Ben bids 2. Cleo passes. Ana matches the 2, which "
        "is enough as she has priority. Ben passes. Ana pays the bank 2 gold. Ana plays the mate "
        "with nothing more to pay. That gives +1 navigation.",
        "They turn over the chart. Ana passes. Ben passes. Cleo bids 1. Cleo pays the bank 1 "
        "gold. Cleo stows the chart in the hold.",
        "In the end, Ana has 3 gold, Ben has 5 gold and Cleo has 4 gold.",
    ]


def test_a_combat():
    assert told(small(), "combat") == [
        "Ben attacks Cleo, 1 against 0. Ben takes the difference: 1 gold.",
        "Ana attacks Ben, 4 against 1. Ben evades: 3 navigation is more than 2 × 1.",
        "Ana attacks Cleo, 4 against 0. Cleo does not evade: 2 navigation is exactly 2 × 1, not"
        " more. The difference is 4, but Ana takes only the most allowed, 3 gold.",
        "In the end, Ana has 5 gold, Ben has 4 gold and Cleo has 2 gold.",
    ]


def test_the_examples_follow_the_rulings():
    assert "matches" not in told(small(bidding="once_around"), "auction")[0]
    assert (
        "mate, paying with 1 gold" in told(small(crew_auction_price="bid_plus_cost"), "auction")[0]
    )
    assert "only the most allowed, 2 gold" in told(small(max_plunder=2), "combat")[-2]
    assert told(small(winning_gold=1), "hand")[-2].endswith("wins the game.")


def test_examples_that_the_deck_cannot_show_are_left_out():
    fish = deck(card("cod", "catch", 20, gives={"gold": 2}, needs={"fishing": 1}))
    anchors = book(fish).anchors()
    assert [anchor for anchor in anchors if anchor.startswith("example-")] == ["example-hand"]


def test_the_shipped_deck_shows_them_all(shipped):
    assert all(example_game(shipped, name) for name in EXAMPLES)


def amounts(*keys, least=0):
    return st.dictionaries(st.sampled_from(keys), st.integers(1, 4), min_size=least, max_size=2)


GOODS = amounts("gold", "wood", "iron")
OUTCOMES = {"gain": GOODS, "take": GOODS, "rivals_lose": GOODS, "bonus": amounts(*ATTRIBUTES)}
PASSIVES = st.one_of(
    st.none(),
    st.builds(passive, st.sampled_from(TRIGGERS[:7]), behind=st.booleans(), **OUTCOMES),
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
        if (example := example_game(game, kind)) is None:
            continue
        shown = Counter(
            card_id
            for seat in example.seats
            for card_id in seat.hand + seat.hold + seat.aboard + seat.resources + seat.catches
        )
        assert shown <= Counter(game.loot(4))
        for seat in example.seats:
            assert seat.gold < game.rules.winning_gold
            assert len(seat.hold) <= game.rules.hold_size
            assert len(seat.catches) <= game.rules.catch_slots
            assert len(seat.resources) <= game.rules.resource_slots
        for language in LANGUAGES:
            *steps, closing = told(game, kind, language)
            assert steps
            assert "{" not in "".join(steps)
            assert f" {example.after[0].gold} " in closing

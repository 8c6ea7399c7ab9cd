import pytest

from musket_print.checks.playable import deck_faults
from tests.decks import card, deck, passive, trade_in, words

CARGO = card("cargo", "resource", 16, gives={"wood": 1, "iron": 1})
COIN = {"gold": 1}


def outclassed(*cards, **rules):
    found = deck_faults(deck(CARGO, *cards, **rules))
    return {problem.card: problem for problem in found if problem.code == "outclassed"}


def crew(id, copies=1, **fields):
    return card(id, "crew", copies, **{"gives": {"attack": 1}, "cost": COIN} | fields)


def upgrade(id, attack, iron, **fields):
    return card(id, "upgrade", gives={"attack": attack}, cost={"iron": iron}, **fields)


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ({}, {"gives": {"attack": 2}}),
        ({}, {"gives": {"attack": 1, "fishing": 1}}),
        ({}, {"cost": {}}),
        ({"needs": {"crew": 1}}, {}),
        ({}, {"passive": passive("sale", behind=True, gain=COIN)}),
        ({"passive": passive("sale", gain=COIN)}, {"passive": passive("sale", gain={"gold": 2})}),
        (
            {"passive": passive("sale", at_least={"crew": 2}, gain=COIN)},
            {"passive": passive("sale", at_least={"crew": 1}, gain=COIN)},
        ),
    ],
)
def test_a_card_that_is_no_better_in_anything_and_worse_in_one_thing(worse, better):
    (problem,) = outclassed(crew("boy", **worse), crew("bosun", **better)).values()
    assert (problem.severity, problem.card) == ("warning", "boy")
    assert problem.message == "With 2, 3 or 4 players, boy is worse than bosun in every way."


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({}, {}),
        ({}, {"gives": {"fishing": 5}}),
        ({}, {"gives": {"attack": 2}, "cost": {"gold": 2}}),
        ({}, {"gives": {"attack": 2}, "needs": {"crew": 1}}),
        ({"passive": passive(plunder={"taken": 1})}, {"gives": {"attack": 2}}),
        ({"passive": passive("sale", gain=COIN)}, {"passive": passive("played", gain={"gold": 2})}),
        (
            {"passive": passive("sale", gain=COIN)},
            {"passive": passive("sale", behind=True, gain={"gold": 2})},
        ),
    ],
)
def test_twins_and_trade_offs_are_not_worse(one, other):
    assert not outclassed(crew("one", **one), crew("other", **other))


def test_cards_of_different_types_are_not_compared():
    assert not outclassed(crew("boy"), card("gun", "upgrade", gives={"attack": 5}))


def test_the_better_card_must_be_in_the_same_game():
    problem = outclassed(crew("boy"), crew("bosun", {4: 1}, cost={}))["boy"]
    assert problem.message.startswith("With 4 players,")


def test_the_card_named_is_better_at_every_count_named():
    cards = crew("boy"), crew("late", {4: 1}, cost={}), crew("early", gives={"attack": 2})
    assert "than early" in outclassed(*cards)["boy"].message


def test_a_card_that_another_trades_in_is_not_simply_worse():
    swivel, carronade = upgrade("swivel", 1, 1), upgrade("carronade", 2, 1)
    assert list(outclassed(swivel, carronade)) == ["swivel"]
    assert not outclassed(swivel, carronade, upgrade("cannon", 4, 3, trade_in=trade_in("swivel")))


def test_having_a_trade_in_is_a_merit():
    swivel, cannon = upgrade("swivel", 1, 1), upgrade("cannon", 3, 3, trade_in=trade_in("swivel"))
    assert not outclassed(swivel, cannon, upgrade("mortar", 4, 3))
    assert list(outclassed(swivel, cannon, upgrade("mortar", 3, 3))) == ["mortar"]


def test_a_smaller_resource_is_worse_unless_it_saves_room():
    plank = card("plank", "resource", gives={"wood": 1})
    assert list(outclassed(plank)) == ["plank"]
    assert not outclassed(plank, resource_slots_hold="units")


def test_among_5000_cards_only_the_outclassed_one_is_named():
    """Every card's three levels have the same sum, so none of them beats another."""
    levels = [(a, n, 200 - a - n) for a in range(1, 72) for n in range(1, 72)][:4998]
    cards = [
        crew(f"c{a}-{n}", gives={"attack": a, "navigation": n, "fishing": f}) for a, n, f in levels
    ]
    assert list(outclassed(*cards, crew("boy"))) == ["boy"]


def test_a_card_that_beats_many_is_blamed_once_in_their_place():
    fair = [crew(name, gives={name: 1}) for name in ("attack", "navigation", "fishing")]
    hero = crew("hero", gives={"attack": 1, "navigation": 1, "fishing": 1})
    (problem,) = outclassed(*fair, hero).values()
    assert problem.card == "hero"
    assert problem.message.endswith("than 3 cards: attack, navigation and fishing.")
    assert list(outclassed(*fair[:2], hero)) == ["attack", "navigation"]


UPKEEP = passive("round_end", lose=COIN)
DRAW = passive("played", draw=1)


@pytest.mark.parametrize(
    ("one", "other", "worse"),
    [
        ({"gives": {"attack": 1, "fishing": -1}}, {}, ["one"]),
        ({}, {"gives": {"attack": 2, "fishing": -1}}, []),
        ({}, {"gives": {"attack": 2}, "passive": UPKEEP}, []),
        ({"passive": UPKEEP}, {"gives": {"attack": 2}, "passive": UPKEEP}, ["one"]),
        ({}, {"passive": DRAW}, ["one"]),
        ({}, {"passive": passive("played", draw=1, also=(UPKEEP,))}, []),
        ({}, {"passive": passive("played", gain=COIN, who="rivals")}, []),
        ({}, {"passive": passive(bonus={"attack": -1})}, []),
        ({}, {"gives": {"attack": 2}, "needs": {"one": 1}}, []),
        ({"text": words("Sings.")}, {"gives": {"attack": 2}}, []),
        ({}, {"gives": {"attack": 2}, "text": words("Snores.")}, []),
    ],
)
def test_drawbacks_wider_effects_and_texts(one, other, worse):
    assert list(outclassed(crew("one", **one), crew("other", **other))) == worse

from dataclasses import replace

import pytest
from hypothesis import given, settings

from musket_print import load_deck
from musket_print.checks.playable import deck_faults
from musket_print.checks.reach import Reach
from musket_print.engine.events import Played
from tests.decks import card, deck, passive, ship, trade_in, words
from tests.engine.games import FROZEN, random_game
from tests.strategies import decks, player_counts, seeds

FILLER = card("filler", "crew", 16)
PLANK = card("plank", "resource", gives={"wood": 1})
NET = card("net", "upgrade", 2, gives={"fishing": 1}, cost={"wood": 1})
UNITS = {"resource_slots_hold": "units"}


def errors(*cards, **options):
    found = deck_faults(deck(FILLER, *cards, **options))
    return {problem.card: problem.code for problem in found if problem.severity == "error"}


def whale(level):
    return card("whale", "catch", gives={"gold": 5}, needs={"fishing": level})


def gun(**cost):
    return card("gun", "upgrade", gives={"attack": 1}, cost=cost)


def mate(when=None, **effects):
    return card("mate", "crew", passive=passive(when, **effects))


def fleet(**outcomes):
    return [ship("first", **outcomes), *(ship(f"ship-{number}") for number in range(3))]


def test_a_sound_deck_has_no_errors():
    assert [problem for problem in deck_faults(FROZEN) if problem.severity == "error"] == []


def test_a_fault_names_its_card_its_line_and_its_player_counts(tmp_path):
    (tmp_path / "cards.yaml").write_text(
        """format: 1
game: {title: Test, languages: [en]}
resources: {wood: {en: Wood}}
ships: [{id: a, name: {en: A}}, {id: b, name: {en: B}}, {id: c, name: {en: C}}]
cards:
  - {id: angler, type: crew, name: {en: Angler}, gives: {fishing: 1}, copies: {2: 1, 3: 1, 4: 1}}
  - id: whale
    type: catch
    name: {en: Whale}
    gives: {gold: 5}
    needs: {fishing: 3}
    copies: 20
""",
        encoding="utf-8",
    )
    ships, level = deck_faults(load_deck(tmp_path))
    assert (ships.code, level.card, level.line) == ("too-few-ships", "whale", 11)
    assert ships.message == "With 4 players, there are too few ships: the deck has 3."
    assert level.message == (
        "With 2 or 3 players, whale can never be played: it needs fishing 3, "
        "and nobody can have more than 2 first."
    )


def test_too_little_loot_for_the_first_hand():
    (problem,) = deck_faults(deck(card("hand", "crew", {2: 8, 3: 3, 4: 4})))
    assert (problem.severity, problem.message) == (
        "error",
        "With 3 or 4 players, there is too little loot for the first hand: "
        "it takes 12 or 16 cards, and the deck has 11 or 15.",
    )


def test_a_card_is_judged_only_where_it_is_in_the_deck():
    late = replace(whale(1), copies={4: 1})
    (problem,) = deck_faults(deck(FILLER, late))
    assert problem.message.startswith("With 4 players, whale")


def test_levels_add_up_over_copies():
    assert errors(PLANK, NET, whale(2)) == {}
    assert errors(PLANK, NET, whale(3)) == {"whale": "out-of-reach"}


def test_a_card_that_cannot_be_played_helps_no_other():
    assert errors(NET, whale(1)) == {"net": "no-supply", "whale": "out-of-reach"}


def test_a_bonus_gained_in_a_hand_counts_for_catches():
    assert errors(mate("played", bonus={"fishing": 2}), whale(2)) == {}
    assert errors(mate("played", bonus={"fishing": 2}), whale(3)) == {"whale": "out-of-reach"}
    assert errors(mate("sale", bonus={"fishing": 1}), whale(6)) == {}


def test_a_resource_that_comes_back_can_give_its_bonus_again():
    bait = card(
        "bait", "resource", gives={"wood": 1}, passive=passive("played", bonus={"fishing": 1})
    )
    assert errors(bait, whale(2)) == {}


def test_a_bonus_gained_after_the_hands_is_gone_before_any_catch():
    assert errors(whale(1), ships=fleet(bonus={"fishing": 5})) == {"whale": "out-of-reach"}
    assert errors(whale(1), mate("attacked", bonus={"fishing": 5})) == {"whale": "out-of-reach"}


def test_crew_cannot_meet_their_own_requirement():
    assert errors(card("captain", "crew", 5, needs={"crew": 16})) == {}
    assert errors(card("captain", "crew", 5, needs={"crew": 17})) == {"captain": "out-of-reach"}


def test_cards_that_need_each_other_are_both_out_of_reach():
    mine = card("mine", "upgrade", cost={"wood": 1}, passive=passive("sale", gain={"iron": 1}))
    mill = card("mill", "upgrade", cost={"iron": 1}, passive=passive("sale", gain={"wood": 1}))
    assert errors(mill, mine) == {"mine": "no-supply", "mill": "no-supply"}
    assert errors(mill, mine, PLANK) == {}


def test_a_resource_is_supplied_by_cards_ships_and_passives_but_not_by_theft():
    assert errors(gun(wood=9), PLANK) == {}
    assert errors(gun(iron=1), ships=fleet(gain={"iron": 1})) == {}
    assert errors(gun(iron=1), mate("sale", gain={"iron": 1})) == {}
    assert errors(gun(iron=1), mate("sale", take={"iron": 1})) == {"gun": "no-supply"}


def test_a_resource_must_be_supplied_at_each_player_count():
    (problem,) = deck_faults(deck(FILLER, gun(wood=1), replace(PLANK, copies={3: 1})))
    assert problem.message.startswith("With 2 players, gun can never be played: it costs wood")


def test_a_discount_can_stand_in_for_a_resource():
    assert errors(gun(iron=1), mate(discount={"iron": 1})) == {}
    assert errors(gun(iron=2), mate(discount={"iron": 1})) == {"gun": "no-supply"}


def test_a_trade_in_is_another_way_to_play_a_card():
    by_trade = replace(gun(iron=1), trade_in=trade_in("net", wood=1))
    assert errors(by_trade, NET, PLANK) == {}
    assert errors(by_trade, NET) == {"gun": "no-supply", "net": "no-supply"}


def test_when_slots_hold_units_they_must_hold_the_whole_cost():
    assert errors(gun(wood=3), PLANK, **UNITS) == {}
    assert errors(gun(wood=4), PLANK, **UNITS) == {"gun": "no-room"}
    assert errors(gun(wood=4), PLANK, mate(slots={"resource": 1}), **UNITS) == {}
    assert errors(gun(wood=4), PLANK, mate(discount={"wood": 1}), **UNITS) == {}


def test_when_slots_hold_units_a_resource_card_must_fit():
    forest = card("forest", "resource", gives={"wood": 4})
    assert errors(forest) == {}
    assert errors(forest, **UNITS) == {"forest": "no-room"}


@pytest.mark.parametrize("loot", [PLANK, card("sprat", "catch", gives={"gold": 1})])
def test_a_card_needs_a_slot_of_its_kind(loot):
    no_slots = {f"{loot.type}_slots": 0}
    assert errors(loot, **no_slots) == {loot.id: "no-room"}
    assert errors(loot, mate(slots={loot.type: 1}), **no_slots) == {}


def test_nobody_lives_to_pay_as_much_gold_as_wins():
    admiral = card("admiral", "crew", cost={"gold": 10})
    assert errors(admiral) == {"admiral": "too-dear"}
    assert errors(admiral, winning_gold=11) == {}
    assert errors(admiral, win_check="end_of_hand") == {}
    assert errors(admiral, mate(discount={"gold": 1})) == {}


@settings(max_examples=100)
@given(decks(most=5), player_counts, seeds)
def test_whatever_a_game_plays_was_thought_playable(generated, players, seed):
    reach = Reach(generated, players)
    for event in random_game(generated, players, seed).events:
        if type(event) is Played:
            assert event.card in reach.playable
            assert not event.traded or reach.can_trade_in(generated.card[event.card])


def test_a_chain_of_5000_trade_ins_is_followed_to_its_end():
    chain = [
        card(
            f"u{n}",
            "upgrade",
            gives={"attack": 1},
            cost={"iron": 1},
            trade_in=trade_in(f"u{n + 1}"),
        )
        for n in range(4999)
    ]
    assert len(Reach(deck(*chain, card("u4999", "upgrade")), 2).playable) == 5000


def test_one_warning_lists_the_cards_with_a_text_and_none_is_called_unplayable():
    singer = replace(whale(9), id="singer", text=words("Needs nothing on a Sunday."))
    ships = [replace(ship("ghost"), text=words("Boo.")), *fleet()]
    (found,) = deck_faults(deck(FILLER, singer, ships=ships))
    assert (found.severity, found.code) == ("warning", "unsimulated-text")
    assert found.message == "The bots do not play the text of 2 cards: singer and ghost."


def test_a_card_that_only_a_text_could_bring_within_reach_does_not_stop_the_printing():
    smith = card("smith", "crew", text=words("Gain 1 iron."))
    found = deck_faults(deck(FILLER, smith, gun(iron=1)))
    assert [(each.severity, each.code) for each in found][1:] == [("warning", "no-supply")]


def test_any_resource():
    crate = card("crate", "resource", gives={"any": 1})
    assert errors(gun(iron=2), crate) == {}
    assert errors(gun(any=2), PLANK) == {}
    assert errors(gun(any=2)) == {"gun": "no-supply"}
    assert errors(gun(iron=1), mate(discount={"any": 1})) == {}
    assert errors(gun(iron=2), mate(discount={"any": 1})) == {"gun": "no-supply"}
    assert errors(gun(iron=2), crate, resources=("iron", "any")) == {"gun": "no-supply"}


def test_a_ships_starting_levels_count_and_a_drawback_need_not_be_played():
    ships = [replace(each, gives={"fishing": 2}) for each in fleet()]
    clumsy = card("clumsy", "crew", gives={"fishing": -2})
    assert errors(whale(2), clumsy, ships=ships) == {}
    assert errors(whale(3), clumsy, ships=ships) == {"whale": "out-of-reach"}


@pytest.mark.parametrize(
    "helper",
    [
        mate(bonus={"fishing": 3}),
        mate(per="crew", bonus={"fishing": 1}),
        mate(ignore={"fishing": 3}),
        mate("your_turn", bonus={"fishing": 1}),
        mate("round_end", bonus={"fishing": 1}, lasts="game"),
        mate("played", either=(passive(gain={"gold": 1}), passive(bonus={"fishing": 3}))),
        mate("played", gain={"gold": 1}, also=(passive(bonus={"fishing": 3}),)),
        mate("played", recover={"discards": 1}, into="ship"),
        replace(mate("sold", bonus={"fishing": 3}), id="whale-bait", type="catch"),
    ],
)
def test_the_wider_effects_bring_a_card_within_reach(helper):
    assert errors(whale(3), helper) == {}


def test_but_no_further_than_they_go():
    for helper in (mate(per="crew", most=2, bonus={"fishing": 1}), mate(ignore={"fishing": 2})):
        assert errors(whale(3), helper) == {"whale": "out-of-reach"}


def test_any_card_may_need_a_card_or_cost_a_resource():
    cook = card("cook", "crew", needs={"net": 2}, cost={"gold": 1, "wood": 1})
    assert errors(cook, NET, PLANK) == {}
    assert errors(replace(cook, needs={"net": 3}), NET, PLANK) == {"cook": "out-of-reach"}
    assert errors(replace(cook, needs={})) == {"cook": "no-supply"}


def test_a_card_played_only_by_trade_in_needs_its_base():
    better = replace(gun(), trade_in=replace(trade_in("net"), only=True))
    assert errors(better, NET, PLANK) == {}
    assert errors(better, NET) == {"net": "no-supply", "gun": "out-of-reach"}

import pytest

from musket_print.engine.events import Evaded, Plundered
from tests.engine.tables import fight, gold, happened, player, table


def fights(game):
    return [(event.attacker, event.defender) for event in happened(game, Plundered, Evaded)]


@pytest.mark.parametrize(("attack", "taken"), [(2, 1), (3, 2), (4, 3), (5, 3)])
def test_the_attacker_takes_the_difference_up_to_three(attack, taken):
    game = table(player(attack=attack), player(attack=1, gold=5))
    fight(game)
    assert gold(game) == [taken, 5 - taken]


def test_the_most_plunder_is_a_setting():
    assert gold(fight(table(player(attack=9), player(gold=8), max_plunder=5))) == [5, 3]


def test_the_limit_is_for_each_fight():
    assert gold(fight(table(player(attack=9), player(gold=5), player(gold=5)))) == [6, 2, 2]


def test_equal_attack_means_no_fight():
    assert fights(fight(table(player(attack=2, gold=1), player(attack=2, gold=1)))) == []


def test_a_defender_with_no_gold_loses_nothing():
    game = fight(table(player(attack=3), player(gold=0)))
    assert (fights(game), gold(game)) == ([(0, 1)], [0, 0])


def test_a_defender_loses_no_more_than_they_have():
    assert gold(fight(table(player(attack=3), player(gold=2)))) == [2, 0]


def test_more_than_double_navigation_evades():
    game = fight(table(player(attack=2, navigation=2), player(navigation=5, gold=5)))
    assert (happened(game, Evaded), gold(game)) == ([Evaded(0, 1)], [0, 5])


def test_exactly_double_navigation_does_not_evade():
    game = table(player(attack=2, navigation=2), player(navigation=4, gold=5))
    fight(game)
    assert gold(game) == [2, 3]


def test_one_evades_zero_but_zero_does_not():
    game = fight(table(player(attack=1), player(navigation=1, gold=5), player(gold=5)))
    assert gold(game) == [1, 5, 4]


def test_the_evasion_factor_is_a_setting():
    players = player(attack=1, navigation=1), player(navigation=3, gold=5), player(navigation=4)
    assert happened(fight(table(*players, evasion_factor=3)), Evaded) == [Evaded(0, 2)]


def test_two_players_have_one_fight():
    assert fights(fight(table(player(attack=1), player(gold=5)))) == [(0, 1)]


def test_the_left_neighbour_is_attacked_first():
    assert fights(fight(table(player(), player(attack=1), player()))) == [(1, 2), (1, 0)]


def test_players_who_sit_opposite_never_fight():
    game = fight(table(player(attack=1), player(gold=5), player(gold=5), player(gold=5)))
    assert gold(game) == [2, 4, 5, 4]


def test_attackers_go_by_navigation():
    game = fight(table(player(attack=3), player(gold=2), player(attack=3, navigation=1)))
    assert gold(game) == [0, 0, 2]


@pytest.mark.parametrize(("lead", "after"), [(0, [2, 0, 0]), (1, [0, 0, 2]), (2, [0, 0, 2])])
def test_attackers_with_equal_navigation_go_in_turn_order(lead, after):
    game = fight(table(player(attack=3), player(gold=2), player(attack=3), lead=lead))
    assert gold(game) == after


def test_gold_moves_at_once_and_can_be_taken_again():
    players = player(attack=2, navigation=2), player(gold=2), player(attack=5, navigation=1)
    assert gold(fight(table(*players))) == [0, 0, 2]

from random import Random

import pytest

from musket_print.playtest.estimates import Estimate, Ratio, proportion


def ratio_of(pairs):
    ratio = Ratio()
    for amount, count in pairs:
        ratio.add(amount, count)
    return ratio


def test_a_proportion_has_wilsons_interval():
    rate = proportion(81, 263)
    assert (rate.low, rate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_none_and_all_still_leave_room_for_doubt():
    assert proportion(0, 20) == Estimate(0, 0, pytest.approx(0.1611, abs=1e-4))
    assert proportion(20, 20) == Estimate(1, pytest.approx(0.8389, abs=1e-4), 1)
    assert proportion(0, 0) == Estimate(0, 0, 1)


def test_a_mean_has_about_students_interval():
    mean = ratio_of((value, 1) for value in (10, 20, 30, 40, 50)).estimate()
    assert (mean.low, mean.value, mean.high) == pytest.approx((10.37, 30, 49.63), abs=0.3)


@pytest.mark.parametrize("games", [1, 2, 50])
def test_games_that_agree_do_not_make_a_figure_certain(games):
    mean = ratio_of([(2, 1)] * games).estimate()
    assert 0 <= mean.low < mean.value == 2 < mean.high


def test_a_thing_that_never_came_up_may_have_any_value_within_its_bounds():
    assert Ratio().estimate(bounds=(-1, 1)) == Estimate(0, -1, 1)


@pytest.mark.parametrize("games", [30, 100])
def test_the_interval_holds_the_truth_19_times_in_20_though_a_games_counts_go_together(games):
    random, held = Random(games), 0
    for _ in range(1000):
        counts = [random.randint(1, 9) for _ in range(games)]
        found = ratio_of((count * (random.random() < 0.4), count) for count in counts).estimate()
        held += found.low <= 0.4 <= found.high
    assert 920 <= held <= 985


def test_merging_gives_what_adding_gives():
    pairs = [(number % 7, 1 + number % 3) for number in range(30)]
    merged = ratio_of(pairs[11:])
    merged.merge(ratio_of(pairs[:11]))
    assert merged == ratio_of(pairs)

"""Planted pairs: twins that differ only in an effect, which no bot has code for."""

from dataclasses import replace

import pytest

from musket_print.bots.learning import measure_worth
from musket_print.bots.roster import measurements
from musket_print.compiled import is_compiled
from musket_print.playtest.batches import STANDARD, Series, run_series
from musket_print.playtest.report import card_figures
from musket_print.playtest.workers import Workers
from tests.engine.games import FROZEN
from tests.engine.tables import saying

PLAIN = replace(FROZEN, cards=tuple(card for card in FROZEN.cards if not card.passive))
PAIRS = {
    "upkeep": ("{when: round_end, gain: {gold: 2}}", "{when: round_end, lose: {gold: 2}}"),
    "cards": ("{when: played, draw: 3}", "{when: played, discard: {hand: 2}}"),
    "hand size": ("{adjust: {hand_size: 2}}", "{adjust: {hand_size: -2}}"),
    "die": (
        "{when: turn_start, if: {die: 3}, gain: {gold: 1}}",
        "{when: turn_start, if: {die: 3}, lose: {gold: 1}}",
    ),
    "choice": (
        "{when: your_turn, either: [{gain: {gold: 1}}, {lose: {gold: 1}}]}",
        "{when: turn_end, either: [{give: {gold: 1}}, {discard: {crew: 2}}]}",
    ),
    "for each": ("{per: crew, bonus: {attack: 2}}", "{per: crew, bonus: {attack: -2}}"),
    "rivals": (
        "{when: round_end, who: rivals, lose: {gold: 3}}",
        "{when: round_end, who: rivals, gain: {gold: 3}}",
    ),
    "that card": (
        "{when: card_sold, by: rival, of: resource, claim: that, gain: {gold: 1}}",
        "{when: card_played, of: crew, discard: that}",
    ),
    "opening": ("{when: round_start, gain: {gold: 4}}", "{when: round_start, lose: {gold: 4}}"),
    "exception": ("{adjust: {cards_per_gold: -1}}", "{adjust: {cards_per_gold: 2}}"),
}


def with_twins(good, bad):
    twins = [
        saying(text, name, copies=4, gives={"navigation": 1}, cost={"gold": 1})
        for name, text in (("good", good), ("bad", bad))
    ]
    return replace(PLAIN, cards=(*PLAIN.cards, *twins))


@pytest.mark.skipif(not is_compiled(), reason="it takes thousands of games")
@pytest.mark.parametrize("kind", PAIRS)
def test_a_good_effect_is_played_more_and_is_stronger_than_a_drawback(kind):
    work = [(with_twins(*PAIRS[kind]), Series(2, STANDARD, 0, 800))]
    [outcome] = run_series(work, Workers(), refereeing="none")
    good, bad = (card_figures(outcome.totals, name) for name in ("good", "bad"))
    assert good.played.low > bad.played.high + 0.2
    assert good.strength.low > bad.strength.high


def test_an_income_is_measured_in_gold_and_in_its_phase():
    found = measure_worth(with_twins(*PAIRS["upkeep"]), 2, {})
    assert found["good"].exchange + found["good"].exchange_if == pytest.approx(2, abs=0.5)
    assert abs(found["good"].hand) < 0.3
    assert found["bad"].exchange + found["bad"].exchange_if < -0.7


def test_the_order_of_the_cards_does_not_change_what_is_learnt():
    deck = with_twins(*PAIRS["upkeep"])
    assert measurements(replace(deck, cards=deck.cards[::-1]), 2) == measurements(deck, 2)


def test_an_edit_relearns_only_the_effect_that_it_changed():
    basis = with_twins(*PAIRS["upkeep"])
    edit = with_twins("{when: round_end, gain: {gold: 4}}", PAIRS["upkeep"][1])
    before, after = measurements(basis, 2), measurements(edit, 2, basis)
    assert after["bad"].exchange == before["bad"].exchange
    assert after["good"].exchange > before["good"].exchange + 1


def test_what_an_effect_brings_as_a_round_begins_is_measured():
    deck = with_twins("{when: round_start, gain: {gold: 2}}", "{when: round_start, draw: 1}")
    found = measure_worth(deck, 2, {})
    assert found["good"].opening == pytest.approx(2, abs=0.1)
    assert found["bad"].opening > 0.2

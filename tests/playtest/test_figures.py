"""The figures of a run, from decks whose truth is known."""

from collections import Counter

import pytest
from hypothesis import given, settings

from musket_print.deck.locale import Locale
from musket_print.deck.rules import Rule
from musket_print.engine import events as ev
from musket_print.playtest.batches import Series
from musket_print.playtest.game import play_game
from musket_print.text.findings import findings
from tests.decks import card, passive, ship
from tests.playtests import SHIPS, aiming, plain, report_of, run_of
from tests.strategies import decks

HOARD = card("hoard", "catch", 2, gives={"gold": 9})
IDLER = card("idler", "crew", 6, cost={"gold": 5})
PLANTED = plain(HOARD, IDLER)


@pytest.fixture(scope="module")
def report():
    return report_of(PLANTED, 150)


def test_a_card_that_is_far_too_good_comes_first(report):
    hoard = report.cards["hoard"]
    others = [each.strength.high for key, each in report.cards.items() if key != "hoard"]
    assert hoard.strength.low > max(0.1, *others)
    assert hoard.played.value > 0.5


def test_a_dear_useless_card_is_never_called_strong(report):
    assert report.cards["idler"].strength.low < 0
    for cards in (report.cards, *(figures.cards for figures in report.players.values())):
        # One of several 95% intervals may miss by a little, so each is widened by half.
        strength = cards["idler"].strength
        assert strength.value < 1.5 * (strength.value - strength.low)
        assert cards["idler"].played.value < 0.05


def test_nor_is_it_when_the_few_who_drew_it_all_won():
    rare = plain(card("idler", "crew", cost={"gold": 5}))
    runs = [report_of(rare, 3, seed=seed, players=(2,)).cards["idler"] for seed in range(30)]
    assert any(each.strength.value == 0.5 for each in runs)
    assert all(each.strength.low < 0 for each in runs)


def test_the_findings_name_the_card_that_is_too_good(report):
    found = findings(PLANTED, report, Locale(PLANTED.project, "en"))
    [weighty] = [each for each in found if each.topic == "max_strength"]
    assert "being dealt hoard" in weighty.text
    assert "idler" not in weighty.text


def test_shares_add_up(report):
    for figures in report.players.values():
        for shares in (figures.seats, figures.lengths.values(), figures.endings.values()):
            assert sum(share.value for share in shares) == pytest.approx(1)
        mean = sum(rounds * share.value for rounds, share in figures.lengths.items())
        assert figures.rounds.value == pytest.approx(mean)


def test_figures_are_those_of_the_games_that_their_seeds_give():
    game = plain(hold_size=0)
    figures = report_of(game, 12, seed=3, players=(3,)).players[3]
    games = [play_game(game, ("standard",) * 3, 300_000_000 + n)[0] for n in range(12)]

    def every(kind):
        return [event for events in games for event in events if isinstance(event, kind)]

    winners = [won.seat for won in every(ev.Won)]
    assert [seat.value for seat in figures.seats] == [winners.count(n) / 12 for n in range(3)]
    assert figures.rounds.value == len(every(ev.RoundBegan)) / 12
    assert figures.gold_sources["catches"].value == 2 * len(every(ev.Cashed)) / 36
    dealt = sum(deal.cards.count("cod") for deal in every(ev.Dealt))
    # A catch is never sold at auction, so each one played was dealt.
    played = sum(event.card == "cod" for event in every(ev.Played))
    assert (figures.cards["cod"].dealt, figures.cards["cod"].played.value) == (
        dealt,
        played / dealt,
    )


def plain_count(events):
    """Of one game, what the four figures on combat, catches and lots are made of."""
    winner = next(event.seat for event in events if isinstance(event, ev.Won))
    income, in_combat, catches, lots, bought, fighting = Counter(), Counter(), [], 0, 0, False
    for event in events:
        earned = Counter()
        match event:
            case ev.RoundBegan():
                fighting, catches = False, []
            case ev.CombatBegan():
                fighting = True
            case ev.Sold() | ev.ResourcesSold() | ev.TributePaid() | ev.Cashed():
                earned[event.seat] = event.gold
                if isinstance(event, ev.Cashed) and event.seat == winner:
                    catches.append(event.gold)
            case ev.Plundered():
                earned[event.attacker] = event.gold
            case ev.Gained(good="gold"):
                earned[event.seat] = event.amount
            case ev.Revealed(card=name) if name not in ("cod", "whale"):
                lots += 1
            case ev.Bought():
                bought += 1
        income += earned
        in_combat += earned if fighting else Counter()
    gold = [player.gold for player in events[-1].players]
    own, best = gold.pop(winner), max(catches, default=0)
    return Counter(
        income=income[winner],
        in_combat=in_combat[winner],
        bloodless=not in_combat,
        decided=best >= 4 and own - best < max(gold),
        lots=lots,
        bought=bought,
    )


def test_the_figures_on_combat_catches_and_lots_are_those_of_a_plain_count():
    whale = card("whale", "catch", 6, gives={"gold": 4})
    raider = card("raider", "crew", 8, passive=passive("attacking", gain={"gold": 1}))
    game = plain(whale, raider, winning_gold=12)
    figures = report_of(game, 30, players=(3,)).players[3]
    total = Counter()
    for seed in range(30):
        total.update(plain_count(play_game(game, ("standard",) * 3, seed)[0]))
    assert all(total.values()) and total["bloodless"] < 30 and total["decided"] < 30
    assert figures.combat_income.value == pytest.approx(total["in_combat"] / total["income"])
    assert figures.bloodless.value == total["bloodless"] / 30
    assert figures.catch_decided.value == total["decided"] / 30
    assert figures.deciding_catches == {"whale": total["decided"]}
    assert figures.lots_bought.value == pytest.approx(total["bought"] / total["lots"])


def test_a_ship_that_is_far_too_good_shows():
    game = plain(ships=(*SHIPS[:3], ship("argosy", gain={"gold": 6})))
    assert report_of(game, 60, players=(4,)).players[4].ships["argosy"].low > 0.5


def test_a_strategy_takes_each_seat_in_turn():
    series = Series(3, "seller", 0, 6)
    assert [series.bots(number).index("seller") for number in range(6)] == [0, 1, 2, 0, 1, 2]
    assert series.bots(1) == ("standard", "seller", "standard")


def test_random_and_strategy_games_come_on_top_and_leave_the_other_figures_alone():
    alone = report_of(plain(), 10, players=(2,)).players[2]
    beside = report_of(plain(), 10, players=(2,), strategies=("seller",)).players[2]
    assert (beside.games, beside.coverage.games, beside.strategy_games) == (10, 12, {"seller": 2})
    assert (beside.seats, beside.cards) == (alone.seats, alone.cards)


def test_coverage_has_every_rule_card_and_passive(report):
    coverage = report.players[2].coverage
    assert list(coverage.rules) == [rule.value for rule in Rule]
    assert coverage.rules["setup"] == coverage.games
    assert coverage.rules["trade-in"] == 0
    assert coverage.cards.keys() == PLANTED.card.keys()
    assert sum(coverage.passives.values()) == coverage.rules["ship-passive"] > 0


@settings(max_examples=25)
@given(decks())
def test_any_deck_gives_figures_that_lie_within_their_intervals(game):
    game = aiming(game, seat_gap=0.1, max_strength=0, specialist_gap=0, min_played=1)
    run = run_of(game, 2, players=(2,))
    assert {fault.code for fault in run.faults} <= {"endless-game"}
    report = run.report(game)
    figures = report.players[2]
    estimates = [figures.rounds, *figures.auction.values(), *figures.combat.values()]
    estimates += [e for each in report.cards.values() for e in (each.strength, each.played)]
    assert all(each.low <= each.value <= each.high for each in estimates)
    assert findings(game, report, Locale(game.project, "en"))

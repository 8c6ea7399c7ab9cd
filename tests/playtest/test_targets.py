"""Targets and findings, on reports with figures made to order."""

from dataclasses import replace
from random import Random

import pytest

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import TARGETS
from musket_print.deck.rules import ATTRIBUTES
from musket_print.playtest.alarms import alarms
from musket_print.playtest.estimates import Ratio, proportion
from musket_print.playtest.report import CardFigures
from musket_print.playtest.targets import checks, target_changes, verdicts
from musket_print.text.figure_words import FigureWords
from musket_print.text.findings import deck_verdict, findings
from tests.playtests import aiming, plain, report_of

DECK = plain()
LIMITS = {
    "seat_gap": 0.03,
    "ship_gap": 0.03,
    "max_seller": 0.4,
    "min_specialist": 0.75,
    "specialist_gap": 0.06,
    "max_first_round_wins": 0.01,
    "min_comebacks": 0.25,
    "min_played": 0.05,
    "max_strength": 0.1,
    "min_mechanics": 0.2,
    "max_short_deals": 0,
    "min_combat_income": 0.15,
    "max_bloodless": 0.15,
    "max_catch_decided": 0.25,
    "min_lots_bought": 0.55,
}


def rate(share, games=10_000):
    return proportion(round(share * games), games)


def strength(points, games=10_000):
    """Of a card whose holders win so much more than half of their games."""
    ratio, wins = Ratio(), round((0.5 + points) * games)
    ratio.games = ratio.count = ratio.count_squared = games
    ratio.amount = ratio.product = 6 * (2 * wins - games)
    ratio.amount_squared = 36 * games
    return ratio.estimate(12, bounds=(-1, 1))


def strategies(**rates):
    return dict.fromkeys(ATTRIBUTES, rate(0.5)) | {"seller": rate(0.1)} | rates


@pytest.fixture(scope="module")
def made():
    """A two-player report that meets every target, but for the figures that are given."""
    real = report_of(DECK, 2, players=(2,))
    figures = real.players[2]
    sound = replace(
        figures,
        games=10_000,
        seats=[rate(0.5)] * 2,
        ships=dict.fromkeys(figures.ships, rate(0.5)),
        strategies=strategies(),
        first_round_wins=rate(0),
        comebacks=rate(0.4),
        short_deals=rate(0),
        combat_income=rate(0.2),
        bloodless=rate(0.1),
        catch_decided=rate(0.2),
        lots_bought=rate(0.6),
        mechanics=dict.fromkeys(figures.mechanics, rate(0.5)),
        cards=dict.fromkeys(figures.cards, CardFigures(strength(0), rate(0.5), 10_000)),
        coverage=replace(figures.coverage, rules=dict.fromkeys(figures.coverage.rules, 1)),
    )
    return lambda **changes: replace(real, players={2: replace(sound, **changes)})


def statuses(report, **targets):
    return {check.target: check.status for check in verdicts(aiming(DECK, **targets), report)}


def told(report, language="en", **targets):
    return findings(aiming(DECK, **targets), report, Locale(DECK.project, language))


MISSES = {
    "seat_gap": {"seats": [rate(0.56), rate(0.44)]},
    "ship_gap": {"ships": {"ark": rate(0.5), "brig": rate(0.4)}},
    "max_seller": {"strategies": strategies(seller=rate(0.25))},
    "min_specialist": {"strategies": strategies(**dict.fromkeys(ATTRIBUTES, rate(0.3)))},
    "specialist_gap": {"strategies": strategies(attack=rate(0.4))},
    "max_first_round_wins": {"first_round_wins": rate(0.03)},
    "min_comebacks": {"comebacks": rate(0.2)},
    "min_played": {"cards": {"cod": CardFigures(strength(0), rate(0.02), 10_000)}},
    "max_strength": {"cards": {"cod": CardFigures(strength(-0.15), rate(0.5), 10_000)}},
    "min_mechanics": {"mechanics": {"evasion": rate(0.1)}},
    "max_short_deals": {"short_deals": proportion(1, 10_000)},
    "min_combat_income": {"combat_income": rate(0.1)},
    "max_bloodless": {"bloodless": rate(0.2)},
    "max_catch_decided": {"catch_decided": rate(0.3)},
    "min_lots_bought": {"lots_bought": rate(0.45)},
}


@pytest.mark.parametrize("target", TARGETS)
def test_each_target_is_missed_by_its_own_figure_and_told_in_each_language(made, target):
    report = made(**MISSES[target])
    assert statuses(report, **LIMITS) == dict.fromkeys(LIMITS, "met") | {target: "missed"}
    for language in ("es", "en"):
        [finding] = told(report, language, **LIMITS)
        assert (finding.level, finding.topic) == ("missed", target)
        assert finding.advice
        assert "{" not in finding.title + finding.text + finding.advice


@pytest.mark.parametrize(
    ("share", "status"),
    [(0.27, "met"), (0.255, "too_close"), (0.245, "too_close"), (0.23, "missed")],
)
def test_a_verdict_takes_the_whole_interval(made, share, status):
    assert statuses(made(comebacks=rate(share)), min_comebacks=0.25) == {"min_comebacks": status}


def test_a_strategy_that_was_not_played_settles_nothing(made):
    found = statuses(made(strategies={}), max_seller=0.4, min_specialist=0.75, specialist_gap=0.06)
    assert set(found.values()) == {"too_close"}


@pytest.mark.parametrize("share", [0.4, 0.6])
def test_a_gap_of_nought_is_missed_on_either_side(made, share):
    report = made(strategies=strategies(attack=rate(share)))
    assert statuses(report, specialist_gap=0) == {"specialist_gap": "missed"}


def test_a_sound_deck_is_told_so(made):
    assert [each.level for each in told(made(), **LIMITS) + told(made())] == ["well", "well"]


def test_findings_come_worst_first(made):
    report = made(
        games=300,
        comebacks=rate(0.25),
        first_round_wins=proportion(122, 10_000),
        ships={"ark": rate(0.7)},
        mechanics={"evasion": rate(0.1)},
    )
    found = told(report, min_comebacks=0.25, max_first_round_wins=0.01, min_mechanics=0.2)
    assert [each.level for each in found] == ["missed", "concern", "unsure", "too_close", "too_few"]
    assert found[1].text == (
        "With 2 players, ark wins 70.0% of its games (69.1% to 70.9%), where 50.0% is fair."
    )


def verdict(report, players=None, deck=DECK, **targets):
    words = FigureWords(aiming(deck, **targets), Locale(deck.project, "en"))
    found = findings(words.deck, report, words.locale, players)
    return deck_verdict(words, report, found, players)


@pytest.mark.parametrize(
    ("figures", "targets", "says", "command"),
    [
        ({}, LIMITS, "needs no fixing", "build"),
        (MISSES["min_comebacks"], LIMITS, "misses 1 of its 15 targets", "tune"),
        (MISSES["ship_gap"], {}, "may need fixing", "preview"),
        ({"comebacks": rate(0.25)}, LIMITS, "is not settled", "playtest --games 40000"),
        ({"games": 5}, {}, "too few to tell", "playtest --games 10000"),
    ],
)
def test_the_verdict_says_whether_to_fix_the_deck_and_what_to_run(
    made, figures, targets, says, command
):
    found = verdict(made(**figures), **targets)
    assert says in found.sentence
    assert found.command == f"musket-print {command}"


def test_the_findings_and_the_verdict_follow_the_player_count(made):
    sound, bad = made().players[2], made(**MISSES["min_comebacks"]).players[2]
    three = replace(bad, seats=[rate(1 / 3)] * 3, ships={}, strategies={})
    report = replace(made(), players={2: sound, 3: three})
    levels = [verdict(report, players, min_comebacks=0.25).level for players in (2, 3, None)]
    assert levels == ["well", "missed", "missed"]
    assert verdict(report, min_comebacks=0.25).sentence.startswith("With 3 players, the deck needs")


@pytest.mark.parametrize(
    ("points", "played", "title"),
    [
        (0.15, rate(0.5), "A card is too strong"),
        (-0.15, rate(0.5), "A card is too weak"),
        (0, rate(0, 90), "A card is never played"),
        (0, rate(0.045), "A card may be played too seldom"),
    ],
)
def test_a_finding_is_named_for_its_problem(made, points, played, title):
    report = made(cards={"cod": CardFigures(strength(points), played, 10_000)})
    assert told(report, **LIMITS)[0].title == title


def test_a_card_that_overwhelms_is_blamed_before_what_it_causes(made):
    cards = {"cod": CardFigures(strength(0.35), rate(0.9), 10_000)}
    report = made(cards=cards, first_round_wins=rate(0.8))
    assert [each.subject for each in told(report, **LIMITS)] == ["cod", ""]
    assert alarms(DECK, report).flags() == {"cod": "too_strong"}


def test_a_card_or_ship_with_its_own_text_is_never_weak_or_dead_but_may_be_strong(made):
    def with_text(items):
        return tuple(replace(each, text=FrozenDict({"en": "Sing."})) for each in items)

    deck = replace(DECK, cards=with_text(DECK.cards), ships=with_text(DECK.ships))
    weak = {"cod": CardFigures(strength(-0.3), rate(0), 10_000)}
    report = made(cards=weak, ships={"ark": rate(0.2)})
    assert verdict(report, deck=deck, **LIMITS).level == verdict(report, deck=deck).level == "well"
    strong = {"cod": CardFigures(strength(0.3), rate(0), 10_000)}
    assert alarms(deck, made(cards=strong)).flags() == {"cod": "too_strong"}


@pytest.mark.parametrize(
    ("before", "after", "kinds"),
    [
        (rate(0.4), rate(0.1, 200), ["broke"]),
        (rate(0.1), rate(0.28, 200), ["mended"]),
        (rate(0.05), rate(0.22, 200), []),  # better, and probably still missed
        (rate(0.1), rate(0.05), []),
        (rate(0.245), rate(0.238), []),  # on its limit, where chance decides
        (rate(0.238), rate(0.26, 200), []),
    ],
)
def test_an_edit_breaks_or_mends_a_target_only_where_chance_cannot(made, before, after, kinds):
    deck = aiming(DECK, min_comebacks=0.25)
    old, new = (checks(deck, made(comebacks=each)) for each in (before, after))
    assert [change.kind for change in target_changes(old, new)] == kinds


def test_a_strategy_that_dominates_and_a_rule_that_never_comes_up_are_told(made):
    coverage = made().players[2].coverage
    unused = replace(coverage, games=500, rules=coverage.rules | {"bid": 0})
    report = made(strategies=strategies(hold=rate(0.7), search=rate(0.7)), coverage=unused)
    found = {each.topic: each.text for each in told(report)}
    assert found.keys() == {"dominant", "unused_rule"}
    assert "Look ahead" not in found["dominant"]


@pytest.mark.parametrize("games", [15, 200])
def test_chance_alone_raises_nothing_though_every_figure_lies_on_its_limit(made, games):
    random, raised, plainly_missed = Random(games), 0, 0

    def drawn(share):
        return rate(sum(random.random() < share for _ in range(games)) / games, games)

    for _ in range(200):
        report = made(
            seats=[drawn(0.53), drawn(0.47)],
            ships={ship: drawn(0.53) for ship in DECK.ship},
            first_round_wins=drawn(0.01),
            comebacks=drawn(0.25),
            mechanics={str(number): drawn(0.2) for number in range(8)},
            cards={
                str(number): CardFigures(
                    strength(drawn(0.6).value - 0.5, games), drawn(0.05), games
                )
                for number in range(12)
            },
        )
        found = alarms(aiming(DECK, **LIMITS), report)
        raised += bool(found.missed or found.concerns)
        plainly_missed += bool(found.unsure)
    assert raised <= 10
    assert plainly_missed > 40

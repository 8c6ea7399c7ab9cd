import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print import Game
from musket_print.deck.project import Project
from musket_print.deck.rules import Rules
from musket_print.engine import events as e
from musket_print.engine.actions import PASS, Action
from musket_print.engine.view import PlayerView
from musket_print.playtest.log import EVENT_NAMES, logged
from musket_print.text.locale import Locale
from musket_print.text.phrases import plain
from musket_print.text.story.blocks import Standings
from musket_print.text.story.choices import action_words, obstacle
from musket_print.text.story.lessons import lesson
from musket_print.text.story.teller import Teller
from musket_print.text.story.voice import Voice
from tests.decks import card, deck, passive, ship
from tests.strategies import decks

LOCALES = {language: Locale(Project(), language) for language in ("es", "en")}
SHIPS = ("Ana", "Ben")
DECK = deck(
    card("Gun", "upgrade"),
    card("Cod", "catch"),
    card("Corsair", "crew", passive=passive(plunder={"taken": 2})),
    card("Chest", "upgrade", passive=passive(plunder={"suffered": 1})),
    ships=[ship(name, gain={"gold": 1}) for name in SHIPS],
)


def table(*players):
    nothing = PlayerView("", 0, 0, 0, 0, (), (), (), (), 0, 0)
    seats = zip(SHIPS, players, strict=True)
    return e.Tally(tuple(nothing._replace(ship=ship, **has) for ship, has in seats), 0, 0, 0)


def sentences(voice, events):
    blocks = Teller(voice, ["standard"] * len(voice.ships)).tell(events)
    return [plain(block.words) for block in blocks if not isinstance(block, Standings)]


def told(*events, language="en", you=None):
    return sentences(Voice(logged(DECK), LOCALES[language], SHIPS, you), events)


def random_game(cards, players, seed, moves=150):
    game, draw = Game(cards, players, seed), random.Random(seed)
    for _ in range(moves):
        if not game.is_over:
            yield game
            game.apply(draw.choice(game.legal_actions()))


@pytest.mark.parametrize("language", LOCALES)
def test_every_kind_of_event_has_a_sentence(language):
    worded = {key.split(".")[2] for key in LOCALES[language].own if key.startswith("story.event.")}
    kinds = [each for each in vars(e).values() if isinstance(each, type) and each is not e.Event]
    assert worded == {EVENT_NAMES[kind] for kind in kinds if issubclass(kind, e.Event)}


def test_a_passive_is_told_with_its_outcomes():
    outcomes = [e.Gained(0, "wood", 1), e.Gained(0, "iron", 2), e.Boosted(0, "attack", 1)]
    assert told(e.Fired(0, "Ana"), *outcomes, e.Fired(1, "Gun"), e.Lost(0, "gold", 1)) == [
        "Ana’s passive: Ana gains 1 wood and 2 iron and gets +1 Attack until combat ends.",
        "Gun, aboard Ben: Ana loses 1 Gold.",
    ]
    assert told(e.Fired(1, "Gun")) == ["Gun, aboard Ben: it has no effect this time."]


def test_a_tribute_counts_this_rounds_bonus_and_a_tie_is_explained():
    before = table({"attack": 1}, {"attack": 1, "cards_in_hold": 1})
    bonus = [e.Fired(0, "Ana"), e.Boosted(0, "attack", 2)]
    story = told(before, e.ExchangeBegan(), *bonus, e.TributePaid(0, "attack", 1), before)
    assert story[1] == "Ben’s hold is not empty, so its passive does not act."
    assert story[3:] == [
        "Ana collects 1 Gold in tribute for the most Attack (3 against 1).",
        "No tribute for Navigation and Fishing: a tie pays nobody.",
    ]


def test_an_evasion_gives_both_navigations():
    story = told(table({"navigation": 1}, {"navigation": 3}), e.Evaded(0, 1), language="es")
    assert story == ["Ben evade el ataque de Ana: su Navegación, 3, es más de 2 × 1."]


@pytest.mark.parametrize(
    ("attacker", "defender", "gold", "why"),
    [
        ({}, {"gold": 5}, 2, "and takes 2 Gold."),
        ({}, {"gold": 1}, 1, "and takes 1 Gold. That is all that Ben had."),
        ({}, {}, 0, "but takes nothing. Ben has no Gold."),
        (
            {"aboard": ("Corsair",)},
            {"gold": 5, "aboard": ("Chest",)},
            2,
            "and takes 2 Gold. It demands 2 more thanks to Corsair. A fight yields 3 at most. "
            "The loss is cut by 1 thanks to Chest.",
        ),
    ],
)
def test_a_plunder_accounts_for_its_gold(attacker, defender, gold, why):
    story = told(table({"attack": 3} | attacker, {"attack": 1} | defender), e.Plundered(0, 1, gold))
    assert story == [f"Ana attacks Ben (Attack 3 against 1) {why}"]


def test_each_card_of_an_auction_takes_one_line():
    story = told(
        e.AuctionBegan(("Cod", "Gun", "Gun")),
        *(e.Revealed("Cod"), e.Unsold("Cod")),
        *(e.Revealed("Gun"), e.Chose(0, PASS), e.Chose(1, PASS), e.Unsold("Gun")),
        *(e.Revealed("Gun"), e.Chose(0, PASS), e.Chose(1, Action("bid", gold=2))),
        e.Bought(1, "Gun", 2),
    )
    assert story[2:] == [
        "1/3 Cod. Nobody may bid for a catch.",
        "2/3 Gun. No bids.",
        "3/3 Gun. Ana passes. Ben bids 2. Ben buys it for 2 Gold.",
    ]


def test_a_rivals_cards_stay_face_down():
    turn = [e.HandBegan(1, 0, 4), e.Dealt(1, ("Gun", "Gun", "Cod", "Cod")), e.TurnBegan(1)]
    turn += [e.Sold(1, ("Gun", "Gun"), 1), e.Stowed(1, "Cod"), e.Discarded(1, "Cod")]
    assert told(*turn, you=0)[1:] == [
        "Ben’s turn.",
        "Ben sells 2 cards for 1 Gold.",
        "Ben stows a card in the hold.",
        "Ben discards a card.",
    ]
    assert told(*turn)[1:3] == [
        "Ben’s turn. Dealt: Gun ×2 and Cod ×2.",
        "Ben sells Gun ×2 for 1 Gold.",
    ]


def test_ships_of_one_name_are_told_apart():
    twins = deck(ships=[replace(ship("Ana"), id=name) for name in "ab"])
    voice = Voice(logged(twins), LOCALES["en"], "ab")
    assert [plain(voice.who(seat)) for seat in (0, 1)] == ["Ana 0", "Ana 1"]


@settings(max_examples=25)
@given(decks(), st.integers(2, 4), st.sampled_from(list(LOCALES)))
def test_any_game_is_told_and_a_card_has_an_obstacle_just_when_it_cannot_be_played(
    cards, players, language
):
    voice, game = Voice(logged(cards), LOCALES[language]), Game(cards, players, 1)
    for game in random_game(cards, players, 1):
        view, actions = game.view(game.to_move), game.legal_actions()
        playable = {action.cards[0] for action in actions if action.kind == "play"}
        for name in {"hand": view.hand, "purchase": [view.lot]}.get(view.phase, ()):
            assert bool(obstacle(voice, view, cards.card[name])) == (name not in playable)
        assert "{" not in plain(action_words(voice, view, actions[len(actions) // 2]))
    voice.ships = game.events[0].ships
    assert not any("{" in sentence for sentence in sentences(voice, game.events))


@pytest.mark.parametrize(("gold", "explained"), [(9, False), (10, True)])
def test_a_win_over_a_rival_who_also_has_enough_is_explained(gold, explained):
    story = told(table({"gold": 12}, {"gold": gold}), e.Won(0))
    assert ("the most Gold wins" in story[-1]) == explained


@pytest.mark.parametrize("language", LOCALES)
def test_lessons_follow_each_number_and_ruling(language):
    def lessons(rules):
        stages = ("round", "hand", "exchange", "auction", "combat")
        return " ".join(
            point for stage in stages for point in lesson(LOCALES[language], rules, stage)
        )

    numbers = [name for name in Rules.__slots__ if isinstance(getattr(Rules(), name), int)]
    numbers.remove("starting_gold")  # it shows in the player's purse
    for name in numbers:
        assert re.search(r"\b77\b", lessons(Rules(**{name: 77}))), name
    rulings = [
        Rules(),
        Rules(win_check="end_of_hand"),
        Rules(win_check="end_of_round"),
        Rules(lead_passes="each_hand"),
        Rules(resource_slots_hold="units"),
        Rules(bidding="once_around"),
        Rules(crew_auction_price="bid_plus_cost"),
    ]
    assert len(set(map(lessons, rulings))) == len(rulings)

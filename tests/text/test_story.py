import random
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print import Game
from musket_print.deck.locale import Locale
from musket_print.deck.phrases import plain
from musket_print.deck.project import Project
from musket_print.deck.rules import Rules
from musket_print.engine import events as e
from musket_print.engine.actions import PASS, Action
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.view import PlayerView
from musket_print.playtest.log import (
    EVENT_NAMES,
    Asked,
    Log,
    log_text,
    logged,
    questions_of,
    read_log,
    with_questions,
)
from musket_print.text.story.blocks import Standings
from musket_print.text.story.choices import action_words, question_lines, question_words, why_not
from musket_print.text.story.lessons import lesson
from musket_print.text.story.narrator import Narrator
from musket_print.text.story.phrasebook import Phrasebook
from tests.decks import card, deck, passive, ship
from tests.engine import tables
from tests.engine.tables import saying
from tests.random_effects import random_deck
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


def sentences(book, events):
    blocks = Narrator(book, ["standard"] * len(book.ships)).tell(events)
    return [plain(block.words) for block in blocks if not isinstance(block, Standings)]


def told(*events, language="en", you=None):
    return sentences(Phrasebook(logged(DECK), LOCALES[language], SHIPS, you), events)


def random_game(cards, players, seed, moves=150):
    game, draw = Game(cards, players, seed), random.Random(seed)
    for _ in range(moves):
        if not game.is_over:
            yield game
            game.apply(draw.choice(game.legal_actions()))


@pytest.mark.parametrize("language", LOCALES)
def test_every_kind_of_event_has_a_sentence(language):
    worded = {key.split(".")[2] for key in LOCALES[language].own if key.startswith("story.event.")}
    kinds = [each for each in vars(e).values() if isinstance(each, type)]
    kinds = [each for each in kinds if each not in (e.Event, e.EffectEvent)]
    assert worded >= {EVENT_NAMES[kind] for kind in kinds if issubclass(kind, e.Event)}


def test_an_effect_that_another_interrupts_keeps_the_credit_and_a_price_is_paid():
    cook = saying("{when: round_end, pay: {wood: 1}, gain: {gold: 1, iron: 1}}", "Cook")
    clerk = saying("{when: gaining, gain: {wood: 2}}", "Clerk")
    game = tables.exchange(tables.table(tables.player(aboard=[cook, clerk], tokens=["wood"])))
    tables.do(game, tables.use(cook))
    events = tables.happened(game, e.Fired, e.Gained, e.Lost)
    book = Phrasebook(logged(game.deck), LOCALES["en"], ["ship-0", "ship-1"])
    assert sentences(book, events) == [
        "The ship-0 uses the Cook: it pays 1 wood and gains 1 gold.",
        "The ship-0 uses the Clerk: it gains 2 wood.",
        "The ship-0 goes on with the Cook: it gains 1 iron.",
    ]


def test_an_effect_is_told_with_its_outcomes():
    outcomes = [e.Gained(0, "wood", 1), e.Gained(0, "iron", 2), e.Boosted(0, "attack", -1)]
    assert told(e.Fired(0, "Ana"), *outcomes, e.Fired(1, "Gun"), e.Lost(0, "gold", 1)) == [
        "The Ana uses its passive: it gains 1 wood and 2 iron "
        "and gets −1 attack until combat ends.",
        "The Ben uses the Gun: the Ana loses 1 gold.",
    ]
    assert told(e.Fired(1, "Gun")) == ["The Ben uses the Gun: it has no effect this time."]
    assert told(e.Fired(1, "Gun"), e.CalledOff(0, 1))[0] == "The Ben uses the Gun."


@pytest.mark.parametrize(
    ("event", "spanish", "english"),
    [
        (e.Rolled(0, 5), "saca un 5 en el dado", "rolls a 5"),
        (
            e.Moved("Gun", 1, "upgrades", 0, "upgrades"),
            "le roba el Gun al Ben",
            "steals the Gun from the Ben",
        ),
        (
            e.Moved("Cod", None, "deck", 0, "hold"),
            "roba el Cod del mazo para su bodega",
            "draws the Cod from the deck for its hold",
        ),
        (
            e.Looked(0, 1, "hand", ("Cod",)),
            "mira la mano del Ben (Cod)",
            "looks at the Ben’s hand (Cod)",
        ),
        (e.Swapped(0, 1, "hold"), "intercambia su bodega con el Ben", "swaps holds with the Ben"),
        (
            e.Modified(0, "cannot", "bid", 1, "game"),
            "no puede pujar el resto de la partida",
            "cannot bid for the rest of the game",
        ),
    ],
)
def test_each_outcome_has_its_words(event, spanish, english):
    assert told(e.Fired(0, "Gun"), event, language="es") == [f"La Ana activa el Gun: {spanish}."]
    assert told(e.Fired(0, "Gun"), event) == [f"The Ana uses the Gun: it {english}."]


def test_declining_an_effect_is_not_keeping_tokens():
    declined = [Asked(0, "use", "Gun"), e.Chose(0, PASS)]
    events = [
        e.ExchangeBegan(),
        *declined,
        Asked(1, "hold", None),
        e.Chose(1, PASS),
        e.Chose(0, PASS),
    ]
    assert told(*events)[1:] == ["The Ana does not use the Gun.", "The Ana keeps its tokens."]
    assert told(*events, you=1)[1:] == ["The Ana keeps its tokens."]


def test_a_tribute_gives_its_levels_and_a_tie_is_explained():
    before = table({"attack": 1}, {"attack": 1, "cards_in_hold": 1, "fishing": 1})
    tribute = e.TributePaid(0, "attack", 1, e.TributeReason(3, 1))
    assert told(before, e.ExchangeBegan(), tribute, before)[1:] == [
        "The Ben’s hold is not empty, so its passive does not act.",
        "The Ana collects 1 gold in tribute for the most attack (3 against 1).",
        "No tribute for navigation: a tie pays nobody.",
        "No tribute for fishing: an effect prevents it.",
    ]


def test_an_evasion_gives_both_navigations():
    story = told(e.Evaded(0, 1, e.EvasionReason(1, 3, 2)), language="es")
    assert story == ["El Ben evade el ataque de la Ana: su navegación, 3, es más de 2 × 1."]


@pytest.mark.parametrize(
    ("changes", "gold", "words"),
    [
        ({}, 2, "and takes 2 gold."),
        ({"short": True}, 1, "and takes 1 gold. That is all that could be taken from the Ben."),
        (
            {"short": True, "within_reach": 0},
            0,
            "but takes nothing. The Ben has no gold to plunder.",
        ),
        ({"more": -1}, 1, "and takes 1 gold. Effects lower the plunder by 1."),
        (
            {"more": 2, "less": 1, "capped": True},
            2,
            "and takes 2 gold. It demands 2 more thanks to the Corsair. A fight yields 3 at most. "
            "The loss is cut by 1 thanks to the Chest.",
        ),
    ],
)
def test_a_plunder_accounts_for_its_gold(changes, gold, words):
    why = e.PlunderReason(3, 1, 0, 3, 0, 5, False, False)._replace(**changes)
    before = table({"aboard": ("Corsair",)}, {"aboard": ("Chest",)})
    story = told(before, e.Plundered(0, 1, gold, why))
    assert story == [f"The Ana attacks the Ben (attack 3 against 1) {words}"]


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
        "3/3 Gun. The Ana passes. The Ben bids 2. The Ben buys it for 2 gold.",
    ]


def test_a_rivals_cards_stay_face_down():
    turn = [e.HandBegan(1, 0, 4), e.Dealt(1, ("Gun", "Gun", "Cod", "Cod")), e.TurnBegan(1)]
    turn += [e.Sold(1, ("Gun", "Gun"), 1), e.Stowed(1, "Cod"), e.Discarded(1, "Cod")]
    assert told(*turn, you=0)[1:] == [
        "The Ben’s turn.",
        "The Ben sells 2 cards for 1 gold.",
        "The Ben stows a card in the hold.",
        "The Ben discards a card.",
    ]
    assert told(*turn)[1:3] == [
        "The Ben’s turn. Dealt: Gun ×2 and Cod ×2.",
        "The Ben sells the Gun ×2 for 1 gold.",
    ]


def test_ships_of_one_name_are_told_apart():
    twins = deck(ships=[replace(ship("Ana"), id=name) for name in "ab"])
    book = Phrasebook(logged(twins), LOCALES["en"], "ab")
    assert [plain(book.player_name(seat)) for seat in (0, 1)] == ["Ana 1", "Ana 2"]


@settings(max_examples=8)
@given(decks(), st.integers(2, 4), st.sampled_from(list(LOCALES)))
def test_any_game_is_told_and_a_card_has_an_obstacle_just_when_it_cannot_be_played(
    cards, players, language
):
    book = Phrasebook(logged(cards), LOCALES[language], Game(cards, players, 1).events[0].ships)
    for game in random_game(cards, players, 1):
        view, actions = game.view(game.to_move), game.legal_actions()
        playable = {action.cards[0] for action in actions if action.kind == "play"}
        for name in (
            () if view.question else {"hand": view.hand, "purchase": [view.lot]}.get(view.phase, ())
        ):
            assert bool(why_not(book, view, cards.card[name])) == (name not in playable)
        assert "{" not in plain(action_words(book, view, actions[len(actions) // 2]))
    assert not any("{" in sentence for sentence in sentences(book, game.events))


@pytest.mark.parametrize(("gold", "explained"), [(9, False), (10, True)])
def test_a_win_over_a_rival_who_also_has_enough_is_explained(gold, explained):
    story = told(table({"gold": 12}, {"gold": gold}), e.Won(0))
    assert ("the most gold wins" in story[-1]) == explained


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
        Rules(exchange_wins="in_turn"),
        Rules(bidding="once_around"),
        Rules(crew_auction_price="bid_plus_cost"),
    ]
    assert len(set(map(lessons, rulings))) == len(rulings)


def generated_game(seed, moves, check=lambda game: None):
    cards, games = random_deck(seed), []
    with suppress(EndlessChainError):
        for game in random_game(cards, 2 + seed % 3, seed, moves):
            games[:] = [game]
            check(game)
    events = games[0].events
    return cards, with_questions(events, questions_of(cards, events))


@pytest.mark.parametrize("language", LOCALES)
def test_every_choice_in_generated_decks_has_words_of_its_own(language):
    asked = set()

    def check(game):
        view, actions = game.view(game.to_move), game.legal_actions()
        book = Phrasebook(logged_deck, LOCALES[language], [each.ship for each in view.players])
        words = [plain(action_words(book, view, each)) for each in actions if each.kind != "sell"]
        if question := view.question:
            asked.add(question.about)
            assert LOCALES[language].has(f"play.question.{question.about}")
            lines = question_lines(book, view, question)
            assert lines or not question.part
            words += map(plain, [*lines, question_words(book, question)])
        elif view.phase == "hand":
            playable = {action.cards[0] for action in actions if action.kind == "play"}
            for name in set(view.hand):
                why = plain(why_not(book, view, view.deck.card[name]))
                assert bool(why) == (name not in playable)
                assert ": ." not in why and "  " not in why and " ." not in why
        assert all(each and "{" not in each for each in words)

    for seed in range(language == "es", 24, 2):
        logged_deck = logged(random_deck(seed))
        generated_game(seed, 80, check)
    assert len(asked) >= 6


def test_generated_games_are_saved_and_told_with_no_hidden_card(tmp_path):
    met = set()
    for seed in range(16):
        cards, events = generated_game(seed, 120)
        ships, locale = events[0].ships, LOCALES["es" if seed % 2 else "en"]
        met.update(map(type, events))
        log = Log(logged(cards), ("random",) * len(ships), events)
        (tmp_path / "game.json").write_text(log_text(log), encoding="utf-8")
        story = sentences(Phrasebook(log.deck, locale, ships), events)
        assert story == sentences(
            Phrasebook(log.deck, locale, ships), read_log(tmp_path / "game.json").events
        )
        flaws = re.compile(r"[{}\[\]]|  | [.,]|^[a-z]|\. [a-z]|\b(a|de) el\b")
        assert [line for line in story if flaws.search(line)] == []
        player = Phrasebook(log.deck, locale, ships, you=0)
        assert sentences(player, events) == sentences(player, list(with_other_secrets(events)))
    assert met >= {e.Modified, e.Rolled, e.Moved, e.Looked, e.LeadTaken, Asked}


def with_other_secrets(events):
    """The same game as seat 0 saw it, with a card that does not exist for each that it did not."""
    in_hand = True
    for event in events:
        in_hand = isinstance(event, e.HandBegan) or (in_hand and not isinstance(event, e.Tally))
        match event:
            case e.Dealt(seat, cards) | e.Sold(seat, cards) | e.Looked(seat, _, _, cards) if seat:
                event = replace(event, cards=("secret",) * len(cards))
            case e.Stowed(seat) | e.Discarded(seat) if seat and in_hand:
                event = replace(event, card="secret")
            case Asked(seat) if seat:
                event = replace(event, card="secret")
            case e.Moved(_, seat, place, to_seat, to) if 0 not in (seat, to_seat):
                if {place, to} <= {"hand", "hold", "deck", "discards", "sales"}:
                    event = replace(event, card="secret")
        yield event

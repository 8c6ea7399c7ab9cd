import io
import random
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest

from musket_print.cli.game.match import play_match
from musket_print.deck.locale import Locale
from musket_print.engine import events as e
from musket_print.engine.actions import PASS
from musket_print.playtest.log import Asked, read_log
from tests.random_effects import random_deck
from tests.small_game import edit
from tests.voyage import CARDS, voyage

SEATED = ("--seed", 1, "--seat", 0, "--ship", "sloop", "--lang", "en")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    return tmp_path


@pytest.fixture
def play(cli, monkeypatch, here):
    """Plays with these lines piped in. Adds the saved `log`, and seat 0's `moves`."""

    def run(lines, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        game = cli("play", "--bots", "random", *(options or SEATED))
        if saved := re.search(r"--log (\S+)", game.out):
            game.log = read_log(here / saved[1])
            choices = (each for each in game.log.events if isinstance(each, e.Chose))
            game.moves = [each.action for each in choices if each.seat == 0]
        return game

    return run


def only(here, *cards, rules="winning_gold: 10"):
    """Deals nothing but these cards: (name, the rest of its YAML, copies)."""
    lines = [
        f"  - {{id: {name.lower()}, name: {{es: {name}, en: {name}}}, {rest}, copies: {copies}}}\n"
        for name, rest, copies in cards
    ]
    head = CARDS[: CARDS.index("cards:")].replace("winning_gold: 10", rules)
    (here / "cards.yaml").write_text(f"{head}cards:\n{''.join(lines)}", encoding="utf-8")


def dear_crew(here, rules="winning_gold: 10"):
    only(here, ("Mate", "type: crew, gives: {attack: 1}, cost: {gold: 2}", 60), rules=rules)


@pytest.mark.parametrize(
    ("language", "lesson"), [("es", "Una ronda son 3"), ("en", "A round is 3")]
)
def test_the_first_choice_each_time_plays_a_whole_game_that_replay_reads(
    play, cli, language, lesson
):
    game = play(["1"] * 400, "--seed", 2, "--players", 3, "--lang", language)
    assert game.status == 0
    assert isinstance(game.log.events[-2], e.Won)
    assert game.out.count(lesson) == 1
    assert "{" not in game.out
    told = cli(*shlex.split(game.out.splitlines()[-1])[1:])
    assert (told.status, told.err) == (0, "")


def test_commands_make_the_moves_and_mistakes_are_explained(play, here):
    dear_crew(here)
    wrong = ["play 1", "9", "fly", "keep 1 2", "sell 1 2 3", "", "-1"]
    game = play([*wrong, "SELL 1,2", "k1", "k", "d", "quit"])
    assert [move.kind for move in game.moves] == ["sell", "stow", "discard"]
    answers = [part.splitlines()[1].strip() for part in game.out.split("\n> ")[1:]]
    assert answers[:5] == [
        "You cannot play it now: you are 2 gold short.",
        "Type a number from 1 to 4, or ? for help.",
        "That is not a command here. Type ? for help.",
        "Name one card at a time.",
        "A sale takes exactly 2 cards.",
    ]
    assert "There is no room in your hold." in answers


def test_words_typed_at_a_list_are_told_that_it_takes_a_number(play, here):
    dear_crew(here)
    game = play(["sloop", "1", "1", "sell 1 2"], "--seed", 1, "--seat", 0, "--lang", "en")
    assert game.out.count("Type a number from 1 to") == 2
    assert "not a command" not in game.out


def test_a_hint_help_and_the_table_make_no_move(play, here):
    dear_crew(here)
    game = play(["hint", "?", "table"])
    assert re.search(r"The standard bot would choose: (Sell|Keep|Discard) the Mate", game.out)
    # Help and the table push the cards off the screen, so each is followed by them.
    assert game.out.count("   4  Mate · Crew") == 3
    assert "“auto” lets that bot" in game.out
    assert "deck 52 · sales 0" in game.out
    assert game.moves == []


def test_spanish_commands_need_no_capitals_or_whole_words(play, here):
    dear_crew(here)
    game = play(["s 1 2", "Vénd 1 2", "g 1", "salir", "d"], *SEATED[:-1], "es")
    assert [move.kind for move in game.moves] == ["sell", "stow"]


@pytest.mark.parametrize(("language", "slip", "sale"), [("es", "s", "v 1 2"), ("en", "e", "s 1 2")])
def test_a_stray_letter_does_not_end_the_game(play, here, language, slip, sale):
    dear_crew(here)
    game = play([slip, sale, "q", sale], *SEATED[:-1], language)
    assert [move.kind for move in game.moves] == ["sell"]


def test_tokens_are_sold_and_the_auction_can_be_bid_in_and_skipped(play, here):
    dear_crew(here, "hands_per_round: 1, starting_gold: 4")
    edit(here, "take: {gold: 1}", "gain: {wood: 1}")
    sales, tokens = ["s 1 2", "s 1 2"], ["sell", "1", "1"]
    game = play([*sales, *tokens, "bid 99", "3", "4", "1", "rest"], *SEATED, "--bots", "seller")
    assert "You can bid from 2 to 7." in game.out
    assert game.moves[2].resources == ("iron", "iron", "wood")
    assert [(move.kind, move.gold) for move in game.moves[3:5]] == [("bid", 4), ("play", 0)]
    assert game.moves[5:] == [PASS] * 7
    assert game.out.count("Pass on this card and all the rest") == 2


def test_no_rivals_card_is_named_before_it_is_played_or_auctioned(play, here):
    only(
        here,
        *((f"Mate{n}x", "type: crew, gives: {attack: 1}, cost: {gold: 1}", 1) for n in range(60)),
    )
    game = play(["table", "hint", "auto"] * 40, *SEATED, "--players", 3)
    rounds = []
    for event in game.log.events:
        if isinstance(event, e.RoundBegan | e.AuctionBegan):
            rounds.append(set(rounds[-1]) if rounds else set())
        if isinstance(event, e.Played | e.Revealed):
            rounds[-1].add(event.card)
        elif isinstance(event, e.Dealt) and event.seat == 0:
            rounds[-1].update(event.cards)
    parts = re.split(r"== Round|-- Auction", game.out)[1:]
    assert len(parts) >= 3
    named = [set(re.findall(r"mate\d+x", text.lower())) for text in parts]
    assert named[0] and all(each <= public for each, public in zip(named, rounds, strict=True))


def test_menus_stay_short_with_a_large_hand(play, here):
    names = (f"Mate{n}" for n in range(60))
    only(here, *((name, "type: crew, cost: {gold: 9}", 1) for name in names), rules="hand_size: 7")
    game = play(["1", "1", "6"])
    assert max(map(int, re.findall(r"^ +(\d+)  ", game.out, re.MULTILINE))) == 7
    hand = sorted(next(each.cards for each in game.log.events if isinstance(each, e.Dealt)))
    assert game.moves[0].cards == (hand[0], hand[6])


def test_any_typing_leads_only_to_legal_moves(play, here):
    edit(here, "winning_gold: 10", "winning_gold: 99, starting_gold: 9, hands_per_round: 1")
    words = ["", "1", "1", "2", "3", "0", "p", "s", "k", "d", "b", "r", "h", "é", "²", "9" * 5000]
    kinds = Counter()
    for seed in range(4):
        draw = random.Random(seed)
        lines = (" ".join(draw.sample(words, draw.choice([1, 1, 2]))) for _ in range(350))
        game = play(lines, "--seed", seed, *SEATED[2:])
        assert game.status == 0
        kinds.update(move.kind for move in game.moves)
    assert kinds.keys() >= {"sell", "play", "stow", "discard", "bid", "pass"}


def test_ctrl_c_saves_the_game_so_far_under_a_new_name(cli, here, monkeypatch):
    def interrupt(_prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    assert [cli("play", *SEATED).status for _ in range(2)] == [130, 130]
    assert (here / "output/games/game-1.json").exists()
    told = cli("replay", "--log", "output/games/game-2.json", "--lang", "en")
    assert told.status == 0
    assert "The game stopped here" in told.out


def test_a_bot_that_fails_loses_nothing(play, here, monkeypatch):
    source = "class Bot:\n    def choose(self, view, actions):\n        return 7\n"
    (here / "sulking.py").write_text(source, encoding="utf-8")
    monkeypatch.syspath_prepend(here)
    game = play(["auto"], *SEATED, "--bots", "sulking:Bot")
    assert (game.status, "bot-failed" in game.err, bool(game.moves)) == (1, True, True)


def test_a_deck_with_too_few_ships_is_refused(play, here):
    edit(here, "  - {id: whaler", "#")
    assert "4 players need 4 ships" in play([], "--players", 4).err


@pytest.mark.parametrize(
    ("options", "cause"),
    [(("--seat", 2), "no seat 2"), (("--ship", "slop"), 'Did you mean "sloop"?')],
)
def test_wrong_usage_is_explained(play, options, cause):
    game = play([], *options)
    assert (game.status, cause in game.err) == (2, True)


def crew(here, passive, more=""):
    only(here, ("Mate", f"type: crew, passive: {passive}{more}", 60))


def test_an_effect_shows_its_card_and_asks_in_the_cards_own_words(play, here):
    crew(here, "{when: played, either: [{gain: {gold: 1}}, {gain: {any: 2}}], may: true}")
    game = play(["p 1", "1", "", "3", "2", "2", "1"])
    assert [move.kind for move in game.moves] == ["play", "use", "option", "choose", "choose"]
    assert game.out.count("Type a number from 1 to 2") == 2
    for words in ("Which will you do?", "1  Gain 1 gold.", "will you gain? (2 to go)"):
        assert words in game.out
    assert "The Sloop uses the Mate.\n" in game.out
    assert "Tokens: 1 iron and 1 wood." in game.out


def test_an_effect_of_your_turn_is_listed_after_the_hand_and_offered_once_that_is_empty(play, here):
    crew(here, "{when: your_turn, gain: {gold: 1}}")
    game = play(["p 1", "4", "p 1", "use 1", "use", "p 1", "d", "2"])
    kinds = ["play", "use", "play", "use", "play", "discard", "pass"]
    assert [move.kind for move in game.moves] == kinds
    assert "4  Use the Mate · " in game.out and "2  End your turn" in game.out


def test_a_defender_is_asked_in_combat_and_told_who_attacks(play, here):
    crew(here, "{when: defending, may: true, cancel: true}")
    edit(here, "winning_gold: 10", "hands_per_round: 1")
    text = (here / "cards.yaml").read_text("utf-8")
    text = re.sub(r"(id: (junk|galley|whaler),)", r"\1 gives: {attack: 1},", text)
    (here / "cards.yaml").write_text(text, "utf-8")
    game = play(["p 1", "d 1", "d 1", "d", "pass", "?", "1"])
    combat = game.out.split("-- Combat")[1]
    assert re.search(r"Rival: \w+ · Gold \d+/10 · Attack 1", combat)
    assert "A card is asking you to choose." in combat
    assert "attacks the Sloop, but an effect stops the fight" in combat


def test_a_sale_with_thousands_of_ways_is_typed_like_any_other(play, here):
    cards = ((f"Mate{n}", "type: crew, passive: {when: played, draw: 30}", 1) for n in range(99))
    only(here, *cards, rules="cards_per_gold: 5")
    game = play(["p 1", "sell 1 2 3 4", "1"])
    assert [move.kind for move in game.moves] == ["play", "sell", *["choose"] * 5]
    assert game.out.count("Which card will you add to the sale?") == 1
    assert [len(each.cards) for each in game.log.events if isinstance(each, e.Sold)] == [5]


def test_a_cards_own_text_is_shown_and_marked(play, here):
    only(here, ("Mate", 'type: crew, text: {es: Canta, en: "**Sing** for 1 {gold}.\\nLoud!"}', 60))
    assert "Sing for 1 gold.\n      Loud!\n      (The bots do not play" in play([]).out


def test_an_endless_chain_is_explained_and_its_log_is_kept(play, cli, here):
    crew(here, "[{when: played, gain: {gold: 1}}, {when: gaining, lose: 1, gain: {gold: 1}}]")
    game = play(["p 1"])
    assert (game.status, len(game.out.splitlines()) < 100) == (1, True)
    assert "error[endless-chain]" in game.err and "without end: Mate." in game.err
    told = cli("replay", "--log", "output/games/game-1.json", "--lang", "en")
    assert (told.status, told.err) == (1, game.err)
    assert cli("replay", "--bots", "random", "--lang", "en").err == game.err


@pytest.mark.parametrize("language", ["es", "en"])
def test_generated_decks_are_played_by_numbers_alone(language, here, monkeypatch, capsys):
    asked = set()
    for seed in range(12):
        if seed >= 3 and asked:
            break
        deck, draw = random_deck(seed + 3 * (language == "es")), random.Random(seed)
        typed = draw.choices("11122345", k=60)
        typed[40:40] = ["table", "mesa", "?"]
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
        rivals = ("random",) * (1 + seed % 3)
        play_match(deck, Locale(deck.project, language), rivals, here, seed, None, "ship-0")
        out, err = capsys.readouterr()
        assert "{" not in out and (not err or "endless-chain" in err)
        log = read_log(here / f"games/game-{seed + 1}.json")
        questions = (each for each in log.events if isinstance(each, Asked))
        asked |= {each.about for each in questions if log.bots[each.seat] is None}
    assert asked


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_projects_story_locale_from_the_first_release_still_works(play, cli, here, language):
    name = f"{language}.story.yaml"
    old = (Path(__file__).parents[1] / "text/locales-1.0" / name).read_text("utf-8")
    (here / "templates/locales").mkdir(parents=True)
    own = old.replace('"{who} vende {cards}', '"El {who} malvende {cards}')
    (here / "templates/locales" / name).write_text(own, "utf-8")
    told = cli("replay", "--bots", "random", "--players", 4, "--lang", language)
    assert (told.status, told.err, "{" in told.out) == (0, "", False)
    assert {"es": "El Junco malvende", "en": "The Junk’s passive: the Junk gets"}[
        language
    ] in told.out
    game = play(["1"] * 20, *SEATED[:-1], language)
    assert (game.status, game.err, "{" in game.out) == (0, "", False)

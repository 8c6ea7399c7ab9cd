"""Choices, amounts and targets, and the outcomes that move goods and cards."""

import pytest

from musket_print.engine.actions import PASS
from musket_print.engine.events import (
    CalledOff,
    CountersChanged,
    Fired,
    Gained,
    Moved,
    Reshuffled,
    Rolled,
)
from musket_print.engine.view import Seen
from tests.engine.tables import (
    GUNNER,
    INGOT,
    JUNK,
    MAST,
    PLANK,
    SAIL,
    SPRAT,
    STOCK,
    TIMBER,
    TUNA,
    choose,
    choose_resource,
    choose_rival,
    deal_next_round,
    do,
    exchange,
    fight,
    gold,
    happened,
    now,
    offered,
    option,
    play,
    player,
    saying,
    seat,
    seats,
    sell,
    table,
    take_turns,
    to_move,
    use,
)

MATE = saying("{when: played, gain: {gold: 1}}")  # for its id


def playing(effect, *rivals, hand=(), setting=None, **holdings):
    """Seat 0 plays a card that says `{when: played, <effect>}`, and keeps some junk in hand."""
    crew = saying(f"{{when: played, {effect}}}")
    me = player(hand=[crew, JUNK, *hand], **holdings)
    game = take_turns(table(me, *rivals, **setting or {}))
    do(game, play(crew))
    return game


def hand_of(game, number=0):
    return sorted(game.table.view(number).hand)


# Choices


@pytest.mark.parametrize(("answer", "tokens"), [(use(MATE), ("wood",)), (PASS, ("iron",))])
def test_may_asks_and_else_follows_a_refusal(answer, tokens):
    game = playing("may: true, gain: {wood: 1}, else: {gain: {iron: 1}}")
    do(game, answer)
    assert seat(game).tokens == tokens


def test_a_price_is_paid_in_whole_or_not_offered():
    assert not offered(playing("pay: {gold: 2}, gain: {wood: 1}", gold=1), "use")
    game = playing("pay: {gold: 2}, gain: {wood: 1}", gold=2)
    do(game, use(MATE))
    assert (seat(game).gold, seat(game).tokens) == (0, ("wood",))


def test_any_in_a_price_does_not_use_up_what_the_price_names():
    game = playing("pay: {any: 1, wood: 1}, gain: {gold: 1}", tokens=["wood", "iron"])
    do(game, use(MATE))
    assert (seat(game).gold, seat(game).tokens) == (1, ())


def test_a_price_may_be_cards():
    game = playing("pay: {upgrades: 1}, gain: {gold: 3}", aboard=[SAIL, MAST])
    do(game, use(MATE), choose(MAST))
    assert (seat(game).gold, seat(game).aboard) == (3, ("sail", "mate"))


def test_paying_is_not_losing():
    worry = saying("{when: losing, gain: {wood: 1}}", "worry")
    game = playing("pay: {gold: 1}, gain: {iron: 1}", gold=1, aboard=[worry])
    do(game, use(MATE))
    assert seat(game).tokens == ("iron",)


def test_either_offers_the_parts_that_are_possible():
    sides = "{gain: {gold: 1}}, {pay: {gold: 5}, draw: 1}, {gain: {wood: 2}}"
    game = playing(f"either: [{sides}]")
    assert offered(game) == {option(MATE, 0), option(MATE, 2)}
    do(game, option(MATE, 2))
    assert (seat(game).gold, seat(game).tokens) == (0, ("wood", "wood"))


def test_with_one_possible_part_nobody_is_asked():
    assert gold(playing("either: [{gain: {gold: 1}}, {if: behind, gain: {gold: 5}}]")) == [1, 0]


# Amounts


@pytest.mark.parametrize(
    ("counting", "gained"), [("", 10), (", every: 2", 4), (", most: 3", 6), (", every: 6", 0)]
)
def test_per_multiplies_and_the_card_counts_itself(counting, gained):
    game = playing(f"per: crew{counting}, gain: {{wood: 2}}", aboard=[GUNNER] * 4)
    assert len(seat(game).tokens) == gained


def test_no_amount_passes_999():
    game = playing("per: gold, gain: {wood: 500}", gold=3)
    assert happened(game, Gained) == [Gained(0, "wood", 999)]


def test_all_has_no_limit():
    game = playing("lose: {gold: all}", gold=1500, setting={"win_check": "end_of_round"})
    assert gold(game) == [0, 0]


def test_one_die_serves_the_whole_effect_and_comes_from_the_seed():
    effect = "if: {die: 4}, per: die, gain: {wood: 1}, else: {per: die, gain: {iron: 1}}"
    faces = set()
    for seed in range(40):
        game, again = (playing(effect, setting={"seed": seed}) for _twice in range(2))
        (rolled,) = happened(game, Rolled)
        assert seat(game).tokens == ("wood" if rolled.face >= 4 else "iron",) * rolled.face
        assert again.table.events == game.table.events
        faces.add(rolled.face)
    assert faces == {1, 2, 3, 4, 5, 6}


# Players


@pytest.mark.parametrize(
    ("who", "gainers"),
    [
        ("rivals", [1, 2, 3]),
        ("neighbours", [1, 3]),
        ("everyone", [0, 1, 2, 3]),
        ("left", [1]),
        ("right", [3]),
        ("richest", [2]),
        ("poorest", [1]),
    ],
)
def test_who_names_the_players_from_your_left(who, gainers):
    game = playing(f"who: {who}, gain: {{wood: 1}}", player(gold=1), *[player(gold=4)] * 2, gold=5)
    assert [event.seat for event in happened(game, Gained)] == gainers


def test_you_choose_a_rival_and_in_then_you_are_their_opponent():
    game = playing("who: rival, gain: {wood: 1}, then: {give: {gold: 2}}", *[player(gold=3)] * 2)
    do(game, choose_rival(2))
    assert (gold(game), seat(game, 2).tokens) == ([2, 3, 1], ("wood",))


def test_from_names_whom_you_rob():
    assert gold(playing("take: {gold: 1}, from: rivals", *[player(gold=2)] * 2)) == [2, 1, 1]


def test_only_rivals_who_have_it_and_can_be_robbed_are_offered():
    guard = saying("{cannot: [be_robbed]}", "guard")
    rivals = player(aboard=[SAIL]), player(aboard=[SAIL, guard]), player(aboard=[MAST])
    assert offered(playing("destroy: {upgrades: 1}", *rivals)) == {choose_rival(1), choose_rival(3)}


# Goods


def test_any_is_chosen_a_unit_at_a_time():
    game = playing("gain: {any: 2}")
    do(game, choose_resource("silk"), choose_resource("iron"))
    assert seat(game).tokens == ("iron", "silk")


def test_a_rival_chooses_what_they_lose():
    game = playing("rivals_lose: {any: 1}", player(tokens=["wood", "iron"]))
    assert to_move(game) == 1
    do(game, choose_resource("wood"))
    assert seat(game, 1).tokens == ("iron",)


def test_to_lose_a_resource_the_earliest_card_with_it_becomes_tokens():
    me = seat(playing("lose: {wood: 1}", resources=[INGOT, TIMBER, PLANK]))
    assert (me.resources, me.tokens) == (("ingot", "plank"), ("wood",))


def test_you_give_no_more_than_you_have():
    assert gold(playing("give: {gold: 3}", gold=2)) == [0, 2]


# Cards


def test_a_card_drawn_on_your_turn_joins_your_hand():
    game = playing("draw: 2", setting={"pile": [TUNA, SAIL, MAST]})
    assert hand_of(game) == ["junk", "sail", "tuna"]


def test_a_card_drawn_later_goes_to_the_hold_as_far_as_there_is_room():
    diver = saying("{when: round_end, draw: 2}")
    game = exchange(table(player(aboard=[diver]), pile=[TUNA, *STOCK]))
    assert happened(game, Moved) == [Moved("tuna", None, "deck", 0, "hold")]


def test_an_empty_deck_is_refilled_from_the_discards():
    game = playing("draw: 2", setting={"pile": [], "discards": [TUNA]})
    assert (happened(game, Reshuffled), hand_of(game)) == (
        [Reshuffled(("tuna",))],
        ["junk", "tuna"],
    )


def test_redraw_discards_until_you_stop_and_then_draws_as_many():
    game = playing("redraw: 3", hand=[SAIL, MAST], setting={"pile": [TUNA, SPRAT, PLANK]})
    do(game, choose(JUNK), choose(MAST), PASS)
    assert hand_of(game) == ["sail", "sprat", "tuna"]


def test_redraw_all_does_not_ask():
    game = playing("redraw: all", hand=[SAIL], setting={"pile": [TUNA, SPRAT, PLANK]})
    assert hand_of(game) == ["sprat", "tuna"]


def test_rivals_do_not_learn_the_other_cards_of_a_redraw():
    def rivals_view(secret):
        haggler = saying("{when: discarded, may: true, gain: {gold: 1}}", "haggler")
        setting = {"discards": [SAIL, MAST]}
        return playing("redraw: all", hand=[haggler, secret], setting=setting).table.view(1)

    assert rivals_view(SAIL).progress == rivals_view(MAST).progress


def test_you_choose_what_you_discard_even_among_hidden_cards_that_are_alike():
    game = playing("discard: {hand: 1}", hand=[JUNK])
    assert offered(game) == {choose(JUNK)}


def test_a_destroyed_card_takes_its_levels_with_it_and_fires_discarded():
    keg = saying("{when: discarded, gain: {gold: 2}}", "keg", "upgrade", gives={"attack": 1})
    game = playing("destroy: {upgrades: 1}", player(aboard=[SAIL, keg]))
    do(game, choose(keg))
    assert (seat(game, 1).attack, gold(game)) == (0, [0, 2])


def test_a_stolen_card_goes_into_play_without_being_played():
    gift = saying("{when: played, gain: {gold: 2}}", "gift", gives={"attack": 1})
    game = playing("steal: {crew: 1}", player(aboard=[gift]))
    assert [(each.attack, each.gold) for each in seats(game)] == [(1, 0), (0, 0)]


def test_only_a_card_that_fits_can_be_stolen():
    game = playing("steal: {catches: 1}", player(catches=[TUNA]), catches=[SPRAT])
    assert not happened(game, Moved)


def test_a_card_is_stolen_from_a_hand_by_lot():
    rival = player(hand=[SAIL, TUNA])
    hands = [hand_of(playing("steal: {hand: 1}", rival, setting={"seed": n})) for n in range(12)]
    assert set(map(tuple, hands)) == {("junk", "sail"), ("junk", "tuna")}


def test_a_look_shows_cards_to_you_alone_until_they_change():
    game = playing("look: {hand: all}", player(hand=[TUNA, SAIL]))
    assert game.table.view(0).seen == (Seen(1, "hand", ("sail", "tuna")),)
    assert game.table.view(1).seen == ()
    do(game, *offered(game, "discard"))
    do(game, min(offered(game, "discard")))
    assert game.table.view(0).seen == ()


def test_a_look_at_the_deck_shows_its_top_in_order():
    game = playing("look: {deck: 2}", setting={"pile": [TUNA, SAIL, MAST]})
    assert now(game).seen == (Seen(None, "deck", ("tuna", "sail")),)


@pytest.mark.parametrize(("lead", "mine"), [(0, ["tuna"]), (1, ["junk"])])
def test_hands_are_swapped_only_with_a_player_who_has_a_turn_to_take(lead, mine):
    rival = player(hand=[TUNA] if lead == 0 else [])
    assert hand_of(playing("swap: {hand: all}", rival, setting={"lead": lead})) == mine


@pytest.mark.parametrize(
    ("effect", "cards"),
    [
        ("recover: {discards: 1}", [TUNA, SAIL, MAST]),
        ("recover: {discards: 1}, among: 2", [SAIL, MAST]),
        ("recover: {deck: 1}, among: 2", [TUNA, SAIL]),
        ("recover: {sales: 1}, only: catch", [TUNA]),
    ],
)
def test_recover_picks_from_a_pile(effect, cards):
    game = playing(effect, setting=dict.fromkeys(["pile", "discards", "sales"], (TUNA, SAIL, MAST)))
    assert offered(game) == set(map(choose, cards))
    do(game, choose(cards[0]))
    assert cards[0].id in hand_of(game)


def test_a_card_recovered_into_the_ship_is_played_free_whatever_it_needs():
    gift = saying("{when: played, gain: {gold: 2}}", "gift", cost={"gold": 9}, needs={"crew": 9})
    game = playing("recover: {discards: 1}, into: ship", setting={"discards": [gift]})
    do(game, choose(gift))
    assert (seat(game).aboard, gold(game)) == (("mate", "gift"), [2, 0])


# Exceptions


def test_take_lead_settles_who_leads_the_next_round():
    usurper = saying("{when: combat_start, take_lead: true}")
    assert now(deal_next_round(table(player(), player(), player(aboard=[usurper])))).lead == 2


def test_cancel_on_boarding_is_instead_of_the_gold_and_of_attacking():
    raider = saying("[{when: boarding, cancel: true}, {when: attacking, gain: {gold: 5}}]")
    game = fight(table(player(attack=2, aboard=[raider]), player(gold=3)))
    assert (happened(game, Fired, CalledOff), gold(game)) == (
        [Fired(0, "mate"), CalledOff(0, 1)],
        [0, 3],
    )


@pytest.mark.parametrize(
    ("bonus", "left"), [("attack: 1", 2), ("attack: 2", 3), ("navigation: 1", 3)]
)
def test_after_defending_the_fight_is_judged_afresh(bonus, left):
    guard = saying(f"{{when: defending, bonus: {{{bonus}}}}}")
    assert gold(fight(table(player(gold=3, aboard=[guard]), player(attack=2))))[0] == left


@pytest.mark.parametrize(("top", "won"), [(PLANK, 4), (SAIL, 1)])
def test_reveal_discards_the_top_card_and_a_later_part_tests_its_type(top, won):
    oyster = saying(
        "{when: played, reveal: 1, then: {if: {revealed_resources: 1}, gain: 4, else: {gain: 1}}}"
    )
    game = take_turns(table(player(hand=[oyster, JUNK]), pile=[top, JUNK]))
    do(game, play(oyster))
    assert (gold(game)[0], now(game).pile_size, now(game).discards_size) == (won, 1, 1)


def test_counters_build_up_on_the_one_copy_that_a_ship_has_room_for():
    jar = saying(
        "[{when: sale, add_counters: 2},"
        " {when: your_turn, per: counters, gain: 1, then: {remove_counters: all}}]"
    )
    game = take_turns(table(player(hand=[jar, *[JUNK] * 4], aboard=[jar])))
    assert play(jar) not in offered(game)
    do(game, sell(JUNK, JUNK), sell(JUNK, JUNK), use(jar, 1))
    assert gold(game)[0] == 6
    assert [each.total for each in happened(game, CountersChanged)] == [2, 4, 0]


def test_a_card_given_away_works_for_its_new_owner_and_is_not_played_again():
    rat = saying("[{when: played, give: this, to: right}, {bonus: {attack: 1}}]")
    game = take_turns(table(player(hand=[rat, JUNK]), player(), player()))
    do(game, play(rat))
    assert [(each.aboard, each.attack) for each in seats(game)] == [
        ((), 0),
        ((), 0),
        (("mate",), 1),
    ]


def test_a_card_recovered_by_paying_is_played_with_its_needs_and_its_cost():
    gull = saying("{when: played, recover: {discards: 1}, into: ship_paying}")
    me = player(hand=[gull, SAIL], tokens=["wood"])
    game = take_turns(table(me, discards=[SAIL, MAST, TUNA]))
    do(game, play(gull))
    assert offered(game) == {play(SAIL)}
    do(game, play(SAIL))
    assert (seat(game).aboard, seat(game).tokens, now(game).hand) == (
        ("mate", "sail"),
        (),
        ("sail",),
    )

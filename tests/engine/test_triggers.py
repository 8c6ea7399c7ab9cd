"""When passives fire: each trigger and each condition."""

import pytest

from musket_print.deck.passives import MEASURES, RECORDED, THAT_MEASURES, TRIGGERS
from musket_print.engine.actions import PASS
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.events import Fired, Gained
from tests.decks import card, passive, trade_in
from tests.engine.tables import (
    GUNNER,
    JUNK,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    TIMBER,
    auction,
    bid,
    deal,
    deal_next_round,
    discard,
    do,
    ever,
    exchange,
    fight,
    gold,
    happened,
    mate,
    now,
    offered,
    play,
    player,
    saying,
    seat,
    sell,
    sell_resources,
    stow,
    table,
    take_turns,
    use,
)

COIN = {"gold": 1}


def round_end(crew):
    return exchange(table(player(aboard=[crew])))


def played(crew):
    game = take_turns(table(player(hand=[crew])))
    do(game, play(crew))
    return game


def sale(crew):
    game = take_turns(table(player(hand=[JUNK] * 3, aboard=[crew])))
    do(game, sell(JUNK, JUNK))
    return game


def catch_cashed(crew):
    return exchange(table(player(catches=[SPRAT], aboard=[crew])))


def auction_won(crew):
    game = auction(table(player(gold=1, aboard=[crew]), sales=[JUNK]))
    do(game, bid(1), stow(JUNK))
    return game


def attacking(crew):
    return fight(table(player(attack=1, aboard=[crew])))


def attacked(crew):
    return fight(table(player(aboard=[crew]), player(attack=1)))


def your_turn(crew):
    game = take_turns(table(player(hand=[JUNK], aboard=[crew])))
    do(game, *offered(game, "use"))
    return game


def round_start(crew):
    return deal_next_round(table(player(aboard=[crew])))


def turn_start(crew):
    return take_turns(table(player(hand=[JUNK], aboard=[crew])))


def turn_end(crew):
    game = take_turns(table(player(hand=[JUNK], aboard=[crew])))
    do(game, discard(JUNK))
    return game


def auction_start(crew):
    return auction(table(player(aboard=[crew])))


def combat_start(crew):
    return fight(table(player(aboard=[crew])))


def card_played(crew):
    game = take_turns(table(player(hand=[PLANK, JUNK], aboard=[crew])))
    do(game, play(PLANK))
    return game


def card_stowed(crew):
    game = take_turns(table(player(hand=[PLANK, JUNK], aboard=[crew])))
    do(game, stow(PLANK))
    return game


def resource_sale(crew):
    game = exchange(table(player(tokens=["wood"] * 3, aboard=[crew])))
    do(game, sell_resources("wood", "wood", "wood"))
    return game


def tribute(crew):
    return exchange(table(player(fishing=1, aboard=[crew])))


def evading(crew):
    return fight(table(player(navigation=1, aboard=[crew]), player(attack=1)))


def evaded(crew):
    return fight(table(player(attack=1, aboard=[crew]), player(navigation=1)))


def gaining(crew):
    gift = saying("{when: played, gain: {gold: 1}}", "gift")
    game = take_turns(table(player(hand=[gift, JUNK], aboard=[crew])))
    do(game, play(gift))
    return game


def losing(crew):
    fine = saying("{when: played, lose: {gold: 1}}", "fine")
    game = take_turns(table(player(gold=1, hand=[fine, JUNK], aboard=[crew])))
    do(game, play(fine))
    return game


def cashed(crew):
    return exchange(table(player(catches=[card("mate", "catch", passive=crew.passive)])))


def sold(crew):
    game = take_turns(table(player(hand=[crew, JUNK, JUNK])))
    do(game, sell(crew, JUNK))
    return game


def discarded(crew):
    game = take_turns(table(player(hand=[crew, JUNK])))
    do(game, discard(crew))
    return game


def card_discarded(crew):
    game = take_turns(table(player(hand=[JUNK, JUNK], aboard=[crew])))
    do(game, discard(JUNK))
    return game


OCCASIONS = {
    scene.__name__: scene
    for scene in (
        *(round_end, played, sale, catch_cashed, auction_won, attacking, attacked, your_turn),
        *(round_start, turn_start, turn_end, auction_start, combat_start, card_played),
        *(card_stowed, resource_sale, tribute, evading, evaded, gaining, losing, cashed),
        *(sold, discarded, card_discarded),
    )
}
TURNS = {"sale", "your_turn", "turn_end", "card_played", "card_stowed", "gaining", "losing"}
TURNS |= {"card_discarded"}
COMBATS = {"combat_start", "attacking", "attacked", "evading", "evaded", "round_start"}
# Where a trigger comes up, if that is not just in the scene of its name.
COMES_UP_IN = {
    "round_end": {"round_end", "catch_cashed", "resource_sale", "tribute", "cashed"},
    "turn_start": {"turn_start", *TURNS},
    "turn_end": {"turn_end", "played"},
    "auction_start": {"auction_start", "auction_won"},
    "combat_start": COMBATS,
    "combat_end": COMBATS,
    "card_played": {"card_played", "gaining", "losing"},
    "card_stowed": {"card_stowed", "auction_won"},
    "card_discarded": {"card_discarded", "turn_end"},
    "boarding": {"attacking"},
    "defending": {"attacked"},
    "hand_start": {"round_start"},
    "card_sold": {"sale"},
    "lot": {"auction_won"},
    "spent": set(),  # these two have scenes in test_card_outcomes.py
    "unsold": set(),
}
TESTED_APART = {"round", "players", "die", "counters", "best_catch", *RECORDED, *THAT_MEASURES}
TESTED_APART |= {"fishing_upgrades", "aside"}
# Holdings that are just enough for `if: {measure: 2}`, and just too little.
MEASURED = {
    "attack": ({"attack": 1, "aboard": [SWIVEL]}, {"attack": 1, "navigation": 2}),
    "navigation": ({"navigation": 2}, {"navigation": 1, "fishing": 2}),
    "fishing": ({"fishing": 2}, {"fishing": 1, "attack": 2}),
    "crew": ({"aboard": [GUNNER]}, {"aboard": [SAIL]}),
    "upgrades": ({"aboard": [SAIL, SAIL]}, {"aboard": [SAIL, GUNNER]}),
    "catches": ({"catches": [SPRAT, SPRAT]}, {"catches": [SPRAT]}),
    "resources": ({"resources": [PLANK], "tokens": ["iron"]}, {"resources": [PLANK]}),
    "resource_kinds": ({"resources": [PLANK], "tokens": ["iron"]}, {"resources": [TIMBER]}),
    "resource_cards": ({"resources": [PLANK, PLANK]}, {"resources": [TIMBER], "tokens": ["iron"]}),
    "attack_upgrades": ({"aboard": [SWIVEL, SWIVEL]}, {"aboard": [SWIVEL, GUNNER, SAIL]}),
    "navigation_upgrades": ({"aboard": [SAIL, SAIL]}, {"aboard": [SAIL, SWIVEL]}),
    "gold": ({"gold": 2}, {"gold": 1}),
    "hand": ({"hand": [JUNK] * 2}, {"hand": [JUNK], "hold": [JUNK]}),
    "hold": ({"hold": [JUNK] * 2}, {"hold": [JUNK], "hand": [JUNK]}),
    "wood": ({"resources": [PLANK], "tokens": ["wood"]}, {"tokens": ["wood", "iron"]}),
    "sail": ({"aboard": [SAIL, SAIL]}, {"aboard": [SAIL, SWIVEL], "hold": [SAIL]}),
}


def fired(game):
    return [event.card for event in happened(game, Fired)]


def fires_at_round_end(condition, aboard=(), rival_gold=0, **holdings):
    crew = mate("round_end", gain=COIN, **condition)
    game = table(player(aboard=[*aboard, crew], **holdings), player(), player(gold=rival_gold))
    return fired(exchange(game)) == ["mate"]


@pytest.mark.parametrize("when", TRIGGERS)
def test_every_trigger_fires_on_its_own_occasion_and_no_other(when):
    crew = mate(when, gain={"silk": 1})
    occasions = {name for name, scene in OCCASIONS.items() if "mate" in fired(scene(crew))}
    assert occasions == COMES_UP_IN.get(when, {when})


@pytest.mark.parametrize("measure", sorted({*MEASURES, *MEASURED} - TESTED_APART))
def test_every_measure_holds_at_its_number_and_not_below(measure):
    enough, too_little = MEASURED[measure]
    assert fires_at_round_end({"at_least": {measure: 2}}, **enough)
    assert not fires_at_round_end({"at_least": {measure: 2}}, **too_little)


def test_resources_are_measured_in_units():
    assert fires_at_round_end({"at_least": {"resources": 2}}, resources=[TIMBER])


def test_several_measures_must_all_hold():
    both = {"at_least": {"attack": 1, "fishing": 1}}
    assert fires_at_round_end(both, attack=1, fishing=1)
    assert not fires_at_round_end(both, attack=1)


def test_behind_needs_a_rival_with_more_gold():
    assert fires_at_round_end({"behind": True}, gold=2, rival_gold=3)
    assert not fires_at_round_end({"behind": True}, gold=3, rival_gold=3)


def test_a_condition_is_judged_as_each_passive_would_fire():
    aboard = [mate("round_end", gain=COIN, behind=True)] * 3
    assert gold(exchange(table(player(aboard=aboard), player(gold=2)))) == [2, 2]


def test_passives_fire_in_the_order_played_and_copies_add_up():
    aboard = [mate("round_end", id, gain=COIN) for id in ("zed", "abel", "zed")]
    assert fired(exchange(table(player(aboard=aboard)))) == ["zed", "abel", "zed"]


def test_a_passive_does_nothing_from_the_hold():
    assert not fired(exchange(table(player(hold=[mate("round_end", gain=COIN)]))))


def test_a_passive_leaves_with_the_upgrade_traded_in():
    till = card("till", "upgrade", passive=passive("sale", gain=COIN))
    safe = card("safe", "upgrade", trade_in=trade_in("till"))
    game = take_turns(table(player(hand=[safe, JUNK, JUNK], aboard=[till])))
    do(game, play(safe, trade_in=True), sell(JUNK, JUNK))
    assert gold(game) == [1, 0]


@pytest.mark.parametrize("type", ["resource", "upgrade", "catch", "crew"])
def test_played_fires_once_for_that_copy_of_any_type(type):
    gift = card("gift", type, passive=passive("played", gain=COIN))
    game = take_turns(table(player(hand=[gift, gift]), catch_slots=2))
    do(game, play(gift), play(gift))
    assert gold(game) == [2, 0]


def test_each_catch_cashed_fires_again():
    me = player(catches=[SPRAT, SPRAT], aboard=[mate("catch_cashed", gain=COIN)])
    assert gold(exchange(table(me, catch_slots=2))) == [4, 0]


def test_a_card_bought_fires_played_and_then_the_earlier_cards_auction_won():
    gift, broker = mate("played", "gift", gain=COIN), mate("auction_won", "broker", gain=COIN)
    game = auction(table(player(aboard=[broker]), sales=[gift]))
    do(game, bid(0), play(gift))
    assert fired(game) == ["gift", "broker"]


@pytest.mark.parametrize("copies_aboard", [0, 1])
def test_auction_won_never_fires_for_buying_that_very_card(copies_aboard):
    broker = mate("auction_won", gain=COIN)
    game = auction(table(player(aboard=[broker] * copies_aboard), sales=[broker]))
    do(game, bid(0), play(broker))
    assert len(fired(game)) == copies_aboard


@pytest.mark.parametrize(("navigation", "cards"), [(0, ["bully", "victim"]), (1, [])])
def test_the_attackers_passives_fire_first_and_none_if_the_attack_is_evaded(navigation, cards):
    attacker = player(attack=1, aboard=[mate("attacking", "bully", gain=COIN)])
    defender = player(navigation=navigation, aboard=[mate("attacked", "victim", gain=COIN)])
    assert fired(fight(table(defender, attacker))) == cards


def test_gold_taken_by_a_passive_is_neither_a_sale_nor_an_attack():
    others = [mate(when, when, gain=COIN) for when in ("sale", "attacking", "attacked")]
    thief = player(aboard=[mate("round_end", take=COIN), *others])
    assert fired(exchange(table(thief, player(gold=1, aboard=others)))) == ["mate"]


def test_the_round_and_the_players_are_measures_too():
    assert fires_at_round_end({"at_least": {"players": 3, "round": 1}})
    assert not fires_at_round_end({"at_least": {"players": 4}})
    assert not fires_at_round_end({"at_least": {"round": 2}})


def test_nobody_has_a_card_of_a_set_that_is_not_in_the_game():
    assert fires_at_round_end({"at_most": {"kraken": 0}})


@pytest.mark.parametrize(
    ("condition", "holds_with"),
    [
        ({"at_most": {"gold": 2}}, [0, 1, 2]),
        ({"leading": ("gold",)}, [3]),
        ({"trailing": ("gold",)}, []),  # the other rival has none either
        ({"rival_has": {"gold": 2}}, [0, 1, 2, 3]),
        ({"rival_has": {"gold": 3}}, []),
    ],
)
def test_conditions_against_rivals_with_no_gold_and_with_two(condition, holds_with):
    assert [
        n for n in range(4) if fires_at_round_end(condition, gold=n, rival_gold=2)
    ] == holds_with


def test_poorest_is_less_than_every_rival():
    beggar = saying("{when: round_end, if: poorest, gain: {gold: 1}}")
    assert gold(exchange(table(player(aboard=[beggar] * 3), player(gold=2)))) == [2, 2]


def test_rival_has_is_about_the_opponent_when_there_is_one():
    robber = saying("{when: attacking, if: {rival_has: {gold: 5}}, gain: {wood: 1}}")
    game = fight(table(player(attack=1, aboard=[robber]), player(gold=2), player(gold=8)))
    assert fired(game) == ["mate"]


@pytest.mark.parametrize(("by", "seats"), [("you", [1]), ("rival", [2, 0]), ("anyone", [1, 2, 0])])
def test_by_says_whose_doing_counts_and_the_doer_comes_first(by, seats):
    spy = saying(f"{{when: sale, by: {by}, gain: {{wood: 1}}}}")
    game = take_turns(table(*[player(hand=[JUNK] * 3, aboard=[spy])] * 3, lead=1))
    do(game, sell(JUNK, JUNK))
    assert [event.seat for event in happened(game, Fired)] == seats


def test_of_narrows_a_trigger_to_a_type_of_card():
    cook = saying("{when: card_played, of: catch, gain: {gold: 1}}")
    game = take_turns(table(player(hand=[PLANK, SPRAT], aboard=[cook])))
    do(game, play(PLANK), play(SPRAT))
    assert gold(game) == [1, 0]


@pytest.mark.parametrize(("once", "times"), [("turn", 4), ("round", 2), ("game", 1)])
def test_once_limits_each_copy(once, times):
    clerk = saying(f"{{when: sale, once: {once}, gain: {{wood: 1}}}}")
    game = deal(table(player(aboard=[clerk] * 2), hands_per_round=2, winning_gold=99))
    while now(game).round < 3:
        do(game, min(offered(game, "sell") or {PASS}))
    assert len(ever(game, Fired)) == 2 * times


def test_a_turn_waits_for_an_unused_effect_and_it_is_used_once_a_turn():
    cook = saying("{when: your_turn, gain: {gold: 1}}")
    game = take_turns(table(player(aboard=[cook]), player(hand=[JUNK])))
    assert offered(game) == {use(cook), PASS}
    do(game, use(cook))
    assert (gold(game), now(game).to_move) == ([1, 0], 1)


def test_a_card_in_the_hold_may_be_used_and_is_then_discarded():
    smoke = saying("{when: defending, in_hold: true, cancel: true}")
    game = fight(table(player(gold=3, hold=[smoke]), player(attack=2)))
    assert offered(game) == {use(smoke), PASS}
    do(game, use(smoke))
    assert (gold(game), seat(game).cards_in_hold) == ([3, 0], 0)


def test_a_player_with_any_card_in_the_hold_is_asked_so_as_not_to_give_it_away():
    smoke = saying("{when: defending, in_hold: true, cancel: true}")
    game = fight(table(player(hold=[JUNK]), player(attack=2), discards=[smoke]))
    assert (now(game).to_move, offered(game)) == (0, {PASS})


def test_a_copy_that_has_left_play_does_not_fire_although_another_stays():
    mutiny = saying("{when: round_end, discard: {upgrades: 1}}", "mutiny")
    till = saying("{when: round_end, gain: {gold: 1}}", "till", "upgrade")
    assert fired(exchange(table(player(aboard=[mutiny, till, till])))) == ["mutiny", "till"]


def test_each_copy_that_discards_itself_fires():
    rocket = saying("{when: round_end, discard_this: true, gain: {gold: 1}}")
    game = exchange(table(player(aboard=[rocket] * 3)))
    assert (gold(game), seat(game).aboard) == ([3, 0], ())


def test_an_effect_that_another_sets_off_resolves_before_the_rest_of_the_first():
    gift = saying("{when: round_end, gain: {gold: 1}, then: {gain: {iron: 1}}}", "gift")
    echo = saying("{when: gaining, gain: {wood: 1}}", "echo")
    gains = happened(exchange(table(player(aboard=[gift, echo]))), Gained)
    assert [event.good for event in gains] == ["gold", "wood", "iron"]


def test_an_endless_chain_is_an_error_that_names_its_cards_and_no_others():
    spark = saying("{when: round_end, gain: {gold: 1}}", "spark")
    ebb = saying("{when: gaining, lose: {gold: 1}}", "ebb")
    flood = saying("{when: losing, gain: {gold: 1}}", "flood")
    with pytest.raises(EndlessChainError, match="ebb and flood") as caught:
        exchange(table(player(aboard=[spark, ebb, flood])))
    assert caught.value.cards == ("ebb", "flood")


def test_selling_resources_for_ever_is_an_endless_chain():
    refund = saying("{when: resource_sale, gain: {wood: 3}}")
    game = exchange(table(player(aboard=[refund], tokens=["wood"] * 3)))
    with pytest.raises(EndlessChainError, match="mate"):
        do(game, *[sell_resources("wood", "wood", "wood")] * 1000)


@pytest.mark.parametrize(
    ("measure", "count"),
    [
        *(("cards_played", 4), ("resources_loaded", 2), ("catches_landed", 1), ("crew_hired", 1)),
        *(("upgrades_built", 0), ("sales_made", 1), ("cards_discarded", 1)),
    ],
)
def test_what_a_player_has_done_this_round_is_counted(measure, count):
    clerk = saying(f"{{when: played, per: {measure}, gain: {{iron: 1}}}}")
    game = take_turns(table(player(hand=[PLANK, PLANK, SPRAT, clerk, *[JUNK] * 4])))
    do(game, play(PLANK), play(PLANK), play(SPRAT), sell(JUNK, JUNK), discard(JUNK), play(clerk))
    assert len(seat(game).tokens) == count


@pytest.mark.parametrize(
    ("measure", "counts"),
    [
        *(("attacks_made", [2, 0]), ("attacks_suffered", [0, 1])),
        *(("gold_plundered", [3, 0]), ("last_plunder", [1, 2])),
    ],
)
def test_fights_are_counted_for_each_side(measure, counts):
    clerk = saying(f"{{when: combat_end, per: {measure}, gain: {{iron: 1}}}}")
    me, left = player(attack=2, aboard=[clerk]), player(gold=5, aboard=[clerk])
    game = fight(table(me, left, player(gold=1)))
    assert [len(seat(game, each).tokens) for each in (0, 1)] == counts


def test_a_comparison_is_with_the_opponent_and_not_with_other_rivals():
    bully = saying("{when: boarding, if: {less_than_rival: gold}, gain: {iron: 1}}")
    game = fight(table(player(attack=1, gold=2, aboard=[bully]), player(gold=1), player(gold=8)))
    assert seat(game).tokens == ("iron",)

"""When passives fire: each trigger and each condition."""

import pytest

from musket_print.deck.passives import MEASURES, TRIGGERS
from musket_print.engine.events import Fired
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
    do,
    exchange,
    fight,
    gold,
    happened,
    mate,
    play,
    player,
    sell,
    stow,
    table,
    take_turns,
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


OCCASIONS = {
    scene.__name__: scene
    for scene in (round_end, played, sale, catch_cashed, auction_won, attacking, attacked)
}
# Holdings that are just enough for `if: {measure: 2}`, and just too little.
MEASURED = {
    "attack": ({"attack": 1, "aboard": [SWIVEL]}, {"attack": 1, "navigation": 2}),
    "navigation": ({"navigation": 2}, {"navigation": 1, "fishing": 2}),
    "fishing": ({"fishing": 2}, {"fishing": 1, "attack": 2}),
    "crew": ({"aboard": [GUNNER]}, {"aboard": [SAIL]}),
    "upgrades": ({"aboard": [SAIL, SAIL]}, {"aboard": [SAIL, GUNNER]}),
    "catches": ({"catches": [SPRAT, SPRAT]}, {"catches": [SPRAT]}),
    "resources": ({"resources": [PLANK], "tokens": ["iron"]}, {"resources": [PLANK]}),
}


def fired(game):
    return [event.card for event in happened(game, Fired)]


def fires_at_round_end(condition, aboard=(), rival_gold=0, **holdings):
    crew = mate("round_end", gain=COIN, **condition)
    game = table(player(aboard=[*aboard, crew], **holdings), player(), player(gold=rival_gold))
    return fired(exchange(game)) == ["mate"]


@pytest.mark.parametrize("when", TRIGGERS)
def test_every_trigger_fires_on_its_own_occasion_and_no_other(when):
    occasions = {name for name, scene in OCCASIONS.items() if fired(scene(mate(when, gain=COIN)))}
    assert occasions == ({when, "catch_cashed"} if when == "round_end" else {when})


@pytest.mark.parametrize("measure", MEASURES)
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

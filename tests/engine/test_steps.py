"""A sale or a payment with thousands of ways is chosen a piece at a time."""

from itertools import combinations, combinations_with_replacement
from pathlib import Path

import pytest

from musket_print import Game, load_deck
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import Chose, Played, ResourcesSold, Sold
from musket_print.referee.verdict import Foul, referee
from tests.decks import card, deck
from tests.engine.games import chooser
from tests.engine.tables import (
    choose,
    choose_resource,
    do,
    ever,
    exchange,
    ids,
    offered,
    play,
    player,
    saying,
    table,
    take_turns,
)

CASES = Path(__file__).parent / "cases"
TRINKETS = [card(f"trinket-{n:02}", "upgrade", cost={"iron": 9}) for n in range(24)]
CRATES = [card(f"crate-{n:02}", "resource", gives={"wood": 1, "iron": 1}) for n in range(14)]
FORT = card("fort", "upgrade", cost={"wood": 6, "iron": 6})


def test_a_hand_lists_its_sales_then_its_stows_and_its_discards_in_order():
    for size in range(1, 6):
        for hand in combinations_with_replacement(TRINKETS[:4], size):
            sales = [Action("sell", pair) for pair in sorted(set(combinations(ids(hand), 2)))]
            cards = sorted(set(ids(hand)))
            rest = [Action(kind, (card,)) for kind in ("stow", "discard") for card in cards]
            assert take_turns(table(player(hand=hand))).table.legal_actions() == sales + rest


def test_a_hand_too_large_to_list_its_sales_sells_a_card_at_a_time():
    game = take_turns(table(player(hand=TRINKETS), cards_per_gold=6))
    assert offered(game, "sell") == {Action("sell")}
    do(game, Action("sell"), choose(TRINKETS[9]))
    assert offered(game) == set(map(choose, TRINKETS)) - {choose(TRINKETS[9])}
    do(game, *map(choose, TRINKETS[:5]))
    assert ever(game, Sold) == [Sold(0, ids([*TRINKETS[:5], TRINKETS[9]]), 1)]


def test_rivals_do_not_see_the_cards_of_a_sale_as_they_are_chosen():
    def rivals_view(chosen):
        game = take_turns(table(player(hand=TRINKETS), cards_per_gold=6))
        do(game, Action("sell"), choose(chosen))
        return game.table.view(1)

    assert rivals_view(TRINKETS[0]) == rivals_view(TRINKETS[1])


def test_many_tokens_are_sold_one_at_a_time():
    game = exchange(table(player(tokens=["wood", "iron", "silk"] * 70), resources_per_gold=70))
    assert offered(game) == {Action("sell_resources"), PASS}
    do(game, Action("sell_resources"), *[choose_resource("wood")] * 69, choose_resource("iron"))
    assert ever(game, ResourcesSold) == [ResourcesSold(0, ("iron", *["wood"] * 69), 1)]


def test_a_payment_with_many_ways_takes_cards_until_the_player_stops():
    game = take_turns(table(player(hand=[FORT], resources=CRATES)))
    assert offered(game, "play") == {play(FORT)}
    do(game, play(FORT), *map(choose, CRATES[:5]))
    assert PASS not in offered(game)
    do(game, choose(CRATES[5]), PASS)
    assert ever(game, Played) == [Played(0, "fort", cards=ids(CRATES[:6]))]


def keen_game(its_deck, seed):
    """Plays a card whenever it can, and chooses at random otherwise."""
    game, pick = Game(its_deck, 2, seed), chooser(seed)
    while actions := game.legal_actions():
        assert len(actions) < 6_000
        game.apply(pick([each for each in actions if each.kind == "play"] or actions))
    return game.events


def large_hands():
    dealer = saying("{adjust: {hand_size: 20}}", copies=6)
    trinkets = [card(f"trinket-{n}", "upgrade", 2, cost={"iron": 9}) for n in range(40)]
    return deck(dealer, *trinkets, cards_per_gold=6, winning_gold=6)


@pytest.mark.parametrize(
    ("make_deck", "kind"),
    [
        (lambda: load_deck(CASES / "sell-resources.yaml"), "sell_resources"),
        (lambda: load_deck(CASES / "ways-to-pay.yaml"), "play"),
        (large_hands, "sell"),
    ],
    ids=["tokens", "payments", "hands"],
)
def test_a_game_with_such_moves_ends_and_is_refereed_piece_by_piece(make_deck, kind):
    its_deck = make_deck()
    events = keen_game(its_deck, seed=1)
    referee(its_deck, events)
    kinds = [event.action.kind if type(event) is Chose else None for event in events]
    piece = kinds.index("choose")
    assert kinds[piece - 1] == kind
    events[piece] = Chose(events[piece].seat, Action("choose", ("kraken",)))
    with pytest.raises(Foul) as caught:
        referee(its_deck, events)
    assert caught.value.event_index == piece

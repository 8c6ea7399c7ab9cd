"""Slips that an engine might make in its rules, and the rule that the referee must name."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.rules import Rule
from musket_print.engine import codes, combat, ship
from musket_print.engine.queues import queue_of
from tests.engine.games import FROZEN
from tests.engine.tables import saying
from tests.referee.planting import (
    after,
    always,
    answers,
    before,
    instead,
    misreads,
    misreads_cards,
    misreads_settings,
    within,
)


class Bug(NamedTuple):
    name: str
    rule: Rule
    plant: Callable
    settings: dict
    cards: tuple  # added to the frozen deck


def bug(name, rule, plant, *cards, **settings):
    return Bug(name, Rule(rule), plant, settings, cards)


def other_reading(name, rule, setting, reading, **settings):
    """The engine keeps to the default."""
    plant = misreads_settings(**{setting: getattr(FROZEN.rules, setting)})
    return bug(name, rule, plant, **{setting: reading}, **settings)


def change(name, new):
    """A slip that sets one thing in the state."""
    return lambda state, *_rest: setattr(state, name, new(state))


def crew(text):
    return saying(text, "extra", copies=12)


def without_marks(deck):
    cards = [replace(each, copies=FrozenDict({2: each.copies_for(4)})) for each in deck.cards]
    return replace(deck, cards=tuple(cards))


def keep_no_change(rule, state, player, *rest):
    tokens = rule(state, player, *rest)
    player.add_units([min(0, each) for each in tokens], 1)
    return [max(0, each) for each in tokens]


def pass_lead_right(state):
    state.next_lead = state.right_of(state.lead)


def without_opponent(rule, state, doer, when, _opponent):
    rule(state, doer, when, codes.NOBODY)


def in_turn_order(_order, state, _for_bidding):
    return queue_of(state.turn_order())


def fits_one_unit(fits, state, player, card):
    return fits or (card.type == codes.RESOURCE and ship.tokens_that_fit(state, player, 1))


def equal_attack_too(fights, state, attacker, defender):
    return fights or combat.offence(state, attacker) == combat.defence(state, defender)


def plunder_on_credit(plunder, *_rest):
    plunder.gold += plunder.short


def scheduled_last(_rule, state, task):
    state.set_tasks([*state.tasks(), task])


NO_SALES = {"cards_per_gold": 9}  # or the bug could show first in the auction

# A row a bug: what goes wrong, the rule to be named, how it is planted, and the game's settings.
# fmt: off
SET_UP_AND_HANDS = [
    bug("cards marked 4 are always in", "setup", misreads(without_marks)),
    other_reading("starting gold is not handed out", "turn", "starting_gold", 2),
    bug("the deal starts at seat 0", "deal",
        within("hand:deal", answers("state:GameState.turn_order", lambda order, _: sorted(order)))),
    bug("the deal comes off the bottom", "deal",
        before("hand:deal", change("pile", lambda state: state.pile[::-1]))),
    bug("a card is duplicated at the reshuffle", "empty-deck",
        before("ship:refill_pile", change("discards", lambda s: s.discards + s.discards[:1])),
        hand_size=6),
    bug("the sales pile is reshuffled too", "empty-deck",
        before("ship:refill_pile", change("discards", lambda s: s.discards + s.sales)),
        hand_size=6),
    bug("the discards are never reshuffled", "empty-deck",
        always("ship:refill_pile", None), hand_size=6),
    bug("turns start at seat 0", "turn",
        after("hand:deal", change("waiting", lambda state: queue_of(range(state.count))))),
    bug("one card makes a sale", "sell", misreads_settings(cards_per_gold=1)),
    bug("a sale pays double, unrecorded", "turn",
        after("recording:Recorder.sold", lambda _, player, *__: setattr(
            player, "gold", player.gold + 1)),
        winning_gold=99, hands_per_round=1, hand_size=2),
    bug("a choice to discard is ignored", "discard", always("recording:Recorder.discarded", None)),
    bug("a full hold takes another card", "hold", misreads_settings(hold_size=2)),
]
PLAYING = [
    bug("there is a fourth resource slot", "resource", misreads_settings(resource_slots=4)),
    bug("a resource card need not fit whole", "resource",
        answers("ship:has_room_for", fits_one_unit), resource_slots_hold="units", hold_size=4),
    bug("change is not given", "upgrade", instead("paying:pay_resources", keep_no_change)),
    bug("a card that pays for nothing may be spent", "upgrade",
        always("paying:each_supplies_a_unit", True), resource_slots=9),
    bug("a trade-in needs nothing to trade", "trade-in",
        instead("playing:obstacle", lambda rule, state, player, card, trade_in: 0 if (
            trade_in and card.id == "cannon") else rule(state, player, card, trade_in)),
        **NO_SALES),
    bug("the wrong upgrade is traded in", "trade-in",
        misreads_cards("cannon", trade_in=replace(FROZEN.card["cannon"].trade_in, card="sail")),
        **NO_SALES),
    bug("the lesser upgrade is kept", "turn",
        instead("ship:discard_from_play", lambda rule, state, player, card: (
            card.type == codes.UPGRADE or rule(state, player, card))),
        winning_gold=30),
    bug("a catch needs one level less", "catch", misreads_cards("tuna", needs={})),
    bug("there is a second catch slot", "catch", misreads_settings(catch_slots=2)),
    bug("crew count themselves as aboard", "crew",
        misreads_cards("captain", needs={"crew": 1}), hold_size=4),
    bug("crew are hired on credit", "crew",
        answers("playing:obstacle", lambda found, state, player, card, trade_in: 0 if (
            card.id == "pilot" and not trade_in) else found), hold_size=4),
]
PASSIVES = [
    bug("a sale's passives are skipped", "passive",
        within("hand:make_move", always("triggers:trigger", None))),
    bug("a passive does not fire when played", "passive", always("playing:trigger_played", None)),
    bug("a condition needs one more", "passive",
        within("measures:conditions_hold", answers("measures:measure", lambda n, *_: n - 1))),
    bug("take robs the poorest", "passive",
        instead("measures:rival_with_most", lambda rule, *given: rule(*given[:-1], -given[-1]))),
    bug("take ignores the opponent in a fight", "passive",
        instead("triggers:trigger", without_opponent)),
    bug("a token with no room is kept", "passive",
        answers("ship:tokens_that_fit", lambda _, *given: given[-1]), resource_slots_hold="units"),
    bug("a card fires for its own purchase", "passive",
        instead("triggers:trigger_for_card", lambda rule, *given: rule(*given[:-1], False))),
    bug("a ship fires with a card in the hold", "ship-passive",
        answers("measures:has", lambda found, *given: found or given[-1] == codes.CAN_IGNORE_HOLD)),
    bug("a ship never fires", "ship-passive",
        within("exchange:begin", always("triggers:trigger_own", None))),
]
THE_ORDER_OF_EFFECTS = [
    bug("an effect that is set off waits for the rest of the first", "passive",
        within("outcomes:gain", instead("state:GameState.schedule", scheduled_last)),
        crew("[{when: sale, gain: {gold: 1, iron: 1}}, {when: gaining, gain: {wood: 1}}]")),
    bug("effects are never renewed", "passive",
        always("triggers:begin_period", None), crew("{when: sale, once: turn, gain: {wood: 1}}")),
    bug("the die has a seventh face", "passive",
        answers("state:GameState.random_below", lambda face, *_: face + 1),
        crew("{when: sale, per: die, gain: {wood: 1}}")),
    bug("a card is received into a hand whose turn is over", "passive",
        always("ship:has_turn_to_take", True), crew("{when: turn_end, draw: 1}")),
    bug("paying counts as losing", "passive",
        instead("outcomes:lose", lambda rule, *given: rule(*given[:-1], False)),
        crew("[{when: sale, pay: {gold: 1}, gain: {iron: 1}}, {when: losing, gain: {wood: 1}}]")),
    bug("a standing modifier counts others of its kind", "turn",
        answers("measures:measure", lambda n, *given: n + (given[-1] and n > 0)),
        crew("{per: attack, bonus: {fishing: 1}}"), **NO_SALES),
    bug("a wild unit is never named", "passive", always("ship:name_wild_units", None),
        replace(FROZEN.card["plank"], id="extra", gives=FrozenDict(any=1))),
]
EXCHANGE = [
    bug("a resource card makes one token", "tokens",
        within("ship:convert", answers("viewing:token_names", lambda names, *_: names[:1]))),
    bug("a seller with just enough is skipped", "sell-resources",
        within("exchange:find_seller", answers("exchange:sale_size", lambda n, *_: n + 1))),
    bug("a catch pays one gold more", "cash-catch", misreads_cards("sprat", gives={"gold": 2})),
    bug("a tie pays tribute", "tribute",
        answers("exchange:best_rival_level", lambda best, *_: best - 1)),
    bug("fishing pays no tribute", "tribute",
        answers("exchange:best_rival_level", lambda best, *given: best + 99 * (
            given[-1] == codes.FISHING))),
]
AUCTION = [
    bug("a sold card goes missing", "auction",
        before("auction:shuffle_lots", change("sales", lambda state: state.sales[1:]))),
    bug("catches take bids", "bid",
        answers("measures:has", lambda found, *given: found or (
            given[-1] == codes.CAN_BID_ON_CATCHES))),
    bug("priority ignores navigation", "bid",
        within("auction:reveal_lot", answers("measures:by_navigation", in_turn_order))),
    bug("anyone may equal a bid", "bid",
        answers("auction:lowest_bid", lambda lowest, state, _: (
            lowest if state.bidder == codes.NOBODY else state.bid))),
    other_reading("the minimum bid is ignored", "bid", "minimum_bid", 2),
    bug("a bidder with just enough is skipped", "bid",
        within("auction:find_bidder", answers("auction:lowest_bid", lambda n, *_: n + 1))),
    bug("a full hold bids for anything", "bid",
        within("auction:highest_bid", always("ship:has_room_in_hold", True))),
    other_reading("once around goes round again", "bid", "bidding", "once_around"),
    bug("the price paid is not the bid", "purchase",
        before("auction:charge_buyer", change("bid", lambda _: 1))),
    bug("crew are not paid for again", "crew",
        within("playing:play", always("playing:gold_due", 0)),
        crew_auction_price="bid_plus_cost", hold_size=4),
]
COMBAT = [
    bug("equal attack fights", "combat", answers("combat:attacks", equal_attack_too)),
    bug("two players fight twice", "combat",
        answers("measures:neighbours_of", lambda seats, *_: (seats[0], seats[-1]))),
    bug("the right neighbour is spared", "combat",
        answers("measures:neighbours_of", lambda seats, *_: seats[:1])),
    bug("attackers ignore navigation", "combat",
        within("combat:line_up", answers("measures:by_navigation", in_turn_order))),
    bug("exactly double evades", "evasion",
        answers("combat:evasion_margin", lambda margin, *_: margin + 1)),
    other_reading("plunder has no limit", "plunder", "max_plunder", 0),
    bug("a defender pays what they lack", "plunder",
        after("combat:Plunder.__init__", plunder_on_credit)),
    bug("a fight is told with the wrong numbers", "plunder",
        after("combat:Plunder.__init__", change("capped", lambda plunder: not plunder.capped))),
]
ROUNDS_AND_WINNING = [
    bug("the lead passes right", "new-round", before("combat:begin", pass_lead_right)),
    bug("the discards are left out of the new deck", "new-round",
        answers("state:GameState.shuffled", lambda cards, state, _: (
            cards[len(state.discards):] if state.hand_number == 0 else cards))),
    other_reading("the lead never passes within a round", "deal", "lead_passes", "each_hand"),
    bug("the winning gold must be passed", "win", misreads_settings(winning_gold=11)),
    bug("a win in mid-combat waits", "win",
        within("combat:plunder", always("winning:check_win_at_once", False)),
        hands_per_round=1, hand_size=2, starting_gold=5, winning_gold=8),
    bug("someone wins within the exchange", "win", misreads_settings(exchange_wins="in_turn")),
    other_reading("nobody wins within the exchange", "win", "exchange_wins", "in_turn"),
    bug("the poorest to qualify wins", "win", answers("winning:_beats", lambda won, *_: not won),
        winning_gold=3, win_check="end_of_hand"),
    bug("the first seat to qualify wins", "win", always("winning:_beats", False),
        winning_gold=3, win_check="end_of_hand"),
    bug("the end of a hand is not checked", "win", misreads_settings(win_check="end_of_round"),
        win_check="end_of_hand", winning_gold=4),
    bug("the win does not wait for combat", "win", misreads_settings(win_check="end_of_hand"),
        win_check="end_of_round", winning_gold=4),
]
# fmt: on
BUGS = [
    *(*SET_UP_AND_HANDS, *PLAYING, *PASSIVES, *THE_ORDER_OF_EFFECTS),
    *(*EXCHANGE, *AUCTION, *COMBAT, *ROUNDS_AND_WINNING),
]

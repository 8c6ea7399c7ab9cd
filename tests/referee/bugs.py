"""Slips that an engine might make: each is one edit to the source of one of its modules."""

from typing import NamedTuple

from musket_print.deck.rules import Rule


class Bug(NamedTuple):
    name: str
    rule: Rule
    module: str
    right: str
    wrong: str
    settings: tuple[tuple[str, object], ...]


def bug(name, rule, module, right, wrong, **settings):
    return Bug(name, Rule(rule), module, right, wrong, tuple(settings.items()))


# A row a bug: what goes wrong, the rule to be named; the module, its text, and what replaces it.
# fmt: off
SET_UP_AND_HANDS = [
    bug("cards marked 4 are always in", "setup",
        "flow", "loot(players)", "loot(4)"),
    bug("starting gold is not handed out", "turn",
        "player", "rules.starting_gold", "0", starting_gold=2),
    bug("the deal starts at seat 0", "deal",
        "hand", "= table.in_turn_order, table.pile", "= table.players, table.pile"),
    bug("the deal comes off the bottom", "deal",
        "hand", "= pile[:size]", "= pile[-size:]"),
    bug("a card is duplicated at the reshuffle", "empty-deck",
        "hand", "shuffled(table.discards)", "shuffled(table.discards + table.discards[:1])",
        hand_size=6),
    bug("the sales pile is reshuffled too", "empty-deck",
        "hand", "shuffled(table.discards)", "shuffled(table.discards + table.sales)", hand_size=6),
    bug("the discards are never reshuffled", "empty-deck",
        "hand", " and table.discards:", " and False:", hand_size=6),
    bug("turns start at seat 0", "turn",
        "table", "[*self._seats_in_order]", "sorted(self._seats_in_order)"),
    bug("one card makes a sale", "sell",
        "pieces", "(first.id, second.id)", "(first.id,)"),
    bug("a sale pays double, unrecorded", "turn",
        "hand", "player.gold += 1", "player.gold += 2", winning_gold=99),
    bug("a choice to discard is ignored", "discard",
        "hand", "table.notes.append((Discarded, player.seat, card))", "pass"),
    bug("a full hold takes another card", "hold",
        "hand", "len(player.hold) < player.hold_size", "len(player.hold) <= player.hold_size"),
]
PLAYING = [
    bug("there is a fourth resource slot", "resource",
        "playing", "len(player.resources) < player", "len(player.resources) <= player"),
    bug("a resource card need not fit whole", "resource",
        "playing", "+ len(card.units) <=", "<", resource_slots_hold="units", hold_size=4),
    bug("change is not given", "upgrade",
        "playing", "player.add_tokens(change)", "change = ()"),
    bug("a card that pays for nothing may be spent", "upgrade",
        "paying", "_each_supplies_a_unit(offered, price)", "True", resource_slots=9),
    bug("a trade-in needs nothing to trade", "trade-in",
        "playing", "card.trades_in in player.aboard", "card.trades_in", hold_size=4),
    bug("the lesser upgrade is kept", "trade-in",
        "playing", "card.trades_in if action.trade_in else None", "None"),
    bug("a catch needs one level less", "catch",
        "playing", "player.fishing >= card", "player.fishing + 1 >= card"),
    bug("there is a second catch slot", "catch",
        "playing", "len(player.catches) < player", "len(player.catches) <= player"),
    bug("crew count themselves as aboard", "crew",
        "playing", "player.crew >= card", "player.crew + 1 >= card", hold_size=4),
    bug("crew are hired on credit", "crew",
        "hand", "player.gold + player.crew_discount", "player.gold + player.crew_discount + 1"),
]
PASSIVES = [
    bug("a sale's passives are skipped", "passive",
        "hand", 'trigger(table, player, "sale")', "pass"),
    bug("a passive does not fire when played", "passive",
        "playing", 'card.passive.when == "played"', "False"),
    bug("a condition needs one more", "passive",
        "passives", "< least", "<= least"),
    bug("take robs the poorest", "passive",
        "passives", "max(table.rivals(player)", "min(table.rivals(player)"),
    bug("take ignores the opponent in a fight", "passive",
        "passives", "opponent or richest_rival", "richest_rival"),
    bug("a token with no room is kept", "passive",
        "passives", "tokens_that_fit(table, player, amount)", "amount",
        resource_slots_hold="units"),
    bug("a card fires for its own purchase", "passive",
        "auction", "earlier[:-1]", "earlier"),
    bug("a ship fires with a card in the hold", "ship-passive",
        "exchange", " and not player.hold", ""),
    bug("a ship never fires", "ship-passive",
        "exchange", "fire(table, player, player.ship, passive)", "pass"),
]
EXCHANGE = [
    bug("a resource card makes one token", "tokens",
        "exchange", "table.cards[card].units", "table.cards[card].units[:1]"),
    bug("a seller with just enough is skipped", "sell-resources",
        "exchange", "len(player.tokens) >= size", "len(player.tokens) > size"),
    bug("a catch pays one gold more", "cash-catch",
        "exchange", "table.cards[card].prize", "table.cards[card].prize + 1"),
    bug("a tie pays tribute", "tribute",
        "exchange", "max(levels)) == 1", "max(levels)) >= 1"),
    bug("fishing pays no tribute", "tribute",
        "exchange", "in ATTRIBUTES:", "in ATTRIBUTES[:2]:"),
]
AUCTION = [
    bug("a sold card goes missing", "auction",
        "auction", "table.shuffled(table.sales)", "table.shuffled(table.sales)[1:]"),
    bug("catches take bids", "bid",
        "auction", ' and card.type != "catch"', ""),
    bug("priority ignores navigation", "bid",
        "auction", "table.by_navigation()", "table.in_turn_order"),
    bug("anyone may equal a bid", "bid",
        "auction", "else table.bid + 1", "else table.bid"),
    bug("the minimum bid is ignored", "bid",
        "auction", "table.rules.minimum_bid", "1", minimum_bid=2),
    bug("a bidder with just enough is skipped", "bid",
        "auction", "player.gold >= lowest", "player.gold > lowest"),
    bug("a full hold bids for anything", "bid",
        "auction", "return -1", "pass"),
    bug("once around goes round again", "bid",
        "auction", 'table.rules.bidding == "open"', "True", bidding="once_around"),
    bug("the price paid is not the bid", "purchase",
        "auction", "buyer.seat, card.id, table.bid)", "buyer.seat, card.id, 1)"),
    bug("crew are not paid for again", "crew",
        "auction", '== "bid_plus_cost"', '== ""', crew_auction_price="bid_plus_cost", hold_size=4),
]
COMBAT = [
    bug("equal attack fights", "combat",
        "combat", "attacker.attack > defender.attack", "attacker.attack >= defender.attack"),
    bug("two players fight twice", "combat",
        "combat", "rivals if len(rivals) == 1 else ", ""),
    bug("the right neighbour is spared", "combat",
        "combat", "[rivals[0], rivals[-1]]", "[rivals[0]]"),
    bug("attackers ignore navigation", "combat",
        "combat", "table.by_navigation()", "table.in_turn_order"),
    bug("exactly double evades", "evasion",
        "combat", "defender.navigation > rules", "defender.navigation >= rules"),
    bug("plunder has no limit", "plunder",
        "combat", "min(advantage, rules.max_plunder)", "advantage", max_plunder=0),
    bug("a defender pays what they lack", "plunder",
        "combat", "min(demanded, defender.gold)", "demanded"),
]
ROUNDS_AND_WINNING = [
    bug("the lead passes right", "new-round",
        "table", "self.lead + 1", "self.lead - 1"),
    bug("the discards are left out of the new deck", "new-round",
        "flow", "table.pile + table.discards", "table.pile"),
    bug("the lead never passes within a round", "deal",
        "flow", '== "each_hand"', '== ""', lead_passes="each_hand"),
    bug("the winning gold must be passed", "win",
        "winning", "player.gold >= table.rules", "player.gold > table.rules"),
    bug("a win in mid-combat waits", "win",
        "combat", "    after_gaining_gold(table, attacker)\n", "",
        hands_per_round=1, hand_size=2, starting_gold=5, winning_gold=8),
    bug("someone wins within the exchange", "win",
        "winning", 'table.phase == "exchange"', "False"),
    bug("the poorest to qualify wins", "win",
        "winning", "max(table.in_turn_order, key",
        "min([each for each in table.in_turn_order if each.gold >= table.rules.winning_gold], key",
        winning_gold=3, win_check="end_of_hand"),
    bug("the first seat to qualify wins", "win",
        "winning", "max(table.in_turn_order, key", "max([player], key",
        winning_gold=3, win_check="end_of_hand"),
    bug("the end of a hand is not checked", "win",
        "flow", '== "end_of_hand"', '== ""', win_check="end_of_hand", winning_gold=4),
    bug("the win does not wait for combat", "win",
        "flow", '!= "end_of_round"', '!= ""', win_check="end_of_round", winning_gold=4),
]
# fmt: on
BUGS = SET_UP_AND_HANDS + PLAYING + PASSIVES + EXCHANGE + AUCTION + COMBAT + ROUNDS_AND_WINNING

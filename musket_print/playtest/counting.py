"""Adds one game to the totals."""

from collections import Counter

from musket_print.deck.rules import ATTRIBUTES, GOLD, Rule
from musket_print.playtest.summary import ENDINGS, GOLD_SOURCES, Summary
from musket_print.playtest.totals import Totals

# What should come up often for the game to be the one that its rules describe.
MECHANICS = (
    Rule.PURCHASE,
    Rule.PLUNDER,
    Rule.EVASION,
    Rule.TRIBUTE,
    Rule.CASH_CATCH,
    Rule.HOLD,
    Rule.TRADE_IN,
    Rule.SHIP_PASSIVE,
)
# Wins are counted in twelfths, so that a fair share is whole at every player count.
TWELFTHS = 12
ROUNDS_CHARTED = 6
# Guesses at the time that people take. No person was timed.
SECONDS = {
    "setup": 180,
    "deal": 20,
    "turn": 35,
    "exchange_each": 20,
    "lot": 6,
    "bid": 5,
    "fight": 10,
    "shuffle": 45,
}


def count_game(totals: Totals, game: Summary) -> None:
    totals.games += 1
    rules = Counter(game.rules)
    _count_outcome(totals, game)
    _count_play(totals, game, rules)
    _count_cards(totals, game)
    _count_standings(totals, game)
    count_coverage(totals, game)


def count_coverage(totals: Totals, game: Summary) -> None:
    times = totals.times
    times.update([("rule", rule.value) for rule in game.rules])
    times.update([("played", card) for card in game.played])
    times.update([("fired", card) for card in game.fired])
    times.update([("dealt", card) for deal in game.dealt for card in deal.cards])
    times.update([("sailed", ship) for ship in game.ships])


def _count_outcome(totals: Totals, game: Summary) -> None:
    ratios, won = totals.ratios, game.winner is not None
    ratios["rounds",].add(game.rounds)
    ratios["first_round_wins",].add(won and game.rounds == 1)
    ratios["short_deals",].add(game.short_deal)
    totals.times["length", game.rounds] += 1
    for seat, ship in enumerate(game.ships):
        ratios["seat", seat].add(seat == game.winner)
        ratios["ship", ship].add(seat == game.winner)
    for ending in ENDINGS:
        ratios["ending", ending].add(ending == game.ending)
    ratios["comebacks",].add(_came_back(game))


def _came_back(game: Summary) -> bool:
    if game.winner is None or game.rounds == 1:
        return False
    players = [players for number, _, players in game.standings if number == 1][-1]
    return players[game.winner].gold < max(player.gold for player in players)


def _count_play(totals: Totals, game: Summary, rules: Counter[Rule]) -> None:
    ratios, auctions = totals.ratios, rules[Rule.AUCTION]
    for rule in MECHANICS:
        ratios["mechanic", rule.value].add(rule in rules)
    for source in GOLD_SOURCES:
        ratios["gold", source].add(game.gold[source], len(game.ships))
    ratios["auction", "lots"].add(game.lots, auctions)
    ratios["auction", "purchases"].add(rules[Rule.PURCHASE], auctions)
    ratios["auction", "price"].add(game.spent_on_lots, rules[Rule.PURCHASE])
    ratios["combat", "combats"].add(sum(step == "combat" for _, step, _ in game.standings))
    ratios["combat", "fights"].add(rules[Rule.COMBAT])
    ratios["combat", "evasions"].add(rules[Rule.EVASION])
    ratios["combat", "gold"].add(game.gold["plunder"], rules[Rule.COMBAT] - rules[Rule.EVASION])
    exchanges = sum(step == "exchange" for _, step, _ in game.standings)
    times = {
        "setup": 1,
        "deal": game.hands,
        "turn": rules[Rule.TURN],
        "exchange_each": exchanges * len(game.ships),
        "lot": game.lots,
        "bid": rules[Rule.BID],
        "fight": rules[Rule.COMBAT],
        "shuffle": rules[Rule.NEW_ROUND] + rules[Rule.EMPTY_DECK],
    }
    ratios["seconds",].add(sum(SECONDS[step] * count for step, count in times.items()))


def _count_cards(totals: Totals, game: Summary) -> None:
    """Given the cards dealt in a hand, who gets which is pure chance. So a card that does nothing
    leaves its holders a fair share of the wins, and anything more is the card's own doing."""
    dealt = Counter([card for deal in game.dealt for card in deal.cards])
    to_winner = Counter([c for deal in game.dealt if deal.seat == game.winner for c in deal.cards])
    played = Counter(game.played_as_dealt)
    fair = 0 if game.winner is None else TWELFTHS // len(game.ships)
    for card, times in dealt.items():
        totals.ratios["strength", card].add(TWELFTHS * to_winner.get(card, 0) - fair * times, times)
        totals.ratios["played", card].add(played.get(card, 0), times)


def _count_standings(totals: Totals, game: Summary) -> None:
    for number, step, players in game.standings:
        gold = sum([player.gold for player in players])
        totals.peak(GOLD, gold)
        if game.winner is not None and number <= ROUNDS_CHARTED:
            winners = players[game.winner].gold
            totals.ratios["course", number, step, "winner"].add(winners)
            totals.ratios["course", number, step, "others"].add(gold - winners, len(players) - 1)
        if step == "exchange":
            tokens = Counter([token for player in players for token in player.tokens])
            for resource, count in tokens.items():
                totals.peak(resource, count)
    for attribute in ATTRIBUTES:
        totals.peak(attribute, max(getattr(each, attribute) for each in game.standings[-1][2]))

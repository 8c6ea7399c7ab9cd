"""Follows games as they are played, and adds each to the totals."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.deck.rules import ATTRIBUTES, GOLD, Rule
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, CompiledDeck, Counts, count_of, without
from musket_print.engine.combat import Plunder
from musket_print.engine.measures import level
from musket_print.engine.moves import Move
from musket_print.engine.observer import Observer
from musket_print.engine.player import Player
from musket_print.engine.state import GameState
from musket_print.playtest.estimates import Ratio
from musket_print.playtest.totals import Key, Totals

GOLD_SOURCES: Final = ("sales", "resources", "catches", "tribute", "plunder", "passives")
ENDINGS: Final = ("hand", "exchange", "auction", "combat")
# What should come up often for the game to be the one that its rules describe.
MECHANICS: Final = (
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
TWELFTHS: Final = 12
ROUNDS_CHARTED: Final = 6
BIG_CATCH: Final = 4  # gold
# Guesses at the time that people take. No person was timed.
SECONDS: Final = {
    "setup": 180,
    "deal": 20,
    "turn": 35,
    "exchange_each": 20,
    "lot": 6,
    "bid": 5,
    "fight": 10,
    "shuffle": 45,
}
_HANDS: Final = 0
_EXCHANGE: Final = 1
_AUCTION: Final = 2
_COMBAT: Final = 3
# Places in GOLD_SOURCES.
_SALES: Final = 0
_RESOURCES: Final = 1
_CATCHES: Final = 2
_TRIBUTE: Final = 3
_PLUNDER: Final = 4
_PASSIVES: Final = 5


@final
class RatioSums:
    """A `Ratio` in the making. It keeps its last terms, for comparing two decks game by game."""

    def __init__(self) -> None:
        self.games: i64 = 0
        self.amount: i64 = 0
        self.count: i64 = 0
        self.amount_squared: i64 = 0
        self.product: i64 = 0
        self.count_squared: i64 = 0
        self.last_amount: i64 = 0
        self.last_count: i64 = 0

    def add(self, amount: i64, count: i64) -> None:
        self.games += 1
        self.amount += amount
        self.count += count
        self.amount_squared += amount * amount
        self.product += amount * count
        self.count_squared += count * count
        self.last_amount, self.last_count = amount, count

    def add_whether(self, happened: bool) -> None:
        self.add(1 if happened else 0, 1)

    def as_ratio(self) -> Ratio:
        squares = self.amount_squared, self.product, self.count_squared
        return Ratio(self.games, self.amount, self.count, squares[0], squares[1], squares[2])


@final
class Times:
    """How often something has come up in this game, and in the games before."""

    def __init__(self) -> None:
        self.now: i64 = 0
        self.before: i64 = 0


@final
class _CardCounts:
    def __init__(self, won_or_strength: RatioSums, played_rate: RatioSums) -> None:
        self.figure = won_or_strength  # a ship's wins, or a loot card's strength
        self.played_rate = played_rate
        self.dealt_now: i64 = 0
        self.to_winner: i64 = 0
        self.played_as_dealt: i64 = 0
        self.dealt: i64 = 0
        self.played: i64 = 0
        self.fired: i64 = 0
        self.sailed: i64 = 0
        self.decided: i64 = 0


@final
class _SeatCounts:
    def __init__(self, wins: RatioSums) -> None:
        self.wins = wins
        self.deals: list[Cards] = []
        self.not_dealt: Cards = ()  # in hand or hold by way of the auction or an effect
        self.income: i64 = 0
        self.combat_income: i64 = 0
        self.gold_after_round_1: i64 = 0
        self.best_catch: CompiledCard | None = None  # of this round


@final
class _Checkpoint:
    """Everyone's gold after one step of one round."""

    def __init__(self, winner: RatioSums, others: RatioSums, players: int) -> None:
        self.winner, self.others = winner, others
        self.gold: Counts = [0] * players
        self.total: i64 = 0


@final
class GameCounter(Observer):
    """For one deck and player count. `count_game` must follow each game that it watches."""

    def __init__(self, deck: CompiledDeck, players: int) -> None:
        self.deck = deck
        self.games: i64 = 0
        self.sums: dict[Key, RatioSums] = {}
        self._rules = {rule: Times() for rule in Rule}
        self._all_rules = list(self._rules.values())
        self._name_the_rules()
        self._name_the_figures()
        self._cards = tuple([self._card_counts(card) for card in deck.cards])
        self._seats = tuple([_SeatCounts(self._sums("seat", seat)) for seat in range(players)])
        steps = [*(f"hand-{hand + 1}" for hand in range(deck.hands_per_round)), *ENDINGS[1:]]
        self._checkpoints = [
            _Checkpoint(
                self._sums("course", number + 1, step, "winner"),
                self._sums("course", number + 1, step, "others"),
                players,
            )
            for number in range(ROUNDS_CHARTED)
            for step in steps
        ]
        self._lengths: dict[int, int] = {}
        self._most_gold: i64 = 0
        self._most_tokens: Counts = [0] * len(deck.resources)
        self._highest_levels: Counts = [0] * len(ATTRIBUTES)
        # Of the game under way.
        self._phase: i64 = _HANDS
        self._last_checkpoint: i64 = -1
        self._short_deal = False
        self._just_fired: CompiledCard | None = None
        self._lots: i64 = 0
        self._lots_on_offer: i64 = 0
        self._lots_bought: i64 = 0
        self._spent_on_lots: i64 = 0
        self._exchanges: i64 = 0
        self._combats: i64 = 0

    def _sums(self, *key: str | int) -> RatioSums:
        return self.sums.setdefault(key, RatioSums())

    def _card_counts(self, card: CompiledCard) -> _CardCounts:
        figure = self._sums("ship" if card.type == c.SHIP else "strength", card.id)
        return _CardCounts(figure, self._sums("played", card.id))

    def _name_the_rules(self) -> None:
        """Attributes, since a look-up by name for each event would cost as much as the event."""
        rules = self._rules
        self._setup, self._deal, self._turn = rules[Rule.SETUP], rules[Rule.DEAL], rules[Rule.TURN]
        self._new_round, self._empty_deck = rules[Rule.NEW_ROUND], rules[Rule.EMPTY_DECK]
        self._sell, self._discard = rules[Rule.SELL], rules[Rule.DISCARD]
        self._hold, self._trade_in = rules[Rule.HOLD], rules[Rule.TRADE_IN]
        self._by_type = [rules[Rule(name)] for name in c.TYPE_NAMES[: c.SHIP]]
        self._passive, self._ship_passive = rules[Rule.PASSIVE], rules[Rule.SHIP_PASSIVE]
        self._tokens, self._sell_resources = rules[Rule.TOKENS], rules[Rule.SELL_RESOURCES]
        self._cash_catch, self._tribute = rules[Rule.CASH_CATCH], rules[Rule.TRIBUTE]
        self._auction, self._bid = rules[Rule.AUCTION], rules[Rule.BID]
        self._purchase, self._fight = rules[Rule.PURCHASE], rules[Rule.COMBAT]
        self._plunder, self._evasion = rules[Rule.PLUNDER], rules[Rule.EVASION]
        self._win = rules[Rule.WIN]
        self._gold = tuple([Times() for _ in GOLD_SOURCES])
        self._mechanics = [rules[rule] for rule in MECHANICS]

    def _name_the_figures(self) -> None:
        self._rounds, self._seconds = self._sums("rounds"), self._sums("seconds")
        self._first_round_wins = self._sums("first_round_wins")
        self._short_deals, self._comebacks = self._sums("short_deals"), self._sums("comebacks")
        self._endings = [self._sums("ending", ending) for ending in ENDINGS]
        self._mechanic_rates = [self._sums("mechanic", rule.value) for rule in MECHANICS]
        self._gold_sources = [self._sums("gold", source) for source in GOLD_SOURCES]
        self._auctions = [self._sums("auction", name) for name in ("lots", "purchases", "price")]
        names = ("combats", "fights", "evasions", "gold")
        self._fights = [self._sums("combat", name) for name in names]
        self._combat_income, self._bloodless = self._sums("combat_income"), self._sums("bloodless")
        self._catch_decided = self._sums("catch_decided")
        self._bought_rate = self._sums("lots_bought")
        self._final_gold = [self._sums("final_gold", whose) for whose in ("winner", "others")]

    # What happens.

    def started(self, state: GameState) -> None:
        self._setup.now += 1
        self._phase, self._last_checkpoint, self._short_deal = _HANDS, -1, False
        self._lots = self._lots_on_offer = self._lots_bought = self._spent_on_lots = 0
        self._exchanges = self._combats = 0
        for player in state.players:
            self._cards[player.ship.index].sailed += 1
            seat = self._seats[player.seat]
            seat.deals, seat.not_dealt, seat.best_catch = [], (), None
            seat.income = seat.combat_income = 0

    def round_began(self, state: GameState) -> None:
        self._new_round.now += 1 if state.round > 1 else 0
        for seat in self._seats:
            seat.best_catch = None

    def reshuffled(self, cards: Cards) -> None:
        self._empty_deck.now += 1

    def hand_began(self, state: GameState, size: i64) -> None:
        self._deal.now += 1
        self._phase = _HANDS
        self._short_deal = self._short_deal or size < self.deck.hand_size

    def dealt(self, player: Player, cards: Cards) -> None:
        self._seats[player.seat].deals.append(cards)
        for card in cards:
            self._cards[card.index].dealt += 1

    def turn_began(self, player: Player) -> None:
        self._turn.now += 1

    def chose(self, seat: i64, move: Move) -> None:
        self._bid.now += 1 if move.kind == c.BID else 0
        self._just_fired = None

    def sold(self, player: Player, cards: Cards, gold: i64) -> None:
        self._sell.now += 1
        self._earn(player, _SALES, gold)
        for card in cards:
            self._leaves_hand(player.seat, card)

    def discarded(self, player: Player, card: CompiledCard) -> None:
        self._discard.now += 1
        self._leaves_hand(player.seat, card)

    def stowed(self, player: Player, card: CompiledCard) -> None:
        self._hold.now += 1
        if self._phase == _AUCTION:
            self._seats[player.seat].not_dealt += card.alone

    def played(self, player: Player, move: Move, gold: i64, tokens: Counts) -> None:
        card = move.cards[0]
        self._by_type[card.type].now += 1
        self._trade_in.now += 1 if move.trade_in else 0
        self._cards[card.index].played += 1
        if self._phase == _HANDS and self._leaves_hand(player.seat, card):
            self._cards[card.index].played_as_dealt += 1

    def moved(self, card: CompiledCard, seat: i64, place: i64, to_seat: i64, to: i64) -> None:
        if place == c.HAND or place == c.HOLD:
            was_dealt = self._leaves_hand(seat, card)
            # To use a card from the hold is to play it.
            if place == c.HOLD and card is self._just_fired:
                self._cards[card.index].played += 1
                self._cards[card.index].played_as_dealt += 1 if was_dealt else 0
        if to == c.HAND or to == c.HOLD:
            self._seats[to_seat].not_dealt += card.alone
        self._just_fired = None

    def taken_to_play(self, player: Player, card: CompiledCard) -> None:
        if self._phase == _HANDS:
            self._seats[player.seat].not_dealt += card.alone

    def _leaves_hand(self, seat: i64, card: CompiledCard) -> bool:
        """Whether it came there by a deal."""
        counts = self._seats[seat]
        if not counts.not_dealt or not count_of(counts.not_dealt, card):
            return True
        counts.not_dealt = without(counts.not_dealt, card)
        return False

    def fired(self, seat: i64, card: CompiledCard) -> None:
        self._cards[card.index].fired += 1
        (self._ship_passive if card.type == c.SHIP else self._passive).now += 1
        self._just_fired = card

    def gained(self, player: Player, good: i64, amount: i64) -> None:
        if good == c.GOLD:
            self._earn(player, _PASSIVES, amount)

    def exchange_began(self) -> None:
        self._phase = _EXCHANGE
        self._exchanges += 1

    def converted(self, player: Player, card: CompiledCard) -> None:
        self._tokens.now += 1

    def resources_sold(self, player: Player, tokens: tuple[int, ...], gold: i64) -> None:
        self._sell_resources.now += 1
        self._earn(player, _RESOURCES, gold)

    def cashed(self, player: Player, card: CompiledCard) -> None:
        self._cash_catch.now += 1
        self._earn(player, _CATCHES, card.prize)
        seat = self._seats[player.seat]
        if seat.best_catch is None or card.prize > seat.best_catch.prize:
            seat.best_catch = card

    def tribute_paid(self, state: GameState, player: Player, attribute: i64, gold: i64) -> None:
        self._tribute.now += 1
        self._earn(player, _TRIBUTE, gold)

    def auction_began(self, lots: Cards) -> None:
        self._phase = _AUCTION
        self._auction.now += 1

    def revealed(self, card: CompiledCard) -> None:
        self._lots += 1
        self._lots_on_offer += 0 if card.type == c.CATCH else 1

    def bought(self, player: Player, card: CompiledCard, gold: i64) -> None:
        self._purchase.now += 1
        self._lots_bought += 0 if card.type == c.CATCH else 1
        self._spent_on_lots += gold

    def combat_began(self) -> None:
        self._phase = _COMBAT
        self._combats += 1

    def plundered(self, attacker: Player, defender: Player, plunder: Plunder) -> None:
        self._fight.now += 1
        if plunder.gold:
            self._plunder.now += 1
            self._earn(attacker, _PLUNDER, plunder.gold)

    def evaded(self, state: GameState, attacker: Player, defender: Player) -> None:
        self._fight.now += 1
        self._evasion.now += 1

    def called_off(self, attacker: Player, defender: Player) -> None:
        self._fight.now += 1

    def won(self, seat: i64) -> None:
        self._win.now += 1

    def _earn(self, player: Player, source: i64, gold: i64) -> None:
        self._gold[source].now += gold
        seat = self._seats[player.seat]
        seat.income += gold
        seat.combat_income += gold if self._phase == _COMBAT else 0

    def tally(self, state: GameState) -> None:
        total: i64 = 0
        for player in state.players:
            total += player.gold
            if state.round == 1:
                self._seats[player.seat].gold_after_round_1 = player.gold
        self._most_gold = max(self._most_gold, total)
        if self._phase == _EXCHANGE:
            self._count_tokens(state)
        if 0 < state.round <= ROUNDS_CHARTED:
            # A game's closing tally replaces the one before, if it ended at a check.
            steps = self.deck.hands_per_round + _COMBAT
            self._last_checkpoint = (state.round - 1) * steps + state.hand_number - 1 + self._phase
            checkpoint = self._checkpoints[self._last_checkpoint]
            checkpoint.total = total
            for player in state.players:
                checkpoint.gold[player.seat] = player.gold

    def _count_tokens(self, state: GameState) -> None:
        kinds: i64 = len(self._most_tokens)
        for resource in range(kinds):
            tokens: i64 = 0
            for player in state.players:
                tokens += player.tokens[resource]
            if tokens > self._most_tokens[resource]:
                self._most_tokens[resource] = tokens

    # What a game adds up to.

    def count_game(self, state: GameState, with_figures: bool) -> None:
        """Without figures, only what came up is counted."""
        self.games += 1
        if with_figures:
            self._count_outcome(state)
            self._count_play(state)
            self._count_cards(state)
            if state.winner != c.NOBODY:
                self._count_winner(state, state.players[state.winner])
        for times in self._all_rules:
            times.before, times.now = times.before + times.now, 0
        for times in self._gold:
            times.now = 0

    def _count_outcome(self, state: GameState) -> None:
        won = state.winner != c.NOBODY
        self._rounds.add(state.round, 1)
        self._first_round_wins.add_whether(won and state.round == 1)
        self._short_deals.add_whether(self._short_deal)
        self._lengths[state.round] = self._lengths.get(state.round, 0) + 1
        richest: i64 = 0
        for player in state.players:
            self._seats[player.seat].wins.add_whether(player.seat == state.winner)
            self._cards[player.ship.index].figure.add_whether(player.seat == state.winner)
            richest = max(richest, self._seats[player.seat].gold_after_round_1)
            for attribute in range(len(self._highest_levels)):
                highest = max(self._highest_levels[attribute], level(state, player, attribute))
                self._highest_levels[attribute] = highest
        for phase in range(len(self._endings)):
            self._endings[phase].add_whether(phase == self._phase)
        was_behind = won and self._seats[state.winner].gold_after_round_1 < richest
        self._comebacks.add_whether(was_behind and state.round > 1)

    def _count_play(self, state: GameState) -> None:
        for place in range(len(self._mechanics)):
            self._mechanic_rates[place].add_whether(self._mechanics[place].now > 0)
        for place in range(len(self._gold)):
            self._gold_sources[place].add(self._gold[place].now, state.count)
        auctions, purchases, fights = self._auction.now, self._purchase.now, self._fight.now
        self._auctions[0].add(self._lots, auctions)
        self._auctions[1].add(purchases, auctions)
        self._auctions[2].add(self._spent_on_lots, purchases)
        self._bought_rate.add(self._lots_bought, self._lots_on_offer)
        self._fights[0].add(self._combats, 1)
        self._fights[1].add(fights, 1)
        self._fights[2].add(self._evasion.now, 1)
        self._fights[3].add(self._gold[_PLUNDER].now, fights - self._evasion.now)
        self._bloodless.add_whether(not any(seat.combat_income for seat in self._seats))
        seconds: i64 = SECONDS["setup"] + SECONDS["deal"] * self._deal.now
        seconds += SECONDS["turn"] * self._turn.now + SECONDS["lot"] * self._lots
        seconds += SECONDS["exchange_each"] * self._exchanges * state.count
        seconds += SECONDS["bid"] * self._bid.now + SECONDS["fight"] * fights
        self._seconds.add(
            seconds + SECONDS["shuffle"] * (self._new_round.now + self._empty_deck.now), 1
        )

    def _count_cards(self, state: GameState) -> None:
        """Given the cards dealt in a hand, who gets which is pure chance. So a card that does
        nothing leaves its holders a fair share of the wins, and anything more is its own doing."""
        for seat in range(state.count):
            for cards in self._seats[seat].deals:
                for card in cards:
                    self._cards[card.index].dealt_now += 1
                    self._cards[card.index].to_winner += 1 if seat == state.winner else 0
        fair = 0 if state.winner == c.NOBODY else TWELFTHS // state.count
        for counts in self._cards:
            if counts.dealt_now:
                counts.figure.add(
                    TWELFTHS * counts.to_winner - fair * counts.dealt_now, counts.dealt_now
                )
                counts.played_rate.add(
                    min(counts.played_as_dealt, counts.dealt_now), counts.dealt_now
                )
            counts.dealt_now = counts.to_winner = counts.played_as_dealt = 0

    def _count_winner(self, state: GameState, winner: Player) -> None:
        seat = self._seats[winner.seat]
        self._combat_income.add(seat.combat_income, seat.income)
        others: i64 = 0
        runner_up: i64 = 0
        for player in state.players:
            if player is not winner:
                others, runner_up = others + player.gold, max(runner_up, player.gold)
        self._final_gold[0].add(winner.gold, 1)
        self._final_gold[1].add(others, state.count - 1)
        catch = seat.best_catch
        prize = catch.prize if catch is not None and catch.prize >= BIG_CATCH else 0
        decided = prize > 0 and winner.gold - prize < runner_up
        self._catch_decided.add_whether(decided)
        if decided and catch is not None:
            self._cards[catch.index].decided += 1
        for place in range(self._last_checkpoint + 1):
            checkpoint = self._checkpoints[place]
            checkpoint.winner.add(checkpoint.gold[winner.seat], 1)
            checkpoint.others.add(checkpoint.total - checkpoint.gold[winner.seat], state.count - 1)

    def totals(self) -> Totals:
        totals = Totals()
        totals.games = self.games
        totals.ratios.update(
            {key: sums.as_ratio() for key, sums in self.sums.items() if sums.games}
        )
        times: dict[Key, int] = {("length", rounds): n for rounds, n in self._lengths.items()}
        for rule, came_up in self._rules.items():
            times["rule", rule.value] = came_up.before
        for card, counts in zip(self.deck.cards, self._cards, strict=True):
            times["dealt", card.id], times["played", card.id] = counts.dealt, counts.played
            times["fired", card.id], times["sailed", card.id] = counts.fired, counts.sailed
            times["decided_by", card.id] = counts.decided
        totals.times.update({key: count for key, count in times.items() if count})
        if self._rounds.games:
            totals.peak(GOLD, self._most_gold)
            names = (*self.deck.resources, *ATTRIBUTES)
            for name, peak in zip(names, self._most_tokens + self._highest_levels, strict=True):
                totals.peak(name, peak)
        return totals


@final
class PairSums:
    """One figure in games played twice. Each side's own sums and squares are in its `RatioSums`."""

    def __init__(self, old: RatioSums, new: RatioSums) -> None:
        self.old, self.new = old, new
        self.games: i64 = 0  # in which it came up on either side
        self.amounts: i64 = 0
        self.old_amount_new_count: i64 = 0
        self.old_count_new_amount: i64 = 0
        self.counts: i64 = 0
        self.seen: i64 = 0  # the games of both sides that have been looked at


def count_pair(figures: list[PairSums]) -> None:
    """After both games of a pair have been counted."""
    for figure in figures:
        old, new = figure.old, figure.new
        came_up = old.games + new.games - figure.seen
        if came_up:
            figure.games += 1
            figure.seen += came_up
        if came_up == 2:
            figure.amounts += old.last_amount * new.last_amount
            figure.old_amount_new_count += old.last_amount * new.last_count
            figure.old_count_new_amount += old.last_count * new.last_amount
            figure.counts += old.last_count * new.last_count

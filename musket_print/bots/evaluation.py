"""Judges a position for one player, in gold: what they have and expect, and who will win first."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import catch_odds
from musket_print.bots.contests import Contests, stake
from musket_print.bots.income import Income
from musket_print.bots.race import Race
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards
from musket_print.engine.moves import NO_CARDS
from musket_print.engine.player import Player
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState

WIN: Final = 1e6
HOPELESS: Final = -1e9
_MUST_STOW: Final = 100.0  # what a turn without it loses, for a bot that always does
_FUTURE_IN_WEALTH: Final = 0.4  # for measuring cards, which needs no regard to the race
# How much a move changes a rival.
_UNCHANGED: Final = 0
_IN_GOODS: Final = 1  # gold, tokens or hidden cards
_FOR_THE_ROUND: Final = 2  # perhaps their levels
_FOR_GOOD: Final = 3


@final
class Judge:
    """`look` takes in the table at a decision. `score` then judges what the player might do."""

    __slots__ = (
        "_changed_contests", "_income", "_race", "_seen", "_weights", "contests", "seat", "stows",
        "worth",
    )  # fmt: skip

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        catches = catch_odds(worth, weights.reach)
        race = Race(worth, weights, catches)
        self.worth: Final = worth
        self._weights: Final = weights
        self._race: Final = race
        self._income: Final = Income(worth, weights, race, catches)
        self.contests: Final = Contests(worth, weights)
        self._changed_contests: Final = Contests(worth, weights)  # for a move that touches rivals
        self.seat: i64 = 0
        self._seen: GameState | None = None
        self.stows: Cards = NO_CARDS  # what `score_of_selling` last found best to keep

    def look(self, state: GameState, seat: i64) -> None:
        """The state must stay as it is until the last `score`."""
        player = state.players[seat]
        self.seat, self._seen = seat, state
        self._race.look(state, player)
        self.contests.read_rivals(state, player, self._race)
        self._income.look(state, player)

    def wealth(self, state: GameState, seat: i64) -> float:
        """What the player has and expects, less the same of the rivals, however the race stands."""
        player, race = state.players[seat], self._race
        self.look(state, seat)
        race.exchange, race.combat, race.future = 1.0, 1.0, _FUTURE_IN_WEALTH
        self._income.look(state, player)
        gold = self._expected(state, player) + self._from_the_hand(state, player)
        gold += float(self._by_selling(player.gold, len(player.hand), len(player.hold)))
        for rival in state.players:
            if rival is not player:
                theirs = self._in_hand(rival) + self._in_play(rival)
                gold -= theirs * stake(self._weights, race, rival, state.count - 1)
        return gold

    def score(self, state: GameState) -> float:
        if state.stage == c.OVER:
            return WIN if state.winner == self.seat else -WIN
        player = state.players[self.seat]
        gold = self._expected(state, player)
        if player.hand:
            gold += self._from_the_hand(state, player)
        elif player.hold and self.is_last_hand(state):
            gold -= self._income.from_ship(state, player)
        return gold + self._in_the_race(player.gold, len(player.hand), len(player.hold))

    def score_of_selling(self, state: GameState, sale_bonus: float) -> float:
        """Of the player's turn if they sell what is left, but for a card that is better stowed.

        `sale_bonus` is what effects are known to add to each sale.
        """
        player, income = state.players[self.seat], self._income
        expected = self._expected(state, player)
        cards: i64 = len(player.hand)
        held: i64 = len(player.hold)
        sales, self.stows = cards // income.sale_size, NO_CARDS
        if player.gold + sales < 0:
            return HOPELESS
        if player.gold + sales >= income.goal and state.deck.wins_at_once:
            return WIN
        is_last = self.is_last_hand(state)
        if held and is_last:
            expected -= income.from_ship(state, player)
        selling = self._in_the_race(player.gold + sales, 0, held) + sale_bonus * float(sales)
        sales = (cards - 1) // income.sale_size
        if not cards or player.gold + sales < 0 or not has_room_in_hold(state, player):
            return expected + selling - (_MUST_STOW if self._weights.always_stows else 0.0)
        kept, kept_worth = player.hand[0], HOPELESS
        for card in player.hand:
            worth = income.from_holding(state, player, card)
            if worth > kept_worth:
                kept, kept_worth = card, worth
        stowing = (
            kept_worth
            + self._in_the_race(player.gold + sales, 0, held + 1)
            + sale_bonus * float(sales)
        )
        if is_last and not held and (stowing > selling or self._weights.always_stows):
            stowing -= income.from_ship(state, player)
        if stowing <= selling and not self._weights.always_stows:
            return expected + selling
        self.stows = kept.alone
        return expected + stowing

    def harm(self, state: GameState) -> float:
        """What has been done to rivals since the look, but for their levels."""
        seen, gold = self._seen, 0.0
        assert seen is not None
        for rival in state.players:
            if rival.seat != self.seat:
                before = seen.players[rival.seat]
                lost = self._in_hand(before) - self._in_hand(rival)
                if not _has_same_in_play(rival, before):
                    lost += self._in_play(before) - self._in_play(rival)
                gold += lost * stake(self._weights, self._race, rival, state.count - 1)
        return gold

    def allowance(self, paid: i64) -> float:
        """Added to the score of buying the lot for so much."""
        return (1.0 - self._weights.thrift) * float(paid)

    def is_last_hand(self, state: GameState) -> bool:
        return state.stage <= c.TURN and not self._race.hands_left

    def _expected(self, state: GameState, player: Player) -> float:
        """All but gold and the hand."""
        now = later = self.contests
        gold = 0.0
        change = self._change_to_rivals(state)
        if change != _UNCHANGED:
            gold = self.harm(state)
        # In a turn, what a rival holds has no bearing on the contests.
        if change >= _FOR_THE_ROUND or (change == _IN_GOODS and state.stage > c.TURN):
            now = self._changed_contests
            now.read_rivals(state, player, self._race)
            later = now if change == _FOR_GOOD else later
        gold += self._income.estimate(state, player, now, later)
        for card in player.hold:
            if card.type != c.UNKNOWN:
                gold += self._income.from_holding(state, player, card)
        return gold

    def _change_to_rivals(self, state: GameState) -> i64:
        """The greatest since the look."""
        seen = self._seen
        assert seen is not None
        if state.conditional is not seen.conditional:
            return _FOR_GOOD
        greatest: i64 = _UNCHANGED
        # Only effects and fights can change them.
        if state.has_fired or state.stage > c.OPENING_COMBAT:
            for rival in state.players:
                if rival.seat != self.seat:
                    change = _change(rival, seen.players[rival.seat], bool(state.conditional))
                    greatest = change if change > greatest else greatest
        return greatest

    def _from_the_hand(self, state: GameState, player: Player) -> float:
        gold = 0.0
        for card in player.hand:
            if card.type != c.UNKNOWN:
                gold += self._income.promise(state, player, card)
        return gold

    def _by_selling(self, gold: i64, in_hand: i64, in_hold: i64) -> i64:
        """How far past the goal the player gets by selling every card of this round."""
        income, hands = self._income, self._race.hands_left
        if not hands and not in_hand:
            return gold - income.goal
        return (
            gold - income.goal + (in_hand + in_hold + hands * income.hand_size) // income.sale_size
        )

    def _in_the_race(self, gold: i64, in_hand: i64, in_hold: i64) -> float:
        by_selling = self._by_selling(gold, in_hand, in_hold)
        return float(by_selling) + self._race.bonus(by_selling)

    def _in_hand(self, rival: Player) -> float:
        """Their gold, and what the cards in their hand and hold would fetch."""
        cards: i64 = len(rival.hand) + len(rival.hold)
        return float(rival.gold) + self.worth.sale * float(cards)

    def _in_play(self, rival: Player) -> float:
        worth = self.worth
        gold = worth.token * float(rival.units_held())
        for card in rival.catches:
            gold += worth.cards[card.index].prize
        for card in rival.aboard:
            gold += self._race.future * worth.cards[card.index].kept
        return gold


def _change(now: Player, before: Player, goods_move_levels: bool) -> i64:
    if now.aboard is not before.aboard or now.notes.lasting is not before.notes.lasting:
        return _FOR_GOOD
    if now.notes.boosts is not before.notes.boosts:
        return _FOR_THE_ROUND
    has_as_many = len(now.hand) + len(now.hold) == len(before.hand) + len(before.hold)
    if now.gold == before.gold and has_as_many and _has_same_in_play(now, before):
        return _UNCHANGED
    has_same_cards = now.resources is before.resources and now.catches is before.catches
    return _IN_GOODS if has_same_cards and not goods_move_levels else _FOR_THE_ROUND


def _has_same_in_play(now: Player, before: Player) -> bool:
    """A change replaces a field, so one that is the same object has not changed."""
    return (
        now.aboard is before.aboard
        and now.resources is before.resources
        and now.catches is before.catches
        and now.tokens is before.tokens
    )

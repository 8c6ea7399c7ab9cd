"""How long the game has left to run, and what it is worth to be the first at the goal."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import CatchOdds
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine.measures import setting
from musket_print.engine.player import Player
from musket_print.engine.queues import length_of
from musket_print.engine.state import GameState

_MOST_ROUNDS_AHEAD: Final = 2.0  # beyond the next
_OTHER_INCOME: Final = 2.0  # gold a round, besides sales
_LEAST_DOUBT: Final = 0.3
_WHOLE_AUCTION: Final = 3.0  # in hands' worth of cards


def chance(margin: float) -> float:
    """A smooth step from 0 to 1. It needs no `exp`, whose last digit differs between machines."""
    return 0.5 + 0.5 * margin / sqrt(1.0 + margin * margin)


@final
class Race:
    """As one player sees it at a decision. It stays the same for all the moves that they try.

    Gold is counted from the goal, so it is below 0 for a player who falls short.
    """

    __slots__ = (
        "_a_hand", "_a_round", "_can_sell_to_win", "_catches", "_sharpness", "_to_be_first",
        "_tribute", "_weights", "_wins_in_hands", "_worth", "combat", "exchange", "future",
        "hands_left", "hands_unplayed", "lots_to_come", "richest",
    )  # fmt: skip

    def __init__(self, worth: DeckWorth, weights: Weights, catches: CatchOdds) -> None:
        deck = worth.deck
        self._worth: Final = worth
        self._weights: Final = weights
        self._catches: Final = catches
        self._a_hand = max(0.01, float(deck.hand_size) * worth.sale)
        self._a_round = self._a_hand * float(deck.hands_per_round)
        self._wins_in_hands = deck.wins_at_once or deck.wins_after_hands
        self._tribute = float(deck.source.rules.tribute)
        self._sharpness = 1.0 / (0.01 + abs(weights.race_doubt))
        self.hands_left: i64 = 0  # after the one that has been dealt
        self.hands_unplayed = 0.0  # the same, with the rivals' turns that are left in this one
        self.lots_to_come = 0.0  # in hands' worth
        self.richest: i64 = 0  # the seat of that rival
        # What a gold counts for if it comes at this round's exchange, in its combat, or later.
        self.exchange = self.combat = self.future = 0.0
        self._can_sell_to_win = False
        self._to_be_first: i64 = 0  # the gold that selling must bring, to win before any rival

    def look(self, state: GameState, player: Player) -> None:
        weights = self._weights
        self._read_the_clock(state)
        self._can_sell_to_win = self._wins_in_hands and state.stage <= c.TURN
        self._to_be_first, reaches_exchange = 0, 1.0
        mine = theirs = -1e9
        for each in state.players:
            by_selling = self._by_selling(state, each)
            gold = float(by_selling)
            if each is player:
                mine = gold + self._from_the_exchange(state, each)
                continue
            if self._can_sell_to_win:
                reaches_exchange *= 1.0 - weights.rival_race * chance(
                    (gold + 0.5) * self._sharpness
                )
                if by_selling >= 0:
                    self._race_against(each, by_selling)
            gold += self._from_the_exchange(state, each)
            if gold > theirs:
                theirs, self.richest = gold, each.seat
        unsold = (1.0 - weights.haste) * self._a_hand * float(self.hands_left)
        lead = (mine if mine > theirs else theirs) - unsold
        goes_on = 1.0
        if state.stage <= c.PAYING_TRIBUTE and state.deck.wins_after_exchange:
            doubt = abs(weights.exchange_doubt + weights.hand_doubt * self.hands_unplayed)
            goes_on = chance((-0.5 - lead) / (_LEAST_DOUBT + doubt))
        self.exchange = reaches_exchange * (1.0 + weights.photo_finish * (1.0 - goes_on))
        self.combat = reaches_exchange * goes_on
        rounds = self._rounds_to_come(
            lead + weights.next_threat - weights.caution * self.lots_to_come
        )
        self.future = weights.wealth + weights.future * self.combat * rounds

    def _read_the_clock(self, state: GameState) -> None:
        if state.stage <= c.TURN:
            self.hands_left = state.deck.hands_per_round - state.hand_number
            others = float(length_of(state.waiting) - 1) if state.waiting else 0.0
            self.hands_unplayed = float(self.hands_left) + others / float(state.count - 1)
        else:
            self.hands_left, self.hands_unplayed = 0, 0.0
        lots = float(len(state.sales))
        self.lots_to_come = (
            _WHOLE_AUCTION if state.stage < c.NEXT_LOT else 4.0 * lots / (lots + 5.0)
        )

    def _by_selling(self, state: GameState, player: Player) -> i64:
        """With every card of this round sold."""
        deck = state.deck
        goal = setting(state, player, c.WINNING_GOLD, 1) if deck.goal_varies else deck.winning_gold
        if not self.hands_left and not player.hand:
            return player.gold - goal
        cards: i64 = len(player.hand) + len(player.hold)
        cards += self.hands_left * deck.hand_size
        return player.gold - goal + cards // self._worth.sale_size

    def _race_against(self, rival: Player, by_selling: i64) -> None:
        """A rival whose turn in this hand is over comes before the player in the next ones."""
        hands_to_spare = i64(float(by_selling) / self._a_hand) + (0 if rival.hand else 1)
        self._to_be_first = max(self._to_be_first, i64(self._a_hand * float(hands_to_spare)))

    def _from_the_exchange(self, state: GameState, player: Player) -> float:
        """A rough guess, since it is made for every player."""
        if state.stage >= c.PAYING_TRIBUTE:
            return 0.0
        cards, gold = self._worth.cards, 0.0
        for card in player.catches:
            gold += cards[card.index].prize
        attack, navigation, fishing = player.attack, player.navigation, player.fishing
        if state.stage <= c.TURN:
            gold += cards[player.ship.index].an_exchange
            for card in player.aboard:
                if card.triggers:
                    gold += cards[card.index].an_exchange
            hands = self.hands_left + (1 if player.hand else 0)
            if hands and not player.catches:
                gold += self._catches.at(attack, navigation, fishing).best(hands)
        first = second = third = self._tribute
        for rival in state.players:
            if rival is not player:
                first = first if attack > rival.attack else 0.0
                second = second if navigation > rival.navigation else 0.0
                third = third if fishing > rival.fishing else 0.0
        return gold + first + second + third

    def _rounds_to_come(self, lead: float) -> float:
        """The exchanges after this round's."""
        short = -lead - self._a_round if self._wins_in_hands else -lead
        rounds = chance(short * self._weights.horizon)
        if short <= 0.0:
            return rounds
        return rounds + min(short / (self._a_round + _OTHER_INCOME), _MOST_ROUNDS_AHEAD)

    def bonus(self, by_selling: i64) -> float:
        """For the player's gold with every card of this round sold."""
        if by_selling < 0 or not self._can_sell_to_win:
            return 0.0
        return self._weights.race if by_selling >= self._to_be_first else self._weights.head_start

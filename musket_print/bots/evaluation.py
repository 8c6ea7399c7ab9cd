"""Judges a position for one player, in gold: what they have and expect, and who will win first."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import CatchOdds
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


@final
class Judge:
    """`look` takes in the table at a decision. `score` then judges what the player might do."""

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        catches = CatchOdds(worth, weights.reach)
        race = Race(worth, weights, catches)
        self.worth, self._weights, self._race = worth, weights, race
        self._income = Income(worth, weights, race, catches)
        self.contests = Contests(worth, weights)
        self._changed_contests = Contests(worth, weights)  # for a move that touches rivals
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
            gold -= 0.0 if rival is player else self._stake_in(state, rival)
        return gold

    def score(self, state: GameState) -> float:
        if state.stage == c.OVER:
            return WIN if state.winner == self.seat else -WIN
        player = state.players[self.seat]
        gold = self._expected(state, player)
        if player.hand:
            gold += self._from_the_hand(state, player)
        elif player.hold and self._is_last_hand(state):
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
        is_last = self._is_last_hand(state)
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
                gold += self._stake_in(seen, seen.players[rival.seat]) - self._stake_in(
                    state, rival
                )
        return gold

    def allowance(self, paid: i64) -> float:
        """Added to the score of buying the lot for so much."""
        return (1.0 - self._weights.thrift) * float(paid)

    def _is_last_hand(self, state: GameState) -> bool:
        return state.stage <= c.TURN and not self._race.hands_left

    def _expected(self, state: GameState, player: Player) -> float:
        """All but gold and the hand."""
        now = later = self.contests
        gold = 0.0
        if self._touches_rivals(state):
            now, gold = self._changed_contests, self.harm(state)
            now.read_rivals(state, player, self._race)
            later = now if self._touches_rivals_for_good(state) else later
        gold += self._income.estimate(state, player, now, later)
        for card in player.hold:
            if card.type != c.UNKNOWN:
                gold += self._income.from_holding(state, player, card)
        return gold

    def _touches_rivals(self, state: GameState) -> bool:
        seen = self._seen
        assert seen is not None
        if state.conditional is not seen.conditional:
            return True
        # Only effects and fights can.
        if state.has_fired or state.stage > c.OPENING_COMBAT:
            for rival in state.players:
                if rival.seat != self.seat and not _stands_alike(rival, seen.players[rival.seat]):
                    return True
        return False

    def _touches_rivals_for_good(self, state: GameState) -> bool:
        seen = self._seen
        assert seen is not None
        for rival in state.players:
            before = seen.players[rival.seat]
            is_alike = rival.aboard is before.aboard and rival.lasting is before.lasting
            if rival.seat != self.seat and not is_alike:
                return True
        return state.conditional is not seen.conditional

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

    def _stake_in(self, state: GameState, rival: Player) -> float:
        """What a rival has, as much as it counts against the player."""
        worth = self.worth
        gold = float(rival.gold) + worth.sale * float(len(rival.hand) + len(rival.hold))
        gold += worth.token * float(rival.units_held())
        for card in rival.catches:
            gold += worth.cards[card.index].prize
        for card in rival.aboard:
            gold += self._race.future * worth.cards[card.index].kept
        return gold * stake(self._weights, self._race, rival, state.count - 1)


def _stands_alike(now: Player, before: Player) -> bool:
    """A change replaces a tuple, so one that is the same object has not changed."""
    return (
        now.gold == before.gold
        and len(now.hand) + len(now.hold) == len(before.hand) + len(before.hold)
        and now.aboard is before.aboard
        and now.resources is before.resources
        and now.catches is before.catches
        and now.tokens is before.tokens
        and now.boosts is before.boosts
        and now.lasting is before.lasting
    )

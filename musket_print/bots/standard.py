"""The bot that gives the figures. It plans a turn at a time, and knows no card or effect."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.planning import Planner, placings
from musket_print.bots.plans import NO_MOVES, Moves, Plan, after, next_move
from musket_print.bots.policy import Policy, SellerPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import auction, exchange, stepwise
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, without
from musket_print.engine.effects import usable
from musket_print.engine.moves import NO_CARDS, PASS, Move, resources_move
from musket_print.engine.queues import after_first
from musket_print.engine.state import GameState

# With one chance to bid, the bot offers this much of the most that it would pay.
_SEALED_BID: Final = 0.6


@final
class StandardPolicy(Policy):
    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        self.planner = Planner(worth, weights)
        self._plays: Moves = NO_MOVES
        self._stows: Cards = NO_CARDS
        self._is_open = False
        self._turn: i64 = -1  # that the plan is for
        self._in_hand: i64 = 0  # how many cards the plan expects there
        self._steps: list[Move] = []  # of a move that is made a piece at a time

    def begin_game(self, seed: int) -> None:
        self.planner.begin_game(seed)
        self._turn, self._steps = -1, []

    def decide(self, known: GameState) -> Move:
        task = known.choice
        if task is not None and task.kind == c.BUILD_MOVE:
            return self._steps.pop(0) if self._steps else known.options[-1]
        return self.in_steps(known, self.whole_move(known))

    def in_steps(self, known: GameState, move: Move) -> Move:
        if known.choice is not None or not stepwise.is_made_in_steps(known, move):
            return move
        self._steps = stepwise.steps_of(known, move)
        return self._steps.pop(0)

    def whole_move(self, known: GameState) -> Move:
        planner = self.planner
        if self.has_plan(known):
            return self._follow_plan(known)
        self._turn = -1
        if known.choice is not None:
            return planner.choose(known, known.options)
        if known.stage == c.TURN:
            self.adopt(known, planner.plan_turn(known))
            return self._follow_plan(known)
        if known.stage == c.BIDDING:
            return self._bid(known)
        if known.stage == c.PURCHASE:
            return planner.choose(known, placings(known))
        return planner.choose(known, (self._cheapest_tokens(known), PASS))

    def is_mid_plan(self) -> bool:
        return self._turn >= 0 and self._in_hand > 0

    def has_plan(self, known: GameState) -> bool:
        if known.stage != c.TURN or known.choice is not None or not self._in_hand:
            return False
        return self._turn == _turn_number(known) and len(known.mover.hand) == self._in_hand

    def adopt(self, known: GameState, plan: Plan) -> None:
        self._plays, self._stows, self._is_open = plan.plays, plan.stows, plan.is_open
        self._turn, self._in_hand = _turn_number(known), len(known.mover.hand)

    def _follow_plan(self, known: GameState) -> Move:
        move = next_move(known, self._plays, self._stows)
        self._plays = after(self._plays, move)
        if move.kind == c.USE or (move.kind == c.PLAY and self._calls_for_a_new_plan(known, move)):
            self._turn = -1
            return move
        if move.kind == c.STOW:
            self._stows = without(self._stows, move.cards[0])
        elif move.kind == c.DISCARD:
            self._plays = NO_MOVES
        self._in_hand -= len(move.cards)
        return move

    def _calls_for_a_new_plan(self, known: GameState, play: Move) -> bool:
        if self._plays:
            return False
        if self._is_open or play.cards[0].triggers & c.ON_YOUR_TURN:
            return True
        return bool(known.deck.triggers & c.ON_YOUR_TURN and usable(known, known.mover))

    def _bid(self, known: GameState) -> Move:
        """The least that it may, while the card is worth more."""
        bid = auction.lowest_bid(known, known.mover)
        if self.planner.gain_from_buying(known, bid) <= 0.0:
            return PASS
        if not known.deck.open_bidding and after_first(known.waiting):
            limit, highest = bid, auction.highest_bid(known, known.mover)
            while limit < highest and self.planner.gain_from_buying(known, limit + 1) > 0.0:
                limit += 1
            bid = max(bid, int(_SEALED_BID * float(limit + 1)))
        return Move(c.BID, NO_CARDS, bid)

    def _cheapest_tokens(self, known: GameState) -> Move:
        """Each from the resource of which another token is least wanted."""
        player = known.mover
        left, demand = player.tokens.copy(), self.planner.judge.worth.demand
        kinds: i64 = len(left)
        sold: list[int] = []
        for _ in range(exchange.sale_size(known, player)):
            cheapest: i64 = 0
            least = -1.0
            for resource in range(kinds):
                if held := left[resource]:
                    wanted = (demand[resource] + 0.001) / float(held * held)
                    if least < 0.0 or wanted < least:
                        cheapest, least = resource, wanted
            left[cheapest] = left[cheapest] - 1
            sold.append(cheapest)
        sold.sort()
        return resources_move(c.SELL_RESOURCES, tuple(sold))


def _turn_number(state: GameState) -> i64:
    return (state.round * 1000 + state.hand_number) * 4 + state.to_move


@final
class CashInPolicy(Policy):
    """Builds as the standard bot does in round 1, and only sells after it."""

    def __init__(self, worth: DeckWorth) -> None:
        self._builder = StandardPolicy(worth, Weights())
        self._seller = SellerPolicy()

    def begin_game(self, seed: int) -> None:
        self._builder.begin_game(seed)

    def decide(self, known: GameState) -> Move:
        return self._builder.decide(known) if known.round == 1 else self._seller.decide(known)

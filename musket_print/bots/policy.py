"""A bot as the engine runs it: it is given a concealed state, and gives a move."""

from typing import final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine import flow
from musket_print.engine.determinize import Dice
from musket_print.engine.moves import Move
from musket_print.engine.state import GameState
from musket_print.engine.viewing import conceal


class Policy:
    """One plays one seat. It may play game after game, with `begin_game` before each."""

    def begin_game(self, seed: int) -> None:
        pass

    def decide(self, known: GameState) -> Move:
        """For the player to move. `known` is the bot's own copy, with hidden cards unknown."""
        raise NotImplementedError

    def whole_move(self, known: GameState) -> Move:
        """The same, but never split into steps."""
        return self.decide(known)

    def is_mid_plan(self) -> bool:
        """Whether its turn goes on by a plan, for which it needs to see only its own ship."""
        return False


@final
class RandomPolicy(Policy):
    def __init__(self) -> None:
        self._dice = Dice(0)

    def begin_game(self, seed: int) -> None:
        self._dice = Dice(seed)

    def decide(self, known: GameState) -> Move:
        moves = flow.legal_moves(known)
        return moves[self._dice.below(len(moves))]


@final
class SellerPolicy(Policy):
    """Sells everything, and never plays a card or bids."""

    def decide(self, known: GameState) -> Move:
        moves = flow.legal_moves(known)
        for kind in (c.SELL, c.SELL_RESOURCES, c.PASS, c.STOW, c.DISCARD):
            for move in moves:
                if move.kind == kind:
                    return move
        return moves[0]


@final
class Seating:
    """Policies seated for games of one deck and player count."""

    def __init__(self, policies: list[Policy]) -> None:
        self.policies = tuple(policies)
        self._known: GameState | None = None

    def begin_game(self, seed: int) -> None:
        for seat in range(len(self.policies)):
            self.policies[seat].begin_game(seat_seed(seed, seat))

    def next_move(self, state: GameState) -> Move:
        return self.policies[state.to_move].decide(self._concealed(state))

    def next_whole_move(self, state: GameState) -> Move:
        return self.policies[state.to_move].whole_move(self._concealed(state))

    def _concealed(self, state: GameState) -> GameState:
        known = self._known
        if known is None:
            known = self._known = state.copy()
        conceal(state, state.to_move, known)
        return known

    def play(self, state: GameState, last_round: i64, moves: list[Move] | None) -> None:
        """To the end of the game or of that round. Each move is added to `moves`."""
        known: GameState | None = None
        while state.stage != c.OVER and state.round <= last_round:
            policy = self.policies[state.to_move]
            if known is not None and _is_undisturbed(state, known) and policy.is_mid_plan():
                known.mover.copy_from(state.mover)
            else:
                known = self._concealed(state)
            move, state.has_fired = policy.decide(known), False
            if moves is not None:
                moves.append(move)
            flow.apply(state, move)


def _is_undisturbed(state: GameState, known: GameState) -> bool:
    """Whether the turn that was last seen goes on, with no effect having touched the table."""
    if state.has_fired or state.choice is not None or known.choice is not None:
        return False
    return state.waiting == known.waiting and state.conditional is known.conditional


def seat_seed(seed: int, seat: int) -> int:
    return 4 * seed + seat

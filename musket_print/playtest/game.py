"""Games between bots, and the checks of those that are refereed."""

from collections.abc import Sequence
from dataclasses import dataclass

from musket_print.bots.policy import Policy, Seating, seat_seed
from musket_print.bots.protocol import Bot
from musket_print.bots.roster import is_users_own, make_bot, maker_of, measurements
from musket_print.bots.worth import DeckWorth, Measurements
from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS
from musket_print.engine import codes, flow
from musket_print.engine.audit import audit, replay
from musket_print.engine.cards import compile_deck
from musket_print.engine.errors import AuditError, EndlessChainError
from musket_print.engine.events import Event
from musket_print.engine.moves import Move, as_action
from musket_print.engine.observer import UNOBSERVED, Observer
from musket_print.engine.recording import Recorder
from musket_print.engine.state import GameState
from musket_print.engine.viewing import view_of
from musket_print.i18n import _
from musket_print.referee.verdict import Foul, referee


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a game cannot be trusted. With the deck, `seed` and `bots` give the game again."""

    code: str
    message: str
    seed: int
    bots: tuple[str, ...]
    cards: tuple[str, ...] = ()  # those to blame, if any are


class _BotError(Exception):
    pass


class Host:
    """Plays game after game of one deck and player count, between whichever bots are named."""

    def __init__(self, deck: Deck, players: int, measured: Measurements | None = None) -> None:
        self.deck, self.players = compile_deck(deck), players
        self._source, self._measured = deck, measured
        self._worth: DeckWorth | None = None
        self._policies: dict[tuple[str, int], Policy] = {}
        self._seatings: dict[tuple[str, ...], Seating] = {}
        self.events: list[Event] = []  # of the last refereed game, as far as it got

    def play(
        self, bots: tuple[str, ...], seed: int, observer: Observer, refereed: bool
    ) -> GameState | Fault:
        seating = self._seatings.get(bots) or self._seat(bots)
        own = {} if seating else _own_bots(bots, seed)
        moves: list[Move] = []
        try:
            try:
                state = flow.new_game(self.deck, self.players, seed, None, observer)
                if seating:
                    seating.begin_game(seed)
                    seating.play(state, MAX_ROUNDS, moves if refereed else None)
                else:
                    self._play_with_own(state, bots, own, moves)
            finally:
                again = self._replay(seed, moves) if refereed else None
            if again:
                audit(again, None)
                referee(self._source, self.events)
        # Whatever went wrong, the seed that shows it is worth more than a traceback.
        except Exception as failure:
            return _fault(failure, seed, bots)
        return state

    def _seat(self, bots: tuple[str, ...]) -> Seating | None:
        if any(map(is_users_own, bots)):
            return None
        self._seatings[bots] = Seating([self._policy(name, seat) for seat, name in enumerate(bots)])
        return self._seatings[bots]

    def _policy(self, name: str, seat: int) -> Policy:
        if (name, seat) not in self._policies:
            self._policies[name, seat] = maker_of(name)(self._deck_worth)
        return self._policies[name, seat]

    def _deck_worth(self) -> DeckWorth:
        if self._worth is None:
            measured = self._measured or measurements(self._source, self.players)
            self._worth = DeckWorth(self.deck, self.players, measured)
        return self._worth

    def _play_with_own(
        self, state: GameState, bots: tuple[str, ...], own: dict[int, Bot], moves: list[Move]
    ) -> None:
        stand_ins = ["random" if seat in own else name for seat, name in enumerate(bots)]
        seating = Seating([self._policy(name, seat) for seat, name in enumerate(stand_ins)])
        seating.begin_game(state.seed)
        while state.stage != codes.OVER:
            seat = state.to_move
            is_own = seat in own
            moves.append(
                self._ask(state, own[seat], bots[seat]) if is_own else seating.next_move(state)
            )
            flow.apply(state, moves[-1])

    def _ask(self, state: GameState, bot: Bot, name: str) -> Move:
        legal = flow.legal_moves(state)
        actions = [as_action(self.deck, move) for move in legal]
        try:
            action = bot.choose(view_of(state, state.to_move, self._source), actions[:])
        except (Exception, SystemExit) as failure:
            message = _('The bot "{name}" raised {failure}.')
            raise _BotError(message.format(name=name, failure=repr(failure))) from failure
        if action not in actions:
            message = _('The bot "{name}" chose {action}, which is not legal.')
            raise _BotError(message.format(name=name, action=repr(action)))
        return legal[actions.index(action)]

    def _replay(self, seed: int, moves: list[Move]) -> GameState:
        """A game is played again to be refereed, so that the others need make no events."""
        recorder = Recorder(self.deck)
        self.events = recorder.events
        state = flow.new_game(self.deck, self.players, seed, None, recorder)
        replay(state, moves)
        return state


def _own_bots(bots: tuple[str, ...], seed: int) -> dict[int, Bot]:
    """The user's own, by seat."""
    seats = [seat for seat, name in enumerate(bots) if is_users_own(name)]
    return {seat: make_bot(bots[seat], seat_seed(seed, seat)) for seat in seats}


def _fault(failure: Exception, seed: int, bots: tuple[str, ...]) -> Fault:
    if isinstance(failure, EndlessChainError):
        return Fault("endless-chain", str(failure), seed, bots, failure.cards)
    if isinstance(failure, _BotError):
        return Fault("bot-failed", str(failure), seed, bots)
    if isinstance(failure, Foul):
        message = _('The rule "{rule}" was broken: {foul}').format(rule=failure.rule, foul=failure)
        return Fault("foul", message, seed, bots)
    cause = str(failure) if isinstance(failure, AuditError) else repr(failure)
    return Fault(
        "broken-game", _("The engine went wrong: {cause}.").format(cause=cause), seed, bots
    )


def play_game(deck: Deck, bots: Sequence[str], seed: int) -> tuple[list[Event], Fault | None]:
    """One refereed game's events, as far as it got. `bots` names a bot for each seat."""
    host = Host(deck, len(bots))
    result = host.play(tuple(bots), seed, UNOBSERVED, refereed=True)
    return host.events, result if isinstance(result, Fault) else None

"""How the engine tells what happens. Each method stands for the event of that name."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from musket_print.engine.cards import Cards, CompiledCard, Counts
from musket_print.engine.moves import Move
from musket_print.engine.player import Player

if TYPE_CHECKING:
    from musket_print.engine.combat import Plunder
    from musket_print.engine.state import GameState, Task


class Observer:
    """This one ignores everything, as suits the games that a bot imagines."""

    def started(self, state: GameState) -> None:
        pass

    def round_began(self, state: GameState) -> None:
        pass

    def reshuffled(self, cards: Cards) -> None:
        pass

    def hand_began(self, state: GameState, size: i64) -> None:
        pass

    def dealt(self, player: Player, cards: Cards) -> None:
        pass

    def turn_began(self, player: Player) -> None:
        pass

    def chose(self, seat: i64, move: Move) -> None:
        pass

    def sold(self, player: Player, cards: Cards, gold: i64) -> None:
        pass

    def discarded(self, player: Player, card: CompiledCard) -> None:
        pass

    def stowed(self, player: Player, card: CompiledCard) -> None:
        pass

    def played(self, player: Player, move: Move, gold: i64, tokens: Counts) -> None:
        """`tokens` are those paid, and below 0 for change."""

    def fired(self, seat: i64, card: CompiledCard) -> None:
        pass

    def acting(self, task: Task) -> None:
        """It has no event: this task is the cause of those that follow."""

    def card_affected(self, seat: i64, how: i64, card: CompiledCard, owner: i64) -> None:
        pass

    def redirected(self, seat: i64, rival: i64) -> None:
        pass

    def put_away(self, seat: i64, cards: Cards, place: str) -> None:
        pass

    def rolled(self, seat: i64, face: i64) -> None:
        pass

    def gained(self, player: Player, good: i64, amount: i64) -> None:
        pass

    def lost(self, player: Player, good: i64, amount: i64) -> None:
        pass

    def modified(self, player: Player, stat: i64, amount: i64, lasts: i64) -> None:
        pass

    def counters_changed(self, player: Player, card: CompiledCard, amount: i64) -> None:
        pass

    def taken_to_play(self, player: Player, card: CompiledCard) -> None:
        """It has no event: the card that is about to be played is an effect's doing."""

    def handed_over(self, player: Player, card: CompiledCard, rival: Player) -> None:
        pass

    def turned_over(self, player: Player, cards: Cards) -> None:
        pass

    def moved(self, card: CompiledCard, seat: i64, place: i64, to_seat: i64, to: i64) -> None:
        pass

    def looked(self, seat: i64, owner: i64, place: i64, cards: Cards) -> None:
        pass

    def swapped(self, player: Player, rival: Player, place: i64) -> None:
        pass

    def lead_taken(self, seat: i64) -> None:
        pass

    def exchange_began(self) -> None:
        pass

    def converted(self, player: Player, card: CompiledCard) -> None:
        pass

    def resources_sold(self, player: Player, tokens: tuple[int, ...], gold: i64) -> None:
        pass

    def cashed(self, player: Player, card: CompiledCard) -> None:
        pass

    def tribute_paid(self, state: GameState, player: Player, attribute: i64, gold: i64) -> None:
        pass

    def auction_began(self, lots: Cards) -> None:
        pass

    def revealed(self, card: CompiledCard) -> None:
        pass

    def unsold(self, card: CompiledCard) -> None:
        pass

    def bought(self, player: Player, card: CompiledCard, gold: i64) -> None:
        pass

    def combat_began(self) -> None:
        pass

    def plundered(self, attacker: Player, defender: Player, plunder: Plunder) -> None:
        pass

    def evaded(self, state: GameState, attacker: Player, defender: Player) -> None:
        pass

    def called_off(self, attacker: Player, defender: Player) -> None:
        pass

    def tally(self, state: GameState) -> None:
        pass

    def won(self, seat: i64) -> None:
        pass

    def cut_off(self, rounds: i64) -> None:
        pass


UNOBSERVED: Final = Observer()

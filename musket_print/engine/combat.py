"""Combat between neighbours."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from musket_print.engine import codes as c
from musket_print.engine.measures import (
    by_navigation,
    has,
    level_against,
    level_for_evading,
    level_for_fights,
    neighbours_of,
    rivals_of,
    stat_against,
)
from musket_print.engine.player import Player
from musket_print.engine.queues import EMPTY, Seats, after_first, first_in, queue_of
from musket_print.engine.state import GameState
from musket_print.engine.triggers import begin_period, trigger, trigger_for_everyone
from musket_print.engine.winning import check_win_at_once


@final
@mypyc_attr(acyclic=True)
class Plunder:
    """The gold that changes hands in a fight, and the numbers that decide it."""

    def __init__(self, state: GameState, attacker: Player, defender: Player) -> None:
        self.offence = offence(state, attacker, defender.seat)
        self.defence = defence(state, defender, attacker.seat)
        self.more = stat_against(state, attacker, c.PLUNDER_TAKEN, defender.seat)
        self.most = max(0, stat_against(state, attacker, c.MAX_PLUNDER, defender.seat))
        self.less = stat_against(state, defender, c.PLUNDER_SUFFERED, attacker.seat)
        safe = max(0, stat_against(state, defender, c.SAFE_GOLD, attacker.seat))
        self.within_reach = max(0, defender.gold - safe)
        advantage = self.offence - self.defence + self.more
        wanted = demanded(advantage, self.most, self.less)
        self.capped = advantage > self.most
        self.short = wanted > self.within_reach
        self.gold = min(wanted, self.within_reach)


def demanded(advantage: i64, most: i64, less: i64) -> i64:
    return max(0, min(advantage, most) - less)


def evasion_margin(escape: i64, pursuit: i64, factor: i64) -> i64:
    """A defender evades when this is above 0."""
    return escape - factor * pursuit


def offence(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    edge = stat_against(state, player, c.OFFENCE, rival)
    return max(0, level_for_fights(state, player, rival) + edge)


def defence(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    edge = stat_against(state, player, c.DEFENCE, rival)
    return max(0, level_for_fights(state, player, rival) + edge)


def escape(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    edge = stat_against(state, player, c.ESCAPE, rival)
    return max(0, level_for_evading(state, player, rival) + edge)


def pursuit(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    edge = stat_against(state, player, c.PURSUIT, rival)
    return max(0, level_against(state, player, c.NAVIGATION, rival) + edge)


def _has_against(state: GameState, player: Player, flag: i64, rival: i64) -> bool:
    return stat_against(state, player, flag, rival) > 0


def evasion_factor(state: GameState, defender: Player, rival: i64 = c.NOBODY) -> i64:
    factor = state.deck.evasion_factor
    return (
        1 if factor > 1 and _has_against(state, defender, c.CAN_EVADE_IF_FASTER, rival) else factor
    )


def attacks(state: GameState, attacker: Player, defender: Player) -> bool:
    advantage = offence(state, attacker, defender.seat) - defence(state, defender, attacker.seat)
    if advantage < (0 if _has_against(state, attacker, c.CAN_ATTACK_ON_TIES, defender.seat) else 1):
        return False
    if _has_against(state, attacker, c.CANNOT_ATTACK, defender.seat):
        return False
    return not _has_against(state, defender, c.CANNOT_BE_ATTACKED, attacker.seat)


def evades(state: GameState, attacker: Player, defender: Player) -> bool:
    if _has_against(state, defender, c.CANNOT_EVADE, attacker.seat):
        return False
    if _has_against(state, attacker, c.CANNOT_BE_EVADED, defender.seat):
        return False
    flight, chase = escape(state, defender, attacker.seat), pursuit(state, attacker, defender.seat)
    return evasion_margin(flight, chase, evasion_factor(state, defender, attacker.seat)) > 0


def begin(state: GameState) -> None:
    state.stage, state.waiting = c.OPENING_COMBAT, EMPTY
    state.observer.combat_began()
    begin_period(state, c.ONCE_A_TURN)
    trigger_for_everyone(state, c.ON_COMBAT_START)


def line_up(state: GameState) -> None:
    state.stage, state.waiting = c.NEXT_FIGHT, by_navigation(state, False)
    state.defenders = queue_of(_targets(state, state.mover))


def _targets(state: GameState, attacker: Player) -> Seats:
    if has(state, attacker, c.CAN_ATTACK_ANYONE):
        return rivals_of(state, attacker.seat)
    near = neighbours_of(state, attacker.seat)
    if not state.deck.has_rivalries:
        return near
    rivals, flag = rivals_of(state, attacker.seat), c.CAN_ATTACK_ANYONE
    return tuple([s for s in rivals if s in near or _has_against(state, attacker, flag, s)])


def next_fight(state: GameState) -> None:
    if not state.defenders:
        _next_attacker(state)
        return
    attacker, defender = state.mover, state.players[first_in(state.defenders)]
    if not attacks(state, attacker, defender):
        _end_fight(state)
    elif evades(state, attacker, defender):
        _evade(state, attacker, defender)
    else:
        state.stage = c.BOARDING
        trigger(state, defender, c.ON_DEFENDING, attacker.seat)


def _next_attacker(state: GameState) -> None:
    state.waiting = after_first(state.waiting)
    if state.waiting:
        state.defenders = queue_of(_targets(state, state.mover))
    else:
        state.stage = c.ENDING_ROUND
        trigger_for_everyone(state, c.ON_COMBAT_END)


def board(state: GameState) -> None:
    """The defender has had their say, so the fight is judged afresh."""
    attacker, defender = state.mover, state.players[first_in(state.defenders)]
    if state.cancelled or not attacks(state, attacker, defender):
        _call_off(state, attacker, defender)
    elif evades(state, attacker, defender):
        _evade(state, attacker, defender)
    else:
        state.stage = c.PLUNDERING
        trigger(state, attacker, c.ON_BOARDING, defender.seat)


def plunder(state: GameState) -> None:
    attacker, defender = state.mover, state.players[first_in(state.defenders)]
    if state.cancelled:
        _call_off(state, attacker, defender)
        return
    taken = Plunder(state, attacker, defender)
    defender.gold -= taken.gold
    attacker.gold += taken.gold
    state.observer.plundered(attacker, defender, taken)
    state.add_to_record(attacker, c.ATTACKS_MADE, 1)
    state.add_to_record(defender, c.ATTACKS_SUFFERED, 1)
    state.add_to_record(attacker, c.GOLD_PLUNDERED, taken.gold)
    state.add_to_record(defender, c.GOLD_LOST, taken.gold)
    _part_ships(state, attacker, defender, taken.gold)
    _end_fight(state)
    if not check_win_at_once(state):
        trigger(state, attacker, c.ON_ATTACKING, defender.seat)
        trigger(state, defender, c.ON_ATTACKED, attacker.seat)


def _evade(state: GameState, attacker: Player, defender: Player) -> None:
    state.observer.evaded(state, attacker, defender)
    _part_ships(state, attacker, defender, 0)
    _end_fight(state)
    trigger(state, defender, c.ON_EVADING, attacker.seat)
    trigger(state, attacker, c.ON_EVADED, defender.seat)


def _call_off(state: GameState, attacker: Player, defender: Player) -> None:
    state.observer.called_off(attacker, defender)
    _part_ships(state, attacker, defender, 0)
    _end_fight(state)


def _part_ships(state: GameState, attacker: Player, defender: Player, gold: i64) -> None:
    """After a fight that began, however it ended."""
    if state.deck.keeps_records:
        attacker.set_record(c.LAST_PLUNDER, gold)
        defender.set_record(c.LAST_PLUNDER, gold)
    if state.deck.has_brief_modifiers:
        attacker.end_boosts(c.FOR_FIGHT)
        defender.end_boosts(c.FOR_FIGHT)


def _end_fight(state: GameState) -> None:
    state.stage, state.cancelled = c.NEXT_FIGHT, False
    state.defenders = after_first(state.defenders)

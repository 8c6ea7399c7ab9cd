"""Combat: everyone attacks their weaker neighbours."""

from musket_print.deck.rules import Rule
from musket_print.engine import events as e
from musket_print.referee.effects import follow_step, set_off, set_off_for_all
from musket_print.referee.measures import (
    best_level,
    level,
    level_against,
    modifier,
    modifier_against,
    ranked,
)
from musket_print.referee.state import Account, RefereeState
from musket_print.referee.winning import expect_win_at_once, expect_win_by_lower_goal


def check_combat(state: RefereeState) -> None:
    state.read(e.CombatBegan, Rule.COMBAT)
    state.renew("turn")
    follow_step(state, set_off_for_all(state, "combat_start"))
    for attacker in ranked(state.order, [level(state, each, "navigation") for each in state.order]):
        neighbours = state.neighbours(attacker)
        within_reach = [
            rival
            for rival in state.rivals(attacker)
            if rival in neighbours or _holds(state, attacker, "can.attack_anyone", rival)
        ]
        for defender in within_reach:
            if _must_attack(state, attacker, defender):
                _fight(state, attacker, defender)
    follow_step(state, set_off_for_all(state, "combat_end"))


def _sum(state: RefereeState, player: Account, name: str, rival: Account) -> int:
    return modifier(state, player, name) + modifier_against(state, player, name, rival)


def _holds(state: RefereeState, player: Account, exception: str, rival: Account) -> bool:
    return _sum(state, player, exception, rival) > 0


def _in_fight(state: RefereeState, player: Account, edge: str, rival: Account) -> int:
    if edge == "fight.pursuit":
        points = level_against(state, player, "navigation", rival)
    elif edge == "fight.escape":
        points = best_level(state, player, "navigation", "evade", rival)
    else:
        points = best_level(state, player, "attack", "fight", rival)
    return max(0, points + _sum(state, player, edge, rival))


def _after_fight(attacker: Account, defender: Account, gold: int) -> None:
    for player in (attacker, defender):
        player.record["last_plunder"] = gold
        player.end_modifiers("fight")


def _must_attack(state: RefereeState, attacker: Account, defender: Account) -> bool:
    offence = _in_fight(state, attacker, "fight.offence", defender)
    defence = _in_fight(state, defender, "fight.defence", attacker)
    return (
        (
            offence > defence
            or (offence == defence and _holds(state, attacker, "can.attack_on_ties", defender))
        )
        and not _holds(state, attacker, "cannot.attack", defender)
        and not _holds(state, defender, "cannot.be_attacked", attacker)
    )


def _fight(state: RefereeState, attacker: Account, defender: Account) -> None:
    state.fight_cancelled = False
    if _is_evaded(state, attacker, defender):
        return
    state.fighters = [attacker, defender]
    follow_step(state, set_off(state, "defending", defender, attacker))
    defender = state.fighters[1]  # the attack may have been turned on another
    if state.fight_cancelled or not _must_attack(state, attacker, defender):
        _call_off(state, attacker, defender)
    elif not _is_evaded(state, attacker, defender):
        _board(state, attacker, defender)


def _call_off(state: RefereeState, attacker: Account, defender: Account) -> None:
    state.expect(e.CalledOff(attacker.seat, defender.seat), Rule.PASSIVE)
    _after_fight(attacker, defender, 0)
    expect_win_by_lower_goal(state)


def _board(state: RefereeState, attacker: Account, defender: Account) -> None:
    follow_step(state, set_off(state, "boarding", attacker, defender))
    if state.fight_cancelled:
        _call_off(state, attacker, defender)
        return
    _plunder(state, attacker, defender)
    expect_win_at_once(state)
    effects = set_off(state, "attacking", attacker, defender)
    follow_step(state, effects + set_off(state, "attacked", defender, attacker))


def _is_evaded(state: RefereeState, attacker: Account, defender: Account) -> bool:
    """If it is, the evasion and its effects are followed too."""
    escape = _in_fight(state, defender, "fight.escape", attacker)
    pursuit = _in_fight(state, attacker, "fight.pursuit", defender)
    factor: int = state.rules.evasion_factor
    if _holds(state, defender, "can.evade_if_faster", attacker):
        factor = min(factor, 1)
    if (
        escape <= factor * pursuit
        or _holds(state, defender, "cannot.evade", attacker)
        or _holds(state, attacker, "cannot.be_evaded", defender)
    ):
        return False
    found = _end_of_fight(state, attacker, defender)
    if not isinstance(found, e.Evaded):
        raise state.foul(Rule.EVASION, "the defender evades")
    if found.why not in (None, why := e.EvasionReason(pursuit, escape, factor)):
        raise state.foul(Rule.EVASION, f"its reason is {why}")
    _after_fight(attacker, defender, 0)
    effects = set_off(state, "evading", defender, attacker)
    follow_step(state, effects + set_off(state, "evaded", attacker, defender))
    return True


def _plunder(state: RefereeState, attacker: Account, defender: Account) -> None:
    found = _end_of_fight(state, attacker, defender)
    if not isinstance(found, e.Plundered):
        raise state.foul(Rule.EVASION, "the defender cannot evade")
    offence = _in_fight(state, attacker, "fight.offence", defender)
    defence = _in_fight(state, defender, "fight.defence", attacker)
    more = _sum(state, attacker, "plunder.taken", defender)
    most = max(0, _sum(state, attacker, "adjust.max_plunder", defender))
    less = _sum(state, defender, "plunder.suffered", attacker)
    exposed = max(0, defender.gold - max(0, _sum(state, defender, "plunder.safe", attacker)))
    advantage = offence - defence + more
    wanted = max(0, min(advantage, most) - less)
    gold = min(wanted, exposed)
    if found.gold != gold:
        raise state.foul(Rule.PLUNDER, f"the attacker takes {gold} gold")
    why = e.PlunderReason(
        offence, defence, more, most, less, exposed, advantage > most, wanted > exposed
    )
    if found.why not in (None, why):
        raise state.foul(Rule.PLUNDER, f"its reason is {why}")
    defender.gold -= gold
    attacker.gold += gold
    attacker.note("attacks_made")
    attacker.note("gold_plundered", gold)
    defender.note("attacks_suffered")
    defender.note("gold_lost", gold)
    _after_fight(attacker, defender, gold)


def _end_of_fight(state: RefereeState, attacker: Account, defender: Account) -> e.Event:
    found = state.next_event()
    if not isinstance(found, (e.Plundered, e.Evaded)):
        raise state.out_of_place(e.Plundered, Rule.COMBAT, found)
    if found.attacker != attacker.seat or found.defender != defender.seat:
        raise state.foul(Rule.COMBAT, f"seat {attacker.seat} must attack seat {defender.seat}")
    return found

"""Combat between neighbours."""

from musket_print.deck.rules import Rules
from musket_print.engine.events import CombatBegan, Evaded, Plundered
from musket_print.engine.passives import trigger
from musket_print.engine.player import Player
from musket_print.engine.table import Table
from musket_print.engine.winning import after_gaining_gold


def resolve(table: Table) -> None:
    table.phase = "combat"
    table.notes.append((CombatBegan,))
    for attacker in table.by_navigation():
        for defender in neighbours(table, attacker):
            if attacker.attack > defender.attack:
                fight(table, attacker, defender)


def neighbours(table: Table, player: Player) -> list[Player]:
    """The left one first. With two players they are the same rival, who is fought once."""
    rivals = table.rivals(player)
    return rivals if len(rivals) == 1 else [rivals[0], rivals[-1]]


def fight(table: Table, attacker: Player, defender: Player) -> None:
    if evades(attacker, defender, table.rules):
        table.notes.append((Evaded, attacker.seat, defender.seat))
        return
    gold = plunder(attacker, defender, table.rules)
    defender.gold -= gold
    attacker.gold += gold
    table.notes.append((Plundered, attacker.seat, defender.seat, gold))
    after_gaining_gold(table, attacker)
    trigger(table, attacker, "attacking", defender)
    trigger(table, defender, "attacked", attacker)


def evades(attacker: Player, defender: Player, rules: Rules) -> bool:
    return defender.navigation > rules.evasion_factor * attacker.navigation


def plunder(attacker: Player, defender: Player, rules: Rules) -> int:
    """Gold that changes hands in a fight that is not evaded."""
    advantage = attacker.attack - defender.attack + attacker.plunder_taken
    demanded = max(0, min(advantage, rules.max_plunder) - defender.plunder_suffered)
    return min(demanded, defender.gold)

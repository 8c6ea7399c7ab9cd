"""Combat: everyone attacks their weaker neighbours."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import CombatBegan, Evaded, Plundered
from musket_print.referee.books import Books
from musket_print.referee.passives import trigger
from musket_print.referee.seat import Seat
from musket_print.referee.winning import check_win


def check_combat(books: Books) -> None:
    books.read(CombatBegan, Rule.COMBAT)
    for attacker in books.by_navigation():
        rivals = books.rivals(attacker)
        left, right = rivals[0], rivals[-1]
        for defender in (left,) if left is right else (left, right):
            if defender.level["attack"] < attacker.level["attack"]:
                fight(books, attacker, defender)


def fight(books: Books, attacker: Seat, defender: Seat) -> None:
    found = books.next_event()
    if not isinstance(found, (Plundered, Evaded)):
        raise books.out_of_place(Plundered, Rule.COMBAT, found)
    if found.attacker != attacker.number or found.defender != defender.number:
        raise books.foul(Rule.COMBAT, f"seat {attacker.number} must attack seat {defender.number}")
    evades = (
        defender.level["navigation"] > books.rules.evasion_factor * attacker.level["navigation"]
    )
    if evades != isinstance(found, Evaded):
        raise books.foul(Rule.EVASION, f"the defender {'evades' if evades else 'cannot evade'}")
    if isinstance(found, Evaded):
        return
    gold = plunder(books, attacker, defender)
    if found.gold != gold:
        raise books.foul(Rule.PLUNDER, f"the attacker takes {gold} gold")
    defender.gold -= gold
    attacker.gold += gold
    if books.win_at_once:
        check_win(books)
    trigger(books, attacker, "attacking", defender)
    trigger(books, defender, "attacked", attacker)


def plunder(books: Books, attacker: Seat, defender: Seat) -> int:
    advantage = attacker.level["attack"] - defender.level["attack"] + attacker.plunder["taken"]
    gold = min(advantage, books.rules.max_plunder) - defender.plunder["suffered"]
    return min(max(gold, 0), defender.gold)

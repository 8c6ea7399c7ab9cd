"""Combat: everyone attacks their weaker neighbours."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import CombatBegan, Evaded, Plundered
from musket_print.referee.books import Books
from musket_print.referee.passives import trigger
from musket_print.referee.seat import Seat
from musket_print.referee.winning import check_win


def check_combat(books: Books) -> None:
    books.step = Rule.COMBAT
    books.read(CombatBegan, Rule.COMBAT)
    for attacker in books.by_navigation():
        rivals = books.rivals(attacker)
        left, right = rivals[0], rivals[-1]
        for defender in (left,) if left is right else (left, right):
            if defender.level["attack"] < attacker.level["attack"]:
                fight(books, attacker, defender)


def fight(books: Books, attacker: Seat, defender: Seat) -> None:
    rules = books.rules
    if defender.level["navigation"] > rules.evasion_factor * attacker.level["navigation"]:
        books.expect(Evaded(attacker.number, defender.number), Rule.EVASION)
        return
    advantage = attacker.level["attack"] - defender.level["attack"] + attacker.plunder["taken"]
    gold = min(advantage, rules.max_plunder) - defender.plunder["suffered"]
    gold = min(max(gold, 0), defender.gold)
    due = Plundered(attacker.number, defender.number, gold)
    found = books.read(Plundered, Rule.COMBAT)
    if found != due:
        same_fight = (found.attacker, found.defender) == (due.attacker, due.defender)
        raise books.differs(due, Rule.PLUNDER if same_fight else Rule.COMBAT)
    defender.gold -= gold
    attacker.gold += gold
    if books.win_at_once:
        check_win(books)
    trigger(books, attacker, "attacking", defender)
    trigger(books, defender, "attacked", attacker)

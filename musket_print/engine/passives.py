"""Runs triggered passives. Standing modifiers are counted on the player, as cards come aboard."""

from collections.abc import Callable

from musket_print.deck.passives import Passive, Trigger
from musket_print.deck.rules import GOLD
from musket_print.engine.events import Boosted, Fired, Gained, Lost
from musket_print.engine.player import Player
from musket_print.engine.room import tokens_that_fit, units_held
from musket_print.engine.table import Table
from musket_print.engine.winning import after_gaining_gold

MEASURE: dict[str, Callable[[Table, Player], int]] = {
    "attack": lambda _table, player: player.attack,
    "navigation": lambda _table, player: player.navigation,
    "fishing": lambda _table, player: player.fishing,
    "crew": lambda _table, player: player.crew,
    "upgrades": lambda _table, player: len(player.aboard) - player.crew,
    "catches": lambda _table, player: len(player.catches),
    "resources": units_held,
}


def trigger(table: Table, player: Player, when: Trigger, opponent: Player | None = None) -> None:
    for card, passive in player.triggered:
        if passive.when == when:
            fire(table, player, card, passive, opponent)


def fire(
    table: Table, player: Player, card: str, passive: Passive, opponent: Player | None = None
) -> None:
    if (passive.behind or passive.at_least) and not condition_holds(table, player, passive):
        return
    table.notes.append((Fired, player.seat, card))
    for good in passive.gain:
        gain(table, player, good, passive.gain[good])
    for good in passive.take:
        rival = opponent or richest_rival(table, player, good)
        gain(table, player, good, lose(table, rival, good, passive.take[good]))
    for good in passive.rivals_lose:
        for rival in table.rivals(player):
            lose(table, rival, good, passive.rivals_lose[good])
    if passive.bonus:
        for attribute, amount in passive.bonus.items():
            player.raise_level(attribute, amount)
            player.bonuses += ((attribute, amount),)
            table.notes.append((Boosted, player.seat, attribute, amount))
    after_gaining_gold(table, player)


def end_bonuses(player: Player) -> None:
    for attribute, amount in player.bonuses:
        player.raise_level(attribute, -amount)
    player.bonuses = ()


def condition_holds(table: Table, player: Player, passive: Passive) -> bool:
    for name, least in passive.at_least.items():
        if MEASURE[name](table, player) < least:
            return False
    if passive.behind:
        for rival in table.players:
            if rival.gold > player.gold:
                return True
    return not passive.behind


def richest_rival(table: Table, player: Player, good: str) -> Player:
    return max(table.rivals(player), key=lambda rival: owned(rival, good))


def owned(player: Player, good: str) -> int:
    return player.gold if good == GOLD else player.tokens.count(good)


def gain(table: Table, player: Player, good: str, amount: int) -> None:
    if good == GOLD:
        player.gold += amount
    else:
        amount = tokens_that_fit(table, player, amount)
        player.add_tokens((good,) * amount)
    if amount:
        table.notes.append((Gained, player.seat, good, amount))


def lose(table: Table, player: Player, good: str, amount: int) -> int:
    amount = min(amount, owned(player, good))
    if good == GOLD:
        player.gold -= amount
    else:
        player.spend_tokens((good,) * amount)
    if amount:
        table.notes.append((Lost, player.seat, good, amount))
    return amount

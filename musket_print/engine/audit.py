"""Checks of the engine's own state, made after every action of a validated game."""

from musket_print.engine.room import units_held
from musket_print.engine.table import Table


class AuditError(Exception):
    """The table is in a state that no legal play leads to."""


class Audit:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._loot = sorted(table.deck.loot(len(table.players)))
        self._pile: list[str] | None = None
        self._dealt: list[str] = []

    def check(self) -> None:
        table = self._table
        cards = table.discards + table.sales
        by_units = table.rules.resource_slots_hold == "units"
        for player in table.players:
            cards += player.hand
            cards += player.hold + player.aboard + player.resources + player.catches
            if player.gold < 0 or player.attack < 0 or player.navigation < 0 or player.fishing < 0:
                raise AuditError(f"seat {player.seat} has something negative: {player.public()}")
            resources = units_held(table, player) if by_units else len(player.resources)
            if (
                resources > player.resource_slots
                or len(player.catches) > player.catch_slots
                or len(player.hold) > player.hold_size
            ):
                raise AuditError(f"seat {player.seat} has more than fits: {player.public()}")
        if table.lot:
            cards.append(table.lot)
        cards.sort()
        # Between deals the pile stands still, and the other cards only change places.
        if cards != self._dealt or table.pile != self._pile:
            if sorted(cards + table.pile) != self._loot:
                raise AuditError("a card is missing, or is in two places")
            self._dealt, self._pile = cards, table.pile[:]
        if table.phase != "over" and not (table.choices and table.waiting):
            raise AuditError("the player to move has no action")

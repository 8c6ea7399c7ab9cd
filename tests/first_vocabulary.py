"""The words that effects had in version 1.0, for tests of what that version's files hold."""

from dataclasses import replace

from musket_print.deck import passives

TRIGGERS = passives.TRIGGERS[:7]
MEASURES = passives.MEASURES[:7]
_BY_NAME = {effect.name: effect for effect in passives.EFFECTS}
EFFECTS = (
    *(_BY_NAME[name] for name in ("gain", "take", "rivals_lose")),
    replace(_BY_NAME["bonus"], standing=False),
    *(_BY_NAME[name] for name in ("slots", "discount")),
    replace(_BY_NAME["plunder"], keys=("taken", "suffered")),
)

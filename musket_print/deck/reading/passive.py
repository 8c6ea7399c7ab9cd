"""Reads a passive, and holds it to what docs/passives.md allows."""

from typing import cast

from musket_print.deck import keys
from musket_print.deck.frozen import EMPTY
from musket_print.deck.passives import TRIGGERS, Amounts, Passive, Trigger
from musket_print.deck.reading.values import Fields, Reader, given
from musket_print.deck.tree import Node

_OUTCOMES = ["gain", "take", "rivals_lose", "bonus"]
_MODIFIERS = ["slots", "discount", "plunder"]


def read_passive(reader: Reader, node: Node | None, owner: str | None) -> Passive | None:
    """`owner` is a card's type, or `ship`. A passive whose amounts are all 0 is none."""
    if node is None:
        return None
    fields = reader.mapping(node, "passive", "{when: played, gain: {gold: 1}}")
    reader.known(fields, reader.called("passive"), keys.PASSIVE)
    effects = {
        name: reader.amounts(fields[name], f"passive.{name}", takes)
        for name, takes in keys.EFFECT_AMOUNTS.items()
        if name in fields
    }
    when = "round_end" if owner == "ship" else None
    if trigger := given(fields, "when"):
        when = reader.choice(trigger, "passive.when", TRIGGERS)
    at_least, behind = _condition(reader, given(fields, "if"))
    if fault := _fault(fields, owner, when):
        key, cause, fix = fault
        reader.error(
            "bad-passive", f"{reader.called('passive')} {cause}.", fields.get(key, node), fix
        )
    if not any(effects.values()):
        return None
    return Passive(cast(Trigger | None, when), at_least, behind, **effects)


def _condition(reader: Reader, node: Node | None) -> tuple[Amounts, bool]:
    if node is not None and isinstance(node.value, str):
        return EMPTY, reader.choice(node, "passive.if", ["behind"]) is not None
    return reader.amounts(node, "passive.if", keys.CONDITION), False


def _fault(fields: Fields, owner: str | None, when: str | None) -> tuple[str, str, str] | None:
    """The key at fault, the cause and the fix."""
    outcome = next((name for name in _OUTCOMES if given(fields, name)), None)
    modifier = next((name for name in _MODIFIERS if given(fields, name)), None)
    clause = next((name for name in ("when", "if") if given(fields, name)), None)
    only = "round_end" if owner == "ship" else "played" if owner in keys.PASSING_TYPES else None
    if modifier and only:
        fix = f"Use an outcome: {', '.join(_OUTCOMES)}."
        return modifier, f"has {modifier}, but a {owner} cannot have a standing modifier", fix
    if modifier and outcome:
        cause = f"has both an outcome ({outcome}) and a standing modifier ({modifier})"
        return modifier, cause, "Keep one, and give the other to another card."
    if modifier and clause:
        return clause, f'has "{clause}", but {modifier} always holds', f'Take out "{clause}".'
    if only and when and when != only:
        return "when", f"fires at {when}, but a {owner}'s can only fire at {only}", f"Use {only}."
    if outcome and owner != "ship" and not given(fields, "when"):
        fix = f'Add "when", with one of: {only or ", ".join(TRIGGERS)}.'
        return outcome, "does not say when it fires", fix
    if clause and not outcome and fields.keys() <= keys.PASSIVE.keys():
        return clause, "does nothing", f"Add an outcome: {', '.join(_OUTCOMES)}."
    return None

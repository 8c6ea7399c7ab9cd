"""A player's numbers, the conditions on them, and the players that a word names."""

from typing import Final

from musket_print.deck.passives import (
    ALL,
    COUNTERS,
    DIE,
    RECORDED,
    THAT_MEASURES,
    UPGRADES_GIVING,
    Passive,
)
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.referee.cards import CardFacts, Clause
from musket_print.referee.state import Account, CardInPlay, RefereeState, Whereabouts

EVERYTHING: Final = 10**12  # what `all` comes to, of anything that a player can have
_LEVEL: Final = {attribute: f"bonus.{attribute}" for attribute in ATTRIBUTES}
_STAND_INS: Final = {
    use: [(attribute, f"can.{use}_with_{attribute}") for attribute in ATTRIBUTES]
    for use in ("catch", "fight", "evade")
}


def modifier(state: RefereeState, player: Account, name: str, card: CardFacts | None = None) -> int:
    """The sum of all that say `name`, such as "plunder.taken". A setting is included in its own.

    `card` is the one that is being played, for a modifier with `only`.
    """
    total = player.modifiers.get(name, 0)
    if state.depending and name in state.depending:
        for owner, clause in state.depending[name]:
            reaches = player in players_meant(state, clause.written.who, owner, None)
            reaches = reaches and (not clause.filtered or bool(card and clause.allows(card)))
            if reaches and conditions_hold(state, clause, owner, None, None):
                total += scaled(clause.modifiers[name], times(state, clause, owner, None, 0, None))
    return total


def modifier_against(state: RefereeState, player: Account, name: str, rival: Account) -> int:
    """What holds in fights with that rival alone."""
    if not state.facts.has_rivalries:
        return 0
    total = player.modifiers.get(f"{name} against {rival.seat}", 0)
    for owner, clause in state.depending.get(f"{name} against", []):
        is_aimed = owner is player and rival in rivals_named(state, clause, owner, None)
        if is_aimed and conditions_hold(state, clause, owner, None, None):
            total += scaled(clause.modifiers[name], times(state, clause, owner, rival, 0, None))
    return total


def rivals_named(
    state: RefereeState, clause: Clause, you: Account, opponent: Account | None
) -> list[Account]:
    """By `target` or `against`. With no opponent, the `if` says which rivals those may be."""
    rivals = players_meant(state, clause.rival, you, opponent)
    if opponent or clause.rival not in ("rival", "rivals") or not clause.written.tests_rival:
        return rivals
    standing = _is_standing(state, clause)
    return [each for each in rivals if _rival_fits(state, clause.written, you, [each], standing)]


def applies(state: RefereeState, player: Account, exception: str) -> bool:
    """For a word of `can` or `cannot`."""
    return modifier(state, player, exception) > 0


def level(state: RefereeState, player: Account, attribute: str) -> int:
    return max(0, modifier(state, player, _LEVEL[attribute]))


def best_level(
    state: RefereeState, player: Account, attribute: str, use: str, rival: Account | None = None
) -> int:
    """With any other that the player may `catch`, `fight` or `evade` with."""
    best = level_against(state, player, attribute, rival)
    for other, permission in _STAND_INS[use] if state.facts.has_stand_ins else []:
        is_allowed = rival and modifier_against(state, player, permission, rival) > 0
        if is_allowed or applies(state, player, permission):
            best = max(best, level_against(state, player, other, rival))
    return best


def level_against(
    state: RefereeState, player: Account, attribute: str, rival: Account | None
) -> int:
    more = modifier_against(state, player, _LEVEL[attribute], rival) if rival else 0
    return max(0, level(state, player, attribute) + more)


def measure(state: RefereeState, player: Account, name: str, standing: bool = False) -> int:
    """A standing modifier does not count the levels that others of its kind give."""
    if name in _LEVEL:
        if standing:
            return max(0, player.modifiers.get(_LEVEL[name], 0))
        return level(state, player, name)
    if name == GOLD:
        return player.gold
    if name == "crew":
        crew = player.cards_in(name)
        return len([card for card in crew if card in player.disabled or _is_crew(state.card[card])])
    if name in ("upgrades", "catches", "hand", "hold", "aside"):
        return len(player.cards_in(name))
    if name == "resources":
        return len(player.units())
    if name == "round":
        return state.round
    if name == "players":
        return len(state.players)
    if name == "resource_kinds":
        return len(set(player.units()) - {state.facts.wild})
    if name == "resource_cards":
        return len(player.resources)
    if name == "best_catch":
        return max([0, *[copy.card.gold for copy in player.catches]])
    if name in UPGRADES_GIVING:
        gives = [state.card[card].gives for card in player.cards_in("upgrades")]
        return len([each for each in gives if each.get(name.removesuffix("_upgrades"), 0) > 0])
    if name in RECORDED:
        return player.record.get(name, 0)
    if name in state.facts.resources:
        return player.units().count(name)
    return copies_in_play(state, player, name)


def _is_crew(card: CardFacts) -> bool:
    return "not_crew" not in card.traits


def _own(
    state: RefereeState, clause: Clause, you: Account, name: str, that: Whereabouts | None
) -> int:
    """A measure, one of that card, or the counters on the clause's card."""
    if name == COUNTERS:
        return you.counters.get(clause.card, 0)
    if name not in THAT_MEASURES:
        return measure(state, you, name, _is_standing(state, clause))
    if that is None:
        return 0
    is_sold = name == "that_sold_by_you" and that.card.id in you.sold
    return 1 if is_sold else that.card.as_that.get(name, 0)


def _is_standing(state: RefereeState, clause: Clause) -> bool:
    return clause in state.card[clause.card].depending


def copies_in_play(state: RefereeState, player: Account, card: str) -> int:
    """A card may name one of a set that is not in this game."""
    return len(player.copies(state.card[card])) if card in state.card else 0


def conditions_hold(
    state: RefereeState,
    clause: Clause,
    you: Account,
    opponent: Account | None,
    that: Whereabouts | None,
) -> bool:
    """All but those on the die."""
    if not clause.is_conditional:
        return True
    written, standing = clause.written, _is_standing(state, clause)
    for name, least in written.at_least.items():
        if name != DIE and _own(state, clause, you, name, that) < least:
            return False
    for name, most in written.at_most.items():
        if name != DIE and _own(state, clause, you, name, that) > most:
            return False
    if any(_compares(state, each, you, opponent, standing) for each in written.negated):
        return False
    return _compares(state, written, you, opponent, standing)


def _compares(
    state: RefereeState, written: Passive, you: Account, opponent: Account | None, standing: bool
) -> bool:
    """Whether the conditions that are about rivals hold."""
    rivals = state.rivals(you)
    if written.behind and all(rival.gold <= you.gold for rival in rivals):
        return False
    for name in written.leading:
        if measure(state, you, name, standing) <= max(_measures(state, rivals, name, standing)):
            return False
    for name in written.trailing:
        if measure(state, you, name, standing) >= min(_measures(state, rivals, name, standing)):
            return False
    return _rival_fits(state, written, you, [opponent] if opponent else rivals, standing)


def _rival_fits(
    state: RefereeState, written: Passive, you: Account, others: list[Account], standing: bool
) -> bool:
    """Whether each test of a rival is met by one of these."""
    for name, least in written.rival_has.items():
        if max(_measures(state, others, name, standing)) < least:
            return False
    for name, most in written.rival_at_most.items():
        if min(_measures(state, others, name, standing)) > most:
            return False
    for name in written.more_than_rival:
        if measure(state, you, name, standing) <= min(_measures(state, others, name, standing)):
            return False
    for name in written.less_than_rival:
        if measure(state, you, name, standing) >= max(_measures(state, others, name, standing)):
            return False
    return True


def _measures(state: RefereeState, players: list[Account], name: str, standing: bool) -> list[int]:
    return [measure(state, player, name, standing) for player in players]


def times(
    state: RefereeState,
    clause: Clause,
    you: Account,
    opponent: Account | None,
    die: int,
    that: Whereabouts | None,
) -> int:
    """How many times the amounts count."""
    written = clause.written
    if written.per is None:
        return 1
    if written.whose:
        rivals = players_meant(state, written.whose, you, opponent)
        count = sum(_measures(state, rivals, written.per, _is_standing(state, clause)))
    else:
        count = die if written.per == DIE else _own(state, clause, you, written.per, that)
    count = max(0, count - written.beyond) // written.every
    return min(count, written.most) if written.most else count


def scaled(amount: int, count: int) -> int:
    if amount == ALL:
        return ALL if count else 0
    return max(1 - ALL, min(amount * count, ALL - 1))


def players_meant(
    state: RefereeState, who: str, you: Account, opponent: Account | None
) -> list[Account]:
    """For one that is chosen, those to choose from."""
    if who == "you":
        return [you]
    if who == "opponent":
        return [opponent] if opponent else []
    if who in ("neighbours", "neighbour"):
        return state.neighbours(you)
    rivals = state.rivals(you)
    if who in ("rival", "rivals"):
        return rivals
    if who == "everyone":
        return [you, *rivals]
    if who == "left":
        return rivals[:1]
    if who == "right":
        return rivals[-1:]
    if who == "richer":
        return [rival for rival in rivals if rival.gold > you.gold]
    if who in ("strongest", "weakest"):
        sign = 1 if who == "strongest" else -1
        return ranked(rivals, [sign * level(state, rival, "attack") for rival in rivals])[:1]
    gold = [rival.gold for rival in rivals]
    return [rivals[gold.index({"richest": max(gold), "poorest": min(gold)}[who])]]


def ranked(players: list[Account], scores: list[int]) -> list[Account]:
    """Highest first, ties in the order given."""
    places = sorted([(-score, place) for place, score in enumerate(scores)])
    return [players[place] for _score, place in places]


def has_room_in_hold(state: RefereeState, player: Account) -> bool:
    return len(player.hold) < modifier(state, player, "slots.hold")


def has_room_for(state: RefereeState, player: Account, card: CardFacts) -> bool:
    if card.has_counters and player.copies(card):
        return False
    if card.type not in ("resource", "catch") or "no_slot" in card.traits:
        return True
    if card.type == "catch":
        return len(_in_slots(player.catches)) < modifier(state, player, "slots.catch")
    if state.slots_hold_units:
        return len(card.units) <= _free_units(state, player)
    return len(_in_slots(player.resources)) < modifier(state, player, "slots.resource")


def _in_slots(row: list[CardInPlay]) -> list[CardInPlay]:
    return [copy for copy in row if "no_slot" not in copy.card.traits]


def _free_units(state: RefereeState, player: Account) -> int:
    on_cards = sum([len(copy.card.units) for copy in _in_slots(player.resources)])
    return modifier(state, player, "slots.resource") - len(player.tokens) - on_cards


def room_for_tokens(state: RefereeState, player: Account) -> int:
    return max(0, _free_units(state, player)) if state.slots_hold_units else EVERYTHING

"""Reads a player's numbers, with the modifiers that depend on the table, and tests conditions."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard, Condition, Part, count_of
from musket_print.engine.player import Player
from musket_print.engine.queues import EMPTY, Queue, Seats, after_first, first_in, with_first
from musket_print.engine.state import GameState


def stat(state: GameState, player: Player, which: i64) -> i64:
    """Any stat but a level. It may be negative."""
    if state.conditional:
        return player.stats[which] + _conditional(state, player, which, c.NOTHING)
    return player.stats[which]


def stat_for_card(state: GameState, player: Player, which: i64, card: CompiledCard) -> i64:
    """A discount, or a need that is ignored."""
    if state.conditional:
        return player.stats[which] + _conditional(state, player, which, card.index)
    return player.stats[which]


def setting(state: GameState, player: Player, which: i64, least: i64) -> i64:
    """One of the game's numbers, as it is for this player."""
    value = stat(state, player, which)
    return value if value > least else least


def has(state: GameState, player: Player, flag: i64) -> bool:
    return stat(state, player, flag) > 0


def level(state: GameState, player: Player, attribute: i64) -> i64:
    value = _plain_level(player, attribute)
    if state.conditional:
        value += _conditional(state, player, attribute, c.NOTHING)
    if value < 0:
        return 0
    return value


def levels(state: GameState, player: Player) -> tuple[i64, i64, i64]:
    """Attack, navigation and fishing."""
    if state.conditional or player.attack < 0 or player.navigation < 0 or player.fishing < 0:
        attack, navigation = level(state, player, c.ATTACK), level(state, player, c.NAVIGATION)
        return attack, navigation, level(state, player, c.FISHING)
    return player.attack, player.navigation, player.fishing


def stat_against(state: GameState, player: Player, which: i64, rival: i64) -> i64:
    """In a fight with that rival."""
    if state.deck.has_rivalries:
        return stat(state, player, which) + _only_against(state, player, which, rival)
    return stat(state, player, which)


def level_against(state: GameState, player: Player, attribute: i64, rival: i64) -> i64:
    if state.deck.has_rivalries:
        return max(
            0, level(state, player, attribute) + _only_against(state, player, attribute, rival)
        )
    return level(state, player, attribute)


def _only_against(state: GameState, player: Player, which: i64, rival: i64) -> i64:
    if rival == c.NOBODY:
        return 0
    total: i64 = player.stats[which + (rival + 1) * state.deck.stat_count]
    for standing in state.conditional:
        part = standing.part
        if standing.seat != player.seat or not part.is_against:
            continue
        for step in part.steps:
            is_aimed = step.key == which and rival in targets(state, player, part, c.NOBODY)
            if is_aimed and conditions_hold(state, player, part, c.NOBODY):
                total += multiplied(step.amount, multiplier(state, player, part, rival))
    return total


def level_for_catches(state: GameState, player: Player) -> i64:
    fishing = level(state, player, c.FISHING)
    if not state.deck.has_stand_ins:
        return fishing
    attack = _stand_in(state, player, c.CATCH_WITH_ATTACK, c.ATTACK, c.NOBODY)
    navigation = _stand_in(state, player, c.CATCH_WITH_NAVIGATION, c.NAVIGATION, c.NOBODY)
    return max(fishing, attack, navigation)


def level_for_fights(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    attack = level_against(state, player, c.ATTACK, rival)
    if not state.deck.has_stand_ins:
        return attack
    fishing = _stand_in(state, player, c.FIGHT_WITH_FISHING, c.FISHING, rival)
    return max(
        attack, fishing, _stand_in(state, player, c.FIGHT_WITH_NAVIGATION, c.NAVIGATION, rival)
    )


def level_for_evading(state: GameState, player: Player, rival: i64 = c.NOBODY) -> i64:
    navigation = level_against(state, player, c.NAVIGATION, rival)
    if not state.deck.has_stand_ins:
        return navigation
    attack = _stand_in(state, player, c.EVADE_WITH_ATTACK, c.ATTACK, rival)
    return max(navigation, attack, _stand_in(state, player, c.EVADE_WITH_FISHING, c.FISHING, rival))


def _stand_in(state: GameState, player: Player, flag: i64, attribute: i64, rival: i64) -> i64:
    is_allowed = stat_against(state, player, flag, rival) > 0
    return level_against(state, player, attribute, rival) if is_allowed else 0


def _plain_level(player: Player, attribute: i64) -> i64:
    if attribute == c.ATTACK:
        return player.attack
    return player.navigation if attribute == c.NAVIGATION else player.fishing


def _conditional(state: GameState, player: Player, which: i64, card: i64) -> i64:
    """`card` is the index of the one that is being played, if any is."""
    total: i64 = 0
    for standing in state.conditional:
        part = standing.part
        if part.allowed and (card == c.NOTHING or not part.allowed[card]):
            continue
        for step in part.steps:
            if step.key == which and _reaches(state, standing.seat, part, player.seat):
                owner = state.players[standing.seat]
                if conditions_hold(state, owner, part, c.NOBODY):
                    total += multiplied(step.amount, multiplier(state, owner, part, c.NOBODY))
    return total


def _reaches(state: GameState, owner: i64, part: Part, seat: i64) -> bool:
    if part.who == c.YOU:
        return seat == owner and not part.is_against
    return seat in players_named(state, owner, part.who, c.NOBODY)


def measure(state: GameState, player: Player, what: i64, plain: bool) -> i64:
    """`plain` leaves conditional modifiers out of a level, so that none depends on itself."""
    if what <= c.FISHING:
        return max(_plain_level(player, what), 0) if plain else level(state, player, what)
    if what == c.CREW_ABOARD:
        return player.crew - player.stats[c.NOT_CREW]
    if what == c.GOLD_HELD:
        return player.gold
    if what == c.UPGRADES_ABOARD:
        return len(player.aboard) - player.crew
    if what == c.CATCHES_ABOARD:
        return len(player.catches)
    if what == c.UNITS_HELD:
        return player.units_held()
    if what == c.CARDS_IN_HAND:
        return len(player.hand)
    if what == c.CARDS_IN_HOLD:
        return len(player.hold)
    if what == c.ROUND_NUMBER:
        return state.round
    if what == c.PLAYER_COUNT:
        return state.count
    if what == c.RESOURCE_KINDS:
        return len([each for each in range(len(player.tokens)) if player.units_of(each)])
    if what == c.RESOURCE_CARDS:
        return len(player.resources)
    if what == c.BEST_CATCH:
        return max([0, *[int(each.prize) for each in player.catches]])
    if what == c.CARDS_ASIDE:
        return len(state.notes.aside[player.seat])
    if what < c.FIRST_RECORD:
        attribute = what - c.UPGRADES_GIVING
        return len([each for each in player.cards_in(c.UPGRADE) if each.as_that[attribute]])
    if what < c.UNITS_OF:
        return player.recorded(what)
    if what >= c.COUNTERS_ON:
        return player.counters_on(what - c.COUNTERS_ON)
    if what < c.COPIES_OF:
        return player.units_of(what - c.UNITS_OF)
    card = state.deck.cards[what - c.COPIES_OF]
    return count_of(player.in_play(), card) + (1 if player.ship is card else 0)


def measure_of_card(state: GameState, seat: i64, card: CompiledCard, what: i64) -> i64:
    if what == c.THAT_SOLD_BY_YOU:
        return min(1, state.marks_on(c.SOLD, seat, card))
    return card.as_that[what - c.FIRST_OF_THAT]


def multiplier(state: GameState, player: Player, part: Part, opponent: i64) -> i64:
    """For a `per` of anything but the die and that card."""
    if part.per == c.NOTHING:
        return 1
    if part.whose == c.NOBODY:
        return times(part, measure(state, player, part.per, part.is_conditional))
    count: i64 = 0
    for seat in players_named(state, player.seat, part.whose, opponent):
        count += measure(state, state.players[seat], part.per, part.is_conditional)
    return times(part, count)


def times(part: Part, count: i64) -> i64:
    return min(max(0, count - part.beyond) // part.every, part.most)


def multiplied(amount: i64, times: i64) -> i64:
    """No amount grows past the largest that can be written, and `all` stays all."""
    if times == 1 or (amount == c.ALL and times):
        return amount
    return max(1 - c.ALL, min(amount * times, c.ALL - 1))


def conditions_hold(state: GameState, player: Player, part: Part, opponent: i64) -> bool:
    """All but those on the die."""
    for condition in part.conditions:
        if _holds(state, player, condition, opponent, part.is_conditional) == condition.is_negated:
            return False
    return True


def targets(state: GameState, player: Player, part: Part, opponent: i64) -> Seats:
    """Those whom `target` or `against` names. With no opponent, the `if` narrows any rivals."""
    seats = players_named(state, player.seat, part.target, opponent)
    if opponent != c.NOBODY or (part.target != c.CHOSEN_RIVAL and part.target != c.RIVALS):
        return seats
    # The rest of the `if` held before any price was paid, and is not tested again.
    for each in part.conditions:
        if _is_of_one_rival(each.test) and not each.is_negated:
            plain = part.is_conditional
            seats = tuple([seat for seat in seats if _holds(state, player, each, seat, plain)])
    return seats


def _is_of_one_rival(test: i64) -> bool:
    return test == c.RIVAL_HAS or test >= c.MORE_THAN_RIVAL


def die_conditions_hold(part: Part, die: i64) -> bool:
    return all(_is_met(condition, die) for condition in part.die_conditions)


def that_conditions_hold(state: GameState, seat: i64, part: Part, card: CompiledCard) -> bool:
    conditions = part.that_conditions
    return all(
        _is_met(each, measure_of_card(state, seat, card, each.measure)) for each in conditions
    )


def _is_met(condition: Condition, count: i64) -> bool:
    return count >= condition.amount if condition.test == c.AT_LEAST else count <= condition.amount


def _holds(state: GameState, player: Player, condition: Condition, other: i64, plain: bool) -> bool:
    test, what = condition.test, condition.measure
    mine = measure(state, player, what, plain)
    if test == c.AT_LEAST:
        return mine >= condition.amount
    if test == c.AT_MOST:
        return mine <= condition.amount
    if other != c.NOBODY and _is_of_one_rival(test):
        return _fits(condition, mine, measure(state, state.players[other], what, plain))
    # Leading and trailing fail if one rival does not fit. The others hold if one does.
    for rival in state.players:
        if rival is not player:
            theirs = measure(state, rival, what, plain)
            if _fits(condition, mine, theirs):
                return True
            if (test == c.LEADING and theirs >= mine) or (test == c.TRAILING and theirs <= mine):
                return False
    return test == c.LEADING or test == c.TRAILING


def _fits(condition: Condition, mine: i64, theirs: i64) -> bool:
    """For the tests that one rival can meet."""
    test = condition.test
    if test == c.RIVAL_HAS:
        return theirs >= condition.amount
    if test == c.RIVAL_AT_MOST:
        return theirs <= condition.amount
    if test == c.MORE_THAN_RIVAL:
        return mine > theirs
    return (test == c.BEHIND or test == c.LESS_THAN_RIVAL) and mine < theirs


def is_chosen(who: i64) -> bool:
    return who == c.CHOSEN_RIVAL or who == c.CHOSEN_NEIGHBOUR or who == c.CHOSEN_RICHER


def rivals_of(state: GameState, seat: i64) -> Seats:
    """From the player's left."""
    return state.seats_from(seat)[1:]


def neighbours_of(state: GameState, seat: i64) -> Seats:
    """The left one first. With two players they are the same rival, who counts once."""
    if state.count <= 3:
        return rivals_of(state, seat)
    return (state.left_of(seat), state.right_of(seat))


def players_named(state: GameState, seat: i64, who: i64, opponent: i64) -> Seats:
    """For a rival still to be chosen, those to choose from."""
    if who == c.YOU:
        return (seat,)
    if who == c.EVERYONE:
        return state.seats_from(seat)
    if who == c.OPPONENT:
        return () if opponent == c.NOBODY else (opponent,)
    if who == c.NEIGHBOURS or who == c.CHOSEN_NEIGHBOUR:
        return neighbours_of(state, seat)
    if who == c.LEFT:
        return (state.left_of(seat),)
    if who == c.RIGHT:
        return (state.right_of(seat),)
    if who == c.RICHEST or who == c.POOREST:
        return (rival_with_most(state, seat, c.GOLD, 1 if who == c.RICHEST else -1),)
    if who == c.CHOSEN_RICHER:
        gold = state.players[seat].gold
        return tuple([each for each in rivals_of(state, seat) if state.players[each].gold > gold])
    if who == c.STRONGEST or who == c.WEAKEST:
        rivals = rivals_of(state, seat)
        attacks: list[int] = [level(state, state.players[each], c.ATTACK) for each in rivals]
        return (rivals[attacks.index(max(attacks) if who == c.STRONGEST else min(attacks))],)
    return rivals_of(state, seat)


def owned(player: Player, good: i64) -> i64:
    """Gold or tokens, never what is on resource cards."""
    if good == c.GOLD:
        return player.gold
    return player.token_count() if good == c.ANY else player.tokens[good]


def rival_with_most(state: GameState, seat: i64, good: i64, sign: i64) -> i64:
    """The nearest to the left on a tie. A `sign` of -1 finds the one with least."""
    found = state.left_of(seat)
    for rival in rivals_of(state, seat):
        if sign * owned(state.players[rival], good) > sign * owned(state.players[found], good):
            found = rival
    return found


def by_navigation(state: GameState, for_bidding: bool) -> Queue:
    """Highest first, ties in turn order."""
    queue: Queue = EMPTY
    for seat in state.turn_order():
        queue = _joined(state, queue, seat, _precedence(state, seat, for_bidding), for_bidding)
    return queue


def _joined(state: GameState, queue: Queue, seat: i64, precedence: i64, for_bidding: bool) -> Queue:
    """The seat goes ahead of all whose precedence is lower."""
    first = first_in(queue)
    if not queue or _precedence(state, first, for_bidding) < precedence:
        return with_first(seat, queue)
    return with_first(first, _joined(state, after_first(queue), seat, precedence, for_bidding))


def _precedence(state: GameState, seat: i64, for_bidding: bool) -> i64:
    player = state.players[seat]
    navigation = level(state, player, c.NAVIGATION)
    return navigation + stat(state, player, c.BID_PRIORITY) if for_bidding else navigation

"""The rule of each outcome in the vocabulary: one class each, listed at the end."""

from typing import Final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import (
    OUTCOME_NAMES,
    Amount,
    Cards,
    CompiledCard,
    Step,
    count_of,
    different,
    in_order,
    without,
)
from musket_print.engine.measures import has, owned, rival_with_most, rivals_of
from musket_print.engine.moves import PASS, Move, play_move, resources_move
from musket_print.engine.paying import fullest_payment, resource_price
from musket_print.engine.player import Player, added
from musket_print.engine.playing import is_paid_in_steps, pay_and_play, trigger_played, ways_to_play
from musket_print.engine.ship import (
    bring_aboard,
    convert,
    draw,
    has_room_for,
    has_turn_to_take,
    move_card,
    place_for_received,
    put_card,
    refill_pile,
    take_off,
    tokens_that_fit,
)
from musket_print.engine.state import GameState, Sighting, Task
from musket_print.engine.triggers import trigger, trigger_own

_EVERYTHING: Final = 10**12  # a player can have more than the number that stands for `all`


class Outcome:
    """A task has who acts (`seat`), the rival (`other`), what of (`step.key`) and the `amount`.

    An outcome without a choice overrides `run`. One with a choice gives `options` and `take`,
    which are for one unit or card at a time.
    """

    def needs_rival(self, step: Step) -> bool:
        return False

    def usual_rival(self, state: GameState, task: Task) -> i64:
        """If the card names none and there is no opponent. NOBODY lets the player choose."""
        return c.NOBODY

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return True

    def run(self, state: GameState, task: Task) -> None:
        options = self.options(state, task)
        if len(options) == 1:
            self.answer(state, task, options[0])
        elif options:
            state.ask(task, options)

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        self.take(state, task, move)
        if task.amount > 1:
            rest = task.followed_by(c.OUTCOME)
            rest.amount -= 0 if task.amount == c.ALL else 1
            state.schedule(rest)

    def options(self, state: GameState, task: Task) -> list[Move]:
        return []

    def take(self, state: GameState, task: Task, move: Move) -> None:
        pass


# Gold and tokens


def gain(state: GameState, player: Player, good: i64, amount: i64) -> None:
    if good != c.GOLD:
        amount = tokens_that_fit(state, player, amount)
    if amount:
        _add(player, good, amount)
        state.observer.gained(player, good, amount)
        if good == c.GOLD:
            trigger(state, player, c.ON_GAINING, c.NOBODY)


def lose(state: GameState, player: Player, good: i64, amount: i64, is_price: bool) -> i64:
    amount = min(amount, owned(player, good))
    if amount:
        _add(player, good, -amount)
        state.observer.lost(player, good, amount)
        if good == c.GOLD and not is_price:
            trigger(state, player, c.ON_LOSING, c.NOBODY)
    return amount


def _add(player: Player, good: i64, amount: i64) -> None:
    if good == c.GOLD:
        player.gold += amount
    else:
        player.tokens = added(player.tokens, good, amount)


def _can_be_robbed(state: GameState, rival: Player) -> bool:
    return not has(state, rival, c.CANNOT_BE_ROBBED)


class Goods(Outcome):
    """Of a named good, all at once. Of `any`, a unit at a time."""

    def run(self, state: GameState, task: Task) -> None:
        if task.step.key == c.ANY:
            super().run(state, task)
        else:
            amount: i64 = _EVERYTHING if task.amount == c.ALL else task.amount
            self.transfer(state, task, task.step.key, amount)

    def options(self, state: GameState, task: Task) -> list[Move]:
        kinds = range(len(state.deck.resources))
        return [
            resources_move(c.CHOOSE, (each,)) for each in kinds if self.offers(state, task, each)
        ]

    def take(self, state: GameState, task: Task, move: Move) -> None:
        self.transfer(state, task, move.resources[0], 1)

    def offers(self, state: GameState, task: Task, resource: i64) -> bool:
        return state.players[task.seat].tokens[resource] > 0

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        pass


class Gain(Goods):
    def offers(self, state: GameState, task: Task, resource: i64) -> bool:
        return tokens_that_fit(state, state.players[task.seat], 1) > 0

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        gain(state, state.players[task.seat], good, amount)


class Lose(Goods):
    """Resource cards become tokens, earliest first, when the tokens are too few."""

    def offers(self, state: GameState, task: Task, resource: i64) -> bool:
        player = state.players[task.seat]
        if task.part is state.deck.pay_any:  # the cards for this price have been chosen already
            return player.tokens[resource] > 0
        return player.units_of(resource) > 0

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        player = state.players[task.seat]
        if good != c.GOLD:
            for card in player.resources:
                if player.tokens[good] < amount and card.units[good]:
                    convert(state, player, card)
        lose(state, player, good, amount, task.is_price)


class Give(Goods):
    def needs_rival(self, step: Step) -> bool:
        return True

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        given = lose(state, state.players[task.seat], good, amount, False)
        gain(state, state.players[task.other], good, given)


class Take(Goods):
    def needs_rival(self, step: Step) -> bool:
        return True

    def usual_rival(self, state: GameState, task: Task) -> i64:
        return rival_with_most(state, task.seat, task.step.key, 1)

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return owned(rival, task.step.key) > 0 and _can_be_robbed(state, rival)

    def offers(self, state: GameState, task: Task, resource: i64) -> bool:
        return state.players[task.other].tokens[resource] > 0

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        taken = lose(state, state.players[task.other], good, amount, False)
        gain(state, state.players[task.seat], good, taken)


class RivalsLose(Goods):
    """Each rival gets a task of their own, since it is they who choose among their tokens."""

    def run(self, state: GameState, task: Task) -> None:
        if task.picked:
            super().run(state, task)
            return
        for rival in rivals_of(state, task.seat):
            theirs = task.followed_by(c.OUTCOME)
            theirs.seat, theirs.picked = rival, (task.seat,)
            state.schedule(theirs)

    def transfer(self, state: GameState, task: Task, good: i64, amount: i64) -> None:
        lose(state, state.players[task.seat], good, amount, False)


# Cards


def _card_options(cards: Cards) -> list[Move]:
    return [Move(c.CHOOSE, card.alone, 0) for card in different(cards)]


def _discard(state: GameState, player: Player, place: i64, card: CompiledCard) -> None:
    move_card(state, card, player.seat, place, c.NOBODY, c.DISCARDS)
    trigger_own(state, player, card, c.ON_DISCARDED)


def _show(state: GameState, seat: i64, owner: i64, place: i64, cards: Cards) -> None:
    state.sightings += (Sighting(seat, owner, place, cards, state.cards_in(owner, place)),)
    state.observer.looked(seat, owner, place, cards)


class DiscardThis(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        card, owner = task.part.card, state.players[task.owner]
        if count_of(owner.in_play(), card):
            move_card(state, card, owner.seat, card.type, c.NOBODY, c.DISCARDS)


def _is_in_play(player: Player, card: CompiledCard) -> bool:
    return card is player.ship or count_of(player.in_play(), card) > 0


class GiveThis(Outcome):
    def needs_rival(self, step: Step) -> bool:
        return True

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        card = task.part.card
        return _is_in_play(state.players[task.seat], card) and has_room_for(state, rival, card)

    def run(self, state: GameState, task: Task) -> None:
        player, rival, card = state.players[task.seat], state.players[task.other], task.part.card
        take_off(state, player, card)
        bring_aboard(state, rival, card)
        state.observer.handed_over(player, card, rival)


class ChangeCounters(Outcome):
    def __init__(self, sign: i64) -> None:
        self.sign = sign

    def run(self, state: GameState, task: Task) -> None:
        player, card = state.players[task.seat], task.part.card
        before = player.counters_on(card.index)
        after = max(0, min(before + self.sign * task.amount, c.ALL - 1))
        if after != before and _is_in_play(player, card):
            player.set_counters(card.index, after)
            state.observer.counters_changed(player, card, after - before)


class Reveal(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        if len(state.pile) < task.amount:
            refill_pile(state)
        player, cards = state.players[task.seat], state.pile[: task.amount]
        for card_type in range(c.SHIP):
            count = len([card for card in cards if card.type == card_type])
            player.set_record(c.REVEALED_OF_TYPE + card_type, count)
        if cards:
            state.pile, state.discards = state.pile[len(cards) :], state.discards + cards
            state.surprises += 1
            state.observer.turned_over(player, cards)


class Discard(Outcome):
    def options(self, state: GameState, task: Task) -> list[Move]:
        if task.step.key >= c.HAND and task.seat != task.owner:
            state.surprises += 1
        return _card_options(state.cards_in(task.seat, task.step.key))

    def take(self, state: GameState, task: Task, move: Move) -> None:
        _discard(state, state.players[task.seat], task.step.key, move.cards[0])

    def run(self, state: GameState, task: Task) -> None:
        # Two hidden cards are asked about even if they are alike, or the rivals would know.
        if task.step.key >= c.HAND and len(state.cards_in(task.seat, task.step.key)) > 1:
            state.ask(task, self.options(state, task))
        else:
            super().run(state, task)


class Destroy(Outcome):
    """You choose among a rival's cards in play. From a hand or a hold it is by lot."""

    def needs_rival(self, step: Step) -> bool:
        return True

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return bool(self.candidates(state, task, rival)) and _can_be_robbed(state, rival)

    def candidates(self, state: GameState, task: Task, rival: Player) -> Cards:
        return rival.cards_in(task.step.key)

    def options(self, state: GameState, task: Task) -> list[Move]:
        cards = self.candidates(state, task, state.players[task.other])
        if cards and task.step.key >= c.HAND:
            cards = in_order(cards)[state.random_below(len(cards))].alone
        return _card_options(cards)

    def take(self, state: GameState, task: Task, move: Move) -> None:
        _discard(state, state.players[task.other], task.step.key, move.cards[0])


class Steal(Destroy):
    def candidates(self, state: GameState, task: Task, rival: Player) -> Cards:
        thief, cards = state.players[task.seat], rival.cards_in(task.step.key)
        if task.step.key < c.HAND:
            return tuple([card for card in cards if has_room_for(state, thief, card)])
        return () if place_for_received(state, thief, task.part.into_hold) == c.NOTHING else cards

    def take(self, state: GameState, task: Task, move: Move) -> None:
        place = to = task.step.key
        if place >= c.HAND:
            to = place_for_received(state, state.players[task.seat], task.part.into_hold)
        move_card(state, move.cards[0], task.other, place, task.seat, to)


class Look(Outcome):
    def needs_rival(self, step: Step) -> bool:
        return step.key < c.PILE

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return bool(rival.cards_in(task.step.key))

    def run(self, state: GameState, task: Task) -> None:
        place = task.step.key
        owner = task.other if place < c.PILE else c.NOBODY
        cards = state.cards_in(owner, place)
        if cards:
            seen = cards[: task.amount] if place == c.PILE else in_order(cards)
            _show(state, task.seat, owner, place, seen)


class Swap(Outcome):
    def needs_rival(self, step: Step) -> bool:
        return True

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        player = state.players[task.seat]
        both_play = has_turn_to_take(state, player) and has_turn_to_take(state, rival)
        return (both_play or task.step.key == c.HOLD) and _can_be_robbed(state, rival)

    def run(self, state: GameState, task: Task) -> None:
        place = task.step.key
        mine, theirs = state.cards_in(task.seat, place), state.cards_in(task.other, place)
        state.set_hidden(task.seat, place, in_order(theirs))
        state.set_hidden(task.other, place, in_order(mine))
        state.surprises += 1
        state.observer.swapped(state.players[task.seat], state.players[task.other], place)


class Draw(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        draw(state, state.players[task.seat], task.amount, task.part.into_hold)


class Redraw(Outcome):
    """`picked` has one entry for each card discarded. They are replaced once the player stops."""

    def run(self, state: GameState, task: Task) -> None:
        player = state.players[task.seat]
        if task.amount == c.ALL and player.hand:
            rest = task.followed_by(c.OUTCOME)
            rest.amount, rest.picked = 0, (0,) * len(player.hand)
            for card in in_order(player.hand):
                _discard(state, player, c.HAND, card)
            state.schedule(rest)
        elif task.amount and player.hand:
            state.ask(task, [*_card_options(player.hand), PASS])
        else:
            self.answer(state, task, PASS)

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        player = state.players[task.seat]
        if move.kind == c.PASS:
            draw(state, player, len(task.picked), False)
            return
        _discard(state, player, c.HAND, move.cards[0])
        rest = task.followed_by(c.OUTCOME)
        rest.amount, rest.picked = task.amount - 1, (*task.picked, 0)
        state.schedule(rest)


class Recover(Outcome):
    """`picked` has one entry for each card taken, so that `among` shrinks with them."""

    def run(self, state: GameState, task: Task) -> None:
        player, part = state.players[task.seat], task.part
        cards = self._within_reach(state, task)
        is_played = part.into_ship or part.is_paid_for
        has_room = is_played or place_for_received(state, player, part.into_hold) != c.NOTHING
        if not cards or not has_room:
            return
        state.surprises += 1
        _show(state, task.seat, c.NOBODY, task.step.key, in_order(cards))
        if part.only != c.NOTHING:
            cards = tuple([card for card in cards if card.type == part.only])
        if part.into_ship:
            cards = tuple([card for card in cards if has_room_for(state, player, card)])
        options = _paid_plays(state, player, cards) if part.is_paid_for else _card_options(cards)
        # The player is asked even with nothing to pick, or the rivals would know what is there.
        state.ask(task, options or [PASS])

    def _within_reach(self, state: GameState, task: Task) -> Cards:
        cards = state.cards_in(c.NOBODY, task.step.key)
        if not task.part.among:
            return cards
        reach = max(0, task.part.among - len(task.picked))
        return cards[:reach] if task.step.key == c.PILE else cards[max(0, len(cards) - reach) :]

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        if move.kind == c.PASS:
            return
        player, card, place = state.players[task.seat], move.cards[0], task.step.key
        cards = state.cards_in(c.NOBODY, place)
        # The copy nearest the top is the one within reach.
        left = without(cards, card) if place == c.PILE else without(cards[::-1], card)[::-1]
        state.set_hidden(c.NOBODY, place, left)
        if task.part.is_paid_for:
            state.observer.taken_to_play(player, card)
            pay_and_play(state, player, move, False)
        elif task.part.into_ship:
            put_card(state, card, c.NOBODY, place, player.seat, card.type)
            trigger_played(state, player, card)
        else:
            to = place_for_received(state, player, task.part.into_hold)
            put_card(state, card, c.NOBODY, place, player.seat, to)
        if task.amount > 1:
            rest = task.followed_by(c.OUTCOME)
            rest.amount, rest.picked = task.amount - 1, (*task.picked, 0)
            state.schedule(rest)


def _paid_plays(state: GameState, player: Player, cards: Cards) -> list[Move]:
    """A payment with too many ways to list is made with as many cards as it can use."""
    plays: list[Move] = []
    for card in different(cards):
        for way in ways_to_play(state, player, card) if card.type != c.UNKNOWN else []:
            price = resource_price(state, player, card, way.trade_in)
            if is_paid_in_steps(player, price):
                plays.append(play_move(card.alone, fullest_payment(player, price), way.trade_in))
            else:
                plays.append(way)
    return plays


# Exceptions


class Cancel(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        state.cancelled = True


class TakeLead(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        state.next_lead = task.seat
        state.observer.lead_taken(task.seat)


class Modify(Outcome):
    """Any modifier that follows a trigger."""

    def run(self, state: GameState, task: Task) -> None:
        player, stat = state.players[task.seat], task.step.key
        player.modify(stat, task.amount)
        modifier = Amount(stat, task.amount)
        modifier.lasts = task.part.lasts
        if modifier.lasts == c.FOR_GAME:
            player.lasting += (modifier,)
        else:
            player.boosts += (modifier,)
        state.observer.modified(player, stat, task.amount, modifier.lasts)


_RULES: Final[dict[str, Outcome]] = {
    "discard_this": DiscardThis(),
    "remove_counters": ChangeCounters(-1),
    "add_counters": ChangeCounters(1),
    "cancel": Cancel(),
    "lose": Lose(),
    "give": Give(),
    "discard": Discard(),
    "gain": Gain(),
    "take": Take(),
    "rivals_lose": RivalsLose(),
    "look": Look(),
    "steal": Steal(),
    "destroy": Destroy(),
    "swap": Swap(),
    "redraw": Redraw(),
    "draw": Draw(),
    "recover": Recover(),
    "reveal": Reveal(),
    "give_this": GiveThis(),
    "take_lead": TakeLead(),
}
_MODIFY: Final = Modify()
_BY_NUMBER: Final = tuple(_RULES.get(name) for name in OUTCOME_NAMES)


def rule_of(step: Step) -> Outcome:
    rule = _MODIFY if step.is_modifier else _BY_NUMBER[step.outcome]
    if rule is None:
        raise NotImplementedError(f"The outcome {OUTCOME_NAMES[step.outcome]} has no rule.")
    return rule

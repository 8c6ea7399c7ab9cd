"""The rule of each outcome in the vocabulary: one class each, listed at the end."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck.passives import ATTRIBUTE_PAIRS
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import codes as c
from musket_print.engine.cards import (
    OUTCOME_NAMES,
    Amount,
    Cards,
    CompiledCard,
    Part,
    Step,
    count_of,
    different,
    in_order,
    without,
)
from musket_print.engine.exchange import cash
from musket_print.engine.granted import grant
from musket_print.engine.measures import has, level, owned, rival_with_most, rivals_of
from musket_print.engine.moves import PASS, Move, play_move, resources_move
from musket_print.engine.paying import fullest_payment, resource_price
from musket_print.engine.player import Player, added
from musket_print.engine.playing import is_paid_in_steps, pay_and_play, trigger_played, ways_to_play
from musket_print.engine.queues import after_first, first_in, with_first
from musket_print.engine.ship import (
    bring_aboard,
    convert,
    disable,
    draw,
    has_room_for,
    has_turn_to_take,
    move_card,
    place_for_received,
    refill_pile,
    take_off,
    tokens_that_fit,
)
from musket_print.engine.state import GameState, Sighting, Task
from musket_print.engine.that_card import Spot, dealt_with, lose_track, named_spot, set_that
from musket_print.engine.triggers import trigger, trigger_own

_EVERYTHING: Final = 10**12  # a player can have more than the number that stands for `all`
_TRAIT: Final = OUTCOME_NAMES.index("trait")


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


def _remember(state: GameState, seat: i64, owner: i64, place: i64, cards: Cards) -> None:
    state.sightings += (Sighting(seat, owner, place, cards, state.cards_in(owner, place)),)


def _show(state: GameState, seat: i64, owner: i64, place: i64, cards: Cards) -> None:
    _remember(state, seat, owner, place, cards)
    state.observer.looked(seat, owner, place, cards)


def allowed(part: Part, step: Step, cards: Cards) -> Cards:
    """Those that the part's `only` leaves to this step."""
    return (
        tuple([card for card in cards if part.allowed[card.index]]) if step.is_narrowed else cards
    )


def _note_taking(state: GameState, task: Task, spot: Spot) -> None:
    """A card that is chosen from a pile may be any that an effect is following there."""
    if spot.place == c.DISCARDS or spot.place == c.SALES:
        lose_track(state, spot.place, spot if task.step.key == c.THAT else None)


def _send(state: GameState, task: Task, spot: Spot, seat: i64, place: i64) -> None:
    _note_taking(state, task, spot)
    move_card(state, spot.card, spot.seat, spot.place, seat, place)
    dealt_with(state, task, spot.place, Spot(spot.card, seat, place))


def _throw_away(state: GameState, task: Task, spot: Spot) -> None:
    _send(state, task, spot, c.NOBODY, c.DISCARDS)
    if spot.seat != c.NOBODY and task.part is not task.part.card.trade_in_choice:
        trigger_own(state, state.players[spot.seat], spot.card, c.ON_DISCARDED)


def _can_move(state: GameState, task: Task, spot: Spot) -> bool:
    is_rivals = spot.seat != c.NOBODY and spot.seat != task.seat
    return not is_rivals or _can_be_robbed(state, state.players[spot.seat])


class CardOutcome(Outcome):
    """It is done to `this` card, to `that` one, or to cards that the player chooses from a place.

    A subclass says which cards it `fits`, and how to `act` on one.
    """

    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return True

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        pass

    def holder(self, task: Task) -> i64:
        return task.seat if task.step.key < c.PILE else c.NOBODY

    def fitting(self, state: GameState, task: Task, seat: i64) -> Cards:
        place = task.step.key
        cards = allowed(task.part, task.step, state.cards_in(seat, place))
        return tuple([card for card in cards if self.fits(state, task, Spot(card, seat, place))])

    def options(self, state: GameState, task: Task) -> list[Move]:
        return _card_options(self.fitting(state, task, self.holder(task)))

    def run(self, state: GameState, task: Task) -> None:
        key = task.step.key
        if key >= c.THIS:
            spot = named_spot(state, task, key)
            if spot is not None and self.fits(state, task, spot):
                self.act(state, task, spot)
        elif key < c.HAND:
            super().run(state, task)
        elif state.cards_in(self.holder(task), key):
            if task.seat != task.owner:
                state.surprises += 1
            # The player is asked even with nothing to pick, or the rivals would know what is there.
            state.ask(task, self.options(state, task) or [PASS])

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        if move.kind != c.PASS:
            super().answer(state, task, move)

    def take(self, state: GameState, task: Task, move: Move) -> None:
        self.act(state, task, Spot(move.cards[0], self.holder(task), task.step.key))


class RivalsCardOutcome(CardOutcome):
    """The cards to choose from are a rival's."""

    def needs_rival(self, step: Step) -> bool:
        return step.key != c.THIS and step.key != c.THAT

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return bool(self.fitting(state, task, rival.seat))

    def holder(self, task: Task) -> i64:
        return task.other


def _point_out(state: GameState, task: Task, spot: Spot) -> None:
    state.observer.card_affected(task.seat, c.PICKED, spot.card, spot.seat)
    _note_taking(state, task, spot)
    set_that(state, task.part, spot)


class Pick(CardOutcome):
    def run(self, state: GameState, task: Task) -> None:
        place = task.step.key
        if place >= c.PILE and state.cards_in(c.NOBODY, place):
            state.surprises += 1
            _show(state, task.seat, c.NOBODY, place, in_order(state.cards_in(c.NOBODY, place)))
        super().run(state, task)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _point_out(state, task, spot)


class MarkCard(RivalsCardOutcome):
    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _point_out(state, task, spot)


def _place_with(state: GameState, seat: i64, spot: Spot, into_hold: bool) -> i64:
    """Where a card that this player is given would go: NOTHING, if nowhere."""
    player = state.players[seat]
    if spot.place < c.HAND and spot.seat != seat and not into_hold:
        return spot.place if has_room_for(state, player, spot.card) else c.NOTHING
    place = place_for_received(state, player, into_hold)
    return c.NOTHING if spot.seat == seat and spot.place == place else place


class Claim(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        has_room = _place_with(state, task.seat, spot, task.part.into_hold) != c.NOTHING
        return has_room and _can_move(state, task, spot)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _send(
            state, task, spot, task.seat, _place_with(state, task.seat, spot, task.part.into_hold)
        )


class HandOver(CardOutcome):
    def needs_rival(self, step: Step) -> bool:
        return True

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        aimed = task.followed_by(c.OUTCOME)
        aimed.other = rival.seat
        key = task.step.key
        if key < c.HAND:
            return bool(self.fitting(state, aimed, task.seat))
        if key != c.THAT:  # whatever the cards are, which is a secret
            has_room = place_for_received(state, rival, False) != c.NOTHING
            return has_room and bool(state.cards_in(task.seat, key))
        spot = named_spot(state, task, c.THAT)
        return spot is not None and self.fits(state, aimed, spot)

    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        has_room = _place_with(state, task.other, spot, False) != c.NOTHING
        return has_room and spot.seat != task.other and _can_move(state, task, spot)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _send(state, task, spot, task.other, _place_with(state, task.other, spot, False))


class PutOnPile(CardOutcome):
    def __init__(self, pile: i64) -> None:
        self.pile = pile

    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return _can_move(state, task, spot)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _send(state, task, spot, c.NOBODY, self.pile)
        if self.pile == c.SALES:
            state.edit_notes().lots_in_order += 1
        else:
            _remember(state, task.seat, c.NOBODY, c.PILE, spot.card.alone)


class SetAside(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return spot.place != c.ASIDE and _can_move(state, task, spot)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _send(state, task, spot, task.seat, c.ASIDE)


def _affect(state: GameState, task: Task, how: i64, spot: Spot) -> None:
    state.observer.card_affected(task.seat, how, spot.card, spot.seat)
    dealt_with(state, task, spot.place, spot)


class Keep(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        if spot.place != c.CATCH and spot.place != c.RESOURCE:
            return False
        copies = count_of(state.cards_in(spot.seat, spot.place), spot.card)
        return copies > state.marks_on(c.KEPT, spot.seat, spot.card)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _affect(state, task, c.KEPT, spot)
        state.add_mark(c.KEPT, spot.seat, spot.card)


class Cash(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return spot.place == c.CATCH and spot.seat == task.seat

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        cash(state, state.players[task.seat], spot.card)
        dealt_with(state, task, spot.place, Spot(spot.card, c.NOBODY, c.DISCARDS))


class CopyEffects(RivalsCardOutcome):
    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        return task.step.key == c.THE_SHIP or super().can_aim_at(state, task, rival)

    def run(self, state: GameState, task: Task) -> None:
        if task.step.key == c.THE_SHIP:
            ship = state.players[task.other].ship
            state.observer.card_affected(task.seat, c.COPIED, ship, task.other)
            self._take_effects(state, task.seat, ship)
        else:
            super().run(state, task)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _affect(state, task, c.COPIED, spot)
        self._take_effects(state, task.seat, spot.card)

    def _take_effects(self, state: GameState, seat: i64, card: CompiledCard) -> None:
        for effect in [each for each in card.standing if not each.allowed]:
            state.schedule(Task(c.OFFER, effect, seat, seat, c.NOBODY))
        for effect in [each for each in card.effects if each.is_copied]:
            firing = Task(c.FIRE, effect, seat, seat, c.NOBODY)
            firing.index = c.GRANTED
            if effect.trigger == c.ON_PLAYED or card.type == c.SHIP:
                state.schedule(firing)
            elif not effect.trigger & c.OWN_TRIGGERS:
                grant(state, effect, firing, c.WITH_THE_ROUND)


class Disable(RivalsCardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        is_aboard = spot.place == c.CREW or spot.place == c.UPGRADE
        return is_aboard and not state.marks_on(c.DISABLED, spot.seat, spot.card)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _affect(state, task, c.DISABLED, spot)
        disable(state, state.players[spot.seat], spot.card)


class Arrange(Outcome):
    """`picked` has one entry for each card that is in its place."""

    def run(self, state: GameState, task: Task) -> None:
        place = task.step.key
        if place == c.SALES:
            state.sales = in_order(state.sales)
            state.edit_notes().lots_in_order = len(state.sales)
        cards = self._cards(state, task)
        if cards:
            state.surprises += 1
            _show(state, task.seat, c.NOBODY, place, cards)
            self._ask(state, task)

    def _cards(self, state: GameState, task: Task) -> Cards:
        return state.sales if task.step.key == c.SALES else state.pile[: task.amount]

    def _ask(self, state: GameState, task: Task) -> None:
        left = self._cards(state, task)[len(task.picked) :]
        if len(left) > 1:
            state.ask(task, _card_options(left))

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        place, done = task.step.key, len(task.picked)
        pile = state.cards_in(c.NOBODY, place)
        state.set_hidden(
            c.NOBODY, place, pile[:done] + move.cards + without(pile[done:], move.cards[0])
        )
        _remember(state, task.seat, c.NOBODY, place, self._cards(state, task))
        rest = task.followed_by(c.OUTCOME)
        rest.picked = (*task.picked, 0)
        self._ask(state, rest)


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
            if not task.part.has_trigger_card:
                set_that(state, task.part, Spot(cards[-1], c.NOBODY, c.DISCARDS))


class Discard(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return spot.place != c.DISCARDS and _can_move(state, task, spot)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _throw_away(state, task, spot)

    def run(self, state: GameState, task: Task) -> None:
        place = task.step.key
        cards = state.cards_in(task.seat, place) if place == c.HAND or place == c.HOLD else ()
        if len(cards) == 1 and not task.step.is_narrowed:  # nothing to choose, or to give away
            state.surprises += int(task.seat != task.owner)
            self.answer(state, task, Move(c.CHOOSE, cards, 0))
        else:
            super().run(state, task)


class Destroy(RivalsCardOutcome):
    """You choose among a rival's cards in play. From a hand or a hold it is by lot, or by sight."""

    def can_aim_at(self, state: GameState, task: Task, rival: Player) -> bool:
        if task.step.key < c.HAND:
            return super().can_aim_at(state, task, rival) and _can_be_robbed(state, rival)
        return self._reaches_hidden(state, task, rival) and _can_be_robbed(state, rival)

    def _reaches_hidden(self, state: GameState, task: Task, rival: Player) -> bool:
        cards = rival.cards_in(task.step.key)
        return bool(cards) and self.fits(state, task, Spot(cards[0], rival.seat, task.step.key))

    def run(self, state: GameState, task: Task) -> None:
        place, rival = task.step.key, state.players[task.other]
        if place < c.HAND:
            super().run(state, task)
        elif self._reaches_hidden(state, task, rival):
            cards = in_order(rival.cards_in(place))
            if task.part.among == c.ALL:
                state.surprises += 1
                _show(state, task.seat, rival.seat, place, cards)
                super().run(state, task)
            else:
                card = cards[state.random_below(len(cards))]
                self.answer(state, task, Move(c.CHOOSE, card.alone, 0))

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _throw_away(state, task, spot)


class Steal(Destroy):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        return self._place(state, task, spot) != c.NOTHING

    def _place(self, state: GameState, task: Task, spot: Spot) -> i64:
        return _place_with(state, task.seat, spot, task.part.into_hold and spot.place >= c.HAND)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        _send(state, task, spot, task.seat, self._place(state, task, spot))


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
        if not cards or not (has_room or part.rest):
            return
        state.surprises += 1
        _show(state, task.seat, c.NOBODY, task.step.key, in_order(cards))
        cards = allowed(part, task.step, cards) if has_room else ()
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
        part = task.part
        if part.rest and (move.kind == c.PASS or task.amount == 1):
            self._put_away(state, task, move.cards)
        if move.kind == c.PASS:
            return
        spot = Spot(move.cards[0], c.NOBODY, task.step.key)
        if part.into_ship or part.is_paid_for:
            _bring_into_play(state, task, spot, move)
        else:
            _send(state, task, spot, task.seat, _place_with(state, task.seat, spot, part.into_hold))
        if task.amount > 1:
            rest = task.followed_by(c.OUTCOME)
            rest.amount, rest.picked = task.amount - 1, (*task.picked, 0)
            rest.that = c.NOTHING  # it may be the card just taken
            state.schedule(rest)

    def _put_away(self, state: GameState, task: Task, taken: Cards) -> None:
        """All within reach but the card that is about to be taken."""
        seen = self._within_reach(state, task)
        others = without(seen, taken[0]) if taken else seen
        state.pile = taken + state.pile[len(seen) :]
        if task.part.rest == "discards":
            state.discards += others
        else:
            state.pile += others
        if others:
            state.observer.put_away(task.seat, others, task.part.rest)


def _bring_into_play(state: GameState, task: Task, spot: Spot, move: Move) -> None:
    """Free, unless the move is a `play`."""
    player, card = state.players[task.seat], spot.card
    _note_taking(state, task, spot)
    if move.kind == c.PLAY:
        state.observer.taken_to_play(player, card)
        pay_and_play(state, player, move, spot.seat, spot.place)
    else:
        move_card(state, card, spot.seat, spot.place, player.seat, card.type)
        trigger_played(state, player, card)
    player.end_boosts(c.FOR_PLAY)
    dealt_with(state, task, spot.place, Spot(card, player.seat, card.type))


class Play(CardOutcome):
    def fits(self, state: GameState, task: Task, spot: Spot) -> bool:
        player = state.players[task.seat]
        if spot.place < c.HAND or spot.card.type == c.UNKNOWN or not _can_move(state, task, spot):
            return False
        if task.part.into_ship:
            return has_room_for(state, player, spot.card)
        return bool(ways_to_play(state, player, spot.card))

    def options(self, state: GameState, task: Task) -> list[Move]:
        cards, player = self.fitting(state, task, task.seat), state.players[task.seat]
        return _card_options(cards) if task.part.into_ship else _paid_plays(state, player, cards)

    def run(self, state: GameState, task: Task) -> None:
        super().run(state, task)
        if state.choice is None:
            state.players[task.seat].end_boosts(c.FOR_PLAY)

    def act(self, state: GameState, task: Task, spot: Spot) -> None:
        """For that card."""
        if task.part.into_ship:
            _bring_into_play(state, task, spot, Move(c.CHOOSE, spot.card.alone, 0))
        else:
            state.ask(task, _paid_plays(state, state.players[task.seat], spot.card.alone))

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        if move.kind == c.PASS:
            state.players[task.seat].end_boosts(c.FOR_PLAY)
        elif task.step.key != c.THAT:
            super().answer(state, task, move)
        elif (spot := named_spot(state, task, c.THAT)) is not None:
            _bring_into_play(state, task, spot, move)

    def take(self, state: GameState, task: Task, move: Move) -> None:
        _bring_into_play(state, task, Spot(move.cards[0], task.seat, task.step.key), move)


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


class Redirect(Outcome):
    def options(self, state: GameState, task: Task) -> list[Move]:
        fighting = (first_in(state.waiting), first_in(state.defenders))
        others = [player for player in state.players if player.seat not in fighting]
        return [Move(c.CHOOSE, player.ship.alone, 0) for player in others]

    def answer(self, state: GameState, task: Task, move: Move) -> None:
        """Once, whatever a `per` counts."""
        seat = state.seat_of(move.cards[0])
        state.defenders = with_first(seat, after_first(state.defenders))
        state.observer.redirected(task.seat, seat)


def _modify(state: GameState, player: Player, stat: i64, amount: i64, lasts: i64) -> None:
    player.modify(stat, amount)
    modifier = Amount(stat, amount)
    modifier.lasts = lasts
    if lasts == c.FOR_GAME:
        player.edit_notes().lasting += (modifier,)
    else:
        player.edit_notes().boosts += (modifier,)
    state.observer.modified(player, stat, amount, min(lasts, c.WHILE_IN_PLAY))


class SwapLevels(Outcome):
    def run(self, state: GameState, task: Task) -> None:
        player, pair = state.players[task.seat], ATTRIBUTE_PAIRS[task.step.key]
        first, second = [ATTRIBUTES.index(name) for name in pair.split("_")]
        rise = level(state, player, second) - level(state, player, first)
        if rise:
            _modify(state, player, first, rise, c.FOR_ROUND)
            _modify(state, player, second, -rise, c.FOR_ROUND)


class Modify(Outcome):
    """Any modifier that follows a trigger, or is copied."""

    def run(self, state: GameState, task: Task) -> None:
        player, part, stat, lasts = (
            state.players[task.seat],
            task.part,
            task.step.key,
            task.part.lasts,
        )
        if task.step.outcome == _TRAIT or (
            lasts == c.WHILE_IN_PLAY and not _is_in_play(player, part.card)
        ):
            return
        if part.is_against:
            stat += (task.other + 1) * state.deck.stat_count
        _modify(
            state,
            player,
            stat,
            task.amount,
            lasts + (part.card.index if lasts == c.WHILE_IN_PLAY else 0),
        )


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
    "pick": Pick(),
    "mark": MarkCard(),
    "redirect": Redirect(),
    "hand_over": HandOver(),
    "claim": Claim(),
    "set_aside": SetAside(),
    "put_back": PutOnPile(c.PILE),
    "put_up": PutOnPile(c.SALES),
    "arrange": Arrange(),
    "keep": Keep(),
    "cash": Cash(),
    "copy": CopyEffects(),
    "disable": Disable(),
    "swap_levels": SwapLevels(),
    "play": Play(),
}
_MODIFY: Final = Modify()
_BY_NUMBER: Final = tuple(_RULES.get(name) for name in OUTCOME_NAMES)


def rule_of(step: Step) -> Outcome:
    rule = _MODIFY if step.is_modifier else _BY_NUMBER[step.outcome]
    if rule is None:
        raise NotImplementedError(f"The outcome {OUTCOME_NAMES[step.outcome]} has no rule.")
    return rule

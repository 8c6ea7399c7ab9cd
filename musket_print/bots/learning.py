"""Measures what cards are worth on a deck, from seeded games between standard bots.

Positions are taken from those games. At each, a player is given a card, and the round is played
out twice on the same deal: with the card, and with a twin of it that lacks its effects. The
difference is what the effects are worth, whatever they are.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.evaluation import Judge
from musket_print.bots.income import conditions_of_card_hold
from musket_print.bots.policy import Policy, Seating
from musket_print.bots.standard import StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import (
    DeckWorth,
    Measured,
    Measurements,
    works_in_hold,
)
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import EFFECTS, OWN_TRIGGERS, Passive
from musket_print.engine import codes as c
from musket_print.engine import exchange, flow
from musket_print.engine.cards import CompiledCard, compile_deck, count_of
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.measures import level
from musket_print.engine.moves import NO_CARDS
from musket_print.engine.observer import UNOBSERVED
from musket_print.engine.playing import trigger_played
from musket_print.engine.queues import EMPTY, length_of, queue_of
from musket_print.engine.ship import bring_aboard, take_off
from musket_print.engine.state import GameState
from musket_print.engine.triggers import trigger_for_everyone, trigger_own

_TWIN: Final = "\x00"  # added to an id, so that a twin sorts next to its card
_POSITIONS: Final = 60
_FEWEST_POSITIONS: Final = 4
_MOST_PROBES: Final = 900  # in all; a deck with many effects gets fewer for each
_QUICK_POSITIONS: Final = 16  # for what is measured without playing on
_ROUNDS_SAMPLED: Final = 2
_SHRINKAGE: Final = 1.0  # a slope counts as if so much more of the data had shown none


def measure_worth(deck: Deck, players: int, known: Measurements) -> Measurements:
    """For each card and ship. What lasting effects earn is kept from `known` where it is there."""
    learner = _Learner(deck, players)
    # What is left unmeasured counts for nothing. Real games report the chain, with a seed.
    with suppress(EndlessChainError):
        learner.measure(known)
    return learner.found


def _is_foreseen(effect: Passive) -> bool:
    """The judge reads a player's levels and settings from the rules, whatever gives them."""
    read = {"bonus", "adjust"} if effect.who == "you" else {"bonus"}
    return effect.when is None and effect.effects().keys() <= read


def _needs_measuring(effect: Passive) -> bool:
    """What an effect does as its card is played, cashed or given up is seen by trying it."""
    if effect.when not in OWN_TRIGGERS:
        return not _is_foreseen(effect)
    names = {name for part in effect.parts() for name in part.effects()} - {"bonus", "adjust"}
    return any(each.standing and each.name in names for each in EFFECTS)


def _foreseen(card: Card) -> Passive | None:
    kept = [replace(effect, also=()) for effect in card.passives if _is_foreseen(effect)]
    return replace(kept[0], also=tuple(kept[1:])) if kept else None


def _with_twins(deck: Deck) -> Deck:
    """In it nobody wins within a round, and the order of the cards does not matter."""
    no_copies: FrozenDict[int, int] = FrozenDict({2: 0})
    cards = sorted(deck.cards, key=lambda card: card.id)
    twins = [
        replace(card, id=card.id + _TWIN, passive=_foreseen(card), copies=no_copies)
        for card in cards
        if card.passive
    ]
    ships = sorted(deck.ships, key=lambda ship: ship.id)
    blanks = [replace(ship, id=ship.id + _TWIN, passive=None) for ship in ships]
    return Deck(
        rules=replace(deck.rules, win_check="end_of_round"),
        resources=deck.resources,
        ships=(*ships, *blanks),
        cards=(*cards, *twins),
    )


@final
class _Probe:
    """One round played out from a gift: the player's wealth along the way, and how they stood."""

    def __init__(self) -> None:
        self.hands_left: i64 = 0
        self.condition = self.attacking = self.attacked = 0.0
        self.wealth: list[float] = []  # at the gift, and after each phase
        self.kept = True

    def gain(self, twin: "_Probe", part: int) -> float:
        mine = self.wealth[part + 1] - self.wealth[part]
        return mine - (twin.wealth[part + 1] - twin.wealth[part])


@final
class _Learner:
    def __init__(self, deck: Deck, players: int) -> None:
        self.deck = compile_deck(_with_twins(deck))
        self.players = players
        self.ships = sorted(deck.ship)
        self.loot = [self.deck.by_id[card.id] for card in deck.cards if card.copies_for(players)]
        self.found: Measurements = dict.fromkeys([*deck.card, *deck.ship], Measured())
        self.seating = Seating([])
        self.judge = Judge(DeckWorth(self.deck, players, {}), Weights())
        self.positions: list[GameState] = []  # each at the end of a turn

    def measure(self, known: Measurements) -> None:
        self.found |= {name: known[name] for name in self.found if name in known}
        # Bots that know nothing of the deck play the first games, and better ones the next.
        self._sample_positions(_QUICK_POSITIONS)
        self._measure_playing()
        self._sample_positions(_POSITIONS)
        for ship in self.ships:
            if ship not in known:
                self._measure_ship(self.deck.by_id[ship])
        self._use_measurements()
        cards = [card for card in self.loot if self._is_measured(card) and card.id not in known]
        count = max(_FEWEST_POSITIONS, min(_POSITIONS, _MOST_PROBES // max(1, len(cards))))
        for card in cards:
            self._measure_lasting(card, self.positions[:count])
        self._measure_playing()

    def _is_measured(self, card: CompiledCard) -> bool:
        return any(map(_needs_measuring, self.deck.source.card[card.id].passives))

    def _use_measurements(self) -> None:
        twins = {name + _TWIN: Measured(each.played) for name, each in self.found.items()}
        worth = DeckWorth(self.deck, self.players, self.found | twins)
        policies: list[Policy] = [StandardPolicy(worth, Weights()) for _ in range(self.players)]
        self.seating, self.judge = Seating(policies), Judge(worth, Weights())

    def _sample_positions(self, count: int) -> None:
        """A few from each game, spread over its hands and seats."""
        self._use_measurements()
        self.positions = []
        for seed in range(count):
            turns = self._turn_ends(seed)
            for offset in range(min(3, len(turns))):
                self.positions.append(turns[(seed * 5 + offset * len(turns) // 3) % len(turns)])
            if len(self.positions) >= count:
                break

    def _turn_ends(self, seed: int) -> list[GameState]:
        ships = [self.ships[(seed + seat) % len(self.ships)] for seat in range(self.players)]
        state = flow.new_game(self.deck, self.players, seed, ships, UNOBSERVED)
        found: list[GameState] = []
        self.seating.begin_game(seed)
        while state.stage != c.OVER and state.round <= _ROUNDS_SAMPLED:
            flow.make_move(state, self.seating.next_whole_move(state))
            if _is_end_of_turn(state):
                found.append(state.copy())
            flow.advance(state)
        return found

    def _measure_playing(self) -> None:
        """What each card adds at once, were it free and its needs met; less its price."""
        self._use_measurements()
        positions = self.positions[:_QUICK_POSITIONS]
        token = self.judge.worth.token
        before = [self.judge.wealth(each, each.mover.seat) for each in positions]
        for card in self.loot:
            played, cashed = 0.0, 0.0
            for place in range(len(positions)):
                state = positions[place].copy()
                seat = state.mover.seat
                self._give(state, card, card.type != c.CATCH)
                played += self.judge.wealth(state, seat) - before[place]
                if card.triggers & c.ON_CASHED:
                    cashed += self._cashing(state, card)
            count = max(1, len(positions))
            price = float(card.price.gold) + token * float(card.price.total_units)
            old = self.found[card.id]
            if card.type == c.CATCH:
                played = count * float(card.prize) + cashed + self._played_catch(card, positions)
            self.found[card.id] = old._replace(played=played / count - price, cashed=cashed / count)

    def _played_catch(self, card: CompiledCard, positions: list[GameState]) -> float:
        total = 0.0
        for position in positions if card.triggers & c.ON_PLAYED else []:
            state, seat = position.copy(), position.mover.seat
            bring_aboard(state, state.mover, card)
            total -= self.judge.wealth(state, seat)
            trigger_played(state, state.mover, card)
            self._settle(state)
            total += self.judge.wealth(state, seat)
        return total

    def _cashing(self, state: GameState, card: CompiledCard) -> float:
        """What cashing it brings beyond what cashing its twin does."""
        seat, wealth = state.mover.seat, [0.0, 0.0]
        for place, name in enumerate([card.id, card.id + _TWIN]):
            trial = state.copy()
            trial.stage, player = c.CASHING, trial.players[seat]
            if count_of(player.catches, card):
                take_off(trial, player, card)
            others, player.catches = player.catches, NO_CARDS
            bring_aboard(trial, player, self.deck.by_id[name])
            exchange.cash_catch(trial, player)
            self._settle(trial)
            player.catches += others
            wealth[place] = self.judge.wealth(trial, seat)
        return wealth[0] - wealth[1]

    def _give(self, state: GameState, card: CompiledCard, is_played: bool) -> None:
        bring_aboard(state, state.mover, card)
        if is_played:
            trigger_played(state, state.mover, card)
            self._settle(state)

    def _settle(self, state: GameState) -> None:
        self.seating.begin_game(state.seed)
        flow.resolve(state)
        while state.choice is not None:
            flow.make_move(state, self.seating.next_whole_move(state))

    def _measure_ship(self, ship: CompiledCard) -> None:
        """Each position is taken as the round's last, with this ship and an empty hold."""
        if not ship.effects or not self.positions:
            return
        starts = [self._before_exchange(each, ship) for each in self.positions]
        holds = [each for each in starts if conditions_of_card_hold(each, each.mover, ship)]
        self.found[ship.id] = Measured(boosts=self._usual_boosts(starts))
        self._use_measurements()
        twin = self.deck.by_id[ship.id + _TWIN]
        gains, conditions = [], []
        for start in starts:
            conditions.append(1.0 if start in holds else 0.0)
            real = self._play_round(start.copy(), ship)
            blank = start.copy()
            blank.mover.ship = twin
            plain = self._play_round(blank, twin)
            gains.append(real.gain(plain, 1) + real.gain(plain, 2) + real.gain(plain, 3))
        base, slopes = _fit(gains, [conditions])
        self.found[ship.id] = self.found[ship.id]._replace(exchange=base, exchange_if=slopes[0])

    def _before_exchange(self, position: GameState, ship: CompiledCard) -> GameState:
        state = position.copy()
        state.hand_number, state.waiting = self.deck.hands_per_round, queue_of((state.mover.seat,))
        for player in state.players:
            state.discards, player.hand = state.discards + player.hand, NO_CARDS
            if player.ship is ship:
                player.ship = state.mover.ship
        state.mover.ship, state.mover.hold = ship, NO_CARDS
        return state

    def _usual_boosts(self, starts: list[GameState]) -> tuple[int, int, int]:
        totals = [0, 0, 0]
        for start in starts:
            state = start.copy()
            player = state.mover
            state.stage, state.waiting = c.CONVERTING, EMPTY
            trigger_own(state, player, player.ship, c.ON_ROUND_END)
            self._settle(state)
            for attribute in range(3):
                totals[attribute] += level(state, player, attribute)
                totals[attribute] -= level(start, start.mover, attribute)
        attack, navigation, fishing = [round(total / max(1, len(starts))) for total in totals]
        return attack, navigation, fishing

    def _measure_lasting(self, card: CompiledCard, positions: list[GameState]) -> None:
        twin = self.deck.by_id[card.id + _TWIN]
        pairs = [
            (self._probe(each, card, card), self._probe(each, card, twin)) for each in positions
        ]
        if not pairs:
            return
        early = [(real, plain) for real, plain in pairs if real.hands_left]
        per_hand = [real.gain(plain, 0) / float(real.hands_left) for real, plain in early]
        in_hands, hand_if = _fit(per_hand, [[real.condition for real, _ in early]])
        at_exchange, exchange_if = _fit(
            [real.gain(plain, 1) for real, plain in pairs], [[real.condition for real, _ in pairs]]
        )
        in_combat, fights = _fit(
            [real.gain(plain, 2) + real.gain(plain, 3) for real, plain in pairs],
            [[real.attacking for real, _ in pairs], [real.attacked for real, _ in pairs]],
        )
        # What is bought for its levels is judged hopefully, and then falls short in combat. So the
        # auction gets no more than its share of what the two bring together.
        together = _mean([real.gain(plain, 2) + real.gain(plain, 3) for real, plain in pairs])
        at_auction = max(0.0, min(_mean([real.gain(plain, 2) for real, plain in pairs]), together))
        self.found[card.id] = self.found[card.id]._replace(
            opening=self._opening(card, twin, positions),
            hand=in_hands,
            hand_if=hand_if[0],
            exchange=at_exchange,
            exchange_if=exchange_if[0],
            auction=at_auction,
            combat=in_combat - at_auction,
            attacking=fights[0],
            attacked=fights[1],
            lasts=sum([real.kept for real, _ in pairs]) / len(pairs),
        )

    def _opening(self, card: CompiledCard, twin: CompiledCard, positions: list[GameState]) -> float:
        """No round begins within a probe, so each position is also taken as the start of one."""
        gains: list[float] = []
        for position in positions if card.triggers & c.ON_ROUND_START else []:
            wealth: list[float] = []
            for given in (card, twin):
                state = position.copy()
                bring_aboard(state, state.mover, given)
                trigger_for_everyone(state, c.ON_ROUND_START)
                self._settle(state)
                wealth.append(self.judge.wealth(state, position.mover.seat))
            gains.append(wealth[0] - wealth[1])
        return _mean(gains)

    def _probe(self, position: GameState, card: CompiledCard, given: CompiledCard) -> _Probe:
        state = position.copy()
        if works_in_hold(card):
            # Nothing else would keep it there through the hands that are left.
            state = self._before_exchange(position, position.mover.ship)
            state.mover.hold = given.alone
        else:
            self._give(state, given, True)
        return self._play_round(state, given)

    def _play_round(self, state: GameState, card: CompiledCard) -> _Probe:
        """From the end of a turn to the end of combat."""
        probe, player, judge = _Probe(), state.mover, self.judge
        probe.hands_left = self.deck.hands_per_round - state.hand_number
        probe.wealth.append(judge.wealth(state, player.seat))
        self.seating.begin_game(state.seed)
        while not self._is_last_turn_over(state) and state.stage <= c.TURN:
            flow.advance_to(state, c.CONVERTING)
            if state.stage <= c.TURN:
                flow.make_move(state, self.seating.next_whole_move(state))
        probe.wealth.append(judge.wealth(state, player.seat))
        probe.condition = 1.0 if conditions_of_card_hold(state, player, card) else 0.0
        for stage in (c.OPENING_AUCTION, c.CLOSING_AUCTION, c.ENDING_ROUND):
            probe.attacking = judge.contests.attacking
            probe.attacked = judge.contests.attacked
            self._play_to(state, stage)
            probe.wealth.append(judge.wealth(state, player.seat))
        used_up = any(
            each.card is card and each.once == c.ONCE_A_GAME for each in player.notes.spent
        )
        probe.kept = count_of(player.aboard, card) > 0 and not used_up
        return probe

    def _play_to(self, state: GameState, stage: i64) -> None:
        flow.advance_to(state, stage)
        while state.stage < stage or state.choice is not None:
            flow.make_move(state, self.seating.next_whole_move(state))
            flow.advance_to(state, stage)

    def _is_last_turn_over(self, state: GameState) -> bool:
        is_last = state.hand_number == self.deck.hands_per_round and length_of(state.waiting) == 1
        return is_last and _is_end_of_turn(state)


def _is_end_of_turn(state: GameState) -> bool:
    return state.stage == c.TURN and state.choice is None and not state.mover.hand


def _fit(values: list[float], features: list[list[float]]) -> tuple[float, list[float]]:
    """A base and a slope for each feature, by least squares with the slopes shrunk."""
    slopes = [0.0] * len(features)
    base, left = _mean(values), list(values)
    for _ in range(4):
        for place, feature in enumerate(features):
            middle = _mean(feature)
            spread, pull = _SHRINKAGE, -_SHRINKAGE * slopes[place]
            for row in range(len(left)):
                spread += (feature[row] - middle) * (feature[row] - middle)
                pull += (feature[row] - middle) * left[row]
            slopes[place] += pull / spread
            left = [left[row] - pull / spread * (feature[row] - middle) for row in range(len(left))]
    for place, feature in enumerate(features):
        base -= slopes[place] * _mean(feature)
    return base, slopes


def _mean(values: list[float]) -> float:
    """Added one by one, since `sum` rounds differently from Python 3.12 on."""
    total = 0.0
    for value in values:
        total += value
    return total / max(1, len(values))

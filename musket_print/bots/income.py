"""What a player can expect to earn from what they have, to the end of the next round."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.weights import Weights
from musket_print.bots.worth import CardWorth, DeckWorth
from musket_print.engine import codes as c
from musket_print.engine import exchange, hand
from musket_print.engine.cards import CompiledCard
from musket_print.engine.combat import demanded, evasion_margin
from musket_print.engine.measures import conditions_hold, has, level, setting, stat
from musket_print.engine.paying import units_lacking
from musket_print.engine.player import Player
from musket_print.engine.playing import needs_lacking
from musket_print.engine.ship import has_room_for, has_turn_to_take
from musket_print.engine.state import GameState

_HIGHEST_LEVEL: Final = 63  # that catches are told apart by
_DRAWS_TO_HALF_USE: Final = 8.0  # after so many new cards, half of what could be useful has been
_NEXT_ROUND_COUNTS: Final = 0.4
_LEFT_OVER_TOKENS: Final = 0.7  # the part of their price that tokens short of a sale are worth
_CONDITION_DRIFT: Final = 0.7  # how far a round takes a ship's condition to its usual chance


def chance(margin: float) -> float:
    """A smooth step from 0 to 1. It needs no `exp`, whose last digit differs between machines."""
    return 0.5 + 0.5 * margin / sqrt(1.0 + margin * margin)


@final
class Levels:
    def __init__(self) -> None:
        self.attack: i64 = 0
        self.navigation: i64 = 0
        self.fishing: i64 = 0

    def set(self, attack: i64, navigation: i64, fishing: i64) -> None:
        self.attack, self.navigation, self.fishing = attack, navigation, fishing


@final
class Contest:
    """Tribute and combat for one player in one round, against rivals who may still improve."""

    def __init__(self) -> None:
        self.best = Levels()  # of any rival
        self.left = Levels()
        self.right = Levels()
        self.has_two_neighbours = False
        self.purse: i64 = 0  # the most gold that a fight is expected to move
        self.evasion_factor: i64 = 0
        self.lag = self.sharpness = self.shift = 0.0
        # What `judge` last found.
        self.tributes = self.plunder = self.attacking = self.attacked = 0.0

    def set_doubt(self, hands: float, weights: Weights) -> None:
        self.lag = 0.5 + weights.growth * hands
        self.sharpness = 1.0 / (0.1 + weights.level_doubt * sqrt(hands))
        self.shift = min(0.3, 0.15 * hands)

    def judge(self, mine: Levels) -> None:
        best = self.best
        self.tributes = (
            self._leads(mine.attack - best.attack)
            + self._leads(mine.navigation - best.navigation)
            + self._leads(mine.fishing - best.fishing)
        )
        self.plunder = self.attacking = self.attacked = 0.0
        self._fight(mine, self.left)
        if self.has_two_neighbours:
            self._fight(mine, self.right)

    def _leads(self, margin: i64) -> float:
        return chance((float(margin) - self.lag) * self.sharpness)

    def _fight(self, mine: Levels, theirs: Levels) -> None:
        advantage = mine.attack - theirs.attack
        if advantage >= 0:
            caught = 1.0 - self._evades(theirs, mine)
            self.plunder += caught * self._gold(advantage)
            self.attacking += caught * self._stays_ahead(advantage)
        if advantage <= 0:
            caught = 1.0 - self._evades(mine, theirs)
            self.plunder -= caught * self._gold(-advantage)
            self.attacked += caught * self._stays_ahead(-advantage)

    def _stays_ahead(self, advantage: i64) -> float:
        if advantage > 1:
            return 1.0
        return 1.0 - self.shift if advantage else self.shift

    def _evades(self, defender: Levels, attacker: Levels) -> float:
        margin = evasion_margin(defender.navigation, attacker.navigation, self.evasion_factor)
        return chance((float(margin) - self.lag) * self.sharpness * 0.6)

    def _gold(self, advantage: i64) -> float:
        """Either side may yet gain a point."""
        near = demanded(advantage - 1, self.purse, 0) + demanded(advantage + 1, self.purse, 0)
        usual = demanded(advantage, self.purse, 0)
        return self.shift * float(near) + (1.0 - 2.0 * self.shift) * float(usual)


@final
class Income:
    """One player's prospects. `size_up` reads the rivals, and `estimate` the player."""

    def __init__(self, worth: DeckWorth, weights: Weights, catch_memo: dict[int, float]) -> None:
        self.worth = worth
        self.weights = weights
        self._catch_memo = catch_memo
        self.now = Levels()  # as they should be at this round's tribute and combat
        self.next = Levels()
        self.plain = Levels()  # without bonuses, which is what catches find
        self._this_round = Contest()
        self._next_round = Contest()
        self._before = Levels()  # a specialist weighs a change of levels by its attribute
        self._trial = Levels()
        self._fires_now = self._fires_next = 0.0  # the ship's chance of firing
        self._condition_now = self._condition_next = 0.0
        self.hands_left: i64 = 0
        self._zero_sum = 0.0
        self._base_tributes = self._base_plunder = self._base_next = 0.0
        # The estimate.
        self.gold = 0.0
        self.cards: i64 = 0  # in hand and hold
        self.cards_now: i64 = 0  # those that can be sold in the current hand
        self.hand_size: i64 = 0
        self.sale_size: i64 = 1
        self.per_hand = self.after_all_hands = self.all_next_hands = 0.0
        self.reached = 0.0  # the judge's running chance that this player has reached the goal
        self.exchange = self.combat = self.next_exchange = self.next_combat = 0.0

    def read_levels(self, state: GameState, player: Player) -> None:
        weights, ship = self.weights, self.worth.cards[player.ship.index]
        in_hands = state.stage <= c.TURN
        self.hands_left = state.deck.hands_per_round - state.hand_number if in_hands else 0
        holds = 1.0 if conditions_of_card_hold(state, player, player.ship) else 0.0
        drift = _CONDITION_DRIFT * float(self.hands_left) / float(state.deck.hands_per_round)
        self._condition_now = holds + drift * (ship.holds - holds)
        self._condition_next = holds + _CONDITION_DRIFT * (ship.holds - holds)
        self._fires_next = weights.ship
        if not in_hands:
            self._fires_now = 0.0
        elif self.hands_left or player.hand:
            self._fires_now = weights.ship
        else:
            is_blocked = bool(player.hold) and not has(state, player, c.CAN_IGNORE_HOLD)
            self._fires_now = 0.0 if is_blocked else weights.empty_hold
        attack, navigation = level(state, player, c.ATTACK), level(state, player, c.NAVIGATION)
        fishing = level(state, player, c.FISHING)
        _set_levels(
            self.now, attack, navigation, fishing, ship, self._fires_now * self._condition_now
        )
        for boost in player.boosts:
            attack -= boost.amount if boost.key == c.ATTACK else 0
            navigation -= boost.amount if boost.key == c.NAVIGATION else 0
            fishing -= boost.amount if boost.key == c.FISHING else 0
        self.plain.set(max(attack, 0), max(navigation, 0), max(fishing, 0))
        _set_levels(self.next, attack, navigation, fishing, ship, self._condition_next)

    def size_up(self, state: GameState, player: Player, incomes: "list[Income]") -> None:
        """Every player's levels must have been read."""
        weights, seat = self.weights, player.seat
        this, next = self._this_round, self._next_round
        left, right = incomes[state.left_of(seat)], incomes[state.right_of(seat)]
        this.best.set(0, 0, 0)
        next.best.set(0, 0, 0)
        still_to_move = 0.0
        for rival in state.players:
            if rival is not player:
                _raise_to(this.best, incomes[rival.seat].now)
                _raise_to(next.best, incomes[rival.seat].next)
                still_to_move += 1.0 if rival.hand else 0.0
        _copy(this.left, left.now)
        _copy(this.right, right.now)
        _copy(next.left, left.next)
        _copy(next.right, right.next)
        this.has_two_neighbours = next.has_two_neighbours = left is not right
        this.purse = next.purse = setting(state, player, c.MAX_PLUNDER, 0)
        this.evasion_factor = next.evasion_factor = state.deck.evasion_factor
        rivals = float(state.count - 1)
        hands = float(self.hands_left) + still_to_move / rivals
        if c.CONVERTING < state.stage <= c.PURCHASE:
            hands = weights.auction_doubt
        this.set_doubt(hands, weights)
        next.set_doubt(hands + float(state.deck.hands_per_round), weights)
        self._zero_sum = weights.harm / rivals
        _copy(self._before, self.plain)
        this.judge(self.now)
        next.judge(self.next)
        self._base_tributes, self._base_plunder = this.tributes, this.plunder
        self._base_next = weights.tribute * next.tributes + weights.plunder * next.plunder

    def estimate(self, state: GameState, player: Player, levels_changed: bool) -> None:
        """The player's levels must have been read."""
        weights = self.weights
        self.gold = float(player.gold)
        self.cards = len(player.hand) + len(player.hold)
        is_yet_to_play = bool(player.hand) and has_turn_to_take(state, player)
        self.cards_now = self.cards if is_yet_to_play else 0
        self.hand_size = setting(state, player, c.HAND_SIZE, 0)
        self.sale_size = hand.sale_size(state, player)
        self.per_hand = weights.haste
        self.exchange = self.combat = self.next_exchange = self.next_combat = 0.0
        if levels_changed:
            self._this_round.judge(self.now)
            self._next_round.judge(self.next)
        self._add_levels(state, player)
        if weights.speciality >= 0:
            self._specialise(state, player)
        self._add_ship(player)
        self._add_cards_in_play(state, player)
        self._add_resources(state, player)
        for card in player.hold:
            self._add_held(state, player, card)
        if player.hand and player.hand[0].type != c.UNKNOWN:
            for card in player.hand:
                self.exchange += self.held_worth(state, player, card)
        self.next_exchange *= weights.future
        self.next_combat *= weights.future
        self.after_all_hands = self.after_hands(self.hands_left)
        self.all_next_hands = self.next_hands(state.deck.hands_per_round)

    def _add_levels(self, state: GameState, player: Player) -> None:
        weights, this, next = self.weights, self._this_round, self._next_round
        tribute = weights.tribute * float(setting(state, player, c.TRIBUTE_GOLD, 0))
        # What one player wins in a contest, some rival goes without.
        if state.stage < c.PAYING_TRIBUTE:
            gained = this.tributes - self._base_tributes
            self.exchange += tribute * (this.tributes + self._zero_sum * gained)
        if state.stage < c.NEXT_FIGHT:
            gained = this.plunder - self._base_plunder
            self.combat += weights.plunder * (this.plunder + self._zero_sum * gained)
        gained = weights.tribute * next.tributes + weights.plunder * next.plunder - self._base_next
        self.next_exchange += tribute * next.tributes + self._zero_sum * gained
        self.next_combat += weights.plunder * next.plunder
        if self.hands_left and len(player.catches) < stat(state, player, c.CATCH_SLOTS):
            self.exchange += weights.catch * self._best_catch(self.plain, self.hands_left)
        self.next_exchange += weights.catch * self._best_catch(
            self.plain, state.deck.hands_per_round
        )

    def _specialise(self, state: GameState, player: Player) -> None:
        before, plain, speciality = self._before, self.plain, self.weights.speciality
        attack = (plain if speciality == c.ATTACK else before).attack
        navigation = (plain if speciality == c.NAVIGATION else before).navigation
        fishing = (plain if speciality == c.FISHING else before).fishing
        start = self._round_at(state, before.attack, before.navigation, before.fishing)
        with_own = self._round_at(state, attack, navigation, fishing)
        with_all = self._round_at(state, plain.attack, plain.navigation, plain.fishing)
        self._next_round.judge(self.next)
        liking = (with_own - start) - (with_all - with_own) / 2.0
        self.exchange += liking if self.hands_left else 0.0
        self.next_exchange += liking

    def _round_at(self, state: GameState, attack: i64, navigation: i64, fishing: i64) -> float:
        """What a whole round brings at these levels."""
        weights, contest = self.weights, self._next_round
        self._trial.set(attack, navigation, fishing)
        contest.judge(self._trial)
        catch = self._best_catch(self._trial, state.deck.hands_per_round)
        contests = weights.tribute * contest.tributes + weights.plunder * contest.plunder
        return contests + weights.catch * catch

    def _best_catch(self, levels: Levels, hands: i64) -> float:
        key = hands
        key = key * 64 + min(levels.attack, _HIGHEST_LEVEL)
        key = key * 64 + min(levels.navigation, _HIGHEST_LEVEL)
        key = key * 64 + min(levels.fishing, _HIGHEST_LEVEL)
        known = self._catch_memo.get(key)
        if known is None:
            known = self._catch_memo[key] = self._expected_catch(levels, hands)
        return known

    def _expected_catch(self, levels: Levels, hands: i64) -> float:
        """What the best catch that can be played in so many hands earns over selling it."""
        worth = self.worth
        reach = self.weights.reach * float(hands) / float(worth.deck.hands_per_round)
        held = [levels.attack, levels.navigation, levels.fishing]
        expected, share, none_yet = 0.0, 0.0, 1.0
        for card in worth.catches:
            odds = worth.share * worth.copies[card.index]
            for need in card.needs:
                has = min(held[need.key], _HIGHEST_LEVEL) if need.key <= c.FISHING else 0
                odds *= _power(reach, need.amount - has)
            share += odds
            none_now = _power(max(0.0, 1.0 - share), hands * worth.deck.hand_size)
            expected += (none_yet - none_now) * max(0.0, worth.cards[card.index].prize - worth.sale)
            none_yet = none_now
        return expected

    def _add_ship(self, player: Player) -> None:
        ship = self.worth.cards[player.ship.index]
        self.exchange += self._fires_now * (ship.exchange + ship.exchange_if * self._condition_now)
        later = ship.exchange + ship.exchange_if * self._condition_next
        self.next_exchange += self._fires_next * later

    def _add_cards_in_play(self, state: GameState, player: Player) -> None:
        worth = self.worth
        crew: i64 = 0
        for card in player.aboard:
            crew += 1 if card.type == c.CREW else 0
            self._add_effects(state, player, card, worth.cards[card.index], 1.0)
        for card in player.catches:
            self.exchange += worth.cards[card.index].prize
            self._add_effects(state, player, card, worth.cards[card.index], 0.0)
        for card in player.resources:
            self._add_effects(state, player, card, worth.cards[card.index], 0.0)
        unlocked = worth.unlocked_by_crew[min(crew, len(worth.unlocked_by_crew) - 1)]
        self._add_for_draws(state, self.weights.crew * unlocked)

    def _add_effects(
        self, state: GameState, player: Player, card: CompiledCard, worth: CardWorth, stays: float
    ) -> None:
        if not worth.has_income or (worth.works_in_hold and card not in player.hold):
            return
        weight, later = self.weights.passive, self.weights.passive * stays * worth.lasts
        for effect in player.spent:
            if effect.card is card and effect.once > c.ONCE_A_TURN:
                weight, later = 0.0, (0.0 if effect.once == c.ONCE_A_GAME else later)
        holds = 1.0 if conditions_of_card_hold(state, player, card) else 0.0
        in_hands = worth.hand + worth.hand_if * holds
        at_exchange = worth.exchange + worth.exchange_if * holds
        this, next = self._this_round, self._next_round
        self.exchange += weight * in_hands * float(self.hands_left)
        if state.stage <= c.TURN:
            self.exchange += weight * at_exchange
        if state.stage <= c.OPENING_COMBAT:
            fights = worth.attacking * this.attacking + worth.attacked * this.attacked
            self.combat += weight * (worth.combat + fights)
        self.next_exchange += later * (in_hands * float(state.deck.hands_per_round) + at_exchange)
        fights = worth.attacking * next.attacking + worth.attacked * next.attacked
        self.next_combat += later * (worth.combat + fights)

    def _add_resources(self, state: GameState, player: Player) -> None:
        units = player.units_held()
        if not units:
            return
        size = exchange.sale_size(state, player)
        if state.stage <= c.CONVERTING:
            self.exchange += float(units // size)
            units %= size
        self.next_exchange += _LEFT_OVER_TOKENS * float(units) / float(size)
        demand, best, total = self.worth.demand, 0.0, 0.0
        for resource in range(len(demand)):
            held = float(player.units_of(resource))
            total += demand[resource] * 3.0 * held / (held + 2.0)
            best = max(best, demand[resource])
        for card in player.resources:
            total += best * float(card.wild_units)
        self._add_for_draws(state, self.weights.token * total)

    def _add_for_draws(self, state: GameState, gain_a_draw: float) -> None:
        """For what makes new cards playable. Its use falls off, since a card uses it up."""
        this = float(self.hands_left * self.hand_size)
        both = this + float(state.deck.hands_per_round * self.hand_size)
        soon = _DRAWS_TO_HALF_USE * this / (this + _DRAWS_TO_HALF_USE)
        ever = _DRAWS_TO_HALF_USE * both / (both + _DRAWS_TO_HALF_USE)
        self.exchange += 0.5 * gain_a_draw * soon
        self.next_exchange += gain_a_draw * (ever - 0.5 * soon)

    def _add_held(self, state: GameState, player: Player, card: CompiledCard) -> None:
        if card.type == c.UNKNOWN:
            return
        if self.worth.cards[card.index].works_in_hold:
            self._add_effects(state, player, card, self.worth.cards[card.index], 0.0)
        worth = self.held_worth(state, player, card)
        if not self.hands_left or (card.type == c.CATCH and not has_room_for(state, player, card)):
            self.next_exchange += worth
        elif card.type == c.CATCH:
            self.exchange += worth
        else:
            self.exchange += 0.4 * worth
            self.next_exchange += 0.6 * worth

    def held_worth(self, state: GameState, player: Player, card: CompiledCard) -> float:
        """Beyond its sale: a part of what playing it brings, the less the more it still lacks."""
        weights, worth = self.weights, self.worth.cards[card.index]
        lacking = needs_lacking(state, player, card) if card.needs else 0
        if card.price.total_units:
            lacking += units_lacking(player, player.resources, card.price)
        if card.type == c.CATCH:
            part = weights.held_catch
        else:
            part = weights.held_resource if card.type == c.RESOURCE else weights.held_card
        return weights.keep + part * max(0.0, worth.played - self.worth.sale) / float(1 + lacking)

    def after_hands(self, hands: i64) -> float:
        """The gold after selling this hand and so many more."""
        cards = self.cards + hands * self.hand_size if hands else self.cards_now
        return self.gold + float(cards // self.sale_size) + self.per_hand * float(hands)

    def next_hands(self, hands: i64) -> float:
        """What selling so many hands of the next round adds."""
        carried = 0 if self.hands_left or self.cards_now else self.cards
        sales = (carried + hands * self.hand_size) // self.sale_size
        return float(sales) + self.per_hand * float(hands)

    def total(self) -> float:
        """To the end of the next round, whose income counts only in part: a game may end first."""
        this = self.after_all_hands + self.exchange + self.combat
        odd = 0.5 * float(self.cards % self.sale_size) / float(self.sale_size)
        next = self.all_next_hands + _NEXT_ROUND_COUNTS * (self.next_exchange + self.next_combat)
        return this + odd + next

    @property
    def fights_started(self) -> float:
        return self._this_round.attacking

    @property
    def fights_suffered(self) -> float:
        return self._this_round.attacked


def conditions_of_card_hold(state: GameState, player: Player, card: CompiledCard) -> bool:
    for effect in card.effects:
        if effect.conditions and not conditions_hold(state, player, effect, c.NOBODY):
            return False
    return True


def _set_levels(
    levels: Levels, attack: i64, navigation: i64, fishing: i64, ship: CardWorth, fires: float
) -> None:
    if fires > 0.5:
        attack += ship.attack
        navigation += ship.navigation
        fishing += ship.fishing
    levels.set(max(attack, 0), max(navigation, 0), max(fishing, 0))


def _copy(levels: Levels, other: Levels) -> None:
    levels.set(other.attack, other.navigation, other.fishing)


def _raise_to(levels: Levels, other: Levels) -> None:
    levels.attack = max(levels.attack, other.attack)
    levels.navigation = max(levels.navigation, other.navigation)
    levels.fishing = max(levels.fishing, other.fishing)


def _power(base: float, exponent: i64) -> float:
    """By multiplying, since `pow` too may differ between machines."""
    result = 1.0
    for _ in range(exponent):
        result *= base
    return result

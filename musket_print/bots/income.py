"""What a player can expect to earn from what they have, in this round and the next."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import CatchOdds
from musket_print.bots.contests import FULL_PURSE, Contests, Levels
from musket_print.bots.weights import Weights
from musket_print.bots.worth import CardWorth, DeckWorth
from musket_print.engine import codes as c
from musket_print.engine import exchange, hand
from musket_print.engine.cards import CompiledCard, count_of
from musket_print.engine.measures import conditions_hold, has, level, setting, stat
from musket_print.engine.paying import units_lacking
from musket_print.engine.player import Player
from musket_print.engine.playing import needs_lacking
from musket_print.engine.ship import has_room_for
from musket_print.engine.state import GameState

_DRAWS_TO_HALF_USE: Final = 8.0  # after so many new cards, half of what could be useful has been
_CONDITION_DRIFT: Final = 0.7  # how far a round takes a ship's condition to its usual chance


@final
class Income:
    """One player's prospects. `size_up` reads the rivals, and `estimate` the player."""

    def __init__(self, worth: DeckWorth, weights: Weights, catches: CatchOdds) -> None:
        self.worth = worth
        self.weights = weights
        self._catches = catches
        self.now = Levels()  # as they should be at this round's tribute and combat
        self.next = Levels()  # the same, in the next round
        self.plain = Levels()  # without bonuses, which is what catches find
        self.this_round = Contests()
        self.next_round = Contests()
        self._judged_now, self._judged_next = Levels(), Levels()
        self._start, self._trial = Levels(), Levels()  # for a specialist
        self._ship_now = self._ship_next = 0.0
        self._catch_now = self._catch_next = self._liking = 0.0
        self._draws_soon = self._draws_later = 0.0
        self._tribute = 0.0
        self.hands_left: i64 = 0
        self._hand_size: i64 = 0
        # The estimate, in gold.
        self.gold: i64 = 0
        self._cards: i64 = 0  # in hand and hold
        self._cards_now: i64 = 0  # those that can be sold in the current hand
        self._sale_size: i64 = 1
        self.after_exchange = self.after_combat = 0.0
        self.exchange = self.combat = 0.0
        self.next_income = 0.0  # beyond selling
        self.prospects = 0.0  # what may come in useful, and is not gold
        # For the judge: what the player whom it judges takes from this one, and its running sum.
        self.loses_at_exchange = self.loses_in_combat = self.loses_next = 0.0
        self.reached = 0.0

    def read_levels(self, state: GameState, player: Player) -> None:
        weights, ship = self.weights, self.worth.cards[player.ship.index]
        hands = state.deck.hands_per_round
        in_hands = state.stage <= c.TURN
        self.hands_left = hands - state.hand_number if in_hands else 0
        holds = 1.0 if conditions_of_card_hold(state, player, player.ship) else 0.0
        drift = _CONDITION_DRIFT * (ship.holds - holds)
        soon, later = holds + drift * float(self.hands_left) / float(hands), holds + drift
        if not in_hands:
            fires = 0.0
        elif self.hands_left or player.hand:
            fires = weights.ship
        else:
            is_blocked = bool(player.hold) and not has(state, player, c.CAN_IGNORE_HOLD)
            fires = 0.0 if is_blocked else weights.empty_hold
        self._ship_now = fires * (ship.exchange + ship.exchange_if * soon)
        self._ship_next = weights.ship * (ship.exchange + ship.exchange_if * later)
        attack, navigation = level(state, player, c.ATTACK), level(state, player, c.NAVIGATION)
        fishing = level(state, player, c.FISHING)
        _set_boosted(self.now, attack, navigation, fishing, ship, fires > 0.0 and soon > 0.5)
        # Until the auction, there is no telling how much gold will be left to plunder.
        in_auction = c.OPENING_AUCTION <= state.stage <= c.OPENING_COMBAT
        self.now.purse = player.gold if in_auction else FULL_PURSE
        self.now.most_plunder = self.next.most_plunder = setting(state, player, c.MAX_PLUNDER, 0)
        self._trial.most_plunder = self.plain.most_plunder = self.now.most_plunder
        self._tribute = weights.tribute * float(setting(state, player, c.TRIBUTE_GOLD, 0))
        for boost in player.boosts:
            attack -= boost.amount if boost.key == c.ATTACK else 0
            navigation -= boost.amount if boost.key == c.NAVIGATION else 0
            fishing -= boost.amount if boost.key == c.FISHING else 0
        self.plain.set(attack, navigation, fishing)
        _set_boosted(self.next, attack, navigation, fishing, ship, later > 0.5)

    def size_up(self, state: GameState, player: Player, incomes: "list[Income]") -> None:
        """Every player's levels must have been read."""
        weights, this, next = self.weights, self.this_round, self.next_round
        left, right = incomes[state.left_of(player.seat)], incomes[state.right_of(player.seat)]
        this.left.copy_from(left.now)
        this.right.copy_from(right.now)
        next.left.copy_from(left.next)
        next.right.copy_from(right.next)
        this.best.copy_from(left.now)
        next.best.copy_from(left.next)
        still_to_move = 0.0
        for rival in state.players:
            if rival is not player:
                this.best.raise_to(incomes[rival.seat].now)
                next.best.raise_to(incomes[rival.seat].next)
                still_to_move += 1.0 if rival.hand else 0.0
        this.has_two_neighbours = next.has_two_neighbours = left is not right
        this.evasion_factor = next.evasion_factor = state.deck.evasion_factor
        hands = float(self.hands_left) + still_to_move / float(state.count - 1)
        auction = weights.auction_doubt * lots_to_come(state)
        a_round = float(state.deck.hands_per_round)
        this.set_doubt(hands, hands + auction, weights)
        next.set_doubt(hands + auction + a_round, hands + 2.0 * auction + a_round, weights)
        soon = float(self.hands_left * state.deck.hand_size)
        ever = soon + a_round * float(state.deck.hand_size)
        self._draws_soon = _DRAWS_TO_HALF_USE * soon / (soon + _DRAWS_TO_HALF_USE)
        self._draws_later = (
            _DRAWS_TO_HALF_USE * ever / (ever + _DRAWS_TO_HALF_USE) - self._draws_soon
        )
        self._start.copy_from(self.plain)
        self._judge_levels(state)

    def follow_levels(self, state: GameState) -> bool:
        """After reading them again. Whether they had changed."""
        if self.now.equals(self._judged_now) and self.next.equals(self._judged_next):
            return False
        self._judge_levels(state)
        return True

    def _judge_levels(self, state: GameState) -> None:
        weights = self.weights
        if weights.speciality >= 0:
            self._liking = self._specialists_liking(state)
        self._judged_now.copy_from(self.now)
        self._judged_next.copy_from(self.next)
        self.this_round.judge(self.now)
        self.next_round.judge(self.next)
        hands = self.hands_left
        self._catch_now = weights.catch * self._catches.best(self.plain, hands) if hands else 0.0
        later = self._catches.best(self.plain, state.deck.hands_per_round)
        self._catch_next = weights.next_catch * later

    def _specialists_liking(self, state: GameState) -> float:
        """It doubles what a change in its own attribute brings, and halves the rest."""
        start, plain, speciality = self._start, self.plain, self.weights.speciality
        self._trial.set(
            (plain if speciality == c.ATTACK else start).attack,
            (plain if speciality == c.NAVIGATION else start).navigation,
            (plain if speciality == c.FISHING else start).fishing,
        )
        with_own = self._round_at(state, self._trial)
        own, others = (
            with_own - self._round_at(state, start),
            self._round_at(state, plain) - with_own,
        )
        return own - others / 2.0

    def _round_at(self, state: GameState, levels: Levels) -> float:
        contests, weights = self.next_round, self.weights
        contests.judge(levels)
        catch = weights.next_catch * self._catches.best(levels, state.deck.hands_per_round)
        plunder = weights.plunder * (contests.from_left + contests.from_right)
        return self._tribute * contests.tributes + plunder + catch

    def estimate(self, state: GameState, player: Player) -> None:
        """The player's levels must have been read and followed."""
        weights, this, next = self.weights, self.this_round, self.next_round
        self.gold, self._cards = player.gold, len(player.hand) + len(player.hold)
        self._cards_now = self._cards if player.hand else 0
        self._sale_size = hand.sale_size(state, player)
        self._hand_size = setting(state, player, c.HAND_SIZE, 0)
        self.exchange, self.combat, self.prospects = self._ship_now, 0.0, 0.0
        if state.stage < c.PAYING_TRIBUTE:
            self.exchange += self._tribute * this.tributes
        if state.stage < c.NEXT_FIGHT:
            self.combat = weights.plunder * (this.from_left + this.from_right)
        if self.hands_left:
            has_room = len(player.catches) < stat(state, player, c.CATCH_SLOTS)
            self.exchange += (self._catch_now if has_room else 0.0) + 0.5 * self._liking
        self.next_income = self._tribute * next.tributes + self._catch_next + self._ship_next
        self.next_income += weights.plunder * (next.from_left + next.from_right) + self._liking
        self._add_cards_in_play(state, player)
        self._add_resources(state, player)
        for card in player.hold:
            self._add_held(state, player, card)
        if player.hand and player.hand[0].type != c.UNKNOWN:
            for card in player.hand:
                self.prospects += self.held_worth(state, player, card)
        # Not every card will be sold.
        a_hand = float(self._hand_size) / float(self._sale_size)
        unsold = 0.5 * weights.haste * a_hand
        self.after_exchange = self.after_hands(self.hands_left) + self.exchange
        self.after_exchange += unsold * float(self.hands_left)
        self.next_income += 0.5 * (a_hand + unsold) * float(state.deck.hands_per_round)
        self.after_combat = self.after_exchange + self.combat

    def _add_cards_in_play(self, state: GameState, player: Player) -> None:
        cards, unlocked = self.worth.cards, self.worth.unlocked_by_crew
        crew: i64 = 0
        for card in player.aboard:
            crew += 1 if card.type == c.CREW else 0
            if cards[card.index].has_income:
                self._add_effects(state, player, card, 1.0)
        for card in player.catches:
            self.exchange += cards[card.index].prize
            if cards[card.index].has_income:
                self._add_effects(state, player, card, 0.0)
        for card in player.resources:
            if cards[card.index].has_income:
                self._add_effects(state, player, card, 0.0)
        if crew:
            self._add_for_draws(self.weights.crew * unlocked[min(crew, len(unlocked) - 1)])

    def _add_effects(
        self, state: GameState, player: Player, card: CompiledCard, stays: float
    ) -> None:
        worth = self.worth.cards[card.index]
        if worth.works_in_hold and not count_of(player.hold, card):
            return
        weight, later = self.weights.passive, self.weights.passive * stays * worth.lasts
        for effect in player.spent:
            if effect.card is card and effect.once > c.ONCE_A_TURN:
                weight, later = 0.0, (0.0 if effect.once == c.ONCE_A_GAME else later)
        holds = 1.0 if conditions_of_card_hold(state, player, card) else 0.0
        in_hands = worth.hand + worth.hand_if * holds
        at_exchange = worth.exchange + worth.exchange_if * holds
        if state.stage <= c.TURN:
            self.exchange += weight * (in_hands * float(self.hands_left) + at_exchange)
        if state.stage <= c.OPENING_AUCTION:
            self.prospects += weight * worth.auction
        elif state.stage <= c.PURCHASE:
            self.prospects += weight * worth.auction * lots_to_come(state) / 3.0
        if state.stage <= c.OPENING_COMBAT:
            self.combat += weight * _in_combat(worth, self.this_round)
        a_round = in_hands * float(state.deck.hands_per_round) + at_exchange
        self.next_income += later * (a_round + 0.5 * _in_combat(worth, self.next_round))

    def _add_resources(self, state: GameState, player: Player) -> None:
        units = player.units_held()
        if not units:
            return
        size = exchange.sale_size(state, player)
        if state.stage <= c.CONVERTING:
            self.exchange += float(units // size)
            units %= size
        self.next_income += self.weights.spare_token * float(units) / float(size)
        demand, total = self.worth.demand, 0.0
        for resource in range(len(demand)):
            held = float(player.units_of(resource))
            total += demand[resource] * 3.0 * held / (held + 2.0)
        for card in player.resources:
            total += self.worth.top_demand * float(card.wild_units)
        self._add_for_draws(self.weights.token * total)

    def _add_for_draws(self, gain_a_draw: float) -> None:
        """For what makes new cards playable. Its use falls off, since a card uses it up."""
        self.exchange += self.weights.soon * gain_a_draw * self._draws_soon
        self.prospects += gain_a_draw * (self._draws_soon + self._draws_later)

    def _add_held(self, state: GameState, player: Player, card: CompiledCard) -> None:
        if card.type == c.UNKNOWN:
            return
        if self.worth.cards[card.index].works_in_hold:
            self._add_effects(state, player, card, 0.0)
        worth = self.held_worth(state, player, card)
        if not self.hands_left or (card.type == c.CATCH and not has_room_for(state, player, card)):
            self.next_income += worth
        elif card.type == c.CATCH:
            self.exchange += worth
        else:
            self.exchange += self.weights.soon * worth
            self.prospects += worth

    def held_worth(self, state: GameState, player: Player, card: CompiledCard) -> float:
        """Beyond its sale: a part of what playing it brings, the less the more it still lacks."""
        weights = self.weights
        gain = self.worth.cards[card.index].played - self.worth.sale
        if gain <= 0.0:
            return weights.keep
        lacking = needs_lacking(state, player, card) if card.needs else 0
        if card.price.total_units:
            lacking += units_lacking(player, player.resources, card.price)
        if card.type == c.CATCH:
            part = weights.held_catch
        elif card.type == c.UPGRADE and not lacking:
            part = weights.held_ready
        else:
            part = weights.held_resource if card.type == c.RESOURCE else weights.held_card
        return weights.keep + part * gain / (1.0 + weights.lacking * float(lacking))

    def after_hands(self, hands: i64) -> float:
        """The gold after selling this hand and so many more."""
        cards = self._cards + hands * self._hand_size if hands else self._cards_now
        return float(self.gold + cards // self._sale_size)

    def next_hands(self, hands: i64) -> float:
        """What selling so many hands of the next round adds."""
        return float(hands * self._hand_size // self._sale_size)

    def wealth(self, future: float) -> float:
        """With the next round's income counted at this rate, since a game may end before it."""
        odd_card = (
            self.weights.odd_card * float(self._cards % self._sale_size) / float(self._sale_size)
        )
        return self.after_combat + odd_card + future * (self.prospects + self.next_income)


def lots_to_come(state: GameState) -> float:
    """In hands' worth, and in whole steps, so that one lot seldom calls for a fresh look."""
    if state.stage > c.PURCHASE:
        return 0.0
    if state.stage < c.NEXT_LOT:
        return 3.0
    lots = len(state.sales)
    return 3.0 if lots >= 6 else 1.5 if lots >= 2 else 0.3


def _in_combat(worth: CardWorth, contests: Contests) -> float:
    return worth.combat + worth.attacking * contests.attacking + worth.attacked * contests.attacked


def conditions_of_card_hold(state: GameState, player: Player, card: CompiledCard) -> bool:
    for effect in card.effects:
        if effect.conditions and not conditions_hold(state, player, effect, c.NOBODY):
            return False
    return True


def _set_boosted(
    levels: Levels, attack: i64, navigation: i64, fishing: i64, ship: CardWorth, fires: bool
) -> None:
    if fires:
        levels.set(attack + ship.attack, navigation + ship.navigation, fishing + ship.fishing)
    else:
        levels.set(attack, navigation, fishing)

"""What a player can expect to earn from what they have, in this round and the next."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import CatchOdds, Haul
from musket_print.bots.contests import Contests, passing, purse
from musket_print.bots.race import Race
from musket_print.bots.weights import Weights
from musket_print.bots.worth import CardWorth, DeckWorth
from musket_print.engine import codes as c
from musket_print.engine import exchange, hand
from musket_print.engine.cards import Cards, CompiledCard, Counts
from musket_print.engine.measures import conditions_hold, has, levels, setting, stat
from musket_print.engine.paying import units_lacking
from musket_print.engine.player import Player
from musket_print.engine.playing import has_trade_in, needs_lacking
from musket_print.engine.state import GameState

_DRAWS_TO_HALF_USE: Final = 8.0  # after so many new cards, half of what could be useful has been


@final
class Income:
    """In gold of today. `look` begins a decision, and `estimate` takes each position tried."""

    __slots__ = (
        "_a_draw", "_catch_slots", "_catches", "_contests", "_denied", "_most_plunder",
        "_next_sales", "_race", "_resources", "_start", "_stats", "_tokens", "_tokens_a_sale",
        "_tribute", "_units", "_wanted", "_weights", "_worth", "goal", "hand_size", "sale_size",
    )  # fmt: skip

    def __init__(self, worth: DeckWorth, weights: Weights, race: Race, catches: CatchOdds) -> None:
        self._worth: Final = worth
        self._weights: Final = weights
        self._race: Final = race
        self._catches: Final = catches
        self._contests = Contests(worth, weights)
        self._denied = 1.0 + weights.harm / float(worth.players - 1)  # a tribute, with its harm
        self._a_draw = 0.0  # a gold that each new card is expected to bring
        self._start: tuple[i64, i64, i64] = (0, 0, 0)  # the levels at the look
        # The game's numbers, as they are for this player.
        self._stats: Counts | None = None
        self.goal: i64 = 0
        self.hand_size: i64 = 0
        self.sale_size: i64 = 1
        self._tokens_a_sale: i64 = 1
        self._most_plunder: i64 = 0
        self._catch_slots: i64 = 0
        self._tribute = self._next_sales = 0.0
        # The resources that were last counted, since most plays leave them alone.
        self._tokens: Counts = []
        self._resources: Cards = ()
        self._units: i64 = 0
        self._wanted = 0.0

    def look(self, state: GameState, player: Player) -> None:
        deck, race = state.deck, self._race
        soon = float(race.hands_left * deck.hand_size)
        ever = soon + float(deck.hands_per_round * deck.hand_size)
        this_round = race.exchange * self._weights.soon * _useful(soon)
        self._a_draw = this_round + race.future * _useful(ever)
        self._start = player.attack, player.navigation, player.fishing

    def estimate(self, state: GameState, player: Player, now: Contests, later: Contests) -> float:
        """The hand and the hold are left out. The rivals may stand otherwise in the next round."""
        if player.stats is not self._stats or state.conditional:
            self._read_settings(state, player)
        self._contests = now
        gold = self._race.future * self._next_sales
        if self._weights.speciality >= 0:
            gold += self._liking(player)
        gold += self._from_levels(state, player, later)
        return gold + self._from_cards(state, player) + self._from_resources(state, player)

    def _read_settings(self, state: GameState, player: Player) -> None:
        # Modifiers that depend on the table may change them at any time.
        self._stats = None if state.conditional else player.stats
        self.goal = setting(state, player, c.WINNING_GOLD, 1)
        self.hand_size = setting(state, player, c.HAND_SIZE, 0)
        self.sale_size = hand.sale_size(state, player)
        self._tokens_a_sale = exchange.sale_size(state, player)
        self._most_plunder = setting(state, player, c.MAX_PLUNDER, 0)
        self._catch_slots = stat(state, player, c.CATCH_SLOTS)
        self._tribute = self._denied * float(setting(state, player, c.TRIBUTE_GOLD, 0))
        dealt = state.deck.hands_per_round * self.hand_size
        self._next_sales = float(dealt) / float(self.sale_size)

    def _from_levels(self, state: GameState, player: Player, next_contests: Contests) -> float:
        weights, race, contests = self._weights, self._race, self._contests
        attack, navigation, fishing = levels(state, player)
        haul = self._catches.at(attack, navigation, fishing)
        will_differ = bool(player.notes.boosts) or next_contests is not contests
        later = self._without_bonuses(state, player, next_contests) if will_differ else 0.0
        if state.stage <= c.TURN:
            ship = self._worth.cards[player.ship.index]
            attack, navigation = attack + ship.attack, navigation + ship.navigation
            fishing += ship.fishing
        contests.judge(attack, navigation, fishing, purse(state, player), self._most_plunder)
        if not will_differ:
            later = self._next_round(contests, haul)
        now = in_combat = 0.0
        if state.stage < c.PAYING_TRIBUTE:
            now = weights.tribute * self._tribute * contests.tributes
        if state.stage < c.NEXT_FIGHT:
            in_combat = weights.plunder * contests.plunder
        if race.hands_left:
            cards = float(attack + navigation + fishing) / self._worth.level_step
            now += weights.levels * cards * float(race.hands_left)
            if len(player.catches) < self._catch_slots:
                now += weights.catch * haul.best(race.hands_left)
        return race.exchange * now + race.combat * in_combat + race.future * later

    def _without_bonuses(self, state: GameState, player: Player, contests: Contests) -> float:
        """What the levels bring in the next round, when only the ship's bonus will come again."""
        ship = self._worth.cards[player.ship.index]
        attack, navigation, fishing = levels(state, player)
        attack -= passing(player, c.ATTACK)
        navigation -= passing(player, c.NAVIGATION)
        fishing -= passing(player, c.FISHING)
        haul = self._catches.at(attack, navigation, fishing)
        attack, navigation = attack + ship.attack, navigation + ship.navigation
        contests.judge(attack, navigation, fishing + ship.fishing, 0, self._most_plunder)
        return self._next_round(contests, haul)

    def _next_round(self, contests: Contests, haul: Haul) -> float:
        """At the levels last judged."""
        weights = self._weights
        tribute = weights.next_tribute * self._tribute * contests.next_tributes
        catch = weights.next_catch * haul.best(self._worth.deck.hands_per_round)
        return tribute + weights.next_plunder * contests.next_plunder + catch

    def _liking(self, player: Player) -> float:
        """A specialist doubles what a change in its own attribute brings, and halves the rest."""
        attack, navigation, fishing = self._start
        if (
            attack == player.attack
            and navigation == player.navigation
            and fishing == player.fishing
        ):
            return 0.0
        speciality, race = self._weights.speciality, self._race
        before = self._a_round_at(attack, navigation, fishing)
        with_own = self._a_round_at(
            player.attack if speciality == c.ATTACK else attack,
            player.navigation if speciality == c.NAVIGATION else navigation,
            player.fishing if speciality == c.FISHING else fishing,
        )
        with_all = self._a_round_at(player.attack, player.navigation, player.fishing)
        return race.future * ((with_own - before) - (with_all - with_own) / 2.0)

    def _a_round_at(self, attack: i64, navigation: i64, fishing: i64) -> float:
        self._contests.judge(attack, navigation, fishing, 0, self._most_plunder)
        return self._next_round(self._contests, self._catches.at(attack, navigation, fishing))

    def _from_cards(self, state: GameState, player: Player) -> float:
        cards, race, gold = self._worth.cards, self._race, 0.0
        ship = cards[player.ship.index]
        if ship.has_conditions and conditions_of_card_hold(state, player, player.ship):
            rounds = race.exchange + race.future if state.stage <= c.TURN else race.future
            gold += self._weights.ship * ship.exchange_if * rounds
        for card in player.aboard:
            worth = cards[card.index]
            if worth.earns_in_play:
                gold += self._from_effects(state, player, worth, worth.lasts)
        for card in player.catches:
            worth = cards[card.index]
            gold += race.exchange * worth.prize
            if worth.earns_in_play:
                gold += self._from_effects(state, player, worth, 0.0)
        for card in player.resources:
            if cards[card.index].earns_in_play:
                gold += self._from_effects(state, player, cards[card.index], 0.0)
        return gold + self._a_draw * self._weights.crew * self._worth.unlocked_by(player.crew)

    def _from_effects(
        self, state: GameState, player: Player, worth: CardWorth, lasts: float
    ) -> float:
        """`lasts` is the chance that the card is still there in the next round."""
        card, race, weights = worth.card, self._race, self._weights
        is_fresh = True
        for effect in player.notes.spent:
            if effect.card is card and effect.once > c.ONCE_A_TURN:
                is_fresh, lasts = False, (0.0 if effect.once == c.ONCE_A_GAME else lasts)
        a_hand, at_exchange = worth.hand, worth.exchange
        if worth.has_conditions and conditions_of_card_hold(state, player, card):
            a_hand, at_exchange = a_hand + worth.hand_if, at_exchange + worth.exchange_if
        in_combat = worth.combat + worth.attacking * self._contests.attacking
        in_combat += worth.attacked * self._contests.attacked
        a_round = worth.opening + a_hand * float(state.deck.hands_per_round) + at_exchange
        later = weights.next_passive * a_round + weights.next_combat_passive * in_combat
        gold = race.future * lasts * later
        if is_fresh and state.stage <= c.TURN:
            in_hands = weights.hand_passive * a_hand * float(race.hands_left)
            gold += in_hands + race.exchange * weights.passive * at_exchange
        if is_fresh and state.stage <= c.OPENING_COMBAT:
            at_auction = weights.auction_passive * worth.auction * race.lots_to_come / 3.0
            gold += race.combat * (at_auction + weights.combat_passive * in_combat)
        return gold

    def _from_resources(self, state: GameState, player: Player) -> float:
        if player.tokens is not self._tokens or player.resources is not self._resources:
            self._count_resources(player)
        units, size, race = self._units, self._tokens_a_sale, self._race
        if not units:
            return 0.0
        gold = self._a_draw * self._weights.token * self._wanted
        if state.stage <= c.CONVERTING:
            gold += race.exchange * float(units // size)
            units %= size
        return gold + race.future * self._weights.spare_token * float(units) / float(size)

    def _count_resources(self, player: Player) -> None:
        self._tokens, self._resources = player.tokens, player.resources
        self._units, self._wanted = 0, 0.0
        kinds: i64 = len(player.tokens)
        for resource in range(kinds):
            held = player.tokens[resource]
            for card in player.resources:
                held += card.units[resource]
            if held:
                self._units += held
                self._wanted += self._worth.demand[resource] * 3.0 * float(held) / float(held + 2)
        for card in player.resources:
            self._units += card.wild_units
            self._wanted += self._worth.top_demand * float(card.wild_units)

    def from_ship(self, state: GameState, player: Player) -> float:
        """What a card in the hold would cost at this round's exchange. Follows `estimate`."""
        if has(state, player, c.CAN_IGNORE_HOLD):
            return 0.0
        ship, contests = self._worth.cards[player.ship.index], self._contests
        gold = ship.exchange
        if ship.has_conditions and conditions_of_card_hold(state, player, player.ship):
            gold += ship.exchange_if
        if ship.attack or ship.navigation or ship.fishing:
            tributes, plunder = contests.tributes, contests.plunder
            attack, navigation, fishing = levels(state, player)
            contests.judge(attack, navigation, fishing, purse(state, player), self._most_plunder)
            gold += self._tribute * (tributes - contests.tributes)
            gold += self._weights.plunder * (plunder - contests.plunder)
        return self._race.exchange * self._weights.empty_hold * gold

    def from_holding(self, state: GameState, player: Player, card: CompiledCard) -> float:
        """What a card in the hold is worth, beyond its sale. Follows `estimate`."""
        race, weights, worth = self._race, self._weights, self._worth.cards[card.index]
        gold = self.promise(state, player, card) if worth.gain > 0.0 else 0.0
        if not race.hands_left:
            gold = race.future * (weights.odd_card + weights.next_held * gold)
        elif card.type == c.CATCH and len(player.catches) >= self._catch_slots:
            gold = weights.keep + race.future * gold
        else:
            gold = weights.keep + race.exchange * gold
        if worth.works_in_hold:
            gold += self._from_effects(state, player, worth, 0.0)
        return gold

    def promise(self, state: GameState, player: Player, card: CompiledCard) -> float:
        """A part of what playing it gains over selling it: the less, the more it still lacks."""
        weights, gain = self._weights, self._worth.cards[card.index].hope
        if card.type == c.RESOURCE:
            return weights.held_resource * gain
        lacking = float(needs_lacking(state, player, card)) if card.needs else 0.0
        if card.type == c.CATCH:
            doubt = abs(weights.lacking_level) * lacking / self._worth.level_step
            return weights.held_catch * gain / (1.0 + doubt)
        if card.type == c.UPGRADE:
            price = card.trade_in_price if has_trade_in(state, player, card) else card.price
            lacking += float(
                units_lacking(player, player.resources, price) if self._units else price.total_units
            )
            if not lacking:
                return weights.held_ready * gain
        return weights.held_card * gain / (1.0 + abs(weights.lacking) * lacking)


def _useful(draws: float) -> float:
    """What makes new cards playable is used up by one, so its use falls off with more draws."""
    return _DRAWS_TO_HALF_USE * draws / (draws + _DRAWS_TO_HALF_USE)


def conditions_of_card_hold(state: GameState, player: Player, card: CompiledCard) -> bool:
    for effect in card.effects:
        if effect.conditions and not conditions_hold(state, player, effect, c.NOBODY):
            return False
    return True

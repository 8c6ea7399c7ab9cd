"""Writes down what happens as events."""

from typing import final

from mypy_extensions import i64

from musket_print.deck.passives import LASTS
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine import codes as c
from musket_print.engine import events as e
from musket_print.engine.cards import Cards, CompiledCard, CompiledDeck, Counts
from musket_print.engine.combat import Plunder, escape, evasion_factor, pursuit
from musket_print.engine.exchange import best_rival_level
from musket_print.engine.measures import level
from musket_print.engine.moves import Move, as_action, ids
from musket_print.engine.observer import Observer
from musket_print.engine.player import Player
from musket_print.engine.state import GameState, Task
from musket_print.engine.viewing import player_views, seat_or_none, token_names


@final
class Recorder(Observer):
    def __init__(self, deck: CompiledDeck) -> None:
        self.deck = deck
        self.events: list[e.Event] = []
        self._cause: e.Cause | None = None

    def acting(self, task: Task) -> None:
        part = task.part
        is_rule = part.card is self.deck.unknown or part is part.card.trade_in_choice
        is_price = task.kind == c.OUTCOME and task.is_price
        self._cause = None if is_rule else e.Cause(task.owner, part.card.id, task.seat, is_price)

    def _by_effect(self, event: e.EffectEvent) -> None:
        event.cause = self._cause
        self.events.append(event)

    def card_affected(self, seat: i64, how: i64, card: CompiledCard, owner: i64) -> None:
        self._by_effect(e.CardAffected(seat, c.HOW_NAMES[how], card.id, seat_or_none(owner)))

    def redirected(self, seat: i64, rival: i64) -> None:
        self._by_effect(e.Redirected(seat, rival))

    def put_away(self, seat: i64, cards: Cards, place: str) -> None:
        self._by_effect(e.PutAway(seat, ids(cards), place))

    def started(self, state: GameState) -> None:
        ships = tuple([player.ship.id for player in state.players])
        self.events.append(e.Started(state.seed, ships))

    def round_began(self, state: GameState) -> None:
        self.events.append(e.RoundBegan(state.round, state.lead, ids(state.pile)))

    def reshuffled(self, cards: Cards) -> None:
        self.events.append(e.Reshuffled(ids(cards)))

    def hand_began(self, state: GameState, size: i64) -> None:
        self._cause = None
        self.events.append(e.HandBegan(state.hand_number, state.lead, size))

    def dealt(self, player: Player, cards: Cards) -> None:
        self.events.append(e.Dealt(player.seat, ids(cards)))

    def turn_began(self, player: Player) -> None:
        self.events.append(e.TurnBegan(player.seat))

    def chose(self, seat: i64, move: Move) -> None:
        self.events.append(e.Chose(seat, as_action(self.deck, move)))

    def sold(self, player: Player, cards: Cards, gold: i64) -> None:
        self.events.append(e.Sold(player.seat, ids(cards), gold))

    def discarded(self, player: Player, card: CompiledCard) -> None:
        self.events.append(e.Discarded(player.seat, card.id))

    def stowed(self, player: Player, card: CompiledCard) -> None:
        self.events.append(e.Stowed(player.seat, card.id))

    def played(self, player: Player, move: Move, gold: i64, tokens: Counts) -> None:
        deck, card = self.deck, move.cards[0]
        is_named = move.trade_in and card.trade_in_choice is None
        traded = deck.cards[card.trades_in].id if is_named else None
        paid, back = token_names(deck, tokens), token_names(deck, [-each for each in tokens])
        cards = ids(move.pay_with)
        self.events.append(e.Played(player.seat, card.id, gold, cards, paid, back, traded))

    def fired(self, seat: i64, card: CompiledCard) -> None:
        self._cause = e.Cause(seat, card.id, seat, False)
        self.events.append(e.Fired(seat, card.id))

    def rolled(self, seat: i64, face: i64) -> None:
        self._by_effect(e.Rolled(seat, face))

    def gained(self, player: Player, good: i64, amount: i64) -> None:
        self._by_effect(e.Gained(player.seat, self._good(good), amount))

    def lost(self, player: Player, good: i64, amount: i64) -> None:
        self._by_effect(e.Lost(player.seat, self._good(good), amount))

    def _good(self, good: i64) -> str:
        return GOLD if good == c.GOLD else self.deck.resources[good]

    def modified(self, player: Player, stat: i64, amount: i64, lasts: i64) -> None:
        rival, stat = stat // self.deck.stat_count - 1, stat % self.deck.stat_count
        if stat >= c.RESOURCE_DISCOUNTS:
            modifier, key = "discount", self.deck.resources[stat - c.RESOURCE_DISCOUNTS]
        else:
            modifier, _, key = c.STAT_NAMES[stat].partition(".")
        if stat <= c.FISHING and lasts == c.FOR_ROUND and rival == c.NOBODY:
            self._by_effect(e.Boosted(player.seat, key, amount))
        else:
            against = seat_or_none(rival)
            self._by_effect(e.Modified(player.seat, modifier, key, amount, LASTS[lasts], against))

    def counters_changed(self, player: Player, card: CompiledCard, amount: i64) -> None:
        total = player.counters_on(card.index)
        self._by_effect(e.CountersChanged(player.seat, card.id, amount, total))

    def handed_over(self, player: Player, card: CompiledCard, rival: Player) -> None:
        self._by_effect(e.HandedOver(player.seat, card.id, rival.seat))

    def turned_over(self, player: Player, cards: Cards) -> None:
        self._by_effect(e.TurnedOver(player.seat, ids(cards)))

    def moved(self, card: CompiledCard, seat: i64, place: i64, to_seat: i64, to: i64) -> None:
        origin, target = c.PLACE_NAMES[place], c.PLACE_NAMES[to]
        self._by_effect(e.Moved(card.id, seat_or_none(seat), origin, seat_or_none(to_seat), target))

    def looked(self, seat: i64, owner: i64, place: i64, cards: Cards) -> None:
        self._by_effect(e.Looked(seat, seat_or_none(owner), c.PLACE_NAMES[place], ids(cards)))

    def swapped(self, player: Player, rival: Player, place: i64) -> None:
        self._by_effect(e.Swapped(player.seat, rival.seat, c.PLACE_NAMES[place]))

    def lead_taken(self, seat: i64) -> None:
        self._by_effect(e.LeadTaken(seat))

    def exchange_began(self) -> None:
        self.events.append(e.ExchangeBegan())

    def converted(self, player: Player, card: CompiledCard) -> None:
        self.events.append(e.Converted(player.seat, card.id, token_names(self.deck, card.units)))

    def resources_sold(self, player: Player, tokens: tuple[int, ...], gold: i64) -> None:
        names = tuple([self.deck.resources[each] for each in tokens])
        self.events.append(e.ResourcesSold(player.seat, names, gold))

    def cashed(self, player: Player, card: CompiledCard) -> None:
        self.events.append(e.Cashed(player.seat, card.id, card.prize))

    def tribute_paid(self, state: GameState, player: Player, attribute: i64, gold: i64) -> None:
        mine, best = level(state, player, attribute), best_rival_level(state, player, attribute)
        why = e.TributeReason(mine, best)
        self.events.append(e.TributePaid(player.seat, ATTRIBUTES[attribute], gold, why))

    def auction_began(self, lots: Cards) -> None:
        self.events.append(e.AuctionBegan(ids(lots)))

    def revealed(self, card: CompiledCard) -> None:
        self.events.append(e.Revealed(card.id))

    def unsold(self, card: CompiledCard) -> None:
        self.events.append(e.Unsold(card.id))

    def bought(self, player: Player, card: CompiledCard, gold: i64) -> None:
        self.events.append(e.Bought(player.seat, card.id, gold))

    def combat_began(self) -> None:
        self.events.append(e.CombatBegan())

    def plundered(self, attacker: Player, defender: Player, plunder: Plunder) -> None:
        why = e.PlunderReason(
            plunder.offence,
            plunder.defence,
            plunder.more,
            plunder.most,
            plunder.less,
            plunder.within_reach,
            plunder.capped,
            plunder.short,
        )
        self.events.append(e.Plundered(attacker.seat, defender.seat, plunder.gold, why))

    def evaded(self, state: GameState, attacker: Player, defender: Player) -> None:
        factor = evasion_factor(state, defender, attacker.seat)
        chase, flight = (
            pursuit(state, attacker, defender.seat),
            escape(state, defender, attacker.seat),
        )
        why = e.EvasionReason(chase, flight, factor)
        self.events.append(e.Evaded(attacker.seat, defender.seat, why))

    def called_off(self, attacker: Player, defender: Player) -> None:
        self.events.append(e.CalledOff(attacker.seat, defender.seat))

    def tally(self, state: GameState) -> None:
        sizes = len(state.pile), len(state.discards), len(state.sales)
        self.events.append(e.Tally(player_views(state), sizes[0], sizes[1], sizes[2]))

    def won(self, seat: i64) -> None:
        self.events.append(e.Won(seat))

    def cut_off(self, rounds: i64) -> None:
        self.events.append(e.CutOff(rounds))

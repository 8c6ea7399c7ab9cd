"""Follows a finished game from its events alone, and stops at the first broken rule."""

from collections.abc import Sequence

from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS, PLAYER_COUNTS, Rule
from musket_print.engine.events import CutOff, Event, RoundBegan, Started, Tally
from musket_print.engine.view import PlayerView
from musket_print.referee.auction import check_auction
from musket_print.referee.combat import check_combat
from musket_print.referee.exchange import check_exchange
from musket_print.referee.foul import Foul
from musket_print.referee.hand import check_hand
from musket_print.referee.measures import level
from musket_print.referee.state import Account, RefereeState
from musket_print.referee.winning import GameOver, expect_win, expect_win_at_once

__all__ = ["Foul", "referee"]


def referee(deck: Deck, events: Sequence[Event]) -> None:
    """Raises `Foul` unless these are the events of a whole game, played by the deck's rules."""
    state = RefereeState(deck, events)
    _set_up(state)
    try:
        expect_win_at_once(state)
        while state.round < MAX_ROUNDS:
            _begin_round(state)
            _check_round(state)
        state.expect(CutOff(MAX_ROUNDS), Rule.WIN)
    except GameOver:
        pass
    _check_tally(state, Rule.WIN)
    if state.next_event() is not None:
        raise state.foul(Rule.WIN, "the game is over")


def _set_up(state: RefereeState) -> None:
    deck, ships = state.deck, state.read(Started, Rule.SETUP).ships
    if len(ships) not in PLAYER_COUNTS or len(deck.ship.keys() & ships) != len(ships):
        raise state.foul(Rule.SETUP, "each of 2 to 4 players needs a different ship of this deck")
    state.players = [Account(seat, state.card[ship], deck.rules) for seat, ship in enumerate(ships)]
    for player in state.players:
        state.enter_play(player, player.ship.card)
    state.order = state.players.copy()
    state.pile = deck.loot(len(ships))


def _begin_round(state: RefereeState) -> None:
    """Every loot card that is not in play or in a hold is shuffled into one deck."""
    rule = Rule.NEW_ROUND if state.round else Rule.SETUP
    if state.round:
        state.give_lead_to(state.next_lead or state.order[1])
    state.round, state.next_lead = state.round + 1, None
    state.renew("round")
    for player in state.players:
        player.end_modifiers("round")
        player.passing = [
            (name, amount, "round" if lasts == "next_round" else lasts)
            for name, amount, lasts in player.passing
        ]
        player.record = {}
        player.promises = [each for each in player.promises if each.ends != "round"]
        for copy in player.aboard:
            if copy.card.id in player.disabled:
                state.count_modifiers(player, copy.card, 1)
        player.sold, player.kept, player.disabled = [], [], []
    began, lead = state.read(RoundBegan, rule), state.order[0].seat
    if began.round != state.round or began.lead != lead:
        raise state.foul(rule, f"this is round {state.round}, and seat {lead} leads")
    if sorted(began.pile) != sorted(state.pile + state.discards):
        raise state.foul(rule, "the deck must be all the loot that is not in play or in a hold")
    state.pile, state.discards = list(began.pile), []
    state.lose_track("discards")


def _check_round(state: RefereeState) -> None:
    rules = state.rules
    for number in range(1, rules.hands_per_round + 1):
        if number > 1 and rules.lead_passes == "each_hand":
            state.give_lead_to(state.order[1])
        check_hand(state, number)
        _check_tally(state, Rule.TURN)
        if rules.win_check == "end_of_hand":
            expect_win(state)
    check_exchange(state)
    _check_tally(state, Rule.TOKENS)
    if rules.win_check != "end_of_round":
        expect_win(state)
    check_auction(state)
    _check_tally(state, Rule.AUCTION)
    check_combat(state)
    _check_tally(state, Rule.COMBAT)
    expect_win(state)


def _check_tally(state: RefereeState, rule: Rule) -> None:
    """The engine's table against the referee's. A difference is put down to the last phase."""
    tally = state.read(Tally, rule)
    if len(tally.players) != len(state.players):
        raise state.foul(rule, f"there are {len(state.players)} players")
    for player in state.players:
        due, found = _public_facts(state, player), list(tally.players[player.seat])
        if found != due:
            fields = zip(PlayerView._fields, due, found, strict=True)
            wrong = ", ".join([f"{name}={mine}" for name, mine, theirs in fields if mine != theirs])
            raise state.foul(rule, f"seat {player.seat} should have {wrong}")
    sizes = len(state.pile), len(state.discards), len(state.sales)
    if (tally.pile_size, tally.discards_size, tally.sales_size) != sizes:
        raise state.foul(rule, f"the deck, discards and sales should hold {sizes} cards")


def _public_facts(state: RefereeState, player: Account) -> list[object]:
    """The fields of a `PlayerView`."""
    return [
        player.ship.card.id,
        player.gold,
        level(state, player, "attack"),
        level(state, player, "navigation"),
        level(state, player, "fishing"),
        tuple([copy.card.id for copy in player.aboard]),
        tuple([copy.card.id for copy in player.resources]),
        tuple([copy.card.id for copy in player.catches]),
        tuple(sorted(player.tokens)),
        len(player.hand),
        len(player.hold),
    ]

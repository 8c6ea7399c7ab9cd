"""The order of play: from set-up, stage by stage, to the win."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from musket_print.deck import rules
from musket_print.engine import auction, combat, effects, exchange, hand, stepwise
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledDeck
from musket_print.engine.chance import shuffled
from musket_print.engine.moves import NO_CARDS, Move
from musket_print.engine.observer import Observer
from musket_print.engine.ship import bring_aboard, clear_marks
from musket_print.engine.state import GameState
from musket_print.engine.triggers import begin_period, trigger_for_everyone
from musket_print.engine.winning import check_win, check_win_at_once, end_game

MAX_ROUNDS: Final[i64] = rules.MAX_ROUNDS


def new_game(
    deck: CompiledDeck, players: int, seed: int, ships: Sequence[str] | None, observer: Observer
) -> GameState:
    """A game, ready for its first choice. Raises ValueError if it cannot be set up."""
    state = empty_table(deck, _picked_ships(deck, players, seed, ships), seed)
    state.observer = observer
    state.pile = deck.loot[players]
    observer.started(state)
    if not check_win_at_once(state):
        _begin_round(state)
        advance(state)
    return state


def empty_table(deck: CompiledDeck, ships: Cards, seed: int) -> GameState:
    state = GameState(deck, ships, seed)
    for player in state.players:
        bring_aboard(state, player, player.ship)
    return state


def _picked_ships(
    deck: CompiledDeck, players: int, seed: int, ships: Sequence[str] | None
) -> Cards:
    if players not in rules.PLAYER_COUNTS:
        raise ValueError(f"The game is for 2, 3 or 4 players, not {players!r}.")
    if ships is None and len(deck.ships) >= players:
        return shuffled(deck.ships, f"{seed}/{players}/ships")[:players]
    known = list(deck.source.ship)
    if ships is None or len(ships) != players or len(set(known).intersection(ships)) != players:
        raise ValueError(f"{players} players need a different ship each, from {known}.")
    return tuple([deck.by_id[ship] for ship in ships])


def legal_moves(state: GameState) -> list[Move]:
    if state.choice is not None:
        return list(state.options)
    if state.stage == c.TURN:
        return hand.turn_moves(state)
    if state.stage == c.BIDDING:
        return auction.bid_moves(state)
    if state.stage == c.PURCHASE:
        return auction.purchase_moves(state)
    return exchange.sale_moves(state) if state.stage == c.SELLING_RESOURCES else []


def is_legal(state: GameState, move: Move) -> bool:
    is_turn = state.choice is None and state.stage == c.TURN
    moves = hand.turn_moves_like(state, move) if is_turn else legal_moves(state)
    return any(move.equals(each) for each in moves)


def apply(state: GameState, move: Move) -> None:
    """Makes a legal move, and plays on to the next choice."""
    state.observer.chose(state.to_move, move)
    if state.choice is None and stepwise.is_made_in_steps(state, move):
        stepwise.begin(state, move)
    else:
        make_move(state, move)
        advance(state)


def make_move(state: GameState, move: Move) -> None:
    """Makes a whole move and resolves its effects, as far as they go without a choice."""
    state.just_scheduled = 0
    task = state.choice
    if task is not None:
        state.choice, state.options = None, ()
        if task.kind != c.BUILD_MOVE:
            effects.answer(state, task, move)
        elif (whole := stepwise.add_piece(state, task, move)) is not None:
            make_move(state, whole)
    elif state.stage == c.TURN:
        hand.make_move(state, move)
    elif state.stage == c.BIDDING:
        auction.take_bid(state, move)
    elif state.stage == c.PURCHASE:
        auction.place_purchase(state, move)
    else:
        exchange.make_move(state, move)
    resolve(state)


def resolve(state: GameState) -> None:
    """Runs the agenda until it is empty, or a task asks."""
    while (task := state.agenda) is not None and state.choice is None:
        state.agenda, state.just_scheduled = task.next, 0
        effects.run(state, task)
    state.just_scheduled = 0


def advance(state: GameState) -> None:
    """Plays on until someone has a choice to make, or the game is over."""
    advance_to(state, c.OVER)


def advance_to(state: GameState, stage: i64) -> None:
    """The same, but stopping as that stage is about to go ahead."""
    while True:
        resolve(state)
        if state.sightings:
            _forget_old_sightings(state)
        if state.choice is not None or state.stage == c.OVER or state.stage == stage:
            return
        # A modifier may have lowered someone's goal, with no gold gained.
        if state.deck.goal_varies and check_win_at_once(state):
            return
        if _waits_for_a_move(state):
            return


def _forget_old_sightings(state: GameState) -> None:
    current = [s for s in state.sightings if state.cards_in(s.owner, s.place) is s.among]
    state.sightings = tuple(current)


def _waits_for_a_move(state: GameState) -> bool:
    """Takes the round one step further, unless it is for a player to do so."""
    stage = state.stage
    if stage == c.TURN:
        if hand.has_moves(state):
            return True
        hand.end_turn(state)
    elif stage == c.BIDDING:
        return auction.find_bidder(state)
    elif stage == c.PURCHASE:
        return True
    elif stage == c.SELLING_RESOURCES:
        return exchange.find_seller(state)
    else:
        _take_step(state, stage)
    return False


def _take_step(state: GameState, stage: i64) -> None:
    if stage == c.NEXT_TURN:
        if state.waiting:
            hand.begin_turn(state)
        else:
            _end_hand(state)
    elif stage == c.CONVERTING:
        exchange.convert_resources(state)
    elif stage == c.CASHING:
        exchange.cash_next_catch(state)
    elif stage == c.PAYING_TRIBUTE:
        if state.tributes_paid <= c.FISHING:
            exchange.pay_next_tribute(state)
        else:
            _end_exchange(state)
    elif stage == c.OPENING_AUCTION:
        auction.shuffle_lots(state)
    elif stage == c.NEXT_LOT:
        if state.lot is not None:
            auction.open_bidding(state)
        elif state.sales:
            auction.reveal_lot(state)
        else:
            state.stage = c.CLOSING_AUCTION
    elif stage == c.CLOSING_AUCTION:
        end_auction(state)
    elif stage == c.OPENING_COMBAT:
        combat.line_up(state)
    elif stage == c.NEXT_FIGHT:
        combat.next_fight(state)
    elif stage == c.BOARDING:
        combat.board(state)
    elif stage == c.PLUNDERING:
        combat.plunder(state)
    else:
        _end_round(state)


def _begin_round(state: GameState) -> None:
    state.round += 1
    state.hand_number = 0
    state.pile, state.discards = state.shuffled(state.pile + state.discards), NO_CARDS
    state.observer.round_began(state)
    begin_period(state, c.ONCE_A_ROUND)
    hand.deal(state)
    trigger_for_everyone(state, c.ON_ROUND_START)


def _end_hand(state: GameState) -> None:
    state.observer.tally(state)
    if state.deck.wins_after_hands and check_win(state):
        return
    if state.hand_number == state.deck.hands_per_round:
        exchange.begin(state)
        return
    if state.deck.lead_passes_each_hand:
        state.lead = state.left_of(state.lead)
    hand.deal(state)


def _end_exchange(state: GameState) -> None:
    state.observer.tally(state)
    if not (state.deck.wins_after_exchange and check_win(state)):
        auction.begin(state)


def end_auction(state: GameState) -> None:
    if state.notes.lots_in_order:
        state.edit_notes().lots_in_order = 0
    state.observer.tally(state)
    combat.begin(state)


def _end_round(state: GameState) -> None:
    state.observer.tally(state)
    if check_win(state):
        return
    if state.round >= MAX_ROUNDS:
        state.observer.cut_off(state.round)
        end_game(state)
        return
    for player in state.players:
        player.end_round()
    if state.notes.marks:
        clear_marks(state)
    state.lead = state.left_of(state.lead) if state.next_lead == c.NOBODY else state.next_lead
    state.next_lead = c.NOBODY
    _begin_round(state)

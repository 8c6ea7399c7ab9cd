"""Tries moves on copies of a state, with the real rules, and keeps those that the judge likes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from musket_print.bots.catches import CatchOdds
from musket_print.bots.evaluation import WIN, Judge, mixed
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth, works_in_hold
from musket_print.engine import auction, flow
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, count_of, without
from musket_print.engine.determinize import Dice, determinize
from musket_print.engine.effects import usable
from musket_print.engine.hand import sale_size
from musket_print.engine.measures import stat
from musket_print.engine.moves import NO_CARDS, PASS, Move, play_move
from musket_print.engine.paying import fullest_payment, resource_price
from musket_print.engine.playing import LACKS_GOLD, PLAYABLE, gold_due, obstacle
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState

Moves = tuple[Move, ...]
NO_MOVES: Final[Moves] = ()
HOPELESS: Final = -1000.0
_SAMPLES: Final = 3  # of the hidden cards and the dice, for a move that depends on them
_MOST_TRIALS: Final = 200  # sets of plays in a turn; a hand of the usual size never has so many
_TRIALS_AHEAD: Final = 8  # the same, for the rest of a turn that follows the move being judged
_MOST_OPTIONS: Final = 12  # looked at for a choice that follows the one being made
_WORTH_A_SALE: Final = 0.6  # a card must be worth this to be stowed at the cost of a sale
# Resources come first as they pay for upgrades, and catches last as they need levels.
_PLAYING_ORDER: Final = (c.RESOURCE, c.CREW, c.UPGRADE, c.CATCH)
_IN_A_TURN: Final = c.ON_PLAYED | c.ON_SALE | c.ON_CARD_PLAYED


@final
@mypyc_attr(acyclic=True)
class Plan:
    """A turn: these plays and uses in order, these cards stowed, and the rest sold."""

    def __init__(self, score: float, plays: Moves, stows: Cards) -> None:
        self.score = score
        self.plays = plays
        self.stows = stows


NO_PLAN: Final = Plan(HOPELESS, NO_MOVES, NO_CARDS)


def next_move(state: GameState, plays: Moves, stows: Cards) -> Move:
    """The first play if it can be made, or else a step towards the end of the turn."""
    player = state.mover
    if plays:
        first = plays[0]
        if first.kind == c.PLAY and not count_of(player.hand, first.cards[0]):
            return next_move(state, plays[1:], stows)
        if first.kind == c.USE:
            if any(first.equals(move) for move in usable(state, player)):
                return first
        elif obstacle(state, player, first.cards[0], first.trade_in) == PLAYABLE:
            return way_to_play(state, first.cards[0], first.trade_in)
    spare = player.hand
    for play in plays:
        spare = _less(spare, play.cards[0]) if play.kind == c.PLAY else spare
    for card in stows:
        spare = _less(spare, card)
    size = sale_size(state, player)
    if len(spare) >= size:
        return Move(c.SELL, spare[:size], 0)
    if plays:
        return next_move(state, plays[1:], stows)
    for card in stows:
        if count_of(player.hand, card) and has_room_in_hold(state, player):
            return Move(c.STOW, card.alone, 0)
    return Move(c.DISCARD, player.hand[0].alone, 0) if player.hand else PASS


def _less(cards: Cards, card: CompiledCard) -> Cards:
    """An effect may have taken a card that the plan counted on."""
    return without(cards, card) if count_of(cards, card) else cards


def way_to_play(state: GameState, card: CompiledCard, trade_in: bool) -> Move:
    player = state.mover
    if not player.resources:
        return play_move(card.alone, NO_CARDS, trade_in)
    price = resource_price(state, player, card, trade_in)
    return play_move(card.alone, fullest_payment(player, price), trade_in)


def after(plays: Moves, move: Move) -> Moves:
    """The plays that are left once this move is made."""
    if move.kind != c.PLAY and move.kind != c.USE:
        return plays
    for place in range(len(plays)):
        if plays[place].kind == move.kind and plays[place].cards[0] is move.cards[0]:
            return plays[place + 1 :]
    return plays


@final
class Planner:
    """It is given only concealed states, so it cannot see a hidden card."""

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        self.weights = weights
        self.dice = Dice(0)
        self.seat: i64 = 0
        catches = CatchOdds(worth, weights.reach)
        self.judge = Judge(worth, weights, catches)
        self._other_judge = Judge(worth, weights, catches)  # for when rivals are touched
        self._standing = HOPELESS  # the score of doing nothing, once it is known
        self._own_fingerprint: i64 = -1
        self._spare_states: list[GameState] = []
        self._in_use: i64 = 0
        self._trials: i64 = 0
        self._is_sampling = False
        self._is_planning = False
        self._opened: Cards = NO_CARDS  # in this turn's search: cards whose play is open-ended
        self.all_plans: list[Plan] | None = None  # if a list, each plan tried is added to it

    def begin_game(self, seed: int) -> None:
        self.dice = Dice(seed)
        self._in_use, self._is_sampling, self._is_planning = 0, False, False
        self.judge.forget()
        self._other_judge.forget()

    def _look(self, state: GameState) -> None:
        """Before each decision."""
        self.seat = state.to_move
        state.seed, state.has_fired = self.dice.below(1 << 30), state.choice is not None
        player = state.players[self.seat]
        cards = len(player.aboard) + 64 * len(player.hold) + 4096 * len(player.resources)
        own = mixed(mixed(player.gold, cards), len(player.catches))
        if not self.judge.is_current(state, self.seat):
            self.judge.look(state, self.seat)
            self._standing = HOPELESS
        elif own != self._own_fingerprint:
            self._standing = HOPELESS
        self._own_fingerprint = own

    def _borrow(self, state: GameState) -> GameState:
        """A copy to try things on. They are given back in the reverse order."""
        self._in_use += 1
        if self._in_use > len(self._spare_states):
            self._spare_states.append(state.copy())
        trial = self._spare_states[self._in_use - 1]
        trial.copy_from(state)
        return trial

    def _give_back(self) -> None:
        self._in_use -= 1

    def score(self, state: GameState, extra_wealth: float) -> float:
        if state.stage == c.OVER:
            return WIN if state.winner == self.seat else -WIN
        judge = self.judge
        # Only effects and fights touch rivals.
        may_differ = state.has_fired or state.stage >= c.OPENING_COMBAT
        if may_differ and not judge.is_current(state, self.seat):
            judge = self._other_judge
            if not judge.is_current(state, self.seat):
                judge.look(state, self.seat)
        return judge.score(state, extra_wealth)

    # Choices that effects ask for.

    def choose(self, state: GameState, moves: Moves) -> Move:
        if len(moves) == 1:
            return moves[0]
        self._look(state)
        best, best_score = moves[0], HOPELESS
        for move in moves:
            score = self._score_of_move(state, move)
            if score > best_score:
                best, best_score = move, score
        return best

    def _score_of_move(self, state: GameState, move: Move) -> float:
        trial = self._borrow(state)
        flow.make_move(trial, move)
        self._settle(trial, True)
        if trial.surprises == state.surprises or self._is_sampling:
            score = self._score_with_turn(trial)
        else:
            score = self._average_over_samples(state, move)
        self._give_back()
        return score

    def _average_over_samples(self, state: GameState, move: Move) -> float:
        self._is_sampling = True
        dice, total = Dice(state.seed), 0.0  # so that each move meets the same samples
        sample = self._borrow(state)
        for _ in range(_SAMPLES):
            sample.copy_from(state)
            determinize(sample, dice)
            total += self._score_of_move(sample, move)
        self._give_back()
        self._is_sampling = False
        return total / _SAMPLES

    def _score_with_turn(self, state: GameState) -> float:
        """With the rest of the player's turn, if it is under way."""
        if state.stage != c.TURN or state.to_move != self.seat or not state.mover.hand:
            return self.score(state, 0.0)
        trials, plans, was_planning = self._trials, self.all_plans, self._is_planning
        self._trials, self.all_plans, self._is_planning = _MOST_TRIALS - _TRIALS_AHEAD, None, True
        score = self._best_plan(state).score
        self._trials, self.all_plans, self._is_planning = trials, plans, was_planning
        return score

    def _settle(self, state: GameState, with_care: bool) -> None:
        """Answers whatever is asked, and plays any combat out, so that the state can be judged."""
        while True:
            if state.choice is None and c.OPENING_COMBAT <= state.stage < c.ENDING_ROUND:
                flow.advance_to(state, c.ENDING_ROUND)
            if state.choice is None:
                return
            flow.make_move(state, self._quick_answer(state) if with_care else state.options[0])

    def _quick_answer(self, state: GameState) -> Move:
        """Rivals are expected to pick what is worst for the player."""
        if len(state.options) == 1:
            return state.options[0]
        sign = 1.0 if state.to_move == self.seat else -1.0
        best, best_score = state.options[0], HOPELESS
        trial = self._borrow(state)
        for move in state.options[-_MOST_OPTIONS:]:
            trial.copy_from(state)
            flow.make_move(trial, move)
            self._settle(trial, False)
            score = sign * self.score(trial, 0.0)
            if score > best_score:
                best, best_score = move, score
        self._give_back()
        return best

    # A whole turn.

    def plan_turn(self, state: GameState) -> Plan:
        self._look(state)
        self._trials, self._is_planning = 0, False
        return self._best_plan(state)

    def _best_plan(self, state: GameState) -> Plan:
        hand = state.mover.hand
        cards = [card for kind in _PLAYING_ORDER for card in hand if card.type == kind]
        _put_needed_first(cards)
        opened, self._opened = self._opened, NO_CARDS
        best = self._extend(state, state, NO_MOVES, cards, 0, False)
        self._opened = opened
        # An effect is used before all the plays, or after them, when the turn is planned again.
        if state.deck.triggers & c.ON_YOUR_TURN and not self._is_planning:
            for move in usable(state, state.mover):
                plan = self._try_open_ended(state, NO_MOVES, move)
                is_as_good = plan.score == best.score and not hand
                best = plan if plan.score > best.score or is_as_good else best
        return best

    def _extend(
        self,
        root: GameState,
        state: GameState,
        plays: Moves,
        cards: list[CompiledCard],
        start: i64,
        owes: bool,
    ) -> Plan:
        """The best turn that begins with these plays, which `state` has made.

        A card is played on credit if sales can pay for it. `owes` says that one has been.
        """
        best, player = self._best_ending(root, state, plays, owes), state.mover
        for place in range(start, len(cards)):
            card = cards[place]
            if (place > start and card is cards[place - 1]) or not count_of(player.hand, card):
                continue
            if self._opened and count_of(self._opened, card):
                continue
            for trade_in in (False, True):
                if (trade_in and card.trades_in == c.NOTHING) or self._trials >= _MOST_TRIALS:
                    continue
                reason = obstacle(state, player, card, trade_in)
                if reason != PLAYABLE and not (reason == LACKS_GOLD and _sales_pay(state, card)):
                    continue
                move = way_to_play(state, card, trade_in)
                # A card may open the way for one that was passed over.
                after_it = 0 if _opens_ways(card) else place + 1
                plan = self._try(
                    root, state, plays, move, cards, after_it, owes or reason != PLAYABLE
                )
                best = plan if plan.score > best.score else best
        return best

    def _try(
        self,
        root: GameState,
        state: GameState,
        plays: Moves,
        move: Move,
        cards: list[CompiledCard],
        start: i64,
        owes: bool,
    ) -> Plan:
        self._trials += 1
        trial = self._borrow(state)
        flow.make_move(trial, move)
        if trial.choice is not None:
            self._settle(trial, True)
        hand_is_new = len(trial.players[self.seat].hand) != len(state.mover.hand) - 1
        if trial.stage == c.OVER and not owes:
            plan = self._found(self.score(trial, 0.0), (*plays, move), NO_CARDS)
        elif trial.stage == c.OVER or hand_is_new or trial.surprises != state.surprises:
            self._opened += move.cards
            plan = self._try_after_sales(root, state, plays, move, owes)
        else:
            plan = self._extend(root, trial, (*plays, move), cards, start, owes)
        self._give_back()
        return plan

    def _try_after_sales(
        self, root: GameState, state: GameState, plays: Moves, move: Move, owes: bool
    ) -> Plan:
        """For a play after which the hand is not known. It is tried once, as early as it can be."""
        card = move.cards[0]
        if plays and obstacle(root, root.mover, card, move.trade_in) == PLAYABLE:
            return self._try_open_ended(root, NO_MOVES, way_to_play(root, card, move.trade_in))
        if not owes:
            return self._try_open_ended(state, plays, move)
        trial, left, plan = self._borrow(root), (*plays, move), NO_PLAN
        while trial.stage == c.TURN and trial.mover.hand:
            step = next_move(trial, left, NO_CARDS)
            left = after(left, step)
            if not left and step.kind == c.PLAY:
                plan = self._try_open_ended(trial, plays, step)
            if not left or (step.kind != c.PLAY and step.kind != c.SELL):
                break
            flow.make_move(trial, step)
            self._settle(trial, False)
        self._give_back()
        return plan

    def _try_open_ended(self, state: GameState, plays: Moves, move: Move) -> Plan:
        """The plan stops at this move, since the turn is planned afresh after it."""
        was_planning, self._is_planning = self._is_planning, True
        if was_planning:
            trial = self._borrow(state)
            flow.make_move(trial, move)
            score = self._finish(trial, NO_MOVES, NO_CARDS)
            self._give_back()
        else:
            score = self._score_of_move(state, move)
        self._is_planning = was_planning
        return self._found(score, (*plays, move), NO_CARDS)

    def _best_ending(self, root: GameState, state: GameState, plays: Moves, owes: bool) -> Plan:
        """With all the spare cards sold, or with the best of them stowed."""
        player = state.mover
        odd = len(player.hand) % sale_size(state, player)
        if not player.hand or not has_room_in_hold(state, player):
            return self._ending(root, state, plays, NO_CARDS, owes)
        income = self.judge.incomes[self.seat]
        kept, kept_worth = player.hand[0], HOPELESS
        for card in player.hand:
            worth = income.held_worth(state, player, card)
            if worth > kept_worth:
                kept, kept_worth = card, worth
        always = self.weights.always_stows
        if not (always or odd or kept_worth > _WORTH_A_SALE):
            return self._ending(root, state, plays, NO_CARDS, owes)
        stowing = self._ending(root, state, plays, kept.alone, owes)
        # An odd card costs nothing to stow, until the ship needs an empty hold.
        if always or (odd and state.hand_number < state.deck.hands_per_round):
            return stowing
        selling = self._ending(root, state, plays, NO_CARDS, owes)
        return stowing if stowing.score > selling.score else selling

    def _ending(
        self, root: GameState, state: GameState, plays: Moves, stows: Cards, owes: bool
    ) -> Plan:
        # With a debt, the sales really come before some of the plays, which effects may notice.
        replays = owes and _has_effects(state)
        trial = self._borrow(root if replays else state)
        score = self._finish(trial, plays if replays else NO_MOVES, stows)
        if trial.players[self.seat].gold < 0:
            score = HOPELESS
        self._give_back()
        return self._found(score, plays, stows)

    def _finish(self, state: GameState, plays: Moves, stows: Cards) -> float:
        """Plays the turn out, and scores it."""
        player = state.players[self.seat]
        while True:
            if state.choice is not None:
                self._settle(state, True)
            if state.stage != c.TURN or not player.hand:
                return self.score(state, 0.0)
            move = next_move(state, plays, stows)
            if plays:
                plays = after(plays, move)
            if move.kind == c.STOW:
                stows = without(stows, move.cards[0])
            flow.make_move(state, move)

    def _found(self, score: float, plays: Moves, stows: Cards) -> Plan:
        plan = Plan(score, plays, stows)
        if self.all_plans is not None:
            self.all_plans.append(plan)
        return plan

    # The auction.

    def gain_from_buying(self, state: GameState, bid: i64) -> float:
        """Against letting the lot go."""
        player, card = state.mover, auction.lot_of(state)
        if not _can_play_now(state, card) and not _is_rewarded(state):
            worth = self.judge.incomes[player.seat].held_worth(state, player, card)
            if worth < self.weights.thrift * float(bid):
                return HOPELESS
        self._look(state)
        bought, best = self._borrow(state), HOPELESS
        bought.bid, bought.bidder = bid, self.seat
        auction.charge_buyer(bought)
        refund = (1.0 - self.weights.thrift) * float(player.gold - bought.mover.gold)
        moves = placings(bought)
        for move in moves:
            trial = bought if len(moves) == 1 else self._borrow(bought)
            flow.make_move(trial, move)
            if trial.choice is not None:
                self._settle(trial, True)
            best = max(best, self.score(trial, refund))
            if trial is not bought:
                self._give_back()
        self._give_back()
        if self._standing == HOPELESS:
            self._standing = self.score(state, 0.0)
        return best - self._standing


def placings(state: GameState) -> Moves:
    """The ways worth weighing to place a lot. Most are simply played if they can be."""
    player, card, moves = state.mover, auction.lot_of(state), NO_MOVES
    for trade_in in (False, True):
        if obstacle(state, player, card, trade_in) == PLAYABLE:
            moves += (way_to_play(state, card, trade_in),)
    if has_room_in_hold(state, player) and (
        not moves or card.triggers & c.ON_PLAYED or works_in_hold(card)
    ):
        moves += (Move(c.STOW, card.alone, 0),)
    return moves or tuple(auction.purchase_moves(state))


def _put_needed_first(cards: list[CompiledCard]) -> None:
    """Within a type: crew that others need, and upgrades that others trade in."""
    for end in range(1, len(cards)):
        card, place = cards[end], end
        while place and cards[place - 1].type == card.type and _waits_for(cards[place - 1], card):
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card


def _waits_for(card: CompiledCard, other: CompiledCard) -> bool:
    return card.trades_in == other.index or _total_needs(card) > _total_needs(other)


def _total_needs(card: CompiledCard) -> i64:
    total: i64 = 0
    for need in card.needs:
        total += need.amount
    return total


def _opens_ways(card: CompiledCard) -> bool:
    """Whether playing it does more at once than raise levels."""
    if card.conditional or card.triggers & (c.ON_PLAYED | c.ON_CARD_PLAYED):
        return True
    return any(modifier.key > c.FISHING for modifier in card.modifiers)


def _sales_pay(state: GameState, card: CompiledCard) -> bool:
    player = state.mover
    sales = (len(player.hand) - 1) // sale_size(state, player)
    return player.gold + sales >= gold_due(state, player, card, False)


def _can_play_now(state: GameState, card: CompiledCard) -> bool:
    if obstacle(state, state.mover, card, False) == PLAYABLE:
        return True
    return card.trades_in != c.NOTHING and obstacle(state, state.mover, card, True) == PLAYABLE


def _is_rewarded(state: GameState) -> bool:
    """Whether a purchase could be worth making for its own sake."""
    player = state.mover
    if stat(state, player, c.BID_DISCOUNT):
        return True
    return any(card.triggers & (c.ON_AUCTION_WON | c.ON_CARD_STOWED) for card in player.aboard)


def _has_effects(state: GameState) -> bool:
    return any(card.triggers & _IN_A_TURN for card in state.mover.aboard)

"""Tries moves on copies of a state, with the real rules, and keeps those that the judge likes."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.evaluation import HOPELESS, WIN, Judge
from musket_print.bots.plans import NO_MOVES, Moves, Plan, after, next_move, way_to_play
from musket_print.bots.weights import Weights
from musket_print.bots.worth import CardWorth, DeckWorth, works_in_hold
from musket_print.engine import auction, flow
from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, Part, count_of, without
from musket_print.engine.determinize import Dice, determinize
from musket_print.engine.effects import usable
from musket_print.engine.hand import sale_size
from musket_print.engine.measures import stat
from musket_print.engine.moves import NO_CARDS, Move
from musket_print.engine.player import Player
from musket_print.engine.playing import LACKS_GOLD, PLAYABLE, gold_due, obstacle
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState

_SAMPLES: Final = 3  # of the hidden cards and the dice, for a move that depends on them
_MOST_TRIALS: Final = 200  # sets of plays in a turn; a hand of the usual size never has so many
_TRIALS_AHEAD: Final = 8  # the same, for the rest of a turn that follows the move being judged
_MOST_OPTIONS: Final = 12  # looked at for a choice that follows the one being made
_MOST_ANSWERS: Final = 6  # such choices that are weighed, of those that follow one move
_FEW_OPTIONS: Final = 6
# In gold. A play that gains more is part of the turn, and one that loses more is not followed up.
_SURE_GAIN: Final = 0.9
_SURE_LOSS: Final = -0.5
_PARITY: Final = 0.2  # allowed to a play that breaks a sale, since the next one is then cheaper
_WORTH_STOWING: Final = 3.0  # times the bid, for a lot that cannot be played at once
_AS_IT_IS_GIVEN_UP: Final = c.ON_SOLD | c.ON_DISCARDED
_AS_A_TURN_ENDS: Final = _AS_IT_IS_GIVEN_UP | c.ON_SALE | c.ON_CARD_DISCARDED | c.ON_CARD_STOWED
_NO_PLAN: Final = Plan(HOPELESS, NO_MOVES, NO_CARDS)


@final
class Planner:
    """It is given only concealed states, so it cannot see a hidden card."""

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        self.weights = weights
        self.dice = Dice(0)
        self.seat: i64 = 0
        self.judge = Judge(worth, weights)
        self._spare_states: tuple[GameState, ...] = ()
        self._in_use: i64 = 0
        self._trials: i64 = 0
        self._gain = 0.0  # from the play that was last tried, before any that follow it
        self._asking: Part | None = None  # the effect whose choice is being made
        self._is_sampling = False
        self._is_planning = False
        self._sale_bonus = 0.0  # what the player's effects add to each sale
        self._opened: Cards = NO_CARDS  # in this turn's search: cards whose play is open-ended
        self.all_plans: list[Plan] | None = None  # if a list, each plan tried is added to it

    def begin_game(self, seed: int) -> None:
        self.dice = Dice(seed)
        self._in_use, self._is_sampling, self._is_planning = 0, False, False

    def _look(self, state: GameState) -> None:
        """Before each decision."""
        self.seat = state.to_move
        state.seed, state.has_fired = self.dice.below(1 << 30), state.choice is not None
        self._asking = None if state.choice is None else state.choice.part
        self.judge.look(state, self.seat)

    def _borrow(self, state: GameState) -> GameState:
        """A copy to try things on. They are given back in the reverse order."""
        self._in_use += 1
        if self._in_use > len(self._spare_states):
            self._spare_states += (state.copy(),)
        trial = self._spare_states[self._in_use - 1]
        trial.copy_from(state)
        return trial

    def _give_back(self) -> None:
        self._in_use -= 1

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
            return self.judge.score(state)
        trials, plans, was_planning = self._trials, self.all_plans, self._is_planning
        self._trials, self.all_plans, self._is_planning = _MOST_TRIALS - _TRIALS_AHEAD, None, True
        score = self._best_plan(state).score
        self._trials, self.all_plans, self._is_planning = trials, plans, was_planning
        return score

    def _settle(self, state: GameState, with_care: bool) -> None:
        """Answers whatever is asked, and plays any combat out, so that the state can be judged."""
        weighed: i64 = 0
        while True:
            if state.choice is None and c.OPENING_COMBAT <= state.stage < c.ENDING_ROUND:
                flow.advance_to(state, c.ENDING_ROUND)
            if state.choice is None:
                return
            # Ordering ten cards is ten questions, and weighing each would multiply the work.
            is_more_of_the_same = (
                state.choice.part is self._asking and len(state.options) > _FEW_OPTIONS
            )
            if with_care and weighed < _MOST_ANSWERS and not is_more_of_the_same:
                weighed += 1
                flow.make_move(state, self._quick_answer(state))
            else:
                flow.make_move(state, state.options[0])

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
            score = sign * self.judge.score(trial)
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
        opened, self._opened = self._opened, NO_CARDS
        bonus, self._sale_bonus = self._sale_bonus, 0.0
        best = self._best_ending(state, state, NO_MOVES, False)
        best = self._extend(state, state, best, self._in_playing_order(hand), 0, False)
        self._opened, self._sale_bonus = opened, bonus
        # An effect is used before all the plays, or after them, when the turn is planned again.
        if state.deck.triggers & c.ON_YOUR_TURN and not self._is_planning:
            for move in usable(state, state.mover):
                plan = self._try_open_ended(state, NO_MOVES, move)
                is_as_good = plan.score == best.score and not hand
                best = plan if plan.score > best.score or is_as_good else best
        return best

    def _in_playing_order(self, hand: Cards) -> Cards:
        worth, cards = self.judge.worth.cards, list(hand)
        for end in range(1, len(cards)):
            card, place = cards[end], end
            mine = worth[card.index].place_in_turn
            while place and worth[cards[place - 1].index].place_in_turn > mine:
                cards[place] = cards[place - 1]
                place -= 1
            cards[place] = card
        return tuple(cards)

    def _extend(
        self, root: GameState, state: GameState, so_far: Plan, cards: Cards, start: i64, owes: bool
    ) -> Plan:
        """The best turn that begins with the plays of this plan, which `state` has made.

        A card is played on credit if sales can pay for it. `owes` says that one has been.
        """
        best, player, worth = so_far, state.players[self.seat], self.judge.worth.cards
        sure: CardWorth | None = None  # once there is one, only what could replace it is tried
        for place in range(start, len(cards)):
            card = cards[place]
            if best.score >= WIN or self._trials >= _MOST_TRIALS:
                break
            # A card that is paid for by sales may need the sure one to be sold.
            is_paid_for = card.price.gold <= player.gold
            if sure is not None and is_paid_for and not sure.uses & worth[card.index].uses:
                continue
            if (place > start and card is cards[place - 1]) or not count_of(player.hand, card):
                continue
            if self._opened and count_of(self._opened, card):
                continue
            for trade_in in card.ways:
                reason = obstacle(state, player, card, trade_in)
                if reason == PLAYABLE or (reason == LACKS_GOLD and _sales_pay(state, player, card)):
                    move = way_to_play(state, player, card, trade_in)
                    # A card may open the way for one that was passed over.
                    after_it = 0 if worth[card.index].opens_ways else place + 1
                    on_credit = owes or reason != PLAYABLE
                    plan = self._try(root, state, so_far, move, cards, after_it, on_credit)
                    sure = worth[card.index] if self._gain > _SURE_GAIN else sure
                    best = plan if plan.score > best.score else best
        return best

    def _try(
        self,
        root: GameState,
        state: GameState,
        so_far: Plan,
        move: Move,
        cards: Cards,
        start: i64,
        owes: bool,
    ) -> Plan:
        self._trials += 1
        trial, plays = self._borrow(state), (*so_far.plays, move)
        flow.make_move(trial, move)
        if trial.choice is not None:
            self._settle(trial, True)
        player, in_hand = trial.players[self.seat], len(state.players[self.seat].hand)
        gain = 0.0
        if trial.stage == c.OVER and not owes:
            plan = self._found(self.judge.score(trial), plays, NO_CARDS)
        elif (
            trial.stage == c.OVER
            or len(player.hand) != in_hand - 1
            or trial.surprises != state.surprises
        ):
            self._opened += move.cards
            plan = self._try_after_sales(root, state, so_far.plays, move, owes)
        else:
            bonus = self._sale_bonus
            plan = self._best_ending(root, trial, plays, owes)
            breaks_a_sale = in_hand % self.judge.worth.sale_size == 0
            gain = plan.score - so_far.score + (_PARITY if breaks_a_sale else -_PARITY)
            if start < len(cards) and (gain > _SURE_LOSS or _opens_a_play(state, trial)):
                plan = self._extend(root, trial, plan, cards, start, owes)
            self._sale_bonus = bonus
        self._give_back()
        self._gain = gain
        return plan

    def _try_after_sales(
        self, root: GameState, state: GameState, plays: Moves, move: Move, owes: bool
    ) -> Plan:
        """For a play after which the hand is not known. It is tried once, as early as it can be."""
        card = move.cards[0]
        if plays and obstacle(root, root.mover, card, move.trade_in) == PLAYABLE:
            return self._try_open_ended(
                root, NO_MOVES, way_to_play(root, root.mover, card, move.trade_in)
            )
        if not owes:
            return self._try_open_ended(state, plays, move)
        trial, left, plan = self._borrow(root), (*plays, move), _NO_PLAN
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
        plan = self._found(score, (*plays, move), NO_CARDS)
        plan.is_open = True
        return plan

    def _best_ending(self, root: GameState, state: GameState, plays: Moves, owes: bool) -> Plan:
        """With all the spare cards sold, or with the best of them stowed.

        If that sets effects off, it is played out. Further plays are then judged as if each sale
        brought what these did.
        """
        score, stows = self.judge.score_of_selling(state, self._sale_bonus), self.judge.stows
        if score != HOPELESS and _has_new_effects(state, plays):
            sales = (len(state.mover.hand) - len(stows)) // sale_size(state, state.mover)
            # With a debt, the sales really come before some of the plays.
            trial = self._borrow(root if owes else state)
            score = self._finish(trial, plays if owes else NO_MOVES, stows)
            if sales:
                gain = self.judge.harm(trial) - self.judge.harm(state)
                gain += float(trial.players[self.seat].gold - state.mover.gold)
                self._sale_bonus = gain / float(sales) - 1.0
            self._give_back()
        return self._found(score, plays, stows)

    def _finish(self, state: GameState, plays: Moves, stows: Cards) -> float:
        """Plays the turn out, and scores it."""
        player = state.players[self.seat]
        while True:
            if state.choice is not None:
                self._settle(state, True)
            if state.stage != c.TURN or not player.hand:
                return self.judge.score(state)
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
        is_great = self.judge.worth.cards[card.index].gain > _WORTH_STOWING * float(bid)
        if not (is_great or _can_play_now(state, card) or _is_rewarded(state)):
            return HOPELESS
        self._look(state)
        bought, best = self._borrow(state), HOPELESS
        bought.bid, bought.bidder = bid, self.seat
        auction.charge_buyer(bought)
        refund = self.judge.allowance(player.gold - bought.mover.gold)
        moves = placings(bought)
        for move in moves:
            trial = bought if len(moves) == 1 else self._borrow(bought)
            flow.make_move(trial, move)
            if trial.choice is not None:
                self._settle(trial, True)
            best = max(best, self.judge.score(trial) + refund)
            if trial is not bought:
                self._give_back()
        self._give_back()
        return best - self.judge.score(state)


def placings(state: GameState) -> Moves:
    """The ways worth weighing to place a lot. Most are simply played if they can be."""
    player, card, moves = state.mover, auction.lot_of(state), NO_MOVES
    for trade_in in card.ways:
        if obstacle(state, player, card, trade_in) == PLAYABLE:
            moves += (way_to_play(state, player, card, trade_in),)
    if has_room_in_hold(state, player) and (
        not moves or card.triggers & c.ON_PLAYED or works_in_hold(card)
    ):
        moves += (Move(c.STOW, card.alone, 0),)
    return moves or tuple(auction.purchase_moves(state))


def _sales_pay(state: GameState, player: Player, card: CompiledCard) -> bool:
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
    if works_in_hold(auction.lot_of(state)):
        return True
    return bool(_triggers(player.aboard) & (c.ON_AUCTION_WON | c.ON_CARD_STOWED))


def _has_new_effects(state: GameState, plays: Moves) -> bool:
    """Whether the end of the turn may set off any that it would not have before the last play."""
    if not state.deck.triggers & _AS_A_TURN_ENDS:
        return False
    player = state.mover
    cards = plays[-1].cards if plays else player.aboard
    return bool(_triggers(cards) & _AS_A_TURN_ENDS or _triggers(player.hand) & _AS_IT_IS_GIVEN_UP)


def _triggers(cards: Cards) -> i64:
    found: i64 = 0
    for card in cards:
        found |= card.triggers
    return found


def _opens_a_play(before: GameState, state: GameState) -> bool:
    """Whether a card in hand can be played that could not."""
    player, earlier = state.mover, before.mover
    for card in player.hand:
        if (
            card.type != c.RESOURCE
            and _can_play(state, player, card)
            and not _can_play(before, earlier, card)
        ):
            return True
    return False


def _can_play(state: GameState, player: Player, card: CompiledCard) -> bool:
    """If sales pay for it."""
    reason = obstacle(state, player, card, False)
    if reason == PLAYABLE or (reason == LACKS_GOLD and _sales_pay(state, player, card)):
        return True
    return card.trades_in != c.NOTHING and obstacle(state, player, card, True) == PLAYABLE

"""Tries moves on copies of a state, with the real rules, and keeps those that the judge likes."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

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
from musket_print.engine.moves import NO_CARDS, Move, play_move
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
# The rest are in gold.
_SURE_LOSS: Final = -0.8  # a play that loses more is not followed up
_MARGIN: Final = 0.3  # a card may gain so much more after other plays than it last did
_MARGIN_OF_EFFECTS: Final = 0.6  # the same, for a card with effects
_LOST_RACE: Final = -3.0  # a loss this great says more of the plays before the card than of it
# What a hand that sells whole is worth over one with a card to spare. It is below 0 while a hand
# is still to come, since that card can then be stowed.
_PARITY_AT_THE_END: Final = 0.45
_PARITY_EARLIER: Final = -0.2
_WORTH_STOWING: Final = 3.0  # times the bid, for a lot that cannot be played at once
_AS_IT_IS_GIVEN_UP: Final = c.ON_SOLD | c.ON_DISCARDED
_AS_A_TURN_ENDS: Final = _AS_IT_IS_GIVEN_UP | c.ON_SALE | c.ON_CARD_DISCARDED | c.ON_CARD_STOWED
_OUT_OF_REACH: Final = -1
_NO_PLAN: Final = Plan(HOPELESS, NO_MOVES, NO_CARDS)


@final
class _Candidate:
    """A card of the deck, and what playing it gained when that was last tried."""

    def __init__(self, worth: CardWorth) -> None:
        self.card: Final = worth.card
        self.place_in_turn: Final = worth.place_in_turn
        self.opens_ways: Final = worth.opens_ways
        self.margin: Final = _MARGIN_OF_EFFECTS if worth.card.triggers else _MARGIN
        self.plain: Final[Moves] = (play_move(worth.card.alone, NO_CARDS, False),)  # no resources
        self.is_tried = False  # in this turn
        self.gain = 0.0


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _Search:
    """For one turn: the plays that are being tried, and the best plan so far."""

    def __init__(
        self, root: GameState, cards: list[_Candidate], parity: float, is_nested: bool
    ) -> None:
        self.root: Final = root
        self.cards: Final = cards  # the hand, in playing order
        self.parity: Final = parity
        self.is_nested: Final = is_nested  # it is for the rest of a turn, after a move being judged
        self.trials_left: i64 = _TRIALS_AHEAD if is_nested else _MOST_TRIALS
        self.plays = NO_MOVES
        self.opened: Cards = NO_CARDS  # those whose play is open-ended
        self.sale_bonus = 0.0  # what the player's effects add to each sale
        self.best = _NO_PLAN


@final
class Planner:
    """It is given only concealed states, so it cannot see a hidden card."""

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        self.dice = Dice(0)
        self.seat: i64 = 0
        self.judge: Final = Judge(worth, weights)
        self._spare_states: Final[list[GameState]] = []
        self._in_use: i64 = 0
        self._candidates: Final = [_Candidate(each) for each in worth.cards]
        self._asking: Part | None = None  # the effect whose choice is being made
        self._is_sampling = False
        self.all_plans: list[Plan] | None = None  # if a list, each plan tried is added to it

    def begin_game(self, seed: int) -> None:
        self.dice = Dice(seed)
        self._in_use, self._is_sampling = 0, False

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
            self._spare_states.append(state.copy())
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
        return self._best_plan(state, True).score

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
        return self._best_plan(state, False)

    def _best_plan(self, state: GameState, is_nested: bool) -> Plan:
        hand = state.mover.hand
        parity = _PARITY_AT_THE_END if self.judge.is_last_hand(state) else _PARITY_EARLIER
        search = _Search(state, self._in_playing_order(hand), parity, is_nested)
        self._extend(search, state, self._end_turn(search, state, False), 0, False)
        # An effect is used before all the plays, or after them, when the turn is planned again.
        if state.deck.triggers & c.ON_YOUR_TURN and not is_nested:
            for move in usable(state, state.mover):
                plan = self._try_open_ended(search, state, NO_MOVES, move)
                if plan.score == search.best.score and not hand:
                    search.best = plan
        return search.best

    def _in_playing_order(self, hand: Cards) -> list[_Candidate]:
        cards = [self._candidates[card.index] for card in hand]
        count: i64 = len(cards)
        for end in range(count):
            card, place = cards[end], end
            card.is_tried, card.gain = False, 0.0
            while place and cards[place - 1].place_in_turn > card.place_in_turn:
                cards[place] = cards[place - 1]
                place -= 1
            cards[place] = card
        return cards

    def _extend(
        self, search: _Search, state: GameState, score: float, start: i64, owes: bool
    ) -> None:
        """Tries each card from `start` after the plays so far, which `state` has made.

        Each is tried once in a turn, and again only where it might beat the best plan.
        A card is played on credit if sales can pay for it. `owes` says that one has been.
        """
        player = state.players[self.seat]
        count: i64 = len(search.cards)
        for place in range(start, count):
            if search.best.score >= WIN or search.trials_left <= 0:
                return
            candidate = search.cards[place]
            card = candidate.card
            if place > start and candidate is search.cards[place - 1]:
                continue
            if candidate.is_tried and not self._could_beat_best(search, player, score, place):
                continue
            if not count_of(player.hand, card) or (search.opened and count_of(search.opened, card)):
                continue
            for trade_in in card.ways:
                short = _gold_to_raise(state, player, card, trade_in)
                if short != _OUT_OF_REACH:
                    move = candidate.plain[0]
                    if trade_in or card.price.total_units:
                        move = way_to_play(state, player, card, trade_in)
                    # A card may open the way for one that was passed over.
                    after_it = place + 1
                    if candidate.opens_ways:
                        after_it = 0
                    self._try(search, state, score, move, after_it, owes or short > 0)

    def _could_beat_best(self, search: _Search, player: Player, score: float, place: i64) -> bool:
        """Whether this card and those after it would, if each gained what it last did."""
        if self.all_plans is not None:  # then the second best are wanted too
            return True
        hope = score + search.cards[place].gain + search.cards[place].margin
        hope -= 0.5 * self._parity(search, len(player.hand))
        count: i64 = len(search.cards)
        for later in range(place + 1, count):
            if search.cards[later].gain > 0.0:
                hope += search.cards[later].gain
        return hope >= search.best.score

    def _parity(self, search: _Search, in_hand: i64) -> float:
        """What a play from a hand of this size loses only by breaking a sale."""
        return -search.parity if in_hand % self.judge.worth.sale_size else search.parity

    def _try(
        self, search: _Search, state: GameState, before: float, move: Move, start: i64, owes: bool
    ) -> None:
        """The play, and then those that may follow it."""
        search.trials_left -= 1
        trial = self._borrow(state)
        player = trial.players[self.seat]
        in_hand: i64 = len(player.hand)
        flow.make_move(trial, move)
        if trial.choice is not None:
            self._settle(trial, True)
        if trial.stage == c.OVER and not owes:
            self._found(search, Plan(self.judge.score(trial), (*search.plays, move), NO_CARDS))
        elif (
            trial.stage == c.OVER
            or in_hand - 1 != len(player.hand)
            or trial.surprises != state.surprises
        ):
            search.opened += move.cards
            self._try_after_sales(search, state, move, owes)
        else:
            candidate = self._candidates[move.cards[0].index]
            bonus, plays = search.sale_bonus, search.plays
            search.plays = plays + (candidate.plain if move is candidate.plain[0] else (move,))
            score = self._end_turn(search, trial, owes)
            gain = score - before + self._parity(search, in_hand)
            if gain > _LOST_RACE:
                candidate.is_tried, candidate.gain = True, gain
            if start < len(search.cards) and (gain > _SURE_LOSS or _opens_a_play(state, trial)):
                self._extend(search, trial, score, start, owes)
            search.sale_bonus, search.plays = bonus, plays
        self._give_back()

    def _try_after_sales(self, search: _Search, state: GameState, move: Move, owes: bool) -> None:
        """For a play after which the hand is not known. It is tried once, as early as it can be."""
        root, plays, card = search.root, search.plays, move.cards[0]
        if plays and obstacle(root, root.mover, card, move.trade_in) == PLAYABLE:
            first = way_to_play(root, root.mover, card, move.trade_in)
            self._try_open_ended(search, root, NO_MOVES, first)
            return
        if not owes:
            self._try_open_ended(search, state, plays, move)
            return
        trial, left = self._borrow(root), (*plays, move)
        while trial.stage == c.TURN and trial.mover.hand:
            step = next_move(trial, left, NO_CARDS)
            left = after(left, step)
            if not left and step.kind == c.PLAY:
                self._try_open_ended(search, trial, plays, step)
            if not left or (step.kind != c.PLAY and step.kind != c.SELL):
                break
            flow.make_move(trial, step)
            self._settle(trial, False)
        self._give_back()

    def _try_open_ended(self, search: _Search, state: GameState, plays: Moves, move: Move) -> Plan:
        """The plan stops at this move, since the turn is planned afresh after it."""
        if search.is_nested:
            trial = self._borrow(state)
            flow.make_move(trial, move)
            score = self._finish(trial, NO_MOVES, NO_CARDS)
            self._give_back()
        else:
            score = self._score_of_move(state, move)
        plan = Plan(score, (*plays, move), NO_CARDS)
        plan.is_open = True
        self._found(search, plan)
        return plan

    def _end_turn(self, search: _Search, state: GameState, owes: bool) -> float:
        """Scores the plays so far, with all the spare cards sold or the best of them stowed.

        If that sets effects off, it is played out. Further plays are then judged as if each sale
        brought what these did.
        """
        player = state.players[self.seat]
        score, stows = self.judge.score_of_selling(state, search.sale_bonus), self.judge.stows
        if score != HOPELESS and _has_new_effects(state, player, search.plays):
            sales = (len(player.hand) - len(stows)) // sale_size(state, player)
            # With a debt, the sales really come before some of the plays.
            trial = self._borrow(search.root if owes else state)
            score = self._finish(trial, search.plays if owes else NO_MOVES, stows)
            if sales:
                gain = self.judge.harm(trial) - self.judge.harm(state)
                gain += float(trial.players[self.seat].gold - player.gold)
                search.sale_bonus = gain / float(sales) - 1.0
            self._give_back()
        if score > search.best.score or self.all_plans is not None:
            self._found(search, Plan(score, search.plays, stows))
        return score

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

    def _found(self, search: _Search, plan: Plan) -> None:
        if plan.score > search.best.score:
            search.best = plan
        if self.all_plans is not None and not search.is_nested:
            self.all_plans.append(plan)

    # The auction.

    def gain_from_buying(self, state: GameState, bid: i64) -> float:
        """Against letting the lot go."""
        player, card = state.mover, auction.lot_of(state)
        is_great = self.judge.worth.cards[card.index].gain > _WORTH_STOWING * float(bid)
        if not (is_great or _can_play(state, player, card) or _is_rewarded(state)):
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


def _gold_to_raise(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> i64:
    """By selling other cards, before this one can be played."""
    reason = obstacle(state, player, card, trade_in)
    if reason == PLAYABLE:
        return 0
    if reason == LACKS_GOLD:
        short = gold_due(state, player, card, trade_in) - player.gold
        if short * sale_size(state, player) < len(player.hand):
            return short
    return _OUT_OF_REACH


def _can_play(state: GameState, player: Player, card: CompiledCard) -> bool:
    """At once, or after some sales."""
    return any(_gold_to_raise(state, player, card, way) != _OUT_OF_REACH for way in card.ways)


def _is_rewarded(state: GameState) -> bool:
    """Whether a purchase could be worth making for its own sake."""
    player = state.mover
    if stat(state, player, c.BID_DISCOUNT):
        return True
    if works_in_hold(auction.lot_of(state)):
        return True
    return bool(_triggers(player.aboard) & (c.ON_AUCTION_WON | c.ON_CARD_STOWED))


def _has_new_effects(state: GameState, player: Player, plays: Moves) -> bool:
    """Whether the end of the turn may set off any that it would not have before the last play."""
    if not state.deck.triggers & _AS_A_TURN_ENDS:
        return False
    if _triggers(plays[-1].cards if plays else player.aboard) & _AS_A_TURN_ENDS:
        return True
    return bool(
        state.deck.triggers & _AS_IT_IS_GIVEN_UP and _triggers(player.hand) & _AS_IT_IS_GIVEN_UP
    )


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

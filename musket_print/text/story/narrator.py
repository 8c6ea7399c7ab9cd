"""Tells a game's events in order. To a player, it tells only what that player can see."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from musket_print.deck.phrases import Phrase
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import events as e
from musket_print.engine.view import PlayerView
from musket_print.playtest.log import Asked
from musket_print.text.story.blocks import RoundStage, StoryBlock, StoryHeading, StoryLine
from musket_print.text.story.effects import (
    effect_opening,
    effect_story,
    event_key,
    outcomes_story,
)
from musket_print.text.story.phrasebook import Phrasebook, spaced

_Happening = e.Sold | e.Discarded | e.Stowed | e.Played | e.Converted | e.ResourcesSold | e.Cashed
_Fight = e.Plundered | e.Evaded | e.CalledOff
_Choice = Asked | e.Chose


class Narrator:
    def __init__(self, book: Phrasebook, bots: Sequence[str | None]) -> None:
        self._book, self._bots = book, bots
        self._auction, self._hands = _AuctionNarrator(book, 0), _Hands()
        self._players: Sequence[PlayerView] = ()  # at the last tally
        self._stage: RoundStage = "round"
        self._last_stage: RoundStage = "round"
        self._round = 0
        self._question: Asked | None = None
        self._fired: set[str] = set()
        self._tributes: list[str] = []
        self._has_fought = self._is_paying = self._is_over = False

    def tell(self, events: Sequence[e.Event], *, mid_effect: bool = False) -> list[StoryBlock]:
        """The events after those told so far. With `mid_effect`, they end at a question."""
        blocks: list[StoryBlock] = []
        told_until = 0  # outcomes are told together, ahead of their turn in this loop
        for place, event in enumerate(events):
            if isinstance(event, e.Fired | e.EffectEvent):
                if place >= told_until:
                    blocks += self._auction_heading()
                    words, told_until = self._effect(events, place, mid_effect)
                    blocks.append(self._line(words))
            elif self._is_bidding and isinstance(event, e.Chose | e.Unsold | e.Bought):
                _continue(blocks, self._auction.tell(event), is_quiet=isinstance(event, e.Unsold))
            else:
                blocks += self._opening(event)
                blocks += self._happening(event)
                blocks += self._closing(event, events, place)
            self._follow(event)
        return blocks

    @property
    def _is_bidding(self) -> bool:
        """An effect may ask about a lot before the bids, and may take it away."""
        return self._auction.is_bidding and self._stage == "auction" and self._question is None

    def _follow(self, event: e.Event) -> None:
        self._question = event if isinstance(event, Asked) else None
        self._hands.follow(event, in_turn=self._stage == "hand")
        if not isinstance(event, _Choice | e.EffectEvent):
            self._is_paying = isinstance(event, e.Played)
        if isinstance(event, e.Fired):
            self._fired.add(event.card)
        elif isinstance(event, e.Tally):
            self._players = event.players

    def _effect(
        self, events: Sequence[e.Event], start: int, mid_effect: bool
    ) -> tuple[Phrase, int]:
        """The sentence, and the place of the first event that it leaves untold."""
        book, first = self._book, events[start]
        end = _end_of_effect(events, start)
        outcomes = [each for each in events[start:end] if isinstance(each, e.EffectEvent)]
        if not isinstance(first, e.Fired):
            return outcomes_story(book, outcomes, paying=self._is_paying), end
        if not outcomes:
            # Cards become tokens to be lost, and the discards are shuffled to be drawn.
            later = _skip(events, end, e.Converted | e.Reshuffled | _Choice)
            goes_on = mid_effect if later == len(events) else _continues(first, events, later)
            ending = _skip(events, end, e.Fired | e.EffectEvent | _Choice)
            if goes_on or any(
                isinstance(each, e.CalledOff) for each in events[ending : ending + 1]
            ):
                return effect_opening(book, first), end
        return effect_story(book, first, outcomes), end

    def _opening(self, event: e.Event) -> Iterator[StoryBlock]:
        book, key = self._book, event_key(event)
        match event:
            case e.Started(seed):
                yield from self._seating(seed)
            case e.RoundBegan(number, lead):
                self._round = number
                yield self._begin("round", book.say(f"{key}.title", number))
                yield StoryLine(book.say(f"{key}.lead", who=book.who(lead)), tone="quiet")
            case e.HandBegan(number, _, size):
                rules = book.deck.rules
                yield self._begin(
                    "hand", book.say(f"{key}.title", number, of=rules.hands_per_round)
                )
                if size < rules.hand_size:
                    yield StoryLine(book.say(f"{key}.short", size))
            case e.ExchangeBegan():
                self._tributes = []
                yield self._begin("exchange", book.say(f"{key}.title"))
                for seat in self._idle_ships():
                    yield StoryLine(book.say(f"{key}.hold_in_use", who=book.who(seat)))
            case e.AuctionBegan(lots):
                self._auction = _AuctionNarrator(book, len(lots))
                if self._stage != "auction":
                    yield self._begin("auction", book.say(f"{key}.title"))
                yield StoryLine(book.say(f"{key}.lots", len(lots)), tone="quiet")
            case e.CombatBegan():
                self._has_fought = False
                yield self._begin("combat", book.say(key))

    def _auction_heading(self) -> Iterator[StoryHeading]:
        """Effects that open the auction come before its first event."""
        if self._stage == "round" and self._last_stage == "exchange":
            yield self._begin("auction", self._book.say("story.event.auction_began.title"))

    def _idle_ships(self) -> list[int]:
        """Those with a card in the hold. None is named once an effect may have excused them."""
        cards = self._book.deck.cards
        met = self._fired.union(*map(_in_play, self._players))
        if any(cards[card].ignores_hold for card in met):
            return []
        seats = enumerate(self._players)
        return [seat for seat, each in seats if each.cards_in_hold and cards[each.ship].has_passive]

    def _happening(self, event: e.Event) -> Iterator[StoryBlock]:
        book = self._book
        if isinstance(event, _Happening):
            # A card bought at auction was seen by all on its way to the hold.
            face_down = self._stage == "hand" and book.you not in (None, event.seat)
            yield self._line(_happening_words(book, event, face_down=face_down))
        elif isinstance(event, _Fight):
            self._has_fought = True
            yield StoryLine(_fight(book, event, self._players))
        match event:
            case e.Reshuffled(cards):
                yield StoryLine(book.say(event_key(event), len(cards)), tone="quiet")
            case e.TurnBegan(seat):
                yield StoryLine(self._turn(seat))
            case e.Chose(seat, action) if action.kind == "pass":
                yield from self._pass(seat)
            case e.TributePaid():
                self._tributes.append(event.attribute)
                yield StoryLine(_tribute(book, event))
            case e.Revealed(card):
                yield StoryLine(self._auction.reveal(card))

    def _pass(self, seat: int) -> Iterator[StoryBlock]:
        book, question = self._book, self._question
        if question is None:
            if self._stage == "exchange":
                yield StoryLine(book.say("story.event.chose.keep", who=book.who(seat)))
        # The card may be one that its owner has sold or discarded face down.
        elif question.about == "use" and question.card and book.you in (None, seat):
            is_ship = question.card in book.ships
            key = f"story.event.asked.declined.{'ship' if is_ship else 'card'}"
            yield from self._auction_heading()
            yield self._line(book.say(key, who=book.who(seat), card=book.card(question.card)))

    def _closing(
        self, event: e.Event, events: Sequence[e.Event], place: int
    ) -> Iterator[StoryBlock]:
        book = self._book
        match event:
            case e.Won(seat):
                self._is_over = True
                after = [each for each in events[place : place + 2] if isinstance(each, e.Tally)]
                yield from self._win(seat, after[0].players if after else self._players)
            case e.CutOff(rounds):
                yield StoryLine(book.say(event_key(event), rounds), 0, "loud")
            # A game that ends at a tally is tallied twice.
            case e.Tally(players) if self._stage != "round" or not self._round:
                if not self._is_over:
                    yield from (StoryLine(note, tone="quiet") for note in self._notes(players))
                self._last_stage, self._stage = self._stage, "round"
                yield book.standings(players)

    def _win(self, seat: int, players: Sequence[PlayerView]) -> Iterator[StoryLine]:
        book, goal = self._book, self._book.deck.rules.winning_gold
        # An effect may have lowered the winner's goal.
        gold = book.gold(min(goal, players[seat].gold) if players else goal)
        words = book.say("story.event.won", who=book.who(seat), gold=gold, round=self._round)
        yield StoryLine(words, 0, "loud")
        if sum(player.gold >= goal for player in players) > 1:
            yield StoryLine(book.say("story.tie_break"), 0)

    def _notes(self, players: Sequence[PlayerView]) -> Iterator[Phrase]:
        """What did not happen in the phase that ends."""
        book, key = self._book, "story.event.tally"
        if self._stage == "exchange":
            unpaid: dict[str, list[Phrase]] = defaultdict(list)
            for attribute in (each for each in ATTRIBUTES if each not in self._tributes):
                levels = [getattr(player, attribute) for player in players]
                cause = "no_tribute" if levels.count(max(levels)) > 1 else "tribute_stopped"
                unpaid[cause].append(book.term(attribute))
            for cause, terms in unpaid.items():
                yield book.say(f"{key}.{cause}", attributes=book.join(terms))
        elif self._stage == "combat" and not self._has_fought:
            are_level = len({player.attack for player in players}) == 1
            yield book.say(f"{key}.{'no_fights' if are_level else 'fights_stopped'}")

    def _seating(self, seed: int) -> Iterator[StoryLine]:
        book, deck, key = self._book, self._book.deck, "story.event.started"
        title = " · ".join(filter(None, [f"{deck.title} {deck.version}", deck.variant]))
        yield StoryLine(
            book.say(f"{key}.title", len(self._bots), title=title, seed=seed), 0, "loud"
        )
        for seat, bot in enumerate(self._bots):
            sitter = "bot" if bot else "you" if seat == book.you else "person"
            who = book.who(seat)
            yield StoryLine(book.say(f"{key}.{sitter}", seat=seat + 1, who=who, bot=bot or ""))
        yield StoryLine(book.say(f"{key}.goal", gold=book.gold(deck.rules.winning_gold)))

    def _turn(self, seat: int) -> Phrase:
        book, key = self._book, "story.event.turn_began"
        sentences = [book.say(f"{key}.turn", who=book.who(seat))]
        # A player is shown their own cards when asked what to do with them.
        if book.you is None:
            hand, hold = (self._hands.cards[seat, place] for place in ("hand", "hold"))
            as_dealt = hand == self._hands.dealt.get(seat)
            lists = {"story.event.dealt" if as_dealt else f"{key}.hand": hand, f"{key}.hold": hold}
            for wording, cards in lists.items():
                if names := book.cards(cards.elements(), as_list=True):
                    sentences.append(book.say(wording, cards=names))
        return spaced(sentences)

    def _begin(self, stage: RoundStage, title: Phrase) -> StoryHeading:
        self._stage = stage
        return StoryHeading(stage, title)

    def _line(self, words: Phrase) -> StoryLine:
        return StoryLine(words, 1 if self._stage in ("exchange", "combat") else 2)


class _Hands:
    """Each seat's hand and hold, followed from the events, for a replay to show."""

    def __init__(self) -> None:
        self.cards: defaultdict[tuple[int | None, str], Counter[str]] = defaultdict(Counter)
        self.dealt: dict[int, Counter[str]] = {}
        self._asked = ""  # what the latest choice was about

    def follow(self, event: e.Event, *, in_turn: bool) -> None:
        held, asked = self.cards, self._asked
        in_turn = in_turn and asked != "recover"
        if not isinstance(event, e.Chose | e.PutAway):
            self._asked = event.about if isinstance(event, Asked) else ""
        match event:
            case e.Dealt(seat, cards):
                held[seat, "hand"], self.dealt[seat] = Counter(cards), Counter(cards)
            case e.TurnBegan(seat):
                held[seat, "hand"] += held.pop((seat, "hold"), Counter())
            case e.Sold(seat, cards):
                held[seat, "hand"] -= Counter(cards)
            case e.Played(seat, card) if asked == "play_card":
                held[seat, "hand" if held[seat, "hand"][card] else "hold"] -= Counter([card])
            case e.Played(seat, card) | e.Discarded(seat, card) | e.Stowed(seat, card) if in_turn:
                held[seat, "hand"] -= Counter([card])
            case e.Moved(card, owner, place, receiver, to):
                held[owner, place] -= Counter([card])
                held[receiver, to][card] += 1
            case e.Swapped(seat, rival, place):
                held[seat, place], held[rival, place] = held[rival, place], held[seat, place]
        if isinstance(event, e.Stowed):
            held[event.seat, "hold"][event.card] += 1


class _AuctionNarrator:
    """Tells an auction, a card at a time."""

    def __init__(self, book: Phrasebook, total: int) -> None:
        self._book, self._total = book, total
        self._number = 0
        self.is_bidding = self._has_bid = False
        # Passes are told once someone bids: a card that nobody wants takes a few words.
        self._passed: list[int] = []

    def reveal(self, card: str) -> Phrase:
        self._number += 1
        self.is_bidding, self._has_bid, self._passed = True, False, []
        name = self._book.card_name(card)
        return self._book.say("story.event.revealed", self._number, total=self._total, card=name)

    def tell(self, event: e.Chose | e.Unsold | e.Bought) -> Phrase:
        book = self._book
        self.is_bidding = isinstance(event, e.Chose)
        match event:
            case e.Unsold(card):
                is_barred = book.deck.cards[card].type == "catch" and not self._passed
                return book.say(f"story.event.unsold.{'catch' if is_barred else 'no_bids'}")
            case e.Bought(seat, _, gold):
                return book.say("story.event.bought", who=book.who(seat), gold=book.gold(gold))
            case e.Chose(seat, action) if action.kind == "bid":
                self._has_bid = True
                bid = book.say("story.event.chose.bid", who=book.who(seat), gold=action.gold)
                return spaced([self._passes(), bid])
            case e.Chose(seat, action) if action.kind == "pass":
                self._passed.append(seat)
                return self._passes() if self._has_bid else ()
        return ()

    def _passes(self) -> Phrase:
        seats, self._passed = self._passed, []
        names = self._book.join(map(self._book.who, seats))
        return self._book.say("story.event.chose.pass", len(seats), who=names) if seats else ()


def _end_of_effect(events: Sequence[e.Event], start: int) -> int:
    """The place of the first event that is neither the doing of the same effect nor a choice."""
    end, source = _skip(events, start + 1, e.EffectEvent | _Choice), _source_of(events[start])
    for place in range(start + 1, end):
        # An effect that this one interrupted goes on from there.
        if _source_of(events[place]) not in (None, source):
            return place
    return end


def _source_of(event: e.Event) -> tuple[int, str] | None:
    if isinstance(event, e.Fired):
        return event.seat, event.card
    cause = event.cause if isinstance(event, e.EffectEvent) else None
    return cause and (cause.seat, cause.card)


def _continues(fired: e.Fired, events: Sequence[e.Event], place: int) -> bool:
    """Whether this event is still the doing of an effect that has done nothing else."""
    event, before = events[place], events[place - 1]
    if isinstance(event, e.EffectEvent):
        return _source_of(event) in (None, _source_of(fired))
    is_answer = isinstance(before, e.Chose) and isinstance(events[place - 2], Asked)
    return isinstance(event, e.Cashed) or (isinstance(event, e.Played) and is_answer)


def _skip(events: Sequence[e.Event], place: int, kinds: Any) -> int:
    """The place of the first event from there on that is of none of these kinds."""
    while place < len(events) and isinstance(events[place], kinds):
        place += 1
    return place


def _continue(blocks: list[StoryBlock], words: Phrase, *, is_quiet: bool) -> None:
    """Adds to the line about the card on offer, if it has not been shown yet."""
    if not words:
        return
    last = blocks[-1] if blocks else None
    if isinstance(last, StoryLine):
        tone = "quiet" if is_quiet else last.tone
        blocks[-1] = replace(last, words=spaced([last.words, words]), tone=tone)
    else:
        blocks.append(StoryLine(words, 2))


def _in_play(player: PlayerView) -> tuple[str, ...]:
    return player.ship, *player.aboard, *player.resources, *player.catches


def _happening_words(book: Phrasebook, event: _Happening, *, face_down: bool) -> Phrase:
    """With `face_down`, a card that is sold, discarded or stowed goes unnamed."""
    key, who = event_key(event), book.who(event.seat)
    side = "face_down" if face_down else "named"
    match event:
        case e.Played():
            return _played(book, event)
        case e.Sold(_, cards, gold):
            sold = () if face_down else book.cards(cards)
            return book.say(f"{key}.{side}", len(cards), who=who, cards=sold, gold=book.gold(gold))
        case e.Discarded(_, card) | e.Stowed(_, card):
            return book.say(f"{key}.{side}", who=who, card=() if face_down else book.card(card))
        case e.Converted(_, card, tokens):
            # Wild units are told afterwards, as their owner chooses them.
            key = key if tokens else "story.event.converted_wild"
            return book.say(key, who=who, card=book.card(card), tokens=book.tokens(tokens))
        case e.ResourcesSold(_, tokens, gold):
            return book.say(key, who=who, tokens=book.tokens(tokens), gold=book.gold(gold))
        case e.Cashed(_, card, gold):
            return book.say(key, who=who, card=book.card(card), gold=book.gold(gold))


def _played(book: Phrasebook, event: e.Played) -> Phrase:
    key, kind = event_key(event), book.deck.cards[event.card].type
    gold = book.gold(event.gold) if event.gold else ()
    price = book.join(filter(None, [gold, book.cards(event.cards), book.tokens(event.tokens)]))
    # Most resources and catches are free, and their usual wording has no place for a price.
    wording = f"{kind}_paid" if price and kind in ("resource", "catch") else kind
    sentence = book.say(
        f"{key}.{'upgrade' if kind == 'ship' else wording}",
        who=book.who(event.seat),
        card=book.card(event.card),
        traded=book.clause(f"{key}.traded", card=book.card(event.traded)) if event.traded else (),
        paying=book.clause(f"{key}.paying", price=price) if price else (),
    )
    change = book.say(f"{key}.change", tokens=book.tokens(event.change)) if event.change else ()
    return spaced([sentence, change])


def _tribute(book: Phrasebook, event: e.TributePaid) -> Phrase:
    assert event.why is not None  # the engine gives one, and so does the reader of old logs
    level, best_rival = event.why
    return book.say(
        "story.event.tribute_paid" if level > best_rival else "story.event.tribute_on_tie",
        who=book.who(event.seat),
        gold=book.gold(event.gold),
        attribute=book.term(event.attribute),
        level=level,
        next=best_rival,
    )


def _fight(book: Phrasebook, event: _Fight, players: Sequence[PlayerView]) -> Phrase:
    key, who, rival = event_key(event), book.who(event.attacker), book.who(event.defender)
    if isinstance(event, e.CalledOff):
        return book.say(key, who=who, rival=rival)
    assert event.why is not None  # as for a tribute
    if isinstance(event, e.Evaded):
        pursuit, escape, factor = event.why
        return book.say(key, who=who, rival=rival, level=pursuit, rival_level=escape, factor=factor)
    why = event.why
    sentences = [
        book.say(
            f"{key}.{'some' if event.gold else 'nothing'}",
            who=who,
            rival=rival,
            level=why.offence,
            rival_level=why.defence,
            gold=book.gold(event.gold),
        )
    ]
    attacker, defender = (
        _in_play(players[seat]) if players else () for seat in (event.attacker, event.defender)
    )
    cards = book.deck.cards
    sentences.append(
        _share(book, "more", why.more, [(c, cards[c].plunder_taken) for c in attacker])
    )
    if why.capped and not why.short:
        sentences.append(book.say(f"{key}.most", most=why.most))
    guards = [(card, cards[card].plunder_suffered) for card in defender]
    sentences.append(_share(book, "less", why.less, guards))
    if why.short:
        ending = "emptied" if why.within_reach else "penniless"
        sentences.append(book.say(f"{key}.{ending}", rival=rival))
    return spaced(sentences)


def _share(book: Phrasebook, side: str, amount: int, shares: list[tuple[str, int]]) -> Phrase:
    """What effects did to a plunder. It names the cards in play if they account for all of it."""
    key = "story.event.plundered"
    if amount > 0 and amount == sum(share for _card, share in shares):
        cards = book.cards(card for card, share in shares if share)
        return book.say(f"{key}.{side}", amount, cards=cards)
    rises = (amount > 0) == (side == "more")
    return book.say(f"{key}.{'raised' if rises else 'lowered'}", abs(amount)) if amount else ()

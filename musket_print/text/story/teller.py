"""Tells a game's events in order. To a player, it tells only what that player can see."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import events as e
from musket_print.text.phrases import Phrase
from musket_print.text.story.blocks import Block, Heading, Line, Stage
from musket_print.text.story.lots import Lots
from musket_print.text.story.moves import Move, Outcome, key_of, move_sentence, passive_story
from musket_print.text.story.reasons import Reasons
from musket_print.text.story.voice import Voice


class Teller:
    def __init__(self, voice: Voice, bots: Sequence[str | None]) -> None:
        self._voice, self._bots = voice, bots
        self._reasons, self._lots = Reasons(voice), Lots(voice, 0)
        self._stage: Stage = "round"
        self._round = 0
        self._dealt: dict[int, tuple[str, ...]] = {}
        self._holds: dict[int, list[str]] = {}
        self._tributes: list[str] = []
        self._has_fought = False

    def tell(self, events: Sequence[e.Event]) -> list[Block]:
        """The events that follow those told so far. A passive must come with its outcomes."""
        blocks: list[Block] = []
        for place, event in enumerate(events):
            if isinstance(event, e.Fired):
                later = (events[each] for each in range(place + 1, len(events)))
                following = takewhile(lambda each: isinstance(each, Outcome), later)
                outcomes = [each for each in following if isinstance(each, Outcome)]
                blocks.append(self._line(passive_story(self._voice, event, outcomes)))
            elif self._stage == "auction" and isinstance(event, e.Chose | e.Unsold | e.Bought):
                _continue(blocks, self._lots.tell(event), is_quiet=isinstance(event, e.Unsold))
            else:
                blocks += self._opening(event)
                blocks += self._happening(event)
                blocks += self._closing(event)
            self._reasons.follow(event)
        return blocks

    def _opening(self, event: e.Event) -> Iterator[Block]:
        voice, key = self._voice, key_of(event)
        match event:
            case e.Started(seed):
                yield from self._seating(seed)
            case e.RoundBegan(number, lead):
                self._round = number
                yield self._begin("round", voice.say(f"{key}.title", number))
                yield Line(voice.say(f"{key}.lead", who=voice.who(lead)), tone="quiet")
            case e.HandBegan(number, _, size):
                rules = voice.deck.rules
                yield self._begin(
                    "hand", voice.say(f"{key}.title", number, of=rules.hands_per_round)
                )
                if size < rules.hand_size:
                    yield Line(voice.say(f"{key}.short", size))
            case e.ExchangeBegan():
                self._tributes = []
                yield self._begin("exchange", voice.say(f"{key}.title"))
                for seat, player in enumerate(self._reasons.players):
                    if player.cards_in_hold and voice.deck.cards[player.ship].has_passive:
                        yield Line(voice.say(f"{key}.hold_in_use", who=voice.who(seat)))
            case e.AuctionBegan(lots):
                self._lots = Lots(voice, len(lots))
                yield self._begin("auction", voice.say(f"{key}.title"))
                yield Line(voice.say(f"{key}.lots", len(lots)), tone="quiet")
            case e.CombatBegan():
                self._has_fought = False
                yield self._begin("combat", voice.say(key))

    def _happening(self, event: e.Event) -> Iterator[Block]:
        voice = self._voice
        if isinstance(event, Move):
            # A card bought at auction was seen by all on its way to the hold.
            face_down = self._stage == "hand" and self._is_hidden(event.seat)
            yield self._line(move_sentence(voice, event, face_down=face_down))
        match event:
            case e.Reshuffled(cards):
                yield Line(voice.say(key_of(event), len(cards)), tone="quiet")
            case e.Dealt(seat, cards):
                self._dealt[seat] = cards
            case e.Stowed(seat, card):
                self._holds.setdefault(seat, []).append(card)
            case e.TurnBegan(seat):
                yield Line(self._turn(seat))
            case e.Chose(seat, action) if action.kind == "pass":
                yield Line(voice.say("story.event.chose.keep", who=voice.who(seat)))
            case e.TributePaid():
                self._tributes.append(event.attribute)
                yield Line(self._reasons.tribute(event))
            case e.Revealed(card):
                yield Line(self._lots.reveal(card))
            case e.Evaded():
                self._has_fought = True
                yield Line(self._reasons.evasion(event))
            case e.Plundered():
                self._has_fought = True
                yield Line(self._reasons.plunder(event))

    def _closing(self, event: e.Event) -> Iterator[Block]:
        voice, key = self._voice, key_of(event)
        match event:
            case e.Won(seat):
                goal = voice.gold(voice.deck.rules.winning_gold)
                words = voice.say(key, who=voice.who(seat), gold=goal, round=self._round)
                yield Line(words, 0, "loud")
                purses = [player.gold for player in self._reasons.players]
                if sum(gold >= voice.deck.rules.winning_gold for gold in purses) > 1:
                    yield Line(voice.say("story.tie_break"), 0)
            case e.CutOff(rounds):
                yield Line(voice.say(key, rounds), 0, "loud")
            # A game that ends at a tally is tallied twice.
            case e.Tally(players) if self._stage != "round" or not self._round:
                tied = [each for each in ATTRIBUTES if each not in self._tributes]
                if self._stage == "exchange" and tied:
                    terms = voice.join(map(voice.term, tied))
                    yield Line(voice.say(f"{key}.no_tribute", attributes=terms), tone="quiet")
                elif self._stage == "combat" and not self._has_fought:
                    yield Line(voice.say(f"{key}.no_fights"), tone="quiet")
                self._stage = "round"
                yield voice.standings(players)

    def _seating(self, seed: int) -> Iterator[Line]:
        voice, deck = self._voice, self._voice.deck
        title = " · ".join(filter(None, [f"{deck.title} {deck.version}", deck.variant]))
        goal = voice.gold(deck.rules.winning_gold)
        key = "story.event.started"
        yield Line(voice.say(f"{key}.title", len(self._bots), title=title, seed=seed), 0, "loud")
        for seat, bot in enumerate(self._bots):
            sitter = "bot" if bot else "you" if seat == voice.you else "person"
            yield Line(voice.say(f"{key}.{sitter}", seat=seat, who=voice.who(seat), bot=bot or ""))
        yield Line(voice.say(f"{key}.goal", gold=goal))

    def _turn(self, seat: int) -> Phrase:
        voice = self._voice
        words = voice.say("story.event.turn_began.turn", who=voice.who(seat))
        dealt, hold = self._dealt.pop(seat, ()), self._holds.pop(seat, [])
        # A player is shown their own cards when asked what to do with them.
        if voice.you is not None:
            return words
        if dealt:
            words += (" ", *voice.say("story.event.dealt", cards=voice.cards(dealt)))
        if hold:
            words += (" ", *voice.say("story.event.turn_began.hold", cards=voice.cards(hold)))
        return words

    def _begin(self, stage: Stage, title: Phrase) -> Heading:
        self._stage = stage
        return Heading(stage, title)

    def _line(self, words: Phrase) -> Line:
        return Line(words, 1 if self._stage == "exchange" else 2)

    def _is_hidden(self, seat: int) -> bool:
        return self._voice.you not in (None, seat)


def _continue(blocks: list[Block], words: Phrase, *, is_quiet: bool) -> None:
    """Adds to the line about the card on offer, if it has not been shown yet."""
    if not words:
        return
    last = blocks[-1] if blocks else None
    if isinstance(last, Line):
        tone = "quiet" if is_quiet else last.tone
        blocks[-1] = replace(last, words=(*last.words, " ", *words), tone=tone)
    else:
        blocks.append(Line(words, 2))

"""Tells an auction, a card at a time."""

from musket_print.engine import events as e
from musket_print.text.phrases import Phrase
from musket_print.text.story.voice import Voice


class Lots:
    def __init__(self, voice: Voice, total: int) -> None:
        self._voice, self._total = voice, total
        self._number = 0
        self._has_bid = False
        # Passes are told once someone bids: a card that nobody wants takes a few words.
        self._passed: list[int] = []

    def reveal(self, card: str) -> Phrase:
        self._number += 1
        self._has_bid, self._passed = False, []
        name = self._voice.card(card)
        return self._voice.say("story.event.revealed", self._number, total=self._total, card=name)

    def tell(self, event: e.Chose | e.Unsold | e.Bought) -> Phrase:
        voice = self._voice
        match event:
            case e.Unsold(card):
                why = "catch" if voice.deck.cards[card].type == "catch" else "no_bids"
                return voice.say(f"story.event.unsold.{why}")
            case e.Bought(seat, _, gold):
                return voice.say("story.event.bought", who=voice.who(seat), gold=voice.gold(gold))
            case e.Chose(seat, action) if action.kind == "bid":
                self._has_bid = True
                passes = self._passes()
                bid = voice.say("story.event.chose.bid", who=voice.who(seat), gold=action.gold)
                return (*passes, " ", *bid) if passes else bid
            case e.Chose(seat, action) if action.kind == "pass":
                self._passed.append(seat)
                return self._passes() if self._has_bid else ()
        return ()

    def _passes(self) -> Phrase:
        seats, self._passed = self._passed, []
        names = self._voice.join(map(self._voice.who, seats))
        return self._voice.say("story.event.chose.pass", len(seats), who=names) if seats else ()

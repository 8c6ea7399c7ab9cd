"""Follows gold and levels from one tally to the next, to say why a tribute or a fight went so."""

from collections.abc import Iterator

from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine import events as e
from musket_print.engine.view import PlayerView
from musket_print.text.phrases import Phrase
from musket_print.text.story.voice import Voice


class Reasons:
    """No card is played between a tally and a tribute or a fight: only passives and gold count."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self.players = [PlayerView(ship, 0, 0, 0, 0, (), (), (), (), 0, 0) for ship in voice.ships]

    def follow(self, event: e.Event) -> None:
        match event:
            case e.Tally(players):
                self.players = list(players)
            case e.Boosted(seat, key, amount) | e.Gained(seat, key, amount):
                self._add(seat, key, amount)
            case e.Lost(seat, key, amount):
                self._add(seat, key, -amount)
            case e.Plundered(attacker, defender, gold):
                self._add(attacker, GOLD, gold)
                self._add(defender, GOLD, -gold)

    def tribute(self, event: e.TributePaid) -> Phrase:
        voice = self._voice
        levels = [getattr(player, event.attribute) for player in self.players]
        return voice.say(
            "story.event.tribute_paid",
            who=voice.who(event.seat),
            gold=voice.gold(event.gold),
            attribute=voice.term(event.attribute),
            level=levels.pop(event.seat),
            next=max(levels),
        )

    def evasion(self, event: e.Evaded) -> Phrase:
        voice = self._voice
        return voice.say(
            "story.event.evaded",
            who=voice.who(event.attacker),
            rival=voice.who(event.defender),
            level=self.players[event.attacker].navigation,
            rival_level=self.players[event.defender].navigation,
            factor=voice.deck.rules.evasion_factor,
        )

    def plunder(self, event: e.Plundered) -> Phrase:
        voice = self._voice
        sentence = voice.say(
            f"story.event.plundered.{'some' if event.gold else 'nothing'}",
            who=voice.who(event.attacker),
            rival=voice.who(event.defender),
            level=self.players[event.attacker].attack,
            rival_level=self.players[event.defender].attack,
            gold=voice.gold(event.gold),
        )
        for note in self._plunder_notes(event):
            sentence += (" ", *note)
        return sentence

    def _plunder_notes(self, event: e.Plundered) -> Iterator[Phrase]:
        voice, cards = self._voice, self._voice.deck.cards
        attacker, defender = self.players[event.attacker], self.players[event.defender]
        demanded = attacker.attack - defender.attack
        if helpers := [card for card in attacker.aboard if cards[card].plunder_taken]:
            more = sum(cards[card].plunder_taken for card in helpers)
            demanded += more
            yield voice.say("story.event.plundered.more", more, cards=voice.cards(helpers))
        if demanded > (most := voice.deck.rules.max_plunder):
            demanded = most
            yield voice.say("story.event.plundered.most", most=most)
        if guards := [card for card in defender.aboard if cards[card].plunder_suffered]:
            less = sum(cards[card].plunder_suffered for card in guards)
            demanded -= less
            yield voice.say("story.event.plundered.less", less, cards=voice.cards(guards))
        if demanded > defender.gold:
            key = "story.event.plundered." + ("emptied" if defender.gold else "penniless")
            yield voice.say(key, rival=voice.who(event.defender))

    def _add(self, seat: int, key: str, amount: int) -> None:
        if key in (GOLD, *ATTRIBUTES):
            player = self.players[seat]
            self.players[seat] = player._replace(**{key: getattr(player, key) + amount})

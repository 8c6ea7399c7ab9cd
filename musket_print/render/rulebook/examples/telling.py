"""Tells a scene from its events, as numbered steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import events as e
from musket_print.render.rulebook.examples.scene import Scene
from musket_print.render.rulebook.examples.voice import Voice
from musket_print.text.phrases import Phrase

# What starts a new step of each example.
_STEPS = {
    "hand": (e.Played, e.Sold, e.Stowed, e.Discarded),
    "exchange": (e.ExchangeBegan, e.Converted, e.ResourcesSold, e.Cashed, e.TributePaid),
    "auction": (e.Revealed,),
    "combat": (e.Plundered, e.Evaded),
}


class Teller:
    def __init__(self, voice: Voice, scene: Scene) -> None:
        self._voice, self._scene = voice, scene
        self._levels = [{name: getattr(view, name) for name in ATTRIBUTES} for view in scene.before]
        self._bid: int | None = None

    def opening(self) -> Phrase:
        voice, scene = self._voice, self._scene
        held = scene.seats[0].hold if scene.kind == "hand" else ()
        values = {
            "order": voice.join(map(voice.name, scene.order)),
            "hold": voice.cards(*held),
            "rival": voice.name(1),
            "third": voice.name(2),
        }
        return voice.say(f"opening.{scene.kind}{'_with_hold' if held else ''}", 0, values)

    def steps(self) -> list[Phrase]:
        kind = self._scene.kind
        steps: list[Phrase] = []
        begun: type[e.Event] | None = None
        for _, alike in groupby(self._scene.events, _told_together):
            events = list(alike)
            # Each step of the exchange is one step of its example, whoever acts in it.
            starts = isinstance(events[0], _STEPS[kind])
            if starts and (kind != "exchange" or type(events[0]) is not begun):
                steps.append(())
                begun = type(events[0])
            for sentence in self._tell(events):
                steps[-1] += (" ", *sentence)
        return [step[1:] for step in steps if step]

    def closing(self) -> Phrase:
        voice, scene = self._voice, self._scene
        purses = (
            voice.say("purse", seat, {"gold": voice.gold(scene.after[seat].gold)})
            for seat in range(len(scene.seats))
        )
        return voice.say("closing", 0, {"purses": voice.join(purses)})

    def _tell(self, events: Sequence[e.Event]) -> Iterator[Phrase]:
        voice = self._voice
        match event := events[0]:
            case e.Played():
                yield from self._played(event)
            case e.Plundered() | e.Evaded():
                yield from self._fight(event)
            case e.Revealed() | e.Chose() | e.Unsold() | e.Bought():
                yield from self._bidding(event)
            case e.Gained() | e.Lost():
                goods: Counter[str] = Counter()
                for each in events:
                    if isinstance(each, e.Gained | e.Lost):
                        goods[each.good] += each.amount
                key = "gained" if isinstance(event, e.Gained) else "lost"
                yield voice.say(key, event.seat, {"amounts": voice.amounts(goods)})
            case e.Boosted(seat, attribute, amount):
                self._levels[seat][attribute] += amount
                yield voice.say("boosted", seat, {"amounts": voice.amounts({attribute: amount})})
            case e.Sold(seat, cards, gold):
                yield voice.say(
                    "sold", seat, {"goods": voice.cards(*cards), "gold": voice.gold(gold)}
                )
            case e.Stowed(seat, card) | e.Discarded(seat, card) | e.Fired(seat, card):
                yield voice.say(type(event).__name__.lower(), seat, {"card": voice.cards(card)})
            case e.Won(seat):
                yield voice.say("won", seat)
            case _ if self._scene.kind == "exchange":
                yield from self._exchange(event)

    def _played(self, event: e.Played) -> Iterator[Phrase]:
        voice, seat = self._voice, event.seat
        card = voice.deck.card[event.card]
        paid = [voice.cards(each) for each in event.cards]
        paid += [voice.tokens(event.tokens)] if event.tokens else []
        paid += [voice.gold(event.gold)] if event.gold else []
        values = {"card": voice.cards(card.id), "paid": voice.join(paid)}
        if card.type == "catch" and card.needs:
            yield voice.say("played.catch", seat, values | {"needs": voice.levels(card.needs)})
        else:
            key = "paying" if paid else "resource" if card.type == "resource" else "free"
            yield voice.say(f"played.{key}", seat, values)
        if card.type in ("upgrade", "crew") and card.gives:
            yield voice.say("played.gives", seat, {"amounts": voice.amounts(card.gives)})
        if event.change:
            yield voice.say("played.change", seat, {"tokens": voice.tokens(event.change)})

    def _exchange(self, event: e.Event) -> Iterator[Phrase]:
        voice = self._voice
        match event:
            case e.ExchangeBegan():
                for seat, view in enumerate(self._scene.before):
                    if view.cards_in_hold and voice.deck.ship[view.ship].passive:
                        yield voice.say("ship_idle", seat, {"card": voice.cards(view.ship)})
            case e.Converted(seat, card, tokens):
                values = {"card": voice.cards(card), "tokens": voice.tokens(tokens)}
                yield voice.say("converted", seat, values)
            case e.ResourcesSold(seat, tokens, gold):
                values = {"goods": voice.tokens(tokens), "gold": voice.gold(gold)}
                yield voice.say("sold", seat, values)
            case e.Cashed(seat, card, gold):
                yield voice.say(
                    "cashed", seat, {"card": voice.cards(card), "gold": voice.gold(gold)}
                )
            case e.TributePaid(seat, attribute, gold) if gold:
                values = {"attribute": voice.terms([attribute]), "gold": voice.gold(gold)}
                yield voice.say("tribute", seat, values)
                paid = [each for each in self._scene.events if isinstance(each, e.TributePaid)]
                tied = [name for name in ATTRIBUTES if all(each.attribute != name for each in paid)]
                if tied and event is paid[-1]:
                    yield voice.say("tribute_tied", seat, {"attributes": voice.terms(tied)})

    def _bidding(self, event: e.Revealed | e.Chose | e.Unsold | e.Bought) -> Iterator[Phrase]:
        voice = self._voice
        match event:
            case e.Revealed(card):
                self._bid = None
                yield voice.say("revealed", 0, {"card": voice.cards(card)})
            case e.Unsold(card):
                catch = voice.deck.card[card].type == "catch"
                yield voice.say("unsold_catch" if catch else "unsold", 0)
            case e.Bought(seat, _, gold):
                yield voice.say("bought", seat, {"gold": voice.gold(gold)})
            case e.Chose(seat, action) if action.kind == "bid":
                key = "matches" if action.gold == self._bid else "bids"
                self._bid = action.gold
                yield voice.say(key, seat, {"bid": (str(action.gold),)})
            case e.Chose(seat, action) if action.kind == "pass" and self._scene.kind == "auction":
                yield voice.say("passes", seat)

    def _fight(self, event: e.Plundered | e.Evaded) -> Iterator[Phrase]:
        voice, rules = self._voice, self._voice.deck.rules
        mine, theirs = self._levels[event.attacker], self._levels[event.defender]
        advantage = mine["attack"] - theirs["attack"]
        numbers = {
            "attack": mine["attack"],
            "defence": theirs["attack"],
            "advantage": advantage,
            "speed": mine["navigation"],
            "escape": theirs["navigation"],
            "factor": rules.evasion_factor,
        }
        values: dict[str, Phrase] = {name: (str(number),) for name, number in numbers.items()}
        values["rival"] = voice.name(event.defender)
        keys = ["attacks"]
        if isinstance(event, e.Evaded):
            keys.append("evades")
        else:
            values["gold"] = voice.gold(event.gold)
            if theirs["navigation"] == rules.evasion_factor * mine["navigation"] > 0:
                keys.append("just_fails_to_evade")
            capped = event.gold == rules.max_plunder < advantage
            keys.append("plunders" if event.gold == advantage else "capped" if capped else "other")
        for key in keys:
            yield voice.say(f"fight.{key}", event.attacker, values)


def _told_together(event: e.Event) -> object:
    """What one passive gives a player, or costs them, makes one sentence."""
    return (type(event), event.seat) if isinstance(event, e.Gained | e.Lost) else id(event)

"""Tells a scene from its events, as numbered steps."""

from collections import Counter
from collections.abc import Iterable, Iterator

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine import events as e
from musket_print.render.rulebook.examples.scene import Scene
from musket_print.text.amounts import amounts_phrase, levels_phrase, term, words_in
from musket_print.text.locale import Locale
from musket_print.text.phrases import Phrase, Strong, fill, join

# What starts a new step of each example.
_STEPS = {
    "hand": (e.Played, e.Sold, e.Stowed, e.Discarded),
    "exchange": (e.ExchangeBegan, e.Converted, e.ResourcesSold, e.Cashed, e.TributePaid),
    "auction": (e.Revealed,),
    "combat": (e.Plundered, e.Evaded),
}


def player_name(locale: Locale, seat: int) -> str:
    return locale.text(f"rulebook.player.{seat + 1}")


class Teller:
    def __init__(self, deck: Deck, locale: Locale, scene: Scene) -> None:
        self._deck, self._locale, self._scene = deck, locale, scene
        self._levels = [{name: getattr(view, name) for name in ATTRIBUTES} for view in scene.before]
        self._bid: int | None = None

    def opening(self) -> Phrase:
        scene = self._scene
        seats = range(len(scene.seats))
        order = sorted(seats, key=lambda seat: -scene.before[seat].navigation)
        names = join(self._locale, map(self._name, order))
        held = scene.kind == "hand" and scene.seats[0].hold
        key = f"opening.{scene.kind}{'_with_hold' if held else ''}"
        hold = self._cards(scene.seats[0].hold)
        return self._say(key, 0, order=names, hold=hold, rival=self._name(1), third=self._name(2))

    def steps(self) -> list[Phrase]:
        steps: list[Phrase] = []
        begun: type[e.Event] | None = None
        for event in self._scene.events:
            for number, sentence in enumerate(self._tell(event)):
                one_step = self._scene.kind == "exchange" and type(event) is begun
                starts = isinstance(event, _STEPS[self._scene.kind]) and not (one_step or number)
                if starts or not steps:
                    steps.append(sentence)
                    begun = type(event)
                else:
                    steps[-1] += (" ", *sentence)
        return steps

    def closing(self) -> Phrase:
        purses = (
            self._say("purse", seat, gold=self._goods(GOLD, self._scene.after[seat].gold))
            for seat in range(len(self._scene.seats))
        )
        return self._say("closing", 0, purses=join(self._locale, purses))

    def _tell(self, event: e.Event) -> Iterator[Phrase]:
        match event:
            case e.Played():
                yield from self._played(event)
            case e.Plundered() | e.Evaded():
                yield from self._fight(event)
            case e.Revealed() | e.Chose() | e.Unsold() | e.Bought():
                yield from self._bidding(event)
            case e.Fired() | e.Gained() | e.Lost() | e.Boosted():
                yield self._passive(event)
            case e.Sold(seat, cards, gold):
                yield self._say(
                    "sold", seat, cards=self._cards(cards), gold=self._goods(GOLD, gold)
                )
            case e.Stowed(seat, card) | e.Discarded(seat, card):
                yield self._say(type(event).__name__.lower(), seat, card=self._cards([card]))
            case e.Won(seat):
                yield self._say("won", seat)
            case _:
                yield from self._exchange(event)

    def _played(self, event: e.Played) -> Iterator[Phrase]:
        seat, card = event.seat, self._deck.card[event.card]
        name = self._cards([card.id])
        paid = [self._cards([each]) for each in event.cards]
        paid += [self._tokens(event.tokens)] if event.tokens else []
        paid += [self._goods(GOLD, event.gold)] if event.gold else []
        if card.type == "catch" and card.needs:
            needs = levels_phrase(self._deck, self._locale, card.needs)
            yield self._say("played.catch", seat, card=name, needs=needs)
        elif paid:
            yield self._say("played.paying", seat, card=name, paid=join(self._locale, paid))
        else:
            key = "played.resource" if card.type == "resource" else "played.free"
            yield self._say(key, seat, card=name)
        if event.change:
            yield self._say("played.change", seat, tokens=self._tokens(event.change))
        if card.type in ("upgrade", "crew") and card.gives:
            gives = amounts_phrase(self._deck, self._locale, card.gives)
            yield self._say("played.gives", seat, amounts=gives)

    def _passive(self, event: e.Fired | e.Gained | e.Lost | e.Boosted) -> Phrase:
        if isinstance(event, e.Fired):
            return self._say("fired", event.seat, card=self._cards([event.card]))
        good = event.attribute if isinstance(event, e.Boosted) else event.good
        if isinstance(event, e.Boosted):
            self._levels[event.seat][good] += event.amount
        amounts = self._goods(good, event.amount)
        return self._say(type(event).__name__.lower(), event.seat, amounts=amounts)

    def _exchange(self, event: e.Event) -> Iterator[Phrase]:
        match event:
            case e.ExchangeBegan():
                for seat, view in enumerate(self._scene.before):
                    if view.cards_in_hold and self._deck.ship[view.ship].passive:
                        yield self._say("ship_idle", seat, card=self._cards([view.ship]))
            case e.Converted(seat, card, tokens):
                name = self._cards([card])
                yield self._say("converted", seat, card=name, tokens=self._tokens(tokens))
            case e.ResourcesSold(seat, tokens, gold):
                price = self._goods(GOLD, gold)
                yield self._say("sold", seat, cards=self._tokens(tokens), gold=price)
            case e.Cashed(seat, card, gold):
                name = self._cards([card])
                yield self._say("cashed", seat, card=name, gold=self._goods(GOLD, gold))
            case e.TributePaid(seat, attribute, gold) if gold:
                named = term(self._deck, self._locale, attribute)
                yield self._say("tribute", seat, attribute=named, gold=self._goods(GOLD, gold))
            case e.Tally() if self._scene.kind == "exchange" and event is self._first_tally():
                yield from self._tied_tributes()

    def _first_tally(self) -> e.Event:
        return next(event for event in self._scene.events if isinstance(event, e.Tally))

    def _tied_tributes(self) -> Iterator[Phrase]:
        paid = {event.attribute for event in self._scene.events if isinstance(event, e.TributePaid)}
        tied = [term(self._deck, self._locale, name) for name in ATTRIBUTES if name not in paid]
        if tied and self._deck.rules.tribute:
            yield self._say("tribute_tied", 0, attributes=join(self._locale, tied))

    def _bidding(self, event: e.Revealed | e.Chose | e.Unsold | e.Bought) -> Iterator[Phrase]:
        match event:
            case e.Revealed(card):
                self._bid = None
                yield self._say("revealed", 0, card=self._cards([card]))
            case e.Unsold(card):
                catch = self._deck.card[card].type == "catch"
                yield self._say("unsold_catch" if catch else "unsold", 0)
            case e.Bought(seat, _, gold):
                yield self._say("bought", seat, gold=self._goods(GOLD, gold))
            case e.Chose(seat, action) if action.kind == "bid":
                key = "matches" if action.gold == self._bid else "bids"
                self._bid = action.gold
                yield self._say(key, seat, bid=(str(action.gold),))
            case e.Chose(seat, action) if action.kind == "pass" and self._scene.kind == "auction":
                yield self._say("passes", seat)

    def _fight(self, event: e.Plundered | e.Evaded) -> Iterator[Phrase]:
        rules = self._deck.rules
        mine, theirs = self._levels[event.attacker], self._levels[event.defender]
        limit = rules.evasion_factor * mine["navigation"]
        advantage = mine["attack"] - theirs["attack"]
        keys = ["attacks"]
        if isinstance(event, e.Evaded):
            keys.append("evades")
        else:
            keys += ["just_fails_to_evade"] if theirs["navigation"] == limit > 0 else []
            capped = event.gold == rules.max_plunder < advantage
            keys.append("plunders" if event.gold == advantage else "capped" if capped else "other")
        numbers = {
            "attack": mine["attack"],
            "defence": theirs["attack"],
            "advantage": advantage,
            "speed": mine["navigation"],
            "escape": theirs["navigation"],
            "factor": rules.evasion_factor,
        }
        values: dict[str, Phrase] = {name: (str(number),) for name, number in numbers.items()}
        values["rival"] = self._name(event.defender)
        values["gold"] = self._goods(GOLD, getattr(event, "gold", 0))
        for key in keys:
            yield self._say(f"fight.{key}", event.attacker, **values)

    def _say(self, key: str, seat: int, /, **values: Phrase) -> Phrase:
        return fill(self._locale, f"rulebook.told.{key}", player=self._name(seat), **values)

    def _name(self, seat: int) -> Phrase:
        return (player_name(self._locale, seat),)

    def _cards(self, ids: Iterable[str]) -> Phrase:
        names = (words_in(self._locale, self._deck.printed[each].name, each) for each in ids)
        return join(self._locale, ((Strong(name),) for name in names))

    def _goods(self, good: str, amount: int) -> Phrase:
        return amounts_phrase(self._deck, self._locale, FrozenDict({good: amount}))

    def _tokens(self, tokens: Iterable[str]) -> Phrase:
        return amounts_phrase(self._deck, self._locale, FrozenDict(Counter(tokens)))

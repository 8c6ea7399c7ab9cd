"""Tells a scene from its events, as numbered steps in the locale's sentences."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import Phrase, fill, join
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.wordings import Wordings
from musket_print.engine import events as e
from musket_print.render.rulebook.examples.scene import ExampleScene
from musket_print.text.amounts import amounts_phrase, definite, levels_phrase, running_term

# What starts a new step of each example.
_STEPS = {
    "hand": (e.Played, e.Sold, e.Stowed, e.Discarded),
    "exchange": (e.ExchangeBegan, e.Converted, e.ResourcesSold, e.Cashed, e.TributePaid),
    "auction": (e.Revealed,),
    "combat": (e.Plundered, e.Evaded),
}
_TOLD = (
    *(kind for kinds in _STEPS.values() for kind in kinds),
    *(e.Fired, e.Gained, e.Lost, e.Boosted, e.Chose, e.Unsold, e.Bought, e.Won),
    *(e.AuctionBegan, e.CombatBegan),
)


def can_be_told(scene: ExampleScene) -> bool:
    """Whether the locale has words for all that happens in it."""
    return all(isinstance(event, _TOLD) for event in scene.events)


def player_name(locale: Locale, seat: int) -> str:
    return locale.text(f"rulebook.player.{seat + 1}")


class ExamplePhrasebook:
    def __init__(self, deck: Deck, locale: Locale) -> None:
        self.deck, self._locale, self._wordings = deck, locale, Wordings(deck, locale)

    def say(self, key: str, seat: int, values: Mapping[str, Phrase] | None = None) -> Phrase:
        values = {"player": self.name(seat), **(values or {})}
        return self._wordings.sentence(fill(self._locale, f"rulebook.told.{key}", **values))

    def join(self, phrases: Iterable[Phrase]) -> Phrase:
        return join(self._locale, phrases)

    def name(self, seat: int) -> Phrase:
        return (player_name(self._locale, seat),)

    def cards(self, *ids: str) -> Phrase:
        return self.join(definite(self.deck, self._locale, each) for each in ids)

    def terms(self, keys: Iterable[str]) -> Phrase:
        return self.join(running_term(self.deck, self._locale, key) for key in keys)

    def amounts(self, amounts: Mapping[str, int]) -> Phrase:
        return amounts_phrase(self.deck, self._locale, FrozenDict(amounts))

    def levels(self, levels: Mapping[str, int]) -> Phrase:
        return levels_phrase(self.deck, self._locale, FrozenDict(levels))

    def gold(self, amount: int) -> Phrase:
        return self.amounts({GOLD: amount})

    def tokens(self, tokens: Iterable[str]) -> Phrase:
        return self.amounts(Counter(tokens))


class ExampleNarrator:
    def __init__(self, deck: Deck, locale: Locale, scene: ExampleScene) -> None:
        self._words, self._scene = ExamplePhrasebook(deck, locale), scene
        self._levels = [{name: getattr(view, name) for name in ATTRIBUTES} for view in scene.before]
        self._bid: int | None = None

    def opening(self) -> Phrase:
        words, scene = self._words, self._scene
        held = scene.seats[0].hold if scene.kind == "hand" else ()
        values = {
            "order": words.join(map(words.name, scene.order)),
            "hold": words.cards(*held),
            "rival": words.name(1),
            "third": words.name(2),
        }
        return words.say(f"opening.{scene.kind}{'_with_hold' if held else ''}", 0, values)

    def steps(self) -> list[Phrase]:
        kind = self._scene.kind
        steps: list[Phrase] = []
        begun: type[e.Event] | None = None
        for _key, alike in groupby(self._scene.events, _told_together):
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
        words, scene = self._words, self._scene
        purses = (
            words.say("purse", seat, {"gold": words.gold(scene.after[seat].gold)})
            for seat in range(len(scene.seats))
        )
        return words.say("closing", 0, {"purses": words.join(purses)})

    def _tell(self, events: Sequence[e.Event]) -> Iterator[Phrase]:
        words = self._words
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
                yield words.say(key, event.seat, {"amounts": words.amounts(goods)})
            case e.Boosted(seat, attribute, amount):
                self._levels[seat][attribute] += amount
                yield words.say("boosted", seat, {"amounts": words.amounts({attribute: amount})})
            case e.Sold(seat, cards, gold):
                yield words.say(
                    "sold", seat, {"goods": words.cards(*cards), "gold": words.gold(gold)}
                )
            case e.Stowed(seat, card) | e.Discarded(seat, card) | e.Fired(seat, card):
                yield words.say(type(event).__name__.lower(), seat, {"card": words.cards(card)})
            case e.Won(seat):
                yield words.say("won", seat)
            case _ if self._scene.kind == "exchange":
                yield from self._exchange(event)

    def _played(self, event: e.Played) -> Iterator[Phrase]:
        words, seat = self._words, event.seat
        card = words.deck.card[event.card]
        paid = [words.cards(each) for each in event.cards]
        paid += [words.tokens(event.tokens)] if event.tokens else []
        paid += [words.gold(event.gold)] if event.gold else []
        values = {"card": words.cards(card.id), "paid": words.join(paid)}
        if card.type == "catch" and card.needs:
            yield words.say("played.catch", seat, values | {"needs": words.levels(card.needs)})
        else:
            key = "paying" if paid else "resource" if card.type == "resource" else "free"
            yield words.say(f"played.{key}", seat, values)
        if card.type in ("upgrade", "crew") and card.gives:
            yield words.say("played.gives", seat, {"amounts": words.amounts(card.gives)})
        if event.change:
            yield words.say("played.change", seat, {"tokens": words.tokens(event.change)})

    def _exchange(self, event: e.Event) -> Iterator[Phrase]:
        words = self._words
        match event:
            case e.ExchangeBegan():
                for seat, view in enumerate(self._scene.before):
                    if view.cards_in_hold and words.deck.ship[view.ship].passives:
                        yield words.say("ship_idle", seat, {"card": words.cards(view.ship)})
            case e.Converted(seat, card, tokens):
                values = {"card": words.cards(card), "tokens": words.tokens(tokens)}
                yield words.say("converted", seat, values)
            case e.ResourcesSold(seat, tokens, gold):
                values = {"goods": words.tokens(tokens), "gold": words.gold(gold)}
                yield words.say("sold", seat, values)
            case e.Cashed(seat, card, gold):
                yield words.say(
                    "cashed", seat, {"card": words.cards(card), "gold": words.gold(gold)}
                )
            case e.TributePaid(seat, attribute, gold) if gold:
                values = {"attribute": words.terms([attribute]), "gold": words.gold(gold)}
                yield words.say("tribute", seat, values)
                paid = [each for each in self._scene.events if isinstance(each, e.TributePaid)]
                tied = [name for name in ATTRIBUTES if all(each.attribute != name for each in paid)]
                if tied and event is paid[-1]:
                    yield words.say("tribute_tied", seat, {"attributes": words.terms(tied)})

    def _bidding(self, event: e.Revealed | e.Chose | e.Unsold | e.Bought) -> Iterator[Phrase]:
        words = self._words
        match event:
            case e.Revealed(card):
                self._bid = None
                yield words.say("revealed", 0, {"card": words.cards(card)})
            case e.Unsold(card):
                catch = words.deck.card[card].type == "catch"
                yield words.say("unsold_catch" if catch else "unsold", 0)
            case e.Bought(seat=seat, gold=gold):
                yield words.say("bought", seat, {"gold": words.gold(gold)})
            case e.Chose(seat, action) if action.kind == "bid":
                key = "matches" if action.gold == self._bid else "bids"
                self._bid = action.gold
                yield words.say(key, seat, {"bid": (str(action.gold),)})
            case e.Chose(seat, action) if action.kind == "pass" and self._scene.kind == "auction":
                yield words.say("passes", seat)

    def _fight(self, event: e.Plundered | e.Evaded) -> Iterator[Phrase]:
        words, rules = self._words, self._words.deck.rules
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
        values["rival"] = words.name(event.defender)
        keys = ["attacks"]
        if isinstance(event, e.Evaded):
            keys.append("evades")
        else:
            values["gold"] = words.gold(event.gold)
            if theirs["navigation"] == rules.evasion_factor * mine["navigation"] > 0:
                keys.append("just_fails_to_evade")
            capped = event.gold == rules.max_plunder < advantage
            keys.append("plunders" if event.gold == advantage else "capped" if capped else "other")
        for key in keys:
            yield words.say(f"fight.{key}", event.attacker, values)


def _told_together(event: e.Event) -> object:
    """What one passive gives a player, or costs them, makes one sentence."""
    return (type(event), event.seat) if isinstance(event, e.Gained | e.Lost) else id(event)

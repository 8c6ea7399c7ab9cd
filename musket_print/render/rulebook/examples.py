"""Examples of play: arranged from the deck's cards, played by the engine, and told in words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, groupby, takewhile
from typing import Literal

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck
from musket_print.deck.phrases import Phrase, fill, join
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.wordings import Wordings
from musket_print.engine import events as e
from musket_print.engine.actions import PASS, Action
from musket_print.engine.game import Game
from musket_print.engine.measures import by_navigation
from musket_print.engine.position import Piles, arranged, seated
from musket_print.engine.position import Seat as Seat
from musket_print.engine.queues import seats_in
from musket_print.engine.view import PlayerView, View
from musket_print.engine.viewing import player_views
from musket_print.text.amounts import amounts_phrase, definite, levels_phrase, running_term

ExampleKind = Literal["hand", "exchange", "auction", "combat"]
Chooser = Callable[[View, Sequence[Action]], Action]  # the view of whoever is to move

_ENDS_AT = {"exchange": e.AuctionBegan, "auction": e.CombatBegan, "combat": e.RoundBegan}
_SHUFFLES_TRIED = 30

_MOST_TRIED = 40  # cards of each type, or ships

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


# Playing an example


@dataclass(frozen=True, slots=True)
class ExampleGame:
    kind: ExampleKind
    seats: tuple[Seat, ...]
    order: tuple[int, ...]  # the seats by priority, which is also their order in combat
    before: tuple[PlayerView, ...]
    events: tuple[e.Event, ...]
    after: tuple[PlayerView, ...]


def player_view(deck: Deck, seat: Seat) -> PlayerView:
    """The levels and so on of a player who has these things."""
    return player_views(seated(deck, [seat]))[0]


def play_example(
    deck: Deck,
    kind: ExampleKind,
    seats: Sequence[Seat],
    choose: Chooser,
    pile: tuple[str, ...] = (),
    lots: tuple[str, ...] = (),
) -> ExampleGame:
    """Seat 0 has the lead. A `hand` is the turn of the one seat given.

    `pile` is the deck, top first. `lots` are auctioned in the order given.
    """
    game = _game(deck, kind, seats, Piles(pile=pile, sales=lots))
    while game.to_move is not None and not _has_ended(game, kind):
        game.apply(choose(game.view(game.to_move), game.legal_actions()))
    if kind == "hand":
        events = [event for event in game.events if not isinstance(event, e.TurnBegan)]
        after = game.view(0).players
    else:
        events = list(takewhile(lambda event: type(event) is not _ENDS_AT[kind], game.events))
        after = [event for event in events if isinstance(event, e.Tally)][-1].players
    start = seated(deck, seats)
    return ExampleGame(
        kind,
        tuple(seats),
        order=seats_in(by_navigation(start, kind == "auction")),
        before=player_views(start),
        events=tuple(event for event in events if not isinstance(event, e.Tally)),
        after=after,
    )


def _game(deck: Deck, kind: ExampleKind, seats: Sequence[Seat], piles: Piles) -> Game:
    if kind == "hand":
        # The rival needs a card, or the game would run on past the end of the first turn.
        return arranged(deck, [seats[0], Seat(hand=seats[0].hand[:1])], "turns", piles)
    # The engine shuffles the sales pile: find a shuffle that leaves it as it is.
    for seed in range(_SHUFFLES_TRIED):
        game = arranged(deck, seats, kind, piles, seed=seed)
        if kind != "auction" or game.events[0] == e.AuctionBegan(piles.sales):
            break
    return game


def _has_ended(game: Game, kind: ExampleKind) -> bool:
    if kind == "hand":
        return game.to_move != 0
    return any(type(event) is _ENDS_AT[kind] for event in game.events)


# The position that each example starts from. Cards are chosen by their data, never by id.


class ExampleCardPicker:
    """Hands out no more copies than the deck has. Cards to be played have no effect or own text."""

    def __init__(self, deck: Deck, players: int) -> None:
        self._left = Counter({card.id: card.copies_for(players) for card in deck.cards})
        self._cards = deck.cards
        self._used: set[str] = set()
        self._plain = {card.id for card in deck.cards if _is_plain(deck, card)}

    def cards(self, kind: str) -> list[Card]:
        cards = (card for card in self._cards if card.type == kind and self._left[card.id])
        return [card for card in cards if card.id in self._plain][:_MOST_TRIED]

    def remove(self, *cards: Card) -> tuple[str, ...]:
        ids = tuple(card.id for card in cards)
        self._left.subtract(ids)
        self._used.update(ids)
        return ids

    def take(self, kind: str, suits: Callable[[Card], bool] = bool) -> tuple[str, ...]:
        """The first card that suits, or nothing."""
        found = next(filter(suits, self.cards(kind)), None)
        return self.remove(found) if found else ()

    def spare(self, count: int) -> tuple[str, ...]:
        """Cards that will not be played, as varied as they can be. Fewer, if the deck runs out."""
        taken: tuple[str, ...] = ()
        while len(taken) < count and (cards := [c for c in self._cards if self._left[c.id]]):
            # Those that ask the most are the likeliest to be sold.
            cards.sort(key=lambda card: -sum(card.needs.values()))
            cards.sort(key=lambda card: (card.id in self._used, card.id not in self._plain))
            taken += self.remove(*cards[: count - len(taken)])
        return taken


def _is_plain(deck: Deck, card: Card) -> bool:
    """Whether the rules for its type say all that there is to know about it."""
    usual: dict[str, tuple[Collection[str], ...]] = {  # what it gives, costs and needs
        "resource": (deck.resources, (), ()),
        "upgrade": (ATTRIBUTES, deck.resources, ()),
        "catch": ((GOLD,), (), ATTRIBUTES),
        "crew": (ATTRIBUTES, (GOLD,), ("crew",)),
    }
    parts = zip((card.gives, card.cost, card.needs), usual[card.type], strict=True)
    ordinary = all(key in keys and amounts[key] > 0 for amounts, keys in parts for key in amounts)
    only_by_trade = card.trade_in is not None and card.trade_in.only
    return ordinary and card.simulated and not (card.passives or only_by_trade)


def example_game(deck: Deck, name: str) -> ExampleGame | None:
    """None if the deck lacks the cards to show it."""
    # An example seats up to three players, each with a ship.
    example = EXAMPLES[name](deck) if len(deck.ships) >= 3 else None
    return example if example and can_be_told(example) else None


def _showing(example: ExampleGame, *kinds: type[e.Event]) -> ExampleGame | None:
    return example if any(isinstance(event, kinds) for event in example.events) else None


def _first_choice(view: View, actions: Sequence[Action]) -> Action:
    return actions[0]


def _ships(deck: Deck) -> list[str]:
    """The ships, simplest first: fully simulated, and with the lowest starting levels."""

    def complexity(ship: str) -> tuple[bool, int]:
        view = player_view(deck, Seat(ship=ship))
        return not deck.ship[ship].simulated, view.attack + view.navigation + view.fishing

    return sorted((ship.id for ship in deck.ships[:_MOST_TRIED]), key=complexity)


def _seat(deck: Deck, ship: str, gold: int, levels: Mapping[str, int]) -> Seat:
    """A player who has not yet won, with these levels if the deck's cards could give them."""
    bare = player_view(deck, Seat(ship=ship))
    bonus = {}
    for name, level in levels.items():
        most = sum(max(card.gives.get(name, 0), 0) * card.copies_for(3) for card in deck.cards)
        if (more := min(level - getattr(bare, name), most)) > 0:
            bonus[name] = more
    return Seat(ship=ship, gold=max(0, min(gold, deck.rules.winning_gold - 1)), bonus=bonus)


def _hand(deck: Deck) -> ExampleGame | None:
    """A resource pays for an upgrade, which lands a catch; and a sale may pay for crew."""
    picker, rules = ExampleCardPicker(deck, 4), deck.rules
    size = rules.hand_size + min(rules.hold_size, 1)
    plan = _plan(deck, picker, size)
    # Cards to be played come last, so that the one in the hold was worth keeping.
    steps = sorted(plan, key=lambda step: step.kind == "play")
    cards = tuple(card for step in steps for card in step.cards)
    cards = picker.spare(size - len(cards)) + cards
    if len(cards) < size:
        return None
    seat = Seat(ship=_ships(deck)[0], hand=cards[: rules.hand_size], hold=cards[rules.hand_size :])
    planned = [(step.kind, step.cards) for step in plan]

    def preference(action: Action) -> int:
        if (action.kind, action.cards) in planned:
            return planned.index((action.kind, action.cards)) - len(planned)
        return {"sell": 0, "stow": 1, "discard": 2}.get(action.kind, 3)

    def choose(view: View, actions: Sequence[Action]) -> Action:
        chosen = min(actions, key=preference)
        if (step := (chosen.kind, chosen.cards)) in planned:
            planned.remove(step)  # a second copy of the card is for something else
        return chosen

    return _showing(play_example(deck, "hand", [seat], choose), e.Played, e.Sold)


def _plan(deck: Deck, picker: ExampleCardPicker, size: int) -> list[Action]:
    """What the player means to do, in order, with no more cards than they hold."""
    sold = deck.rules.cards_per_gold if deck.rules.cards_per_gold <= size else 0
    chain = _chain(deck, picker)[: size - sold] if size - sold > 1 else ()
    plan = [Action("play", (card,)) for card in picker.remove(*chain)]
    hired: tuple[str, ...] = ()
    if size > sold + len(chain):
        gold = min(sold, 1)
        hired = picker.take("crew", lambda card: card.cost.get(GOLD, 0) <= gold and not card.needs)
    plan.append(Action("sell", tuple(sorted(picker.spare(sold)))))
    return plan + [Action("play", (card,)) for card in hired]


def _chain(deck: Deck, picker: ExampleCardPicker) -> tuple[Card, ...]:
    """A resource, an upgrade that it pays for, and a catch that the upgrade is enough for."""
    catches = picker.cards("catch") if deck.rules.catch_slots else []
    chains = [
        (resource, upgrade, *[each for each in catches if _covers(upgrade.gives, each.needs)][-1:])
        for resource in picker.cards("resource")
        for upgrade in picker.cards("upgrade")
        if _fit(deck, resource) and _covers(resource.gives, upgrade.cost)
    ]
    return max(chains, key=lambda chain: (len(chain), chain[0].gives != chain[1].cost), default=())


def _covers(have: Mapping[str, int], needed: Mapping[str, int]) -> bool:
    return bool(needed) and all(have.get(name, 0) >= amount for name, amount in needed.items())


def _units(*resources: Card) -> int:
    return sum(sum(card.gives.values()) for card in resources)


def _fit(deck: Deck, *resources: Card) -> bool:
    by_unit = deck.rules.resource_slots_hold == "units"
    return (_units(*resources) if by_unit else len(resources)) <= deck.rules.resource_slots


def _exchange(deck: Deck) -> ExampleGame | None:
    """An exchange with tokens, a sale, a catch, a tied tribute, and one ship's effect idle."""
    ships = _ships(deck)
    examples = [_exchange_with(deck, ship, ships) for ship in ships]
    told = [example for example in examples if example and can_be_told(example)]
    return min(told, key=lambda example: not _showing(example, e.Gained, e.Boosted), default=None)


def _exchange_with(deck: Deck, ship: str, ships: list[str]) -> ExampleGame | None:
    picker, rules = ExampleCardPicker(deck, 2), deck.rules
    catches = picker.take("catch") if rules.catch_slots else ()
    needs = deck.card[catches[0]].needs if catches else {}
    first = _seat(deck, ship, 2, {"navigation": 1, **needs})
    view = player_view(deck, first)
    landed = all(getattr(view, name) >= level for name, level in needs.items())
    first = replace(first, catches=catches if landed else (), resources=_to_sell(deck, picker))
    other = min((each for each in ships if each != ship), key=lambda s: not deck.ship[s].passives)
    rival = _seat(deck, other, 3, {"attack": view.attack + 1, "navigation": view.navigation})
    rival = replace(rival, hold=picker.spare(min(rules.hold_size, 1)))
    example = play_example(deck, "exchange", [first, rival], _first_choice, picker.spare(2))
    return _showing(example, e.Converted, e.Cashed, e.TributePaid)


def _to_sell(deck: Deck, picker: ExampleCardPicker) -> tuple[str, ...]:
    """The fewest resource cards that give enough tokens for a sale; or else one."""
    cards = picker.cards("resource")
    offers = [each for size in (1, 2) for each in combinations(cards, size) if _fit(deck, *each)]
    enough = (each for each in offers if _units(*each) >= deck.rules.resources_per_gold)
    return picker.remove(*next(enough, offers[0] if offers else ()))


def _auction(deck: Deck) -> ExampleGame | None:
    """Crew is fought over, and an upgrade goes to a hold."""
    picker = ExampleCardPicker(deck, 3)
    crew = picker.take("crew", lambda card: not card.needs)
    lots = crew + (picker.take("upgrade") or picker.take("resource"))
    opening = deck.card[crew[0]].cost.get(GOLD, 0) if crew else 0
    gold = 2 * opening + deck.rules.minimum_bid + 2
    seats = [
        _seat(deck, ship, gold, {"navigation": level})
        for ship, level in zip(_ships(deck), (2, 1, 0), strict=False)
    ]
    return _showing(play_example(deck, "auction", seats, _bid, picker.spare(3), lots), e.Bought)


def _bid(view: View, actions: Sequence[Action]) -> Action:
    """The first two players go one over the cost for crew; the last opens for the rest."""
    bids = [action for action in actions if action.kind == "bid"]
    if not bids or view.lot is None:
        return actions[0]
    card, last = view.deck.card[view.lot], view.seat == len(view.players) - 1
    if card.type == "crew":
        return bids[0] if not last and bids[0].gold <= card.cost.get(GOLD, 0) + 1 else PASS
    return bids[0] if last else PASS


def _combat(deck: Deck) -> ExampleGame | None:
    """A plain fight, an evasion, and plunder that meets its limit."""
    rules, ships = deck.rules, _ships(deck)
    seats = [
        _seat(deck, ships[0], 2, {"attack": rules.max_plunder + 1, "navigation": 1}),
        _seat(deck, ships[1], 3, {"attack": 1, "navigation": rules.evasion_factor + 1}),
        _seat(deck, ships[2], rules.max_plunder + 3, {"navigation": rules.evasion_factor}),
    ]
    example = play_example(
        deck, "combat", seats, _first_choice, ExampleCardPicker(deck, 3).spare(3)
    )
    return _showing(example, e.Plundered, e.Evaded)


EXAMPLES: dict[str, Callable[[Deck], ExampleGame | None]] = {
    "hand": _hand,
    "exchange": _exchange,
    "auction": _auction,
    "combat": _combat,
}


# Telling an example from its events, as numbered steps


def can_be_told(example: ExampleGame) -> bool:
    """Whether the locale has words for all that happens in it."""
    return all(isinstance(event, _TOLD) for event in example.events)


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
    def __init__(self, deck: Deck, locale: Locale, example: ExampleGame) -> None:
        self._words, self._example = ExamplePhrasebook(deck, locale), example
        self._levels = [
            {name: getattr(view, name) for name in ATTRIBUTES} for view in example.before
        ]
        self._bid: int | None = None

    def opening(self) -> Phrase:
        words, example = self._words, self._example
        held = example.seats[0].hold if example.kind == "hand" else ()
        values = {
            "order": words.join(map(words.name, example.order)),
            "hold": words.cards(*held),
            "rival": words.name(1),
            "third": words.name(2),
        }
        return words.say(f"opening.{example.kind}{'_with_hold' if held else ''}", 0, values)

    def steps(self) -> list[Phrase]:
        kind = self._example.kind
        steps: list[Phrase] = []
        begun: type[e.Event] | None = None
        for _key, alike in groupby(self._example.events, _told_together):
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
        words, example = self._words, self._example
        purses = (
            words.say("purse", seat, {"gold": words.gold(example.after[seat].gold)})
            for seat in range(len(example.seats))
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
            case _ if self._example.kind == "exchange":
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
                for seat, view in enumerate(self._example.before):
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
                paid = [each for each in self._example.events if isinstance(each, e.TributePaid)]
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
            case e.Chose(seat, action) if action.kind == "pass" and self._example.kind == "auction":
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
    """A key that groups a player's consecutive gains, or losses, into one sentence."""
    return (type(event), event.seat) if isinstance(event, e.Gained | e.Lost) else id(event)

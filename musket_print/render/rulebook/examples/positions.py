"""The position that each example starts from, made of cards chosen from the deck by their data."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from musket_print.deck.model import Card, Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine import events as e
from musket_print.engine.actions import PASS, Action
from musket_print.engine.view import View
from musket_print.render.rulebook.examples.narration import can_be_told
from musket_print.render.rulebook.examples.scene import ExampleScene, Seat, play_scene, player_view

_MOST_TRIED = 40  # cards of each type, or ships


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


def example_scene(deck: Deck, name: str) -> ExampleScene | None:
    """None if the deck lacks the cards to show it."""
    # An example seats up to three players, each with a ship.
    scene = EXAMPLES[name](deck) if len(deck.ships) >= 3 else None
    return scene if scene and can_be_told(scene) else None


def _showing(scene: ExampleScene, *kinds: type[e.Event]) -> ExampleScene | None:
    return scene if any(isinstance(event, kinds) for event in scene.events) else None


def _first_choice(view: View, actions: Sequence[Action]) -> Action:
    return actions[0]


def _ships(deck: Deck) -> list[str]:
    """First those that start with nothing, and have no text that the engine would not play."""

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


def _hand(deck: Deck) -> ExampleScene | None:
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

    return _showing(play_scene(deck, "hand", [seat], choose), e.Played, e.Sold)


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


def _exchange(deck: Deck) -> ExampleScene | None:
    """One ship fires and one does not, with tokens, a sale, a catch and a tied tribute."""
    ships = _ships(deck)
    scenes = [_exchange_with(deck, ship, ships) for ship in ships]
    told = [scene for scene in scenes if scene and can_be_told(scene)]
    return min(told, key=lambda scene: not _showing(scene, e.Gained, e.Boosted), default=None)


def _exchange_with(deck: Deck, ship: str, ships: list[str]) -> ExampleScene | None:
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
    scene = play_scene(deck, "exchange", [first, rival], _first_choice, picker.spare(2))
    return _showing(scene, e.Converted, e.Cashed, e.TributePaid)


def _to_sell(deck: Deck, picker: ExampleCardPicker) -> tuple[str, ...]:
    """The fewest resource cards that give enough tokens for a sale; or else one."""
    cards = picker.cards("resource")
    offers = [each for size in (1, 2) for each in combinations(cards, size) if _fit(deck, *each)]
    enough = (each for each in offers if _units(*each) >= deck.rules.resources_per_gold)
    return picker.remove(*next(enough, offers[0] if offers else ()))


def _auction(deck: Deck) -> ExampleScene | None:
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
    return _showing(play_scene(deck, "auction", seats, _bid, picker.spare(3), lots), e.Bought)


def _bid(view: View, actions: Sequence[Action]) -> Action:
    """The first two players go one over the cost for crew; the last opens for the rest."""
    bids = [action for action in actions if action.kind == "bid"]
    if not bids or view.lot is None:
        return actions[0]
    card, last = view.deck.card[view.lot], view.seat == len(view.players) - 1
    if card.type == "crew":
        return bids[0] if not last and bids[0].gold <= card.cost.get(GOLD, 0) + 1 else PASS
    return bids[0] if last else PASS


def _combat(deck: Deck) -> ExampleScene | None:
    """A plain fight, an evasion, and plunder that meets its limit."""
    rules, ships = deck.rules, _ships(deck)
    seats = [
        _seat(deck, ships[0], 2, {"attack": rules.max_plunder + 1, "navigation": 1}),
        _seat(deck, ships[1], 3, {"attack": 1, "navigation": rules.evasion_factor + 1}),
        _seat(deck, ships[2], rules.max_plunder + 3, {"navigation": rules.evasion_factor}),
    ]
    scene = play_scene(deck, "combat", seats, _first_choice, ExampleCardPicker(deck, 3).spare(3))
    return _showing(scene, e.Plundered, e.Evaded)


EXAMPLES: dict[str, Callable[[Deck], ExampleScene | None]] = {
    "hand": _hand,
    "exchange": _exchange,
    "auction": _auction,
    "combat": _combat,
}

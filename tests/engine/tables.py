"""Sets a game up in mid-play, so that a test reads like an example from the rulebook.

`table` seats the players; `deal`, `take_turns`, `exchange`, `auction` or `fight` starts a phase.
`gold`, `seat` and `happened` then tell of that phase alone, though the engine plays on.
"""

from musket_print.deck.model import Card
from musket_print.engine import events
from musket_print.engine.actions import PASS, Action
from musket_print.engine.position import Piles, Seat, arranged
from tests.decks import card, deck, passive, ship, trade_in
from tests.effects import read

JUNK = card("junk", "upgrade", cost={"silk": 9})  # nobody can play it
PLANK = card("plank", "resource", gives={"wood": 1})
TIMBER = card("timber", "resource", gives={"wood": 2})
INGOT = card("ingot", "resource", gives={"iron": 1})
SAIL = card("sail", "upgrade", gives={"navigation": 1}, cost={"wood": 1})
MAST = card("mast", "upgrade", gives={"navigation": 2}, cost={"wood": 2})
SWIVEL = card("swivel", "upgrade", gives={"attack": 1}, cost={"iron": 1})
CANNON = card(
    "cannon", "upgrade", gives={"attack": 3}, cost={"iron": 3}, trade_in=trade_in("swivel", iron=1)
)
SPRAT = card("sprat", "catch", gives={"gold": 1})
TUNA = card("tuna", "catch", gives={"gold": 4}, needs={"fishing": 2})
GUNNER = card("gunner", "crew", gives={"attack": 1}, cost={"gold": 2})
CAPTAIN = card("captain", "crew", cost={"gold": 1}, needs={"crew": 2})
STOCK = (JUNK,) * 60


def mate(when=None, id="mate", **effects):
    """Free crew with a passive."""
    return card(id, "crew", passive=passive(when, **effects))


def saying(text, id="mate", type="crew", copies=1, **fields):
    """A free card with effects, as they are written in cards.yaml."""
    return card(id, type, copies, passive=read(text, type, yaml=True), **fields)


def player(attack=0, navigation=0, fishing=0, **holdings):
    return {"bonus": {"attack": attack, "navigation": navigation, "fishing": fishing}} | holdings


class Scene:
    def __init__(self, players, piles, start, rules):
        self.cards = {}
        ships = [each.get("ship", ship(f"ship-{n}")) for n, each in enumerate(players)]
        self.seats = [
            Seat(**self.named(each | {"ship": its.id}))
            for each, its in zip(players, ships, strict=True)
        ]
        self.piles = Piles(**self.named(piles))
        resources = ("wood", "iron", "silk")
        self.deck = deck(*self.cards.values(), ships=ships, resources=resources, **rules)
        self.start = start

    def named(self, fields):
        return {
            key: tuple(map(self.name, value)) if isinstance(value, list | tuple) else value
            for key, value in fields.items()
        }

    def name(self, thing):
        return self.cards.setdefault(thing.id, thing).id if isinstance(thing, Card) else thing

    def begin(self, at, tallies_before=0):
        self.tallies_before = tallies_before
        self.table = arranged(self.deck, self.seats, at, self.piles, **self.start)
        return self

    def closing_tally(self):
        """Where the phase ended among the events. Combat opens with a tally too."""
        tallies = [n for n, event in enumerate(self.table.events) if type(event) is events.Tally]
        return next(iter(tallies[self.tallies_before :]), None)


def table(*players, pile=STOCK, discards=(), sales=(), lead=0, hand_number=1, seed=0, **rules):
    players = [*players, *[player()] * (2 - len(players))]
    piles = {"pile": pile, "discards": discards, "sales": sales}
    return Scene(players, piles, {"lead": lead, "hand_number": hand_number, "seed": seed}, rules)


def deal(game):
    return game.begin("deal")


def take_turns(game):
    return game.begin("turns")


def exchange(game):
    return game.begin("exchange")


def auction(game):
    return game.begin("auction")


def fight(game):
    return game.begin("combat", tallies_before=1)


def deal_next_round(game):
    return game.begin("combat", tallies_before=2)


def ids(cards):
    return tuple(sorted(each.id for each in cards))


def sell(*cards):
    return Action("sell", ids(cards))


def play(card, pay_with=(), trade_in=False):
    return Action("play", (card.id,), ids(pay_with), trade_in)


def stow(card):
    return Action("stow", (card.id,))


def discard(card):
    return Action("discard", (card.id,))


def sell_resources(*tokens):
    return Action("sell_resources", resources=tuple(sorted(tokens)))


def bid(gold):
    return Action("bid", gold=gold)


def use(card, number=0):
    return Action("use", (card.id,), gold=number)


def option(card, number):
    return Action("option", (card.id,), gold=number)


def choose(card):
    return Action("choose", (card.id,))


def choose_rival(seat):
    return Action("choose", (f"ship-{seat}",))


def choose_resource(name):
    return Action("choose", resources=(name,))


def offered(game, kind=None):
    return {action for action in game.table.legal_actions() if kind in (None, action.kind)}


def bids(game):
    return sorted(action.gold for action in offered(game, "bid"))


def do(game, *actions):
    for action in actions:
        assert action in offered(game), f"{action} is not among {offered(game)}"
        game.table.apply(action)


def pass_all(game):
    """Gives the seats that were asked to bid, in order."""
    asked = []
    while now(game).phase == "auction":
        asked.append(to_move(game))
        do(game, PASS)
    return asked


def discard_until(game, reached):
    while not reached(now(game)):
        do(game, min(offered(game, "discard") or {PASS}))


def to_move(game):
    return game.table.to_move


def winner(game):
    return game.table.winner


def now(game):
    """The table as it stands, whatever phases have gone by."""
    return game.table.view(0)


def seats(game):
    end = game.closing_tally()
    return now(game).players if end is None else game.table.events[end].players


def seat(game, number=0):
    return seats(game)[number]


def gold(game):
    return [each.gold for each in seats(game)]


def happened(game, *kinds):
    return [event for event in game.table.events[: game.closing_tally()] if type(event) in kinds]


def ever(game, *kinds):
    return [event for event in game.table.events if type(event) in kinds]

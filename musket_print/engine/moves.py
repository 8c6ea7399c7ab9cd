"""A choice as the engine takes it. `Action` is the same choice with cards named by id."""

from typing import Final, final, get_args

from mypy_extensions import i64, mypyc_attr

from musket_print.engine import actions
from musket_print.engine import codes as c
from musket_print.engine.actions import Action, Kind
from musket_print.engine.cards import Cards, CompiledDeck

KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
NO_CARDS: Final[Cards] = ()
NO_RESOURCES: Final[tuple[int, ...]] = ()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """Nothing changes one once it has been offered or made."""

    __slots__ = ("cards", "kind", "number", "pay_with", "resources", "trade_in")

    def __init__(self, kind: i64, cards: Cards, number: i64) -> None:
        self.kind = kind
        self.cards = cards
        self.number = number  # a bid, an effect on the card, or an option
        self.pay_with = NO_CARDS
        self.trade_in = False
        self.resources = NO_RESOURCES  # one for each token

    def equals(self, other: "Move") -> bool:
        return (
            self.kind == other.kind
            and self.number == other.number
            and self.trade_in == other.trade_in
            and self.cards == other.cards
            and self.pay_with == other.pay_with
            and self.resources == other.resources
        )


PASS: Final = Move(c.PASS, NO_CARDS, 0)


def play_move(card: Cards, pay_with: Cards, trade_in: bool) -> Move:
    move = Move(c.PLAY, card, 0)
    move.pay_with, move.trade_in = pay_with, trade_in
    return move


def resources_move(kind: i64, resources: tuple[int, ...]) -> Move:
    move = Move(kind, NO_CARDS, 0)
    move.resources = resources
    return move


def ids(cards: Cards) -> tuple[str, ...]:
    return tuple(card.id for card in cards)


def named(deck: CompiledDeck, names: tuple[str, ...]) -> Cards:
    return tuple([deck.by_id[name] for name in names])


def as_action(deck: CompiledDeck, move: Move) -> Action:
    if move.kind == c.PASS:
        return actions.PASS
    resources = tuple(deck.resources[each] for each in move.resources)
    kind = KINDS[move.kind]
    return Action(kind, ids(move.cards), ids(move.pay_with), move.trade_in, resources, move.number)


def as_move(deck: CompiledDeck, action: Action) -> Move:
    move = Move(KINDS.index(action.kind), named(deck, action.cards), action.gold)
    move.pay_with, move.trade_in = named(deck, action.pay_with), action.trade_in
    move.resources = tuple([deck.resources.index(name) for name in action.resources])
    return move

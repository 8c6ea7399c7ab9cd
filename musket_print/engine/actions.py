"""The choices that the rules give a player, with cards named by id."""

from typing import Literal, NamedTuple

Kind = Literal[
    "sell", "play", "stow", "discard", "sell_resources", "bid", "pass", "use", "choose", "option"
]


class Action(NamedTuple):
    """One choice. `pass` leaves a card's bidding, ends a series of choices, or declines an effect.

    `use` sets off an effect of the card in `cards`. `choose` picks a card, a rival by their ship,
    or one of `resources`. `option` picks one side of an either/or.
    """

    kind: Kind
    cards: tuple[str, ...] = ()  # the cards sold; or the one card played, stowed or discarded
    pay_with: tuple[str, ...] = ()  # resource cards that pay for an upgrade; tokens pay the rest
    trade_in: bool = False
    resources: tuple[str, ...] = ()  # the tokens sold, one name a token
    gold: int = 0  # the bid

    @property
    def number(self) -> int:
        """Which of the card's effects is used, or which option is picked, from 0.

        It shares the last field with the bid, since programs unpack an action's six fields.
        """
        return self.gold

    def __repr__(self) -> str:
        last = "number" if self.kind in ("use", "option") else "gold"
        details = zip((*self._fields[1:-1], last), self[1:], strict=True)
        given = (f"{name}={value!r}" for name, value in details if value)
        return f"Action({', '.join([repr(self.kind), *given])})"


PASS = Action("pass")

"""The choices that the rules give a player."""

from collections.abc import Generator
from typing import Literal, NamedTuple

Kind = Literal["sell", "play", "stow", "discard", "sell_resources", "bid", "pass"]


class Action(NamedTuple):
    """One choice. `pass` leaves a card's bidding, or ends a player's selling of resources."""

    kind: Kind
    cards: tuple[str, ...] = ()  # the cards sold; or the one card played, stowed or discarded
    pay_with: tuple[str, ...] = ()  # resource cards that pay for an upgrade; tokens pay the rest
    trade_in: bool = False
    resources: tuple[str, ...] = ()  # the tokens sold, one name a token
    gold: int = 0  # the bid

    def __repr__(self) -> str:
        details = zip(self._fields[1:], self[1:], strict=True)
        given = (f"{name}={value!r}" for name, value in details if value)
        return f"Action({', '.join([repr(self.kind), *given])})"


PASS = Action("pass")

# A rule in play: it yields a player's choices, and is sent the one that they made.
Asking = Generator[list[Action], Action, None]

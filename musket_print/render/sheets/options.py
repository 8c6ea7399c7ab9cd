"""How the cards are to be printed."""

from dataclasses import dataclass

from musket_print.deck.problems import UsageError, suggestion

LAYOUTS = ("duplex", "fronts", "gutterfold", "bleed", "single")
FLIPS = ("long", "short")
LARGEST_OFFSET_MM = 10


@dataclass(frozen=True, slots=True)
class SheetOptions:
    layout: str = "duplex"
    flip: str = "long"  # the edge that the printer turns the paper over
    back_offset: tuple[float, float] = (0.0, 0.0)  # mm right and up, on the back page held upright
    players: int = 4
    low_ink: bool = False

    def __post_init__(self) -> None:
        for what, name, known in (("layout", self.layout, LAYOUTS), ("flip", self.flip, FLIPS)):
            if name not in known:
                raise UsageError(f'There is no {what} "{name}". {suggestion(name, known)}')
        if not all(abs(shift) <= LARGEST_OFFSET_MM for shift in self.back_offset):
            limit = LARGEST_OFFSET_MM
            raise UsageError(f"The back offset must lie between -{limit} and {limit} mm each way.")
        if self.players not in (2, 3, 4):
            raise UsageError(f"A game has 2, 3 or 4 players, not {self.players}.")

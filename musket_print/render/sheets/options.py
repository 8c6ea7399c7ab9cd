"""How the cards are to be printed."""

from dataclasses import dataclass
from pathlib import Path

from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _

PRESS = "press"  # a layout, and what stands for the paper in the name of its file
LAYOUTS = ("duplex", "fronts", "gutterfold", "bleed", "single", PRESS)
FLIPS = ("long", "short")
LARGEST_OFFSET_MM = 10


@dataclass(frozen=True, slots=True)
class SheetOptions:
    layout: str = "duplex"
    flip: str = "long"  # the edge that the printer turns the paper over
    back_offset: tuple[float, float] = (0.0, 0.0)  # mm right and up, on the back page held upright
    players: int = 4
    low_ink: bool = False
    back_first: bool = False  # each back's page comes before its face's
    profile: Path | None = None  # a shop's ICC profile, for the press

    def __post_init__(self) -> None:
        if self.layout not in LAYOUTS:
            cause = _('There is no layout "{name}".').format(name=self.layout)
            raise UsageError(f"{cause} {suggestion(self.layout, LAYOUTS)}")
        if self.flip not in FLIPS:
            cause = _('There is no flip "{name}".').format(name=self.flip)
            raise UsageError(f"{cause} {suggestion(self.flip, FLIPS)}")
        if not all(abs(shift) <= LARGEST_OFFSET_MM for shift in self.back_offset):
            message = _("The back offset must lie between -{limit} and {limit} mm each way.")
            raise UsageError(message.format(limit=LARGEST_OFFSET_MM))
        if self.players not in PLAYER_COUNTS:
            message = _("A game has 2, 3 or 4 players, not {count}.")
            raise UsageError(message.format(count=self.players))
        if self.layout != PRESS and self.profile:
            raise UsageError(_("--profile is only for `--layout press`."))
        if self.layout == PRESS and (self.flip != "long" or any(self.back_offset)):
            raise UsageError(_("A press lines up its own backs: drop --flip and --back-offset."))

    @property
    def card_per_page(self) -> bool:
        return self.layout in ("single", PRESS)

    @property
    def one_sided(self) -> bool:
        return self.layout in ("fronts", "gutterfold")

"""The papers that we print on. Every length is in points."""

from collections.abc import Iterable

from musket_print.deck.problems import UsageError, suggestion
from musket_print.i18n import _

MM = 72 / 25.4
PAPERS: dict[str, tuple[float, float]] = {
    "a4": (210 * MM, 297 * MM),
    "letter": (612.0, 792.0),
    "a3": (297 * MM, 420 * MM),
    "legal": (612.0, 1008.0),
}
DEFAULT_PAPERS = ("a4", "letter")
# Home printers leave about this much blank at each edge, so nothing that matters lies there.
PRINTER_MARGIN = 5 * MM


def checked_papers(wanted: Iterable[str] = ()) -> tuple[str, ...]:
    """The wanted papers, once each and in the order of `PAPERS`: the default ones, if none."""
    names = list(wanted) or list(DEFAULT_PAPERS)
    for name in names:
        if name not in PAPERS:
            cause = _('There is no paper "{name}".').format(name=name)
            raise UsageError(f"{cause} {suggestion(name, PAPERS)}")
    return tuple(paper for paper in PAPERS if paper in names)

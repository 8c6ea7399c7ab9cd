"""The papers that we print on. Every length is in points."""

from collections.abc import Iterable

from musket_print.deck.problems import UsageError, suggestion

MM = 72 / 25.4
PAPERS: dict[str, tuple[float, float]] = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
# Home printers leave about this much blank at each edge, so nothing that matters lies there.
PRINTER_MARGIN = 5 * MM


def checked_papers(wanted: Iterable[str] = ()) -> tuple[str, ...]:
    """The wanted papers, once each and in the order of `PAPERS`: all, if none is named."""
    names = list(wanted)
    for name in names:
        if name not in PAPERS:
            raise UsageError(f'There is no paper "{name}". {suggestion(name, PAPERS)}')
    return tuple(paper for paper in PAPERS if not names or paper in names)

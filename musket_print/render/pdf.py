"""The one way to start a PDF."""

import threading
from functools import cache
from pathlib import Path
from typing import IO

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.project import Project
from musket_print.render.fonts import find_font, register

# pdfium is not thread-safe, even with a document for each thread.
PDFIUM_LOCK = threading.RLock()

# From #rrggbb. A canvas takes the text too, but parses it slowly at every use.
pdf_colour = cache(HexColor)


def new_canvas(
    target: str | Path | IO[bytes], pagesize: tuple[float, float], *, title: str, language: str
) -> Canvas:
    """A canvas that gives the same bytes each time, and asks to be printed at its true size."""
    rl_config.useA85 = 0
    canvas = Canvas(
        str(target) if isinstance(target, Path) else target,
        pagesize=pagesize,
        invariant=1,
        pageCompression=1,
        initialFontName=default_font(),  # type: ignore[arg-type]
        lang=language,
    )
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("musket-print")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


def default_font() -> str:
    """A canvas's first font. reportlab's default, Helvetica, would not be embedded."""
    return register(find_font(Project(), "Crimson Text", "body"))

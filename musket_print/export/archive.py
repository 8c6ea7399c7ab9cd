"""The zip that a player downloads: everything to print, and a page on how."""

import logging
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from musket_print.deck.model import Deck
from musket_print.deck.project import inside
from musket_print.i18n import _, number
from musket_print.render.card.painter import CardPainter, shared_painter
from musket_print.render.download.documents import WEB_RULEBOOK, archive_name, documents_in, slug
from musket_print.render.download.guide import guide_pdf
from musket_print.render.rulebook.html_output import standalone

MOST_BYTES = 10_000_000
_UNIX = 3
_READABLE_FILE = 0o100644 << 16
_log = logging.getLogger("musket_print")


def write_archive(deck: Deck, language: str, folder: Path) -> None:
    """Zips the files already written in `folder/<language>`, with a printing guide."""
    painter = shared_painter(deck, language)
    documents = documents_in(folder / language, painter.locale)
    web_rulebook = inside(folder / language, WEB_RULEBOOK)
    guide = slug(painter.locale.text("download.guide.file"), "read-me-first")
    # The leading 0 puts it first in a file manager.
    members = {f"0-{guide}.pdf": guide_pdf(painter, documents, web_rulebook=bool(web_rulebook))}
    files = [path for each in documents for path in each.papers.values()]
    files += [path for each in documents for path in each.low_ink.values()]
    members |= {path.name: path.read_bytes() for path in files}
    if web_rulebook:
        members[WEB_RULEBOOK] = standalone(web_rulebook.read_bytes().decode()).encode()
    target = folder / archive_name(deck, language)
    write_zip(target, members | _font_licences(painter))
    if (size := target.stat().st_size) >= MOST_BYTES:
        message = _(
            "{file} is {size} MB. Build one --paper at a time, or use smaller pictures, "
            "to bring it under 10 MB."
        )
        _log.warning(message.format(file=target.name, size=number(size / 1e6, 1)))


def write_zip(path: Path, members: Mapping[str, bytes]) -> None:
    """With a fixed date and mode, so that the bytes depend on neither the clock nor the system."""
    with ZipFile(path, "w") as archive:
        for name, content in members.items():
            entry = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = _UNIX, _READABLE_FILE
            archive.writestr(entry, content, ZIP_DEFLATED)


def _font_licences(painter: CardPainter) -> dict[str, bytes]:
    """The web rulebook carries the fonts, and the Open Font License has to go where they go."""
    licences = {}
    fonts = painter.theme.fonts.values()
    for font in (each for first in fonts for each in (first, *first.fallbacks)):
        # A font package keeps its licence beside its folder of files.
        if font.licence and (path := inside(font.path.parent.parent, "LICENSE")):
            licences[f"font-licences/{slug(font.family, 'font')}.txt"] = path.read_bytes()
    return licences

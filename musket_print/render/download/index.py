"""Writes index.html: the download page, in every language, with its pictures inside it."""

import re
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from musket_print.deck.locale import Locale
from musket_print.deck.model import CARD_TYPES, Card, Deck, Ship
from musket_print.render.art.bundled import COVER, has_own_cover
from musket_print.render.art.icon_svg import icon_svg
from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter, shared_painter
from musket_print.render.download.documents import (
    WEB_RULEBOOK,
    Document,
    archive_name,
    credit_lines,
    description,
    documents_in,
    download_stem,
    low_ink_stem,
    needed_things,
    sheet_count,
    slug,
)
from musket_print.render.download.guide import DIAGRAM_SIZE, DIAGRAMS
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.extras.extras_file import AIDS_PAGE
from musket_print.render.extras.supply import PLAYERS
from musket_print.render.phases import PHASES
from musket_print.render.templating import render_template
from musket_print.render.web import card_thumbnails, page_style, page_uris, picture_uri
from musket_print.text.amounts import words_in

_FANNED = 5
_SHOWN_LOOT = 12
_SHOWN_SHIPS = 6
_DIAGRAM_WIDTH = 480
# The page's words call the hands "loot".
_PHASE_ICONS = {"loot" if key == "hands" else key: icon for key, icon in PHASES}


def write_index(deck: Deck, languages: Sequence[str], folder: Path) -> None:
    """Writes `folder/index.html`, which links to the files already written there."""
    painters = [shared_painter(deck, language) for language in languages]
    context = {
        "game": deck.game,
        # Any other kind of address could run a script, so it is shown and not linked.
        "link": deck.game.url if re.match(r"https?://", deck.game.url or "", re.I) else None,
        "cover": picture_uri(painters[0], COVER, 840, 1120),
        "own_cover": has_own_cover(deck),
        "icons": {phase: Markup(icon_svg(deck, icon)) for phase, icon in _PHASE_ICONS.items()},
        "editions": [_edition(painter, folder) for painter in painters],
    }
    words = [
        deck.game.title,
        *deck.game.description.values(),
        *(line for painter in painters for line in credit_lines(painter)),
    ]
    words += [str(entry) for painter in painters for entry in painter.locale.own.values()]
    context["style"] = page_style(deck.project, "".join(words))
    page = render_template(deck.project, "pages/index.html.j2", context)
    (folder / "index.html").write_bytes(page.encode("utf-8"))


def _edition(painter: CardPainter, folder: Path) -> dict[str, Any]:
    deck, locale = painter.deck, painter.locale
    own = folder / locale.language
    loot = _sample(deck.cards, _FANNED + _SHOWN_LOOT)
    return {
        "language": locale.language,
        "text": locale.text,
        "description": description(deck, locale),
        "needed": needed_things(deck, locale),
        "diagrams": _diagrams(painter),
        "winning_gold": deck.rules.winning_gold,
        "loot_count": len(deck.loot(PLAYERS)),
        "fan": _pictures(painter, loot[:_FANNED]),
        "loot": _pictures(painter, loot[_FANNED:] or loot),
        "ships": _pictures(painter, deck.ships[:_SHOWN_SHIPS]),
        "archive": _link(locale, folder, folder / archive_name(deck, locale.language)),
        "rulebook": _link(locale, folder, own / WEB_RULEBOOK),
        "report": _link(locale, folder, own / "report.html"),
        "documents": [_document(deck, locale, folder, each) for each in documents_in(own, locale)],
        "credits": credit_lines(painter),
    }


def _sample(cards: Sequence[Card], count: int) -> list[Card]:
    """The types take turns, each with its illustrated and most valuable cards first."""
    ranked = sorted(cards, key=lambda card: (card.art is None, -sum(card.gives.values())))
    piles = [[card for card in ranked if card.type == kind] for kind in reversed(CARD_TYPES)]
    return [pile[depth] for depth in range(count) for pile in piles if depth < len(pile)][:count]


def _pictures(painter: CardPainter, items: Sequence[Card | Ship]) -> list[dict[str, str]]:
    uris = card_thumbnails(painter, items)
    return [
        {"src": uris[item.id], "name": words_in(painter.locale, item.name, item.id)}
        for item in items
    ]


def _diagrams(painter: CardPainter) -> dict[str, str]:
    """The printing guide's picture for each of its steps."""
    file, page = BytesIO(), Box(0, 0, DIAGRAM_SIZE[0] + 8, DIAGRAM_SIZE[1] + 6)
    sheet = PageCanvas(file, painter, (page.width, page.height), "")
    for draw in DIAGRAMS.values():
        with sheet.page():
            sheet.panel(page.inset(-1), "paper")
            with sheet.turned(page, 0):
                draw(sheet)
    sheet.canvas.save()
    uris = page_uris(file.getvalue(), range(len(DIAGRAMS)), _DIAGRAM_WIDTH)
    return dict(zip(DIAGRAMS, uris, strict=True))


def _document(deck: Deck, locale: Locale, folder: Path, document: Document) -> dict[str, Any]:
    first = next(iter(document.papers.values()))
    page = AIDS_PAGE - 1 if document.kind == "extras" else 0
    [preview] = page_uris(first.read_bytes(), [page], 420)
    name = slug(locale.text(f"download.files.{document.kind}.name"), document.kind)

    def links(files: Mapping[str, Path], stem: str) -> dict[str, dict[str, str]]:
        saved = f"{download_stem(deck, locale.language)}-{stem}"
        return {
            paper: {**(_link(locale, folder, path) or {}), "saved_as": f"{saved}-{paper}.pdf"}
            for paper, path in files.items()
        }

    return {
        "kind": document.kind,
        "preview": preview,
        "sheets": sheet_count(locale, document, document.papers),
        "papers": links(document.papers, name),
        "low_ink": links(document.low_ink, low_ink_stem(locale, name)),
    }


def _link(locale: Locale, folder: Path, path: Path) -> dict[str, str] | None:
    if not path.is_file():
        return None
    kilobytes = max(1, round(path.stat().st_size / 1000))
    if kilobytes < 1000:
        size = locale.text("download.page.size_kb", size=locale.number(kilobytes))
    else:
        size = locale.text("download.page.size_mb", size=locale.number(kilobytes / 1000, 1))
    return {"href": quote(path.relative_to(folder).as_posix()), "size": size}

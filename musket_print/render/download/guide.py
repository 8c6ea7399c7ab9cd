"""One page on how to print, cut and assemble the game, for a player who has only the zip."""

from collections.abc import Sequence
from io import BytesIO

from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.download.contents import (
    WEB_RULEBOOK,
    Document,
    credit_lines,
    needed_things,
    sheet_count,
)
from musket_print.render.download.diagrams import DIAGRAMS, SIZE
from musket_print.render.extras.canvas import (
    PageCanvas,
    Passage,
    columns,
    rows,
    split_left,
    split_top,
)
from musket_print.render.paper import PAPERS


def guide_pdf(painter: CardPainter, documents: Sequence[Document], *, web_rulebook: bool) -> bytes:
    papers = [paper for paper in PAPERS if any(paper in each.papers for each in documents)]
    title = painter.locale.text("download.guide.title")
    file = BytesIO()
    sheet = PageCanvas(file, painter, next(iter(papers or PAPERS)), title)
    with sheet.page() as area:
        banner, room = split_top(area.inset(2), 24, 3)
        _banner(sheet, banner, title)
        needs, room = split_top(room, 10, 1)
        lead = painter.locale.text("download.guide.need.title") + ":"
        sheet.prose([Passage(needed_things(painter.deck, painter.locale), lead)], needs, 11)
        files, room = split_top(room, 68, 3)
        _files(sheet, files, documents, papers, web_rulebook=web_rulebook)
        steps, foot = split_top(room, room.height - 10, 1)
        _steps(sheet, steps)
        _credits(sheet, foot)
    sheet.canvas.save()
    return file.getvalue()


def _heading(sheet: PageCanvas, key: str, number: str = "") -> Passage:
    title = number + sheet.locale.text(f"download.guide.{key}")
    return Passage(title, font="title", colour="red", scale=1.25)


def _passage(sheet: PageCanvas, key: str) -> Passage:
    return Passage(sheet.locale.text(f"download.guide.{key}"))


def _banner(sheet: PageCanvas, box: Box, title: str) -> None:
    plate, picture = split_left(box, box.width * 0.42)
    sheet.cover(picture, focus=0.37)
    sheet.panel(plate, "navy")
    sheet.panel(plate.inset(2.2), None, "gold", weight=0.35)
    name, subject = split_top(plate.inset(5, 3), 12)
    sheet.label(sheet.deck.game.title, name, 32, "title", "paper")
    sheet.label(title, subject, 13, "italic", "paper")


def _files(
    sheet: PageCanvas,
    box: Box,
    documents: Sequence[Document],
    papers: list[str],
    *,
    web_rulebook: bool,
) -> None:
    """A row for each document, with its file and its sheets in colour and in low ink."""
    text = sheet.locale.text
    heading, room = split_top(box, 7)
    table, foot = split_top(room, room.height - 14.5, 1)

    def cells(row: Box) -> list[Box]:
        what, rest = split_left(row.inset(2, 0.5), row.width * 0.46, 3)
        return [what, *columns(rest, 2, 2)]

    sheet.panel(heading, "navy")
    titles = ["download.guide.files", "download.colour"]
    titles += ["download.low_ink.name"] if any(each.low_ink for each in documents) else []
    for cell, key in zip(cells(heading), titles, strict=False):
        sheet.label(text(key), cell, 12, "title", "paper", align="left")
    for document, row in zip(documents, rows(table, max(1, len(documents))), strict=False):
        what, *editions = cells(row)
        sheet.panel(row, "paper", "white", weight=0.5)
        name, note = (text(f"download.files.{document.kind}.{part}") for part in ("name", "text"))
        sheet.prose([Passage(note, f"{name}.")], what, 10, middle=True)
        for cell, files in zip(editions, (document.papers, document.low_ink), strict=True):
            if files:
                file = next(iter(files.values())).name
                file = f"{file.rpartition('-')[0]}-*.pdf" if len(files) > 1 else file
                count = Passage(sheet_count(sheet.locale, document, files), font="bold", before=0)
                sheet.prose([Passage(file), count], cell, 10, middle=True)
    notes = [text("download.either"), text("download.same_sheets")]
    if len(papers) > 1:
        names = sheet.locale.join(text(f"download.papers.{paper}") for paper in papers)
        notes.append(text("download.guide.choose", papers=names))
    if web_rulebook:
        notes.append(f"{WEB_RULEBOOK}: {text('download.guide.phone')}")
    sheet.prose([Passage(" ".join(notes), font="italic")], foot, 10.5)


def _steps(sheet: PageCanvas, box: Box) -> None:
    cells = [cell for row in rows(box, 2, 2) for cell in columns(row, 3, 4.5)]
    for number, ((step, draw), cell) in enumerate(zip(DIAGRAMS.items(), cells, strict=True), 1):
        picture, words = split_top(cell, SIZE[1] + 2, 1.5)
        sheet.panel(picture, "paper", radius=2.5)
        with sheet.turned(picture, 0):
            draw(sheet)
        title = _heading(sheet, f"steps.{step}.title", f"{number} · ")
        sheet.prose([title, _passage(sheet, f"steps.{step}.text")], words, 11)


def _credits(sheet: PageCanvas, box: Box) -> None:
    sheet.line([(box.x, box.top), (box.right, box.top)], "gold", 0.4)
    lines = [*credit_lines(sheet.painter), sheet.deck.game.url or ""]
    passage = Passage(" ".join(lines), colour="slate", align="centre")
    sheet.prose([passage], box.inset(0, 1), 9.5, middle=True)

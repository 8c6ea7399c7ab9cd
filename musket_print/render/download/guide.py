"""One page on how to print, cut and assemble the game, for a player who has only the zip."""

from collections.abc import Sequence
from io import BytesIO

from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.download.contents import WEB_RULEBOOK, Document, credit_lines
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
        banner, room = split_top(area.inset(2), 32, 4)
        _banner(sheet, banner, title)
        lists, room = split_top(room, 46, 4)
        needs, files = split_left(lists, lists.width / 3 - 3, 4.5)
        sheet.prose([_heading(sheet, "need.title"), _passage(sheet, "need.text")], needs, 12)
        sheet.prose(_files(sheet, documents, papers, web_rulebook), files, 12)
        steps, foot = split_top(room, room.height - 14, 1)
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
    name, subject = split_top(plate.inset(5, 4), 16)
    sheet.label(sheet.deck.game.title, name, 40, "title", "paper")
    sheet.label(title, subject, 15, "italic", "paper")


def _files(
    sheet: PageCanvas, documents: Sequence[Document], papers: list[str], web_rulebook: bool
) -> list[Passage]:
    text = sheet.locale.text
    passages = [_heading(sheet, "files")]
    for kind, files in documents:
        name, note = (text(f"download.files.{kind}.{part}") for part in ("name", "text"))
        file = f"{kind}-*.pdf" if len(files) > 1 else next(iter(files.values())).name
        passages.append(Passage(f"· {name}. {note}", file, before=0.2))
    if web_rulebook:
        passages.append(Passage("· " + text("download.guide.phone"), WEB_RULEBOOK, before=0.2))
    if len(papers) > 1:
        names = sheet.locale.join(text(f"download.papers.{paper}") for paper in papers)
        passages.append(Passage(text("download.guide.choose", papers=names), font="italic"))
    return passages


def _steps(sheet: PageCanvas, box: Box) -> None:
    cells = [cell for row in rows(box, 2, 2) for cell in columns(row, 3, 4.5)]
    for number, ((step, draw), cell) in enumerate(zip(DIAGRAMS.items(), cells, strict=True), 1):
        picture, words = split_top(cell, SIZE[1] + cell.height * 0.08, 2)
        sheet.panel(picture, "paper", radius=2.5)
        with sheet.turned(picture, 0):
            draw(sheet)
        title = _heading(sheet, f"steps.{step}.title", f"{number} · ")
        sheet.prose([title, _passage(sheet, f"steps.{step}.text")], words, 12)


def _credits(sheet: PageCanvas, box: Box) -> None:
    sheet.line([(box.x, box.top), (box.right, box.top)], "gold", 0.4)
    lines = [*credit_lines(sheet.painter), sheet.deck.game.url or ""]
    passage = Passage(" ".join(lines), colour="slate", align="centre")
    sheet.prose([passage], box.inset(0, 1), 9.5, middle=True)

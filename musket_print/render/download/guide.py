"""One page on how to print, cut and assemble the game, for a player who has only the zip."""

from collections.abc import Callable, Sequence
from io import BytesIO
from math import cos, pi, sin

from musket_print.deck.model import Card, Ship
from musket_print.render.card.marks import Box, Point
from musket_print.render.card.painter import CardPainter
from musket_print.render.download.documents import (
    WEB_RULEBOOK,
    Document,
    credit_lines,
    needed_things,
    sheet_count,
)
from musket_print.render.extras.canvas import (
    PageCanvas,
    Passage,
    centred,
    columns,
    rows,
    split_left,
    split_top,
)
from musket_print.render.extras.tuck_box import plan_box
from musket_print.render.paper import MM, PAPERS

DIAGRAM_SIZE = (56.0, 36.0)
_LEFT, _RIGHT = Box(-27, -15.5, 22, 31), Box(5, -15.5, 22, 31)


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
        picture, words = split_top(cell, DIAGRAM_SIZE[1] + 2, 1.5)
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


# A diagram for each step, drawn round the origin


def _test(sheet: PageCanvas) -> None:
    _paper(sheet, _LEFT)
    x, y = _LEFT.centre
    sheet.line([(x - 8, y + 2), (x + 8, y + 2)], weight=0.3)
    sheet.line([(x, y - 6), (x, y + 11)], weight=0.3)
    for tick in range(-8, 9):
        sheet.line([(x + tick, y - 12), (x + tick, y - (9 if tick % 4 == 0 else 10.5))])
    sheet.label(sheet.locale.percent(1), Box(-1, -7, 28, 14), 30, "title", "red")


def _print(sheet: PageCanvas) -> None:
    _card_sheet(sheet, _LEFT, backs=False)
    _card_sheet(sheet, _RIGHT, backs=True)
    sheet.line([(0, -17), (0, 17)], "slate", 0.3, dash=1)
    _turning_arrow(sheet, (0, -2), 6.5)


def _by_hand(sheet: PageCanvas) -> None:
    for box, pages, backs in ((_LEFT, "1, 3, 5…", False), (_RIGHT, "2, 4, 6…", True)):
        for depth in (1.6, 0.8):
            _paper(sheet, box._replace(x=box.x + depth, y=box.y - depth))
        _card_sheet(sheet, box, backs=backs)
        tag = centred(box, 19, 7)
        sheet.panel(tag, "white", "ink", radius=1.5)
        sheet.label(pages, tag.inset(1), 13, "bold")
    _turning_arrow(sheet, (0, 6), 6.5)


def _cut(sheet: PageCanvas) -> None:
    page = Box(-24, -16.5, 24, 33)
    block = _card_sheet(sheet, page, backs=False)
    for step in range(4):
        x, y = block.x + block.width * step / 3, block.y + block.height * step / 3
        sheet.line([(x, page.y + 0.7), (x, page.top - 0.7)], "red", 0.35)
        sheet.line([(page.x + 0.7, y), (page.right - 0.7, y)], "red", 0.35)
    sheet.panel(Box(4, -16.5, 5.5, 33), "steel", "ink")
    for tick in range(-15, 16):
        sheet.line([(4, tick), (5.2 if tick % 5 else 6.4, tick)], weight=0.15)
    _outlined(sheet, [(12, -15), (14.2, -4.6), (18, -6.5)], "white")
    _outlined(sheet, [(13.3, -4.1), (22.5, 14.5), (27, 12.3), (18.5, -6.7)], "gold")


def _booklet(sheet: PageCanvas) -> None:
    for lift in (-4, -2, 0):
        _outlined(sheet, [(-13, lift - 11), (-27, lift - 7), (-27, lift + 13), (-13, lift + 9)])
        _outlined(sheet, [(-13, lift - 11), (1, lift - 7), (1, lift + 13), (-13, lift + 9)])
    for y in (-7, 2):
        sheet.line([(-13, y), (-13, y + 3.2)], "red", 0.9)
    closed = Box(9, -13, 18.5, 26)
    sheet.cover(closed)
    sheet.panel(closed, None, "ink")
    sheet.label(sheet.deck.game.title, Box(10.5, 6, 15.5, 6), 12, "title")
    _arrow_head(sheet, (7.5, 0), (1, 0))


def _box(sheet: PageCanvas) -> None:
    anywhere = Box(0, 0, 1000, 1000)
    plan = plan_box(90, (63.5, 88.9), anywhere, anywhere)
    assert plan
    [piece] = plan.pieces
    x, y = piece.bounds.centre

    def small(points: tuple[Point, ...]) -> list[Point]:
        return [((across - x) * 0.16 - 11, (up - y) * 0.16) for across, up in points]

    for panel in piece.panels:
        glued = panel.name in ("tab", "glued bottom")
        sheet.shape(small(panel.outline), "gold" if glued else "white")
    for panels, dash in ((1, 0.0), (2, 0.6)):
        for edge in piece.edges(panels):
            sheet.line(small(edge), dash=dash)
    front = Box(9, -12, 14.5, 20)
    sheet.cover(front)
    sheet.panel(front, None, "ink")
    sheet.label(sheet.deck.game.title, Box(10, 2.6, 12.5, 5), 10, "title")
    _outlined(sheet, [(23.5, -12), (27.5, -9), (27.5, 11), (23.5, 8)], "navy")
    _outlined(sheet, [(9, 8), (23.5, 8), (27.5, 11), (13, 11)], "navy")


DIAGRAMS: dict[str, Callable[[PageCanvas], None]] = {
    "test": _test,
    "print": _print,
    "by_hand": _by_hand,
    "cut": _cut,
    "booklet": _booklet,
    "box": _box,
}


def _paper(sheet: PageCanvas, box: Box) -> None:
    sheet.panel(box, "white", "ink", weight=0.25)


def _card_sheet(sheet: PageCanvas, page: Box, *, backs: bool) -> Box:
    """Nine of the deck's own cards. Gives the block that they fill."""
    _paper(sheet, page)
    width, height = sheet.card_size
    scale = min((page.width - 3.5) / width, (page.height - 3.5) / height) / 3
    block = centred(page, 3 * width * scale, 3 * height * scale)
    items: list[Card | Ship] = [*(sheet.deck.cards or sheet.deck.ships)]
    cells = [cell for row in rows(block, 3) for cell in columns(row, 3)]
    for place, cell in enumerate(cells if items else []):
        sheet.canvas.saveState()
        sheet.canvas.transform(scale, 0, 0, scale, cell.x * MM, cell.y * MM)
        draw = sheet.painter.back if backs else sheet.painter.face
        draw(sheet.canvas, items[place * len(items) // len(cells)])
        sheet.canvas.restoreState()
    return block


def _outlined(sheet: PageCanvas, points: list[Point], fill: str = "white") -> None:
    sheet.shape(points, fill)
    sheet.line([*points, *points[:2]], weight=0.25)


def _turning_arrow(sheet: PageCanvas, centre: Point, radius: float) -> None:
    angles = (pi * (0.8 - 0.55 * step / 12) for step in range(13))
    arc = [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]
    sheet.line(arc[:-2], "red", 1.1)
    _arrow_head(sheet, (arc[-1][0] + 0.4, arc[-1][1]), (0.87, -0.5))


def _arrow_head(sheet: PageCanvas, tip: Point, heading: Point) -> None:
    (x, y), (along_x, along_y) = tip, heading
    barbs = [
        (x - 3.4 * along_x + side * along_y, y - 3.4 * along_y - side * along_x) for side in (2, -2)
    ]
    sheet.shape([tip, *barbs], "red")

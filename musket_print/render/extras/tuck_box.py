"""Draws the tuck box."""

from musket_print.deck.model import CARD_TYPES
from musket_print.render.card.marks import Box
from musket_print.render.download.contents import description
from musket_print.render.extras.canvas import (
    HEADING_HEIGHT,
    PageCanvas,
    Passage,
    centred,
    columns,
    has_own_cover,
    split_top,
)
from musket_print.render.extras.net import (
    BOTTOM_OVERLAP,
    CARD_THICKNESS,
    BoxPlan,
    NetPanel,
    NetPiece,
    plan_box,
)
from musket_print.render.extras.supply import PLAYERS
from musket_print.render.paper import MM
from musket_print.text.passives import uses_die

_GLUED = ("tab", "glued bottom")


def draw_tuck_box(sheet: PageCanvas) -> None:
    text = sheet.locale.text
    upright, sideways = (
        split_top(sheet.area(landscape=landscape), HEADING_HEIGHT)[1].inset(0.3)
        for landscape in (False, True)
    )
    plan = plan_box(
        _card_count(sheet), (min(sheet.card_size), max(sheet.card_size)), upright, sideways
    )
    if plan is None:
        with sheet.page(text("box.tuck.title")) as area:
            sheet.heading(area, text("box.tuck.title"), text("box.tuck.too_large"))
        return
    for number, piece in enumerate(plan.pieces, 1):
        title = text("box.tuck.title")
        if len(plan.pieces) > 1:
            title = text("box.tuck.piece", number=number, pieces=len(plan.pieces))
        with sheet.page(title, landscape=plan.landscape) as area:
            room = sheet.heading(area, title, _instructions(sheet, plan))
            (x, y), (from_x, from_y) = room.centre, piece.bounds.centre
            sheet.canvas.translate((x - from_x) * MM, (y - from_y) * MM)
            _piece(sheet, piece)


def _card_count(sheet: PageCanvas) -> int:
    return len(sheet.deck.loot(PLAYERS)) + len(sheet.deck.ships)


def _instructions(sheet: PageCanvas, plan: BoxPlan) -> str:
    locale = sheet.locale
    size = " × ".join(locale.number(length, 1) for length in plan.size)
    thickness = locale.number(CARD_THICKNESS, 2)
    sentences = [
        locale.text("box.tuck.holds", count=plan.cards, thickness=thickness, size=size),
        locale.text("box.tuck.copies", count=plan.boxes) if plan.boxes > 1 else "",
        locale.text("box.tuck.fold"),
        locale.text("box.tuck.glue", count=len(plan.pieces)),
    ]
    return " ".join(filter(None, sentences))


def _piece(sheet: PageCanvas, piece: NetPiece) -> None:
    for panel in piece.panels:
        sheet.shape(
            panel.outline, "white" if panel.name in (*_GLUED, "dust") else sheet.ground("navy")
        )
        _decorate(sheet, panel)
    for edge in piece.edges(2):
        sheet.line(edge, "steel", 0.25, dash=1.5)
    for edge in piece.edges(1):
        sheet.line(edge, "ink", 0.3)


def _decorate(sheet: PageCanvas, panel: NetPanel) -> None:
    box = panel.bounds
    if panel.name == "front":
        _front(sheet, panel)
    elif panel.name == "back":
        _back(sheet, box)
    elif panel.name in ("left", "right", "lid"):
        with sheet.turned(box, {"left": 1, "right": 3, "lid": 2}[panel.name]) as face:
            _spine(sheet, face)
    elif panel.name == "bottom":
        game = sheet.deck.game
        edition = sheet.locale.text("box.edition", title=game.title, version=game.version)
        sheet.label(edition, box.inset(4, 1), 9, "italic", "paper")
    elif panel.name in _GLUED:
        with sheet.turned(box, panel.name == "tab") as face:
            # The other flap covers only the outer part of the bottom one.
            if panel.name != "tab":
                seen, face = split_top(face, face.height - BOTTOM_OVERLAP + 1)
                sheet.shape(_tapered(seen), sheet.ground("navy"))
            sheet.label(sheet.locale.text("box.tuck.tab"), face.inset(5, 0.3), 9, "italic", "slate")


def _tapered(box: Box) -> list[tuple[float, float]]:
    return [(box.x, box.top), (box.right, box.top), (box.right - 1.5, box.y), (box.x + 1.5, box.y)]


def _front(sheet: PageCanvas, panel: NetPanel) -> None:
    box = panel.bounds
    sheet.cover(box)
    sheet.shape(panel.outline[3:-1], "white")  # the thumb notch
    title = Box(box.x + 4, box.y + box.height * 0.745, box.width - 8, box.height * 0.18)
    if sheet.low_ink:
        sheet.icon("ship", (box.centre[0], box.y + box.height * 0.45), box.width * 0.6)
    elif has_own_cover(sheet.deck):
        title = title._replace(y=title.y - 2)
        sheet.panel(title, "paper", "ink", radius=1.5, weight=0.4)
        title = title.inset(2, 1)
    sheet.label(sheet.deck.game.title, title, 42, "title")
    # A light plate, clear of the fold: a dark band would merge with the picture.
    plate = Box(box.x + 4, box.y + 3.5, box.width - 8, 7.5)
    sheet.panel(plate, "paper", "ink", radius=1.5, weight=0.4)
    sheet.label(sheet.locale.text("box.facts"), plate.inset(2, 0.8), 10.5, "bold")


def _back(sheet: PageCanvas, box: Box) -> None:
    text = sheet.locale.text
    sheet.panel(box.inset(3.5), "paper", "gold", radius=2, weight=0.6)
    inner = box.inset(6.5)
    words, icons = split_top(inner, inner.height * 0.86)
    small_print = [text("box.tuck.contents", count=_card_count(sheet))]
    if uses_die(sheet.deck):
        small_print.append(text("box.die"))
    if author := sheet.deck.game.author:
        small_print.append(text("download.credits.author", author=author))
    passages = [
        Passage(text("box.tagline"), font="title", colour="red", scale=1.5, align="centre"),
        Passage(description(sheet.deck, sheet.locale)[0], align="centre", before=0.7),
        Passage("\n".join(small_print), font="italic", align="centre", before=0.7),
    ]
    sheet.prose(passages, words, 10.5, middle=True)
    for name, cell in zip(CARD_TYPES, columns(icons, len(CARD_TYPES)), strict=True):
        sheet.icon(name, cell.centre, min(cell.width, cell.height) - 1.5)


def _spine(sheet: PageCanvas, face: Box) -> None:
    frame = face.inset(min(3.5, face.height / 8))
    sheet.panel(frame, None, "gold", radius=1.5, weight=0.4)
    title = centred(frame, frame.width - 8, min(frame.height - 1, 22))
    sheet.label(sheet.deck.game.title, title, 36, "title", "paper")

"""The player aid: a round in icons and short lines, with every number taken from the rules."""

from dataclasses import asdict
from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.render.card.marks import Box
from musket_print.render.extras.canvas import (
    PageCanvas,
    Passage,
    centred,
    columns,
    rows,
    split_left,
    split_top,
)
from musket_print.render.extras.mats import PLAYER_COLOURS, goal_sentences
from musket_print.render.phases import PHASES

AID_SIZE = (94.0, 137.0)  # at most
_GIVES = ">"  # in a row of icons, an arrow
_ICONS_WIDTH = 14.5
_TYPE_SIZE = 10.0
_HEADING_ROWS = 1.2
_WRAPPED_ROWS = 0.7  # what each further line of text adds to a row


class AidLine(NamedTuple):
    icons: tuple[str, ...]
    text: str
    lead: str = ""  # in bold


class AidSection(NamedTuple):
    icon: str
    title: str
    lines: list[AidLine]


def aid_sections(deck: Deck, locale: Locale) -> list[AidSection]:
    rules = deck.rules

    def say(key: str, count: int | None = None) -> str:
        return locale.text(f"box.aid.{key}", count=count, **asdict(rules))

    def line(icons: str, *sentences: str, lead: str = "") -> AidLine:
        bold = say(f"leads.{lead}") if lead else ""
        return AidLine(tuple(icons.split()), " ".join(sentences), bold)

    resource = say(f"resource.{rules.resource_slots_hold}", rules.resource_slots)
    stow = line("hand > hold", say("stow", rules.hold_size), lead="stow")
    tribute = line(" ".join(ATTRIBUTES), say("tribute"), lead="tribute")
    in_turn = rules.win_check == "at_once" and rules.exchange_wins == "in_turn"
    winning = say("win.in_turn" if in_turn else f"win.{rules.win_check}")
    lines = {
        "hands": [
            line("hand", say("deal", rules.hand_size)),
            line("hand > gold", say("sell", rules.cards_per_gold), lead="sell"),
            line("resource", resource, lead="play"),
            line("resource > upgrade", say("upgrade"), lead="play"),
            line("fishing > catch", say("catch", rules.catch_slots), lead="play"),
            line("gold > crew", say("crew"), lead="play"),
            *([stow] if rules.hold_size else []),
            line("", say("discard"), lead="discard"),
        ],
        "exchange": [
            line("ship", say("passives")),
            line("resource > gold", say("tokens", rules.resources_per_gold)),
            line("catch > gold", say("cash")),
            *([tribute] if rules.tribute else []),
        ],
        "auction": [
            line("hand", say("reveal")),
            line("navigation", say(f"bidding.{rules.bidding}")),
            line("gold", say("bids"), say(f"crew_price.{rules.crew_auction_price}")),
            line("gold > hand", say("purchase")),
        ],
        "combat": [line("attack > gold", say("fight")), line("navigation", say("evade"))],
    }
    end = [
        line("lead", say("shuffle"), say(f"lead_passes.{rules.lead_passes}")),
        line(GOLD, winning, say("tie"), *goal_sentences(deck, locale)[1:], lead="win"),
    ]
    return [
        *(AidSection(icon, say(key, rules.hands_per_round), lines[key]) for key, icon in PHASES),
        AidSection("lead", say("end"), end),
    ]


def draw_aids(sheet: PageCanvas) -> None:
    """Four on a page, with lines to cut along."""
    with sheet.page(sheet.locale.text("box.aid.bookmark")) as area:
        width, height = 2 * (AID_SIZE[0] + 4), 2 * (AID_SIZE[1] + 4)
        block = centred(area, min(width, area.width - 0.4), min(height, area.height - 0.4))
        cells = [cell for row in rows(block, 2) for cell in columns(row, 2)]
        for cell, colour in zip(cells, PLAYER_COLOURS, strict=True):
            sheet.panel(cell, None, "steel", weight=0.15)
            draw_aid(sheet, cell.inset(2), colour)


def draw_aid(sheet: PageCanvas, aid: Box, colour: str) -> None:
    sheet.panel(aid, "paper")
    band, body = split_top(aid, 7.5)
    sheet.panel(band, colour)
    sheet.label(sheet.locale.text("box.aid.title"), band.inset(2.5, 0.8), 13, "title", "paper")
    sections = aid_sections(sheet.deck, sheet.locale)
    text_width = body.width - _ICONS_WIDTH - 4.5

    def rows_for(line: AidLine) -> float:
        count = sheet.line_count(Passage(line.text, line.lead), text_width, _TYPE_SIZE)
        return 1 + _WRAPPED_ROWS * (count - 1)

    total = sum(_HEADING_ROWS + sum(map(rows_for, section.lines)) for section in sections)
    row_height = (body.height - 1) / total
    for section in sections:
        heading, body = split_top(body, row_height * _HEADING_ROWS)
        _heading(sheet, heading.inset(0, 0.3), section)
        for line in section.lines:
            row, body = split_top(body, row_height * rows_for(line))
            icons, words = split_left(row.inset(1.5, 0), _ICONS_WIDTH, 1.5)
            _icons(sheet, centred(icons, icons.width, row_height), line.icons)
            sheet.prose([Passage(line.text, line.lead)], words, _TYPE_SIZE, middle=True)
    sheet.panel(aid, None, colour, weight=0.6)


def _heading(sheet: PageCanvas, box: Box, section: AidSection) -> None:
    sheet.panel(box, "sand")
    if sheet.low_ink:
        sheet.line([(box.x, box.top), (box.right, box.top)], "steel")
    words, icon = split_left(box.inset(2, 0), box.width - 4 - box.height)
    sheet.label(section.title, words, 11.5, "title", align="left")
    sheet.icon(section.icon, icon.centre, box.height - 0.4)


def _icons(sheet: PageCanvas, box: Box, names: tuple[str, ...]) -> None:
    size = min(box.height - 0.3, box.width / 3 + (0.6 if _GIVES in names else 0))
    widths = [size * (0.55 if name == _GIVES else 1) for name in names]
    x = box.centre[0] - sum(widths) / 2
    for name, width in zip(names, widths, strict=True):
        centre, x = (x + width / 2, box.centre[1]), x + width
        if name == _GIVES:
            sheet.arrow(centre, width * 0.65, "slate")
        else:
            sheet.icon(name, centre, size)

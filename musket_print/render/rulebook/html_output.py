"""The book as one self-contained HTML page, with its figures as inline SVG."""

import re
from collections.abc import Iterable, Sequence
from io import BytesIO

from markupsafe import Markup, escape

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import Icon
from musket_print.render.art.bundled import COVER, has_own_cover
from musket_print.render.art.icon_svg import icon_svg
from musket_print.render.card.fields import player_marks
from musket_print.render.card.painter import CardPainter
from musket_print.render.pdf import new_canvas
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook import drawing as d
from musket_print.render.templating import render_template
from musket_print.render.web import (
    THUMBNAIL_WIDTH,
    card_thumbnail,
    page_style,
    page_uris,
    picture_uri,
)

PAGE_TEMPLATE = "rulebook/page.html.j2"
FILE_NAME = "rulebook.html"
_MOST_PICTURED = 120  # a longer catalogue has no pictures
_DENSITY = 3.0  # pixels to a figure's unit
_ENTRY_WIDTH = THUMBNAIL_WIDTH / _DENSITY  # so that the other pages' pictures serve here too
_MOST_BYTES = 1_900_000  # of pictures, to keep the page near 2.5 MB
_LANGUAGE_LINK = re.compile(r'<a class="language" .*?</a>\n?')
_ROLES = {
    "title": 'class="title"',
    "body": "",
    "bold": 'font-weight="700"',
    "italic": 'font-style="italic"',
    "bold_italic": 'font-weight="700" font-style="italic"',
}


def web_page(book: b.Book, painter: CardPainter, languages: Sequence[str]) -> str:
    """It links to the same page in each of the other `languages`."""
    writer, deck = _HtmlWriter(book, painter), painter.deck
    parts: dict[str, object] = {
        "cover": [writer.runs(line) for line in book.cover],
        "body": writer.blocks(book.first_page + book.body),
        "summary": writer.blocks(book.last_page),
        "sprites": writer.sprites.definitions(),
        "picture": picture_uri(painter, COVER, 900, 1200),
        "style": page_style(deck.project, "".join(b.words_of(text[0]) for text in book.texts())),
        "languages": [
            _language(deck, each) for each in languages if each != painter.locale.language
        ],
    }
    return in_page_template(book, painter, parts)


def standalone(page: str) -> str:
    """The page without its links to other languages, for a copy that travels alone."""
    return _LANGUAGE_LINK.sub("", page)


def in_page_template(book: b.Book, painter: CardPainter, parts: dict[str, object]) -> str:
    """The page's template, around these parts. Those left out are empty."""
    locale = painter.locale
    context: dict[str, object] = dict.fromkeys(
        ("cover", "body", "summary", "sprites", "picture", "style", "languages"), ""
    )
    context |= {
        "language": locale.language,
        "name": book.title,
        "title": locale.text("rulebook.title", game=painter.deck.game.title),
        "own_cover": has_own_cover(painter.deck),
        "to_contents": locale.text("rulebook.to_contents"),
        "search": {
            key: locale.text(f"rulebook.search.{key}") for key in ("label", "hint", "nothing")
        },
    }
    return render_template(painter.deck.project, PAGE_TEMPLATE, context | parts)


def _language(deck: Deck, code: str) -> dict[str, str]:
    name = Locale(deck.project, code).text("language")
    return {"code": code, "name": name, "href": f"../{code}/{FILE_NAME}"}


def _tag(name: str, inside: str, attributes: str = "") -> Markup:
    return Markup(f"<{name}{attributes}>{escape(inside)}</{name}>")


def _id(anchor: str) -> str:
    return f' id="{escape(anchor)}"' if anchor else ""


def _span(span: b.Span) -> Markup:
    text = escape(span.text).replace("\n", Markup("<br>\n"))
    if not text:
        return text
    text = _tag("b", text) if span.bold else text
    text = _tag("i", text) if span.italic else text
    return _tag("a", text, f' href="{escape(span.link)}"') if span.link else text


class _HtmlWriter:
    def __init__(self, book: b.Book, painter: CardPainter) -> None:
        self._book, self._painter = book, painter
        self.sprites = _Sprites(painter)

    def blocks(self, blocks: Iterable[b.Block]) -> Markup:
        return Markup("\n").join(filter(None, map(self._block, blocks)))

    def runs(self, runs: b.Runs) -> Markup:
        parts: list[str] = []
        icons = Markup()
        for run in (*runs, b.Span("")):
            if isinstance(run, Icon):
                icons += self.sprites.icon(run)
                continue
            if icons:
                # An icon stays on the line of its word.
                word, space, rest = run.text.partition(" ")
                parts.append(_tag("span", icons + _span(run._replace(text=word)), ' class="whole"'))
                run, icons = run._replace(text=space + rest), Markup()
            parts.append(_span(run))
        return Markup().join(parts)

    def _block(self, block: b.Block) -> Markup:
        match block:
            case b.HeadingBlock():
                return _tag(f"h{block.level}", self.runs(block.runs), _id(block.anchor))
            case b.ParagraphBlock():
                return _tag("p", self.runs(block.runs), _id(block.anchor))
            case b.ListBlock():
                items = Markup().join(_tag("li", self.blocks(item)) for item in block.items)
                if block.first is None:
                    return _tag("ul", items)
                return _tag("ol", items, f' start="{block.first}"')
            case b.TableBlock():
                rows = [self._row("th", block.headings)] if block.headings else []
                rows += [self._row("td", row) for row in block.rows]
                return _tag("div", _tag("table", Markup("\n").join(rows)), ' class="scrolls"')
            case b.Aside():
                return _tag("aside", self.blocks(block.blocks), f' class="{block.tint}"')
            case b.CatalogueEntry():
                return self._entry(block)
            case b.OnlyIn():
                return self.blocks(block.blocks if block.medium == "html" else ())
            case b.Contents():
                links = (
                    _span(b.Span(b.words_of(chapter.runs), link=f"#{chapter.anchor}"))
                    for chapter in self._book.chapters()
                )
                return _tag("nav", Markup("\n").join(links), _id("contents"))
            case b.Divider():
                return Markup("<hr>")
            case b.EndOfFirstPage():
                return Markup()
            case d.Drawing():
                return self.sprites.figure(block)

    def _row(self, tag: str, cells: Sequence[b.Runs]) -> Markup:
        return _tag("tr", Markup(" ").join(_tag(tag, self.runs(cell)) for cell in cells))

    def _entry(self, entry: b.CatalogueEntry) -> Markup:
        lines = Markup("\n").join(_tag("p", self.runs(line)) for line in entry.lines)
        words, item = _tag("div", _tag("b", entry.name) + "\n" + lines), entry.item
        if len(self._painter.deck.printed) > _MOST_PICTURED:
            return _tag("div", words, ' class="entry" style="display:block"')
        card = d.CardMark(item, 0, 0, _ENTRY_WIDTH, player_marks(item)[0])
        height = _ENTRY_WIDTH * self._painter.size[1] / self._painter.size[0]
        picture = self.sprites.figure(d.Drawing(height, (card,), entry.name), _ENTRY_WIDTH)
        return _tag("div", picture + words, ' class="entry"')


class _Sprites:
    """Each icon and picture is in the page once, however often it is shown."""

    def __init__(self, painter: CardPainter) -> None:
        self._painter = painter
        self._icons: dict[str, int] = {}
        self._numbers: dict[d.PictureMark | tuple[str, int], int] = {}
        self._widest: dict[tuple[str, int], float] = {}  # by card and player mark

    def icon(self, icon: Icon) -> Markup:
        drawn = Markup('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>')
        # For a search or a screen reader, where the icon stands in place of its word.
        word = _tag("span", icon.word, ' style="font-size:0"') if icon.word else ""
        return drawn.format(self._icon(icon.name)) + word

    def figure(self, figure: d.Drawing, width: float = d.FIGURE_WIDTH) -> Markup:
        marks = Markup().join(map(self._mark, figure.marks))
        svg = '<svg class="figure" viewBox="-2 -2 {:g} {:g}" role="img" aria-label="{}">{}</svg>'
        return Markup(svg).format(width + 4, figure.height + 4, figure.description, marks)

    def definitions(self) -> Markup:
        """What the icons and figures made so far refer to."""
        width, height = self._painter.size
        card = f'width="{width:g}" height="{height:g}"'
        parts = [
            f'<clipPath id="card-edge"><rect {card} rx="{width * d.CARD_CORNER:g}"/></clipPath>'
        ]
        for name, number in self._icons.items():
            icon = icon_svg(self._painter.deck, name)
            drawing = icon[icon.index(">") + 1 : icon.rindex("</svg>")]
            parts.append(f'<symbol id="icon-{number}" viewBox="0 0 100 100">{drawing}</symbol>')
        for (key, number), uri in zip(self._numbers.items(), self._pictures(), strict=True):
            if isinstance(key, d.PictureMark):
                box = (
                    f'width="{key.width:.1f}" height="{key.height:.1f}" preserveAspectRatio="none"'
                )
            else:
                box = f'{card} clip-path="url(#card-edge)"'
            parts.append(f'<image id="picture-{number}" href="{uri}" {box}/>')
        defined = "\n".join(parts)
        return Markup(f'<svg class="sprites" aria-hidden="true"><defs>{defined}</defs></svg>')

    def _pictures(self) -> list[str]:
        """Sharp on a dense screen, or as near to that as the page's weight allows."""
        density = _DENSITY
        while True:
            pictures = [
                self._crop(key, density)
                if isinstance(key, d.PictureMark)
                else self._card(*key, round(self._widest[key] * density))
                for key in self._numbers
            ]
            if sum(map(len, pictures)) <= _MOST_BYTES or density < 1:
                return pictures
            density *= 0.7

    def _card(self, card: str, mark: int, pixels: int) -> str:
        return card_thumbnail(self._painter, self._painter.deck.printed[card], pixels, mark)

    def _crop(self, picture: d.PictureMark, density: float) -> str:
        file, size = BytesIO(), (picture.width, picture.height)
        canvas = new_canvas(file, size, title="", language=self._painter.locale.language)
        self._painter.picture(canvas, picture.name, 0, 0, *size, focus=picture.focus)
        canvas.save()
        [uri] = page_uris(file.getvalue(), [0], max(1, round(picture.width * density)))
        return uri

    def _icon(self, name: str) -> str:
        return f"#icon-{self._icons.setdefault(name, len(self._icons))}"

    def _picture(self, key: d.PictureMark | tuple[str, int]) -> str:
        return f"#picture-{self._numbers.setdefault(key, len(self._numbers))}"

    def _mark(self, mark: d.FigureMark) -> Markup:
        if isinstance(mark, d.Polyline):
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in mark.points)
            tag = "polygon" if mark.fill else "polyline"
            return Markup(f'<{tag} points="{points}" {self._paint(mark, mark.line)}/>')
        at = f'x="{mark.x:.1f}" y="{mark.y:.1f}"'
        match mark:
            case d.Label():
                size, ink = (
                    mark.fitted_size(self._painter),
                    d.hex_colour(self._painter, mark.colour),
                )
                style = f'font-size="{size:.1f}" fill="{ink}" text-anchor="{mark.align}"'
                return _tag("text", mark.text, f" {at} {style} {_ROLES[mark.role]}")
            case d.IconMark():
                square = f'width="{mark.size:.1f}" height="{mark.size:.1f}"'
                return Markup(f'<use href="{self._icon(mark.name)}" {at} {square}/>')
            case d.RoundedBox():
                box = f'width="{mark.width:.1f}" height="{mark.height:.1f}" rx="{mark.radius:g}"'
                return Markup(f"<rect {at} {box} {self._paint(mark, 0.9)}/>")
            case d.PictureMark():
                return Markup(f'<use href="{self._picture(mark._replace(x=0, y=0))}" {at}/>')
            case d.CardMark():
                key = mark.item.id, mark.player_mark
                self._widest[key] = max(self._widest.get(key, 0), mark.width)
                scale = mark.width / self._painter.size[0]
                moves = f"translate({mark.x:.1f} {mark.y:.1f}) scale({scale:.4f})"
                return Markup(f'<use href="{self._picture(key)}" transform="{moves}"/>')

    def _paint(self, mark: d.RoundedBox | d.Polyline, line: float) -> str:
        fill, stroke = (
            d.hex_colour(self._painter, name) if name else "none"
            for name in (mark.fill, mark.stroke)
        )
        return f'fill="{fill}" stroke="{stroke}" stroke-width="{line:g}"'

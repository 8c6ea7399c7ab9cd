"""The book as one self-contained HTML page."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook.facts import COVER
from musket_print.render.rulebook.marks import Face, Figure
from musket_print.render.rulebook.web_figures import Sprites
from musket_print.render.templating import render_template
from musket_print.render.web import page_style, picture_uri
from musket_print.text.phrases import Icon

PAGE_TEMPLATE = "rulebook/page.html.j2"
_MOST_PICTURED = 120  # in a longer reference, an icon stands for each card
_THUMBNAIL = 72.0


def web_page(book: b.Book, painter: CardPainter) -> str:
    writer, project = _Writer(book, painter), painter.deck.project
    parts: dict[str, object] = {
        "cover": [writer.runs(line) for line in book.cover],
        "body": writer.blocks(book.body),
        "summary": writer.blocks(book.summary),
        "sprites": writer.sprites.definitions(),
        "picture": picture_uri(painter, COVER, 900, 1200),
        "style": page_style(project, "".join(b.words_of(runs) for runs, _ in book.texts())),
    }
    return framed(book, painter, parts)


def framed(book: b.Book, painter: CardPainter, parts: dict[str, object]) -> str:
    """The page's template, around these parts. Those left out are empty."""
    locale = painter.locale
    context: dict[str, object] = dict.fromkeys(
        ("cover", "body", "summary", "sprites", "picture", "style"), ""
    )
    context |= {
        "language": locale.language,
        "name": book.title,
        "title": locale.text("rulebook.title", game=painter.deck.game.title),
        "to_contents": locale.text("rulebook.to_contents"),
    }
    return render_template(painter.deck.project, PAGE_TEMPLATE, context | parts)


def _tag(name: str, inside: str, attributes: str = "") -> Markup:
    return Markup(f"<{name}{attributes}>{escape(inside)}</{name}>")


class _Writer:
    def __init__(self, book: b.Book, painter: CardPainter) -> None:
        self._book, self._painter = book, painter
        self.sprites = Sprites(painter)

    def blocks(self, blocks: Iterable[b.Block]) -> Markup:
        return Markup("\n").join(map(self._block, blocks))

    def runs(self, runs: b.Runs) -> Markup:
        parts: list[str] = []
        icons = Markup()
        for run in (*runs, b.Span("")):
            if isinstance(run, Icon):
                icons += self.sprites.icon(run.name)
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
            case b.Heading():
                anchor = f' id="{escape(block.anchor)}"'
                return _tag(f"h{block.level}", self.runs(block.runs), anchor)
            case b.Paragraph():
                return _tag("p", self.runs(block.runs))
            case b.Listing():
                items = Markup().join(_tag("li", self.blocks(item)) for item in block.items)
                if block.first is None:
                    return _tag("ul", items)
                return _tag("ol", items, f' start="{block.first}"')
            case b.Grid():
                return _tag("div", _tag("table", self._rows(block)), ' class="scrolls"')
            case b.Aside():
                return _tag("aside", self.blocks(block.blocks), f' class="{block.tint}"')
            case b.Entry():
                return self._entry(block)
            case b.Contents():
                links = (
                    _span(b.Span(b.words_of(chapter.runs), link=f"#{chapter.anchor}"))
                    for chapter in self._book.chapters()
                )
                return _tag("nav", Markup("\n").join(links), ' id="contents"')
            case Figure():
                return self.sprites.figure(block)

    def _rows(self, grid: b.Grid) -> Markup:
        return Markup("\n").join(
            _tag("tr", Markup().join(_tag("td" if at else "th", self.runs(cell)) for cell in row))
            for at, row in enumerate(grid.rows)
        )

    def _entry(self, entry: b.Entry) -> Markup:
        if len(self._painter.deck.printed) > _MOST_PICTURED:
            lines = Markup(" ").join(map(self.runs, entry.lines))
            return _tag("p", _tag("b", entry.name) + ". " + lines)
        height = _THUMBNAIL * self._painter.size[1] / self._painter.size[0]
        face = Face(entry.item, _THUMBNAIL / 2, height / 2, _THUMBNAIL, mark=entry.mark)
        picture = self.sprites.figure(Figure(height, (face,), entry.name), _THUMBNAIL)
        lines = Markup().join(_tag("p", self.runs(line)) for line in entry.lines)
        return _tag("div", picture + _tag("div", _tag("b", entry.name) + lines), ' class="entry"')


def _span(span: b.Span) -> Markup:
    text = escape(span.text)
    if not text:
        return text
    text = _tag("b", text) if span.bold else text
    text = _tag("i", text) if span.italic else text
    return _tag("a", text, f' href="{escape(span.link)}"') if span.link else text

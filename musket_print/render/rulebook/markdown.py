"""Reads Markdown as blocks: the template's, and the designer's own."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from musket_print.deck.icons import icon_named
from musket_print.deck.phrases import Icon
from musket_print.deck.problems import DeckError, Place, Problem, warning
from musket_print.deck.project import PICTURE_KINDS, locate
from musket_print.deck.tree import quoted
from musket_print.i18n import _
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook.figures import illustration
from musket_print.text.amounts import icon_name

_LINKS = ("#", "https://", "http://", "mailto:")
_PICTURE_FOLDERS = ("rulebook/", "art/", "", "templates/rulebook/")
_ICON = re.compile(r"\{([^{}\n]{1,64})\}")
# Two things that people type and Markdown does not take: `#Title`, and `![](my map.png)`.
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\W\d])", re.MULTILINE)
_SPACED_PICTURE = re.compile(r"(!\[[^\[\]\n]*\])\(([^()<>\"\n]+)\)")


def escaped(value: object) -> Markup:
    """Markdown that prints a value's text. What is already Markup is let through."""
    if isinstance(value, Markup):
        return value
    text = re.sub(r"[ \t\r\n\f\v]+", " ", str(value))
    return Markup(re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", text))


class MarkdownReader:
    """One for each book, so that the anchors it makes up differ. It collects `problems`."""

    def __init__(self, painter: CardPainter) -> None:
        self._painter = painter
        self.problems: list[Problem] = []
        self._inserts: dict[str, Icon | b.Blocks] = {}
        self._headings = 0
        self._place_of: Callable[[str], Place] = lambda text: Place("")
        self._level_shift, self._soft_break, self._typed_icons = 0, " ", False

    def insert(self, insert: Icon | b.Blocks) -> Markup:
        """Markdown for an icon or ready-made blocks: an image with a made-up address."""
        address = f"insert:{len(self._inserts)}"
        self._inserts[address] = insert
        return Markup(f"![]({address})" if isinstance(insert, Icon) else f"\n![]({address})\n")

    def book(self, source: str, place_of: Callable[[str], Place]) -> b.Book:
        """The cover runs from `#` to the first `##`, and the last page starts at the last `---`.

        `place_of` finds where some words were written.
        """
        self._place_of, self._level_shift = place_of, 0
        self._soft_break, self._typed_icons = " ", False
        nodes = _nodes(source, without=["code", "lheading"])
        end = max((at for at, node in enumerate(nodes) if node.type == "hr"), default=len(nodes))
        start = next((at for at, node in enumerate(nodes[:end]) if node.tag == "h2"), 0)
        cover, body = self._blocks(nodes[:start]), self._blocks(nodes[start:end])
        cut = next((at for at, each in enumerate(body) if isinstance(each, b.EndOfFirstPage)), 0)
        titles = (b.words_of(each.runs) for each in cover if isinstance(each, b.HeadingBlock))
        return b.Book(
            title=next(titles, ""),
            cover=tuple(each.runs for each in cover if isinstance(each, b.ParagraphBlock)),
            first_page=body[:cut],
            body=body[cut:],
            last_page=self._blocks(nodes[end + 1 :]),
        )

    def section(
        self,
        source: str,
        place_of: Callable[[str], Place],
        *,
        top_level: int = 2,
        keep_lines: bool = False,
    ) -> b.Blocks:
        """A designer's text. Its highest heading becomes `top_level`, and `{gold}` is an icon."""
        # Text pasted from a web page may have no other kind of space.
        source = _TIGHT_HEADING.sub(r"\1 ", source.replace("\N{NO-BREAK SPACE}", " "))
        source = _SPACED_PICTURE.sub(lambda found: f"{found[1]}(<{found[2].strip()}>)", source)
        nodes = _nodes(source, without=["code"])
        highest = min((int(node.tag[1]) for node in nodes if node.type == "heading"), default=1)
        self._place_of, self._level_shift = place_of, top_level - highest
        self._soft_break, self._typed_icons = "\n" if keep_lines else " ", True
        return self._blocks(nodes)

    def chapter(self, title: str) -> b.HeadingBlock:
        return b.HeadingBlock(2, (b.Span(title),), self._new_anchor())

    def _new_anchor(self) -> str:
        self._headings += 1
        return f"part-{self._headings}"

    def _blocks(self, nodes: Sequence[SyntaxTreeNode]) -> b.Blocks:
        return tuple(block for node in nodes for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterator[b.Block]:
        match node.type:
            case "heading":
                level = min(max(int(node.tag[1]) + self._level_shift, 2), 4)
                yield b.HeadingBlock(level, self._runs(node), _anchor(node) or self._new_anchor())
                yield from self._pictures(node)
            case "paragraph":
                runs = self._runs(node)
                if b.words_of(runs) or any(isinstance(run, Icon) for run in runs):
                    yield b.ParagraphBlock(runs, _anchor(node))
                yield from self._pictures(node)
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                items = tuple(self._blocks(item.children) for item in node.children)
                yield b.ListBlock(items, first)
            case "blockquote":
                yield b.Aside(self._blocks(node.children))
            case "table":
                rows = (row for part in node.children for row in part.children)
                head, *rest = (tuple(map(self._runs, row.children)) for row in rows)
                if any(head) or rest:
                    yield b.TableBlock(head if any(head) else (), tuple(rest))
                yield from self._pictures(node)
            case "fence":
                yield b.ParagraphBlock((b.Span(node.content.strip()),))
            case "hr":
                yield b.Divider()

    def _pictures(self, node: SyntaxTreeNode) -> Iterator[b.Block]:
        """A picture, or what a helper made, goes under the text that holds it."""
        for image in (each for each in node.walk() if each.type == "image"):
            insert = self._inserts.get(address := str(image.attrs["src"]))
            if isinstance(insert, tuple):
                yield from insert
            elif insert is None:
                caption = tuple(run for each in image.children for run in self._runs(each))
                yield from self._picture(unquote(address), caption)

    def _picture(self, address: str, caption: b.Runs) -> Iterator[b.Block]:
        project, place = self._painter.deck.project, self._place_of(address)
        path = re.sub(r"^(\.\.?/)+", "", address.replace("\\", "/"))
        own = (locate(project.folder, folder + path, PICTURE_KINDS) for folder in _PICTURE_FOLDERS)
        found = next(filter(None, own), None)
        name = f"../{found}" if found else project.art_name(path.removeprefix("art/"))
        if name is None:
            message = _("The picture {name} is not in the project, so the rulebook leaves it out.")
            fix = _("Put the file in the project's rulebook folder, and write just its name.")
            self._warn("missing-art", message.format(name=quoted(address)), address, fix)
        else:
            try:
                drawing, warnings = illustration(self._painter, name, b.words_of(caption))
            except DeckError as failure:
                self.problems += [replace(each, place=place) for each in failure.problems]
            else:
                self.problems += [replace(each, place=place) for each in warnings]
                yield drawing
                if len(drawing.marks) > 1:  # the caption fitted under it
                    return
        if caption:
            yield b.ParagraphBlock((b.Span(b.words_of(caption), italic=True),))

    def _runs(self, node: SyntaxTreeNode) -> b.Runs:
        return tuple(run for run in self._inline(node, b.Span("")) if getattr(run, "text", True))

    def _inline(self, node: SyntaxTreeNode, style: b.Span) -> Iterator[b.Span | Icon]:
        match node.type:
            case "text" if self._typed_icons:
                yield from self._with_icons(node.content, style)
            case "text" | "code_inline":
                yield style._replace(text=node.content)
            case "softbreak":
                yield style._replace(text=self._soft_break)
            case "hardbreak":
                yield style._replace(text="\n")
            case "strong":
                style = style._replace(bold=True)
            case "em":
                style = style._replace(italic=True)
            case "link":
                style = style._replace(link=self._link(str(node.attrs["href"])))
            case "image":
                if isinstance(icon := self._inserts.get(str(node.attrs["src"])), Icon):
                    yield icon
                return
        for child in node.children:
            yield from self._inline(child, style)

    def _with_icons(self, text: str, style: b.Span) -> Iterator[b.Span | Icon]:
        deck = self._painter.deck
        # Splitting leaves what was in braces in the odd places.
        for at, part in enumerate(_ICON.split(text)):
            if at % 2 == 0:
                yield style._replace(text=part)
            elif name := icon_named(deck, part.strip()):
                yield Icon(icon_name(deck, name), part.strip())
            else:
                typed = f"{{{part}}}"
                message = _("There is no icon {icon}, so it is printed as it was typed.")
                fix = _("Name gold, an attribute, a resource or a picture in art/icons/.")
                self._warn("unknown-icon", message.format(icon=quoted(typed)), typed, fix)
                yield style._replace(text=typed)

    def _link(self, target: str) -> str:
        if target.lower().startswith(_LINKS):
            return unquote(target) if target.startswith("#") else target
        if re.match(r"www\.|[\w-]+(\.[\w-]+)*\.(com|org|net|io|es)(/|$)", target):
            return f"https://{target}"
        message = _("The link to {target} is not a web address, so only its words are printed.")
        fix = _("Start it with https://, or with # for a heading of the rulebook.")
        target = unquote(target)
        self._warn("broken-link", message.format(target=quoted(target)), target, fix)
        return ""

    def _warn(self, code: str, message: str, written: str, fix: str) -> None:
        self.problems.append(warning(code, message, self._place_of(written), fix))


def _nodes(source: str, without: list[str]) -> list[SyntaxTreeNode]:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(without)
    return SyntaxTreeNode(parser.parse(source)).children


def _anchor(node: SyntaxTreeNode) -> str:
    """An empty link, `[](#sell)`, names the heading or paragraph that holds it."""
    links = (each for each in node.walk() if each.type == "link" and not each.children)
    return next((unquote(str(link.attrs["href"])).removeprefix("#") for link in links), "")

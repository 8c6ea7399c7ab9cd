"""Between Markdown and blocks: values go in as plain text, and a Book comes out."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from musket_print.render.rulebook.blocks import (
    Aside,
    Block,
    Blocks,
    Book,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Runs,
    Span,
    words_of,
)
from musket_print.text.phrases import Icon

_LINKS = ("#", "https://", "http://")


def escaped(value: object) -> Markup:
    """Markdown for a value's very text. What a template or its helpers marked up is let through."""
    if isinstance(value, Markup):
        return value
    text = re.sub(r"[ \t\r\n\f\v]+", " ", str(value))
    return Markup(re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", text))


class Inserts:
    """Icons and ready-made blocks. In Markdown, each is an image whose address is its number."""

    def __init__(self) -> None:
        self._kept: dict[str, Icon | Blocks] = {}

    def add(self, insert: Icon | Blocks) -> Markup:
        address = f"insert:{len(self._kept)}"
        self._kept[address] = insert
        return Markup(f"![]({address})" if isinstance(insert, Icon) else f"\n![]({address})\n")

    def at(self, node: SyntaxTreeNode) -> Icon | Blocks | None:
        return self._kept.get(str(node.attrs["src"])) if node.type == "image" else None


def parse(source: str, inserts: Inserts) -> Book:
    """The cover runs from `#` to the first `##`, and the last page starts at the last `---`."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "lheading"])
    nodes = SyntaxTreeNode(parser.parse(source)).children
    end = max((at for at, node in enumerate(nodes) if node.type == "hr"), default=len(nodes))
    start = next((at for at, node in enumerate(nodes[:end]) if node.tag == "h2"), 0)
    reader = _Reader(inserts)
    cover = reader.blocks(nodes[:start])
    return Book(
        next((words_of(block.runs) for block in cover if isinstance(block, Heading)), ""),
        tuple(block.runs for block in cover if isinstance(block, Paragraph)),
        reader.blocks(nodes[start:end]),
        reader.blocks(nodes[end:]),
    )


class _Reader:
    def __init__(self, inserts: Inserts) -> None:
        self._inserts = inserts
        self._headings = 0

    def blocks(self, nodes: Sequence[SyntaxTreeNode]) -> Blocks:
        return tuple(block for node in nodes for block in self._block(node))

    def _block(self, node: SyntaxTreeNode) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield self._heading(node)
            case "paragraph":
                if words_of(runs := self._runs(node)) or any(isinstance(r, Icon) for r in runs):
                    yield Paragraph(runs)
                for insert in map(self._inserts.at, node.walk()):
                    yield from insert if isinstance(insert, tuple) else ()
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                yield Listing(tuple(self.blocks(item.children) for item in node.children), first)
            case "blockquote":
                yield Aside(self.blocks(node.children))
            case "table":
                rows = (row for part in node.children for row in part.children)
                yield Grid(tuple(tuple(map(self._runs, row.children)) for row in rows))
            case "fence":
                yield from (Paragraph((Span(line),)) for line in node.content.splitlines())

    def _heading(self, node: SyntaxTreeNode) -> Heading:
        """An empty link, `[](#sell)`, names the heading."""
        self._headings += 1
        names = [
            str(each.attrs["href"]).removeprefix("#")
            for each in node.walk()
            if each.type == "link" and not each.children
        ]
        level = min(max(int(node.tag[1]), 2), 4)
        return Heading(level, self._runs(node), names[0] if names else f"part-{self._headings}")

    def _runs(self, node: SyntaxTreeNode) -> Runs:
        return tuple(self._inline(node, Span("")))

    def _inline(self, node: SyntaxTreeNode, style: Span) -> Iterator[Span | Icon]:
        match node.type:
            case "text" | "code_inline":
                yield style._replace(text=node.content)
            case "softbreak" | "hardbreak":
                yield style._replace(text=" ")
            case "strong":
                style = style._replace(bold=True)
            case "em":
                style = style._replace(italic=True)
            case "link" if str(node.attrs["href"]).startswith(_LINKS):
                style = style._replace(link=str(node.attrs["href"]))
            # Any other image is left as its description: no file is read.
            case "image" if isinstance(icon := self._inserts.at(node), Icon):
                yield icon
        for child in node.children:
            yield from self._inline(child, style)

"""A rulebook as data, ready to be set on pages or written as HTML."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from musket_print.deck.model import Card, Ship
from musket_print.deck.phrases import Emphasis, Icon, Phrase, Strong
from musket_print.deck.problems import Problem
from musket_print.render.rulebook.drawing import Drawing, Role


class Span(NamedTuple):
    text: str  # a newline breaks the line
    bold: bool = False
    italic: bool = False
    link: str = ""

    def role(self, usual: Role) -> Role:
        """The font for these words, in text that is otherwise set in `usual`."""
        if usual == "title":
            return usual
        if self.bold or usual == "bold":
            return "bold_italic" if self.italic else "bold"
        return "italic" if self.italic else usual


Runs = tuple[Span | Icon, ...]


@dataclass(frozen=True, slots=True)
class HeadingBlock:
    level: int  # 2 is a chapter, 3 a section, 4 a subsection or an aside's title
    runs: Runs
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class ParagraphBlock:
    runs: Runs
    anchor: str = ""
    hyphens: bool = True


@dataclass(frozen=True, slots=True)
class ListBlock:
    items: "tuple[Blocks, ...]"
    first: int | None = None  # its first number; None for bullets


@dataclass(frozen=True, slots=True)
class TableBlock:
    headings: tuple[Runs, ...]  # none, if they were all blank
    rows: tuple[tuple[Runs, ...], ...]

    @property
    def all_rows(self) -> tuple[tuple[Runs, ...], ...]:
        return (self.headings, *self.rows) if self.headings else self.rows


@dataclass(frozen=True, slots=True)
class Aside:
    blocks: "Blocks"
    tint: str = "foam"


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    item: Card | Ship
    name: str
    lines: tuple[Runs, ...]


@dataclass(frozen=True, slots=True)
class OnlyIn:
    """Blocks for the PDFs alone, or for the web page alone."""

    medium: Literal["pdf", "html"]
    blocks: "Blocks"


@dataclass(frozen=True, slots=True)
class Contents:
    pass


@dataclass(frozen=True, slots=True)
class Divider:
    pass


@dataclass(frozen=True, slots=True)
class EndOfFirstPage:
    pass


Block = (
    HeadingBlock
    | ParagraphBlock
    | ListBlock
    | TableBlock
    | Aside
    | CatalogueEntry
    | OnlyIn
    | Contents
    | Divider
    | EndOfFirstPage
    | Drawing
)
Blocks = tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    cover: tuple[Runs, ...]  # the lines under the title
    first_page: Blocks
    body: Blocks
    last_page: Blocks
    problems: tuple[Problem, ...] = ()  # found while reading it

    def blocks(self) -> Iterator[Block]:
        return walk(self.first_page + self.body + self.last_page)

    def anchors(self) -> list[str]:
        named = (each for each in self.blocks() if isinstance(each, HeadingBlock | ParagraphBlock))
        return [block.anchor for block in named if block.anchor]

    def chapters(self) -> list[HeadingBlock]:
        """Those that the contents list: all but the first page's."""
        blocks = walk(self.body + self.last_page)
        return [each for each in blocks if isinstance(each, HeadingBlock) and each.level == 2]

    def texts(self) -> Iterator[tuple[Runs, Role]]:
        """All that the book says outside its figures, with the font that it is set in."""
        yield (Span(self.title),), "title"
        yield from ((line, "body") for line in self.cover)
        for block in self.blocks():
            match block:
                case HeadingBlock():
                    yield block.runs, "title" if block.level < 4 else "bold"
                case ParagraphBlock():
                    yield block.runs, "body"
                case TableBlock():
                    yield from ((cell, "body") for row in block.all_rows for cell in row)
                case CatalogueEntry():
                    yield (Span(block.name),), "bold"
                    yield from ((line, "body") for line in block.lines)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Aside | OnlyIn):
            yield from walk(block.blocks)
        elif isinstance(block, ListBlock):
            for item in block.items:
                yield from walk(item)


def runs_of(phrase: Phrase) -> Runs:
    return tuple(
        piece
        if isinstance(piece, Icon)
        else Span(str(piece), isinstance(piece, Strong), isinstance(piece, Emphasis))
        for piece in phrase
    )


def words_of(runs: Runs) -> str:
    return " ".join(
        "".join(run.text if isinstance(run, Span) else run.word for run in runs).split()
    )

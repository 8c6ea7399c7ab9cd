"""A rulebook as data, ready to be set on pages or written as HTML."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from musket_print.deck.model import Card, Ship
from musket_print.render.rulebook.marks import Figure, Role
from musket_print.text.phrases import Icon, Phrase, Strong


class Span(NamedTuple):
    text: str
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
class Heading:
    level: int  # 2 is a chapter, 3 a section, 4 a question or an aside's title
    runs: Runs
    anchor: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph:
    runs: Runs


@dataclass(frozen=True, slots=True)
class Listing:
    items: "tuple[Blocks, ...]"
    first: int | None = None  # its first number; None for bullets


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[tuple[Runs, ...], ...]  # the first holds the headings


@dataclass(frozen=True, slots=True)
class Aside:
    blocks: "Blocks"
    tint: str = "foam"


@dataclass(frozen=True, slots=True)
class Entry:
    """A card in the reference."""

    item: Card | Ship
    name: str
    lines: tuple[Runs, ...]

    @property
    def mark(self) -> int:
        """The lowest player mark that it is printed with."""
        copies = self.item.copies.items() if isinstance(self.item, Card) else ()
        return min((mark for mark, count in copies if count), default=2)


@dataclass(frozen=True, slots=True)
class Contents:
    pass


Block = Heading | Paragraph | Listing | Grid | Aside | Entry | Contents | Figure
Blocks = tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Book:
    title: str
    cover: tuple[Runs, ...]  # the lines under the title
    body: Blocks
    summary: Blocks  # the last page

    def blocks(self) -> Iterator[Block]:
        return walk(self.body + self.summary)

    def headings(self) -> list[Heading]:
        return [block for block in self.blocks() if isinstance(block, Heading)]

    def chapters(self) -> list[Heading]:
        return [heading for heading in self.headings() if heading.level == 2]

    def texts(self) -> Iterator[tuple[Runs, Role]]:
        """All that the book says outside its figures, with the font that it is set in."""
        yield (Span(self.title),), "title"
        yield from ((line, "body") for line in self.cover)
        for block in self.blocks():
            match block:
                case Heading():
                    yield block.runs, "title" if block.level < 4 else "bold"
                case Paragraph():
                    yield block.runs, "body"
                case Grid():
                    yield from ((cell, "body") for row in block.rows for cell in row)
                case Entry():
                    yield (Span(block.name),), "bold"
                    yield from ((line, "body") for line in block.lines)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Aside):
            yield from walk(block.blocks)
        elif isinstance(block, Listing):
            for item in block.items:
                yield from walk(item)


def runs_of(phrase: Phrase) -> Runs:
    return tuple(
        piece if isinstance(piece, Icon) else Span(str(piece), isinstance(piece, Strong))
        for piece in phrase
    )


def words_of(runs: Runs) -> str:
    return " ".join("".join(run.text for run in runs if isinstance(run, Span)).split())

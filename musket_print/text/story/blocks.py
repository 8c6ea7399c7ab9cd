"""What a story is made of. How each part looks is for whoever shows it."""

from dataclasses import dataclass
from typing import Literal

from musket_print.deck.phrases import Phrase

RoundStage = Literal["round", "hand", "exchange", "auction", "combat"]


class PlayerName(str):
    seat: int


@dataclass(frozen=True, slots=True)
class StoryHeading:
    stage: RoundStage
    words: Phrase


@dataclass(frozen=True, slots=True)
class StoryLine:
    words: Phrase
    depth: int = 1
    tone: Literal["usual", "quiet", "loud"] = "usual"


@dataclass(frozen=True, slots=True)
class Standings:
    """A row a seat. The first and last columns are words, and the rest are numbers."""

    columns: tuple[str, ...]
    rows: tuple[tuple[Phrase, ...], ...]


StoryBlock = StoryHeading | StoryLine | Standings

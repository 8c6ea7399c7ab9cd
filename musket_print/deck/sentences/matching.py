"""Matches words against wordings whose placeholders stand for further wordings."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from musket_print.deck.locale import PLACEHOLDER
from musket_print.deck.spelling import fold

Category = Hashable
Build = Callable[..., Any]  # from the placeholders' meanings to the whole's; None refuses
NUMBER: Category = "number"
# Other punctuation is left out, since people differ in it. A hyphen in a name is no minus.
_TOKEN = re.compile(r"−|(?<!\w)[-–](?= ?(?:\d|$))|\d+(?:[.,]\d+)*|[^\W\d_]+|[().%/*<>=]")
_MOST_READINGS = 300  # of one category, from one place


class Token(NamedTuple):
    word: str
    start: int


@dataclass(frozen=True, slots=True, eq=False)
class Spelling:
    """What a language lets a writer vary."""

    fillers: frozenset[str]
    numbers: Mapping[str, int]
    synonyms: Mapping[str, frozenset[str]]
    rewordings: Mapping[str, str]

    def tokens(self, text: str) -> list[Token]:
        for old, new in self.rewordings.items():  # padded, so that each word keeps its place
            text = re.sub(rf"(?i)\b{re.escape(old)}\b", new.ljust(len(old)).replace("\\", ""), text)
        return [
            Token(_word(each[0]), each.start())
            for each in _TOKEN.finditer(text)
            if each[0].casefold() not in self.fillers  # "tú" is no "tu"
        ]


def _word(written: str) -> str:
    """A number keeps its punctuation, so that 1,5 is not 15."""
    return "-" if written in "−–" else fold(written) if written.isalpha() else written


class _Slot(NamedTuple):
    name: str
    category: Category


class _Production(NamedTuple):
    steps: tuple[frozenset[str] | _Slot, ...]
    build: Build
    cost: int


@lru_cache(maxsize=16)
def spelling_from(fillers: str, numbers: str, synonyms: str, rewordings: str) -> Spelling:
    """From the locale's entries under `reading`."""
    counts = enumerate(numbers.split(","), 1)
    groups = (each.partition(":") for each in synonyms.split(","))
    changes = (each.partition(">") for each in rewordings.split(","))
    return Spelling(
        frozenset(fillers.casefold().split()),
        {fold(name): number for number, names in counts for name in names.split()},
        {fold(word): frozenset(map(fold, others.split())) for word, _colon, others in groups},
        {old.strip(): new for old, _arrow, new in changes if new},
    )


@lru_cache(maxsize=4096)
def _steps(wording: str, spelling: Spelling) -> tuple[frozenset[str] | str, ...]:
    """The words that may stand in each place, or a placeholder's name."""
    steps: list[frozenset[str] | str] = []
    for place, part in enumerate(PLACEHOLDER.split(wording)):
        if place % 2:
            steps += [] if part == "icon" else [part]
        else:
            words = (token.word for token in spelling.tokens(part))
            steps += [spelling.synonyms.get(word, frozenset()) | {word} for word in words]
    return tuple(steps)


class Grammar:
    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        # By how they start: with a word, or with a placeholder of some category.
        self.by_word: dict[tuple[Category, str], list[_Production]] = defaultdict(list)
        self.by_slot: dict[Category, dict[Category, list[_Production]]] = defaultdict(dict)

    def add(
        self,
        category: Category,
        wording: str,
        build: Build,
        slots: Mapping[str, Category],
        cost: int = 0,
    ) -> None:
        """`slots` gives each placeholder's category. Of two readings, the cheaper is preferred."""
        steps = tuple(
            _Slot(step, slots.get(step)) if isinstance(step, str) else step
            for step in _steps(wording, self.spelling)
        )
        first, rule = steps[0] if steps else frozenset(), _Production(steps, build, cost)
        if isinstance(first, _Slot):
            self.by_slot[category].setdefault(first.category, []).append(rule)
        else:
            for word in first:
                self.by_word[category, word].append(rule)


class Parse:
    """Every reading of one text. `furthest` is where the best attempt stopped."""

    def __init__(self, grammar: Grammar, words: list[str]) -> None:
        self.grammar, self.words, self.furthest = grammar, words, 0
        self._numbers = grammar.spelling.numbers
        self._found: dict[tuple[Category, int], dict[tuple[int, Any], int]] = {}

    def whole(self, category: Category) -> dict[Any, int]:
        """The meanings of all the words, with their costs."""
        found = self._readings(category, 0).items()
        return {meaning: cost for (end, meaning), cost in found if end == len(self.words)}

    def _readings(self, category: Category, start: int) -> dict[tuple[int, Any], int]:
        if start == len(self.words):
            return {}
        if category == NUMBER:
            word = self.words[start]
            number = int(word) if word.isdecimal() and len(word) < 4 else self._numbers.get(word)
            return {} if number is None else {(start + 1, number): 0}
        if (category, start) not in self._found:
            self._found[category, start] = {}  # so that a wording which starts with itself ends
            found: dict[tuple[int, Any], int] = {}
            for rule in self._rules(category, start):
                for end, values, cost in self._matches(rule, start):
                    if (meaning := _built(rule.build, values)) is not None:
                        found[end, meaning] = min(cost, found.get((end, meaning), cost))
            if len(found) > _MOST_READINGS:
                best = sorted(found, key=lambda each: (-each[0], found[each]))[:_MOST_READINGS]
                found = {each: found[each] for each in best}
            self._found[category, start] = found
        return self._found[category, start]

    def _rules(self, category: Category, start: int) -> Iterator[_Production]:
        yield from self.grammar.by_word.get((category, self.words[start]), ())
        for first, rules in self.grammar.by_slot.get(category, {}).items():
            if self._readings(first, start):
                yield from rules

    def _matches(self, rule: _Production, start: int) -> list[tuple[int, dict[str, Any], int]]:
        matches: list[tuple[int, dict[str, Any], int]] = [(start, {}, rule.cost)]
        for step in rule.steps:
            if isinstance(step, _Slot):
                matches = [
                    (end, values | {step.name: meaning}, cost + more)
                    for at, values, cost in matches[: _MOST_READINGS * 4]
                    for (end, meaning), more in self._readings(step.category, at).items()
                ]
            else:
                matches = [
                    (at + 1, values, cost)
                    for at, values, cost in matches
                    if at < len(self.words) and self.words[at] in step
                ]
            if not matches:
                break
            self.furthest = max(self.furthest, *(each[0] for each in matches))
        return matches


def _built(build: Build, values: dict[str, Any]) -> Any:
    try:
        return build(values)
    except KeyError:  # a translation has left out a placeholder that carries meaning
        return None

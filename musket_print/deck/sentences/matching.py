"""Matches words against wordings whose placeholders stand for further wordings."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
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


@dataclass(frozen=True, slots=True)
class Spelling:
    """What a language lets a writer vary."""

    fillers: frozenset[str]
    numbers: tuple[tuple[str, int], ...]
    synonyms: tuple[tuple[str, frozenset[str]], ...]

    def tokens(self, text: str) -> list[Token]:
        return [
            Token("-" if each[0] in "-−–" else fold(each[0]) or each[0], each.start())
            for each in _TOKEN.finditer(text)
            if each[0].casefold() not in self.fillers  # "tú" is no "tu"
        ]


class _Slot(NamedTuple):
    name: str
    category: Category


class _Rule(NamedTuple):
    steps: tuple[frozenset[str] | _Slot, ...]
    build: Build
    cost: int


@lru_cache(maxsize=8192)
def _steps(wording: str, spelling: Spelling) -> tuple[frozenset[str] | str, ...]:
    """The words that may stand in each place, or a placeholder's name."""
    steps: list[frozenset[str] | str] = []
    synonyms = dict(spelling.synonyms)
    for place, part in enumerate(PLACEHOLDER.split(wording)):
        if place % 2:
            steps += [] if part == "icon" else [part]
        else:
            words = (token.word for token in spelling.tokens(part))
            steps += [synonyms.get(word, frozenset()) | {word} for word in words]
    return tuple(steps)


class Grammar:
    def __init__(self, spelling: Spelling) -> None:
        self.spelling = spelling
        # By the first word, or by None for those that start with a placeholder.
        self._rules: dict[tuple[Category, str | None], list[_Rule]] = defaultdict(list)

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
        first = steps[0] if steps else frozenset()
        starts: Iterable[str | None] = [None] if isinstance(first, _Slot) else first
        for start in starts:
            self._rules[category, start].append(_Rule(steps, build, cost))

    def rules(self, category: Category, word: str) -> Iterable[_Rule]:
        return (*self._rules.get((category, word), ()), *self._rules.get((category, None), ()))


class Match:
    """Every reading of one text. `furthest` is where the best attempt stopped."""

    def __init__(self, grammar: Grammar, words: list[str]) -> None:
        self.grammar, self.words, self.furthest = grammar, words, 0
        self._numbers = dict(grammar.spelling.numbers)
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
            for rule in self.grammar.rules(category, self.words[start]):
                for end, values, cost in self._matches(rule, start):
                    if (meaning := _built(rule.build, values)) is not None:
                        found[end, meaning] = min(cost, found.get((end, meaning), cost))
            if len(found) > _MOST_READINGS:
                best = sorted(found, key=lambda each: (-each[0], found[each]))[:_MOST_READINGS]
                found = {each: found[each] for each in best}
            self._found[category, start] = found
        return self._found[category, start]

    def _matches(self, rule: _Rule, start: int) -> list[tuple[int, dict[str, Any], int]]:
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

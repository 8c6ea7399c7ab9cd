"""Words and numbers as people type them: in any case, with or without accents, or with a slip."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from unicodedata import combining, normalize

NUMBER = re.compile(r"[-+−]?([0-9]{1,20}([.,][0-9]{0,20})?|[.,][0-9]{1,20})([eE][-+]?[0-9]{1,2})?")
_LONGEST_WORD = 200


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """A word without its capitals, accents, spaces and punctuation."""
    letters = normalize("NFKD", text[:_LONGEST_WORD].casefold())
    return "".join(letter for letter in letters if letter.isalnum() and not combining(letter))


def index(words: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """What each way of writing a word stands for, by its folded form."""
    others = {fold(form): word for word, forms in words.items() for form in forms}
    return others | {fold(word): word for word in words}


def index_with_plurals(words: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """As `index`, and in the other number too: `maderas` for `madera`, `clavo` for `clavos`."""
    inflected = {
        fold(other): word
        for word, forms in words.items()
        for form in (word, *forms)
        for other in other_numbers(form)
    }
    return inflected | index(words)


def other_numbers(phrase: str) -> Iterator[str]:
    """Its possible plurals and singulars. Spanish inflects the first word, English the last."""
    first, *rest = words = re.split(r"[\s_-]+", phrase[:_LONGEST_WORD].casefold())
    for head in _inflections(first):
        yield " ".join([head, *rest])
        if len(rest) == 1:
            yield from (f"{head} {tail}" for tail in _inflections(rest[0]))
    if rest:
        yield from (" ".join([*words[:-1], tail]) for tail in _inflections(rest[-1]))


def _inflections(word: str) -> list[str]:
    forms = [f"{word}s", f"{word}es"]
    endings = (("z", "ces"), ("ces", "z"), ("y", "ies"), ("ies", "y"), ("es", ""), ("s", ""))
    return forms + [
        word.removesuffix(old) + new
        for old, new in endings
        if word.endswith(old) and len(word) > len(old) + 1
    ]


def likely_slip(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is a typing slip for: one letter off, or two in a long word."""
    typed = fold(word)
    most = 0 if len(typed) < 3 else 1 if len(typed) < 7 else 2
    near = (
        (_distance(typed, fold(choice)), order, choice)
        for order, choice in enumerate(choices)
        if typed and abs(len(fold(choice)) - len(typed)) <= most
    )
    distance, _order, nearest = min(near, default=(most + 1, 0, ""))
    return nearest if distance <= most else None


def _distance(one: str, other: str) -> int:
    """Edit distance, in which swapping two neighbours is one edit."""
    before: list[int] = []
    above = list(range(len(other) + 1))
    for i, letter in enumerate(one):
        row = [i + 1]
        for j, facing in enumerate(other):
            cost = min(above[j + 1] + 1, row[j] + 1, above[j] + (letter != facing))
            if i and j and letter == other[j - 1] and facing == one[i - 1]:
                cost = min(cost, before[j - 1] + 1)
            row.append(cost)
        before, above = above, row
    return above[-1]

"""Text with bold, italics and icons in the line."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from musket_print.deck.locale import PLACEHOLDER, Locale


@dataclass(frozen=True, slots=True)
class Icon:
    name: str  # as `CardPainter.icon` takes it
    word: str = ""  # for plain text to say instead, if the icon's word does not follow it


class Strong(str):
    """Words to set in bold."""

    __slots__ = ()


class Emphasis(str):
    """Words to set in italics."""

    __slots__ = ()


class StrongEmphasis(Strong, Emphasis):
    """Words to set in bold italics."""

    __slots__ = ()


Phrase = tuple[str | Icon, ...]


def plain(phrase: Phrase) -> str:
    """The words alone. They say everything that the icons do."""
    return "".join(piece if isinstance(piece, str) else piece.word for piece in phrase)


def fill(locale: Locale, key: str, count: int | None = None, /, **values: Phrase) -> Phrase:
    """A locale's entry, with `{count}` and each other placeholder filled in."""
    return filled(locale.wording(key, count), count, values)


def filled(wording: str, count: int | None, values: Mapping[str, Phrase]) -> Phrase:
    pieces: list[str | Icon] = []
    # Splitting leaves the placeholders' names in the odd places.
    for place, part in enumerate(PLACEHOLDER.split(wording)):
        if place % 2 == 0:
            pieces.append(part)
        elif part == "count" and count is not None:
            pieces.append(Strong(count))
        else:
            pieces.extend(values.get(part, (f"{{{part}}}",)))
    return tuple(piece for piece in pieces if piece != "")


def join(locale: Locale, phrases: Iterable[Phrase], *, either: bool = False) -> Phrase:
    """`a, b and c`. The conjunction may change with the next word, as Spanish y does to e."""
    listed = list(phrases)
    if len(listed) < 2:
        return listed[0] if listed else ()
    *leading, joined, last = listed
    key = "cards.list.or" if either else "cards.list.and"
    changes = _starts_with(plain(last), locale.wording(f"{key}.changes_before"))
    if changes and not _starts_with(plain(last), locale.wording(f"{key}.but_not_before")):
        joined = fill(locale, f"{key}.changed", first=joined, second=last)
    else:
        joined = fill(locale, f"{key}.usual", first=joined, second=last)
    for phrase in reversed(leading):
        joined = fill(locale, "cards.list.comma", first=phrase, second=joined)
    return joined


def _starts_with(text: str, beginnings: str) -> bool:
    """Whether the first word has one of these beginnings. A number must match whole."""
    first = re.search(r"\w+", text.casefold())
    word = first[0] if first else ""
    if word.isdigit():
        return word in beginnings.split()
    return word.startswith(tuple(beginnings.split()))

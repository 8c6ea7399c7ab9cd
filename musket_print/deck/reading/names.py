"""Ids for the cards that have none, and finding a card by its name."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from unicodedata import normalize

from musket_print.deck.limits import LONGEST_ID
from musket_print.deck.spelling import fold, other_numbers

WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_LATIN_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_ROOM_FOR_A_NUMBER = 6


def new_ids(names: Sequence[str], taken: Iterable[str]) -> list[str]:
    """`Cañón largo` is `canon-largo`. A second card of that name is `canon-largo-2`."""
    stems = [_id_from(name) for name in names]
    used = {each.casefold() for each in taken}
    # Names come before numbers, so that `Vela 2` keeps `vela-2` beside two called `Vela`.
    reserved, numbers, ids = used | set(stems), {stem: count(2) for stem in stems}, []
    for stem in stems:
        numbered = (f"{stem}-{number}" for number in numbers[stem])
        free = stem if stem not in used else next(each for each in numbered if each not in reserved)
        used.add(free)
        ids.append(free)
    return ids


def _id_from(name: str) -> str:
    plain = normalize("NFC", _LATIN_ACCENTS.sub("", normalize("NFKD", name[:200]).casefold()))
    stem = "-".join(re.findall(r"[^\W_]+", re.sub(r"['’]", "", plain)))
    stem = stem.encode()[: LONGEST_ID - _ROOM_FOR_A_NUMBER].decode(errors="ignore").strip("-")
    return f"{stem}-1" if WINDOWS_DEVICE.fullmatch(stem) else stem or "card"


class CardNames:
    """The cards that a word may mean."""

    def __init__(self, cards: Iterable[tuple[str, Iterable[str]]]) -> None:
        """`cards` gives each id with its names."""
        self._ids: set[str] = set()
        self._exact: dict[str, dict[str, None]] = {}
        self._loose: dict[str, dict[str, None]] = {}
        for card, names in cards:
            self._ids.add(card)
            for name in (card, *names):
                self._exact.setdefault(name.casefold(), {})[card] = None
                self._loose.setdefault(fold(name) or name, {})[card] = None

    def ids(self, word: str) -> list[str]:
        """More than one, if the name is shared."""
        if word in self._ids:
            return [word]
        forms = (self._loose.get(fold(form)) for form in (word, *other_numbers(word)))
        return list(self._exact.get(word.casefold()) or next(filter(None, forms), ()))

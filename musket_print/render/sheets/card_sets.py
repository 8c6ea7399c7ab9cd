"""The cards that someone holds after a print, and what must change to match today's deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from musket_print.deck.problems import UsageError
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.looks import Looks
from musket_print.render.sheets.manifest import CardSet, Held, Manifest, SheetEntry


class Difference(NamedTuple):
    to_print: list[Copy]
    to_take_out: list[Held]
    staying: list[Held]


def card_sets(manifest: Manifest, papers: Sequence[str] = ()) -> dict[str, CardSet]:
    """By language. Where its papers were printed from different cards, `papers` must choose."""
    if "sets" in manifest:
        return manifest["sets"]
    sets = {}
    for language in dict.fromkeys(entry["language"] for entry in manifest["files"]):
        entries = [entry for entry in manifest["files"] if entry["language"] == language]
        entries = [entry for entry in entries if entry["paper"] in papers] or entries
        sets[language] = _set_in(entries[0])
        for other in entries[1:]:
            if _set_in(other) != sets[language]:
                raise UsageError(
                    f"{entries[0]['path']} and {other['path']} hold different cards. "
                    "Say which one you printed with --paper."
                )
    return sets


def _set_in(entry: SheetEntry) -> CardSet:
    backs = {card["id"]: card["fingerprint"] for card in entry["cards"] if card["side"] == "back"}
    counts = Counter(
        (card["id"], card["mark"], card["fingerprint"])
        for card in entry["cards"]
        if card["side"] == "front"
    )
    names = entry["names"]
    cards = [
        Held(id=id, name=names[id], mark=mark, count=count, front=front, back=backs.get(id))
        for (id, mark, front), count in counts.items()
    ]
    return CardSet(low_ink=entry["low_ink"], cards=cards)


def as_held(painter: CardPainter, copies: Iterable[Copy], *, backs: bool) -> list[Held]:
    looks, language = Looks(painter), painter.locale.language
    return [
        Held(
            id=copy.item.id,
            name=copy.item.name[language],
            mark=copy.mark,
            count=count,
            front=looks.of(copy, "front"),
            back=looks.of(copy, "back") if backs else None,
        )
        for copy, count in Counter(copies).items()
    ]


def difference(
    held: Sequence[Held], painter: CardPainter, copies: Iterable[Copy], *, backs: bool
) -> Difference:
    """Cards are matched by their looks alone: a new id, or a new place in the file, is no change.

    Backs count only if both prints have them.
    """
    looks = Looks(painter)
    left = [each["count"] for each in held]
    alike: dict[str, list[int]] = {}
    for index, each in enumerate(held):
        alike.setdefault(each["front"], []).append(index)
    to_print = []
    for copy in copies:
        for index in alike.get(looks.of(copy, "front"), ()):
            same_back = not backs or held[index]["back"] in (None, looks.of(copy, "back"))
            if left[index] > 0 and same_back:
                left[index] -= 1
                break
        else:
            to_print.append(copy)
    used = [each["count"] - count for each, count in zip(held, left, strict=True)]
    return Difference(to_print, _recounted(held, left), _recounted(held, used))


def _recounted(held: Sequence[Held], counts: list[int]) -> list[Held]:
    pairs = zip(held, counts, strict=True)
    return [{**each, "count": count} for each, count in pairs if count > 0]

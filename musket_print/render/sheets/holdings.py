"""The cards that someone holds after a print, and what must change to match today's deck."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from musket_print.deck.problems import UsageError
from musket_print.i18n import _
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.manifest import HeldCopies, Holding, Manifest, SheetEntry


class ReprintPlan(NamedTuple):
    to_print: list[Copy]
    to_take_out: list[HeldCopies]
    staying: list[HeldCopies]


def holdings_in(manifest: Manifest, papers: Sequence[str] = ()) -> dict[str, Holding]:
    """By language. Where its papers were printed from different cards, `papers` must choose."""
    if "sets" in manifest:
        return manifest["sets"]
    sets = {}
    for language in dict.fromkeys(entry["language"] for entry in manifest["files"]):
        entries = [entry for entry in manifest["files"] if entry["language"] == language]
        entries = [entry for entry in entries if entry["paper"] in papers] or entries
        sets[language] = _holding_in(entries[0])
        for other in entries[1:]:
            if _holding_in(other) != sets[language]:
                message = _(
                    "{first} and {second} hold different cards. "
                    "Say which one you printed with --paper."
                )
                raise UsageError(message.format(first=entries[0]["path"], second=other["path"]))
    return sets


def _holding_in(entry: SheetEntry) -> Holding:
    backs = {card["id"]: card["fingerprint"] for card in entry["cards"] if card["side"] == "back"}
    counts = Counter(
        (card["id"], card["mark"], card["fingerprint"])
        for card in entry["cards"]
        if card["side"] == "front"
    )
    names = entry["names"]
    cards = [
        HeldCopies(id=id, name=names[id], mark=mark, count=count, front=front, back=backs.get(id))
        for (id, mark, front), count in counts.items()
    ]
    return Holding(low_ink=entry["low_ink"], cards=cards)


def as_held(painter: CardPainter, copies: Iterable[Copy], *, backs: bool) -> list[HeldCopies]:
    language = painter.locale.language
    return [
        HeldCopies(
            id=copy.item.id,
            name=copy.item.name[language],
            mark=copy.mark,
            count=count,
            front=copy.fingerprint(painter, "front"),
            back=copy.fingerprint(painter, "back") if backs else None,
        )
        for copy, count in Counter(copies).items()
    ]


def plan_reprint(
    held: Sequence[HeldCopies], painter: CardPainter, copies: Iterable[Copy], *, backs: bool
) -> ReprintPlan:
    """Cards are matched by their looks alone: a new id, or a new place in the file, is no change.

    Backs count only if both prints have them.
    """
    left = [each["count"] for each in held]
    alike: dict[str, list[int]] = {}
    for index, each in enumerate(held):
        alike.setdefault(each["front"], []).append(index)
    to_print = []
    for copy in copies:
        for index in alike.get(copy.fingerprint(painter, "front"), ()):
            same_back = not backs or held[index]["back"] in (
                None,
                copy.fingerprint(painter, "back"),
            )
            if left[index] > 0 and same_back:
                left[index] -= 1
                break
        else:
            to_print.append(copy)
    used = [each["count"] - count for each, count in zip(held, left, strict=True)]
    return ReprintPlan(to_print, _recounted(held, left), _recounted(held, used))


def _recounted(held: Sequence[HeldCopies], counts: list[int]) -> list[HeldCopies]:
    pairs = zip(held, counts, strict=True)
    return [{**each, "count": count} for each, count in pairs if count > 0]

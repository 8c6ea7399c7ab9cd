"""Which of a game's pictures are the bundle's, for its credits and its cover."""

from musket_print.deck.model import Deck
from musket_print.deck.project import Project

COVER = "cover.svg"  # found in any picture format


def bundled_art(deck: Deck) -> str:
    """`all`, `some` or `none` of the illustrations. A copy in the project is still the bundle's."""
    names = {COVER, *filter(None, (item.face or item.art for item in deck.printed.values()))}
    bundled = [_is_bundled(deck.project, name) for name in names]
    return "all" if all(bundled) else "some" if any(bundled) else "none"


def has_own_cover(deck: Deck) -> bool:
    return not _is_bundled(deck.project, COVER)


def _is_bundled(project: Project, name: str) -> bool:
    used, original = project.art(name), Project().art(name)
    if used is None or original is None:
        return False
    return used == original or used.read_bytes().split() == original.read_bytes().split()

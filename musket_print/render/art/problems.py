"""What is reported about a picture that cannot be printed, or not as it looks."""

from collections.abc import Iterator

from musket_print.deck.model import Card, Ship
from musket_print.deck.problems import Place, Problem, error, warning
from musket_print.i18n import _, listed, number
from musket_print.render.art.picture import ArtError, Picture

LEAST_DPI = 300
ART_WARNINGS = ("art-left-out", "art-font", "low-resolution")


def broken_art(name: str, failure: ArtError, item: Card | Ship | None = None) -> Problem:
    message = _('The picture "{name}" cannot be used.').format(name=_shown(name))
    place, card = _place(name, item)
    return error("broken-art", f"{message} {failure.message}", place, failure.fix, card)


def art_warnings(
    name: str, picture: Picture, width: float, item: Card | Ship | None = None
) -> Iterator[Problem]:
    """`width` is that of the whole picture as it is printed, in points."""
    (place, card), name = _place(name, item), _shown(name)
    if picture.omissions:
        message = _('The picture "{name}" is drawn without {parts}.')
        message = message.format(name=name, parts=listed(picture.omissions[:5]))
        fix = _("Flatten or embed that part in your drawing program, or save the picture as PNG.")
        yield warning("art-left-out", message, place, fix, card)
    if picture.missing_fonts:
        message = _('The text in the picture "{name}" is set in the theme\'s font, not in {fonts}.')
        message = message.format(name=name, fonts=listed(picture.missing_fonts[:5], "or"))
        fix = _("To keep its font, convert the text to paths in your drawing program.")
        yield warning("art-font", message, place, fix, card)
    inches = width / 72
    if picture.pixels_across and (dpi := round(picture.pixels_across / inches)) < LEAST_DPI:
        message = _(
            'The picture "{name}" prints at {dpi} dpi, under {least}, and may look blurred.'
        )
        message = message.format(name=name, dpi=dpi, least=LEAST_DPI)
        fix = _("Use a picture at least {pixels} pixels wide.")
        fix = fix.format(pixels=number(int(inches * LEAST_DPI) + 1))
        yield warning("low-resolution", message, place, fix, card)


def _shown(name: str) -> str:
    return name.removeprefix("../")


def _place(name: str, item: Card | Ship | None) -> tuple[Place, str | None]:
    if item and name in (item.art, item.face):
        return item.source.at("face" if name == item.face else "art"), item.id
    return Place(_shown(name) if name.startswith("../") else f"art/{name}"), None

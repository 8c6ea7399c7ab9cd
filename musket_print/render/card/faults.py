"""Words for what stops a card from being printed whole, or as its designer meant."""

from collections.abc import Sequence
from pathlib import Path

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import Place, Problem, error, suggestion, warning
from musket_print.deck.project import shown
from musket_print.deck.tree import quoted
from musket_print.i18n import N_, _, ngettext
from musket_print.render.card.frame import Frame, Region
from musket_print.render.card.layout import LayoutFault
from musket_print.render.card.style import SMALLEST_TYPE

# The fields that a card's own entry holds, and how to make each take less room.
CARD_FIELDS = {
    "name": N_("Shorten the name."),
    "flavour": N_("Shorten the flavour, or any very long word in it."),
    "text": N_("Shorten the text, or any very long word in it."),
    "passive": N_("Give it fewer effects or conditions."),
    "trade_in": N_("Give it a simpler trade-in."),
    "gives": N_("Make it give fewer different things."),
    "cost": N_("Make it cost fewer different things."),
    "needs": N_("Make it need fewer different things."),
    "illustrator": N_("Shorten the name."),
}
_GAME_FIELDS = ("title", "version", "author")
_MOST_NAMED = 5


def _origin(
    deck: Deck, locale: Locale, item: Card | Ship | None, fault: LayoutFault
) -> tuple[str, Place, str | None]:
    """How a message names the words at fault, where they were written, and on which card."""
    field, region, language = fault.field, fault.region, locale.language
    if item and field in CARD_FIELDS:
        return field, item.source.at(f"{field}.{language}"), item.id
    if field in _GAME_FIELDS:
        return f"game.{field}", deck.source.at(f"game.{field}"), None
    if field == "set" and isinstance(item, Card):
        return f"sets.{item.set}.name ({language})", deck.source.at(f"sets.{item.set}.name"), None
    if locale.files and (field in ("type", "free") or locale.has(field)):
        key = {"type": "terms", "free": "cards.label"}.get(field, field)
        return f"{key} ({language})", Place(shown(locale.files[0])), None
    return f"{region.name}.{field} ({language})", region.at(field), None


def overflow(
    deck: Deck, locale: Locale, item: Card | Ship | None, frame: Frame, fault: LayoutFault
) -> Problem:
    field, place, card = _origin(deck, locale, item, fault)
    message = (
        _("The {field} of {card} ({language}) does not fit on the card, even at {size:g} pt.")
        if card
        else _("{field} does not fit on the card, even at {size:g} pt.")
    )
    room = _(
        "Or give more room to the region {region} of the frame {frame}, "
        "or choose a larger card_size in templates/theme.yaml."
    ).format(region=quoted(fault.region.name), frame=quoted(frame.name))
    size = min(SMALLEST_TYPE, fault.region.field_looks.get(fault.field, fault.region.look).size)
    fix = _(CARD_FIELDS[field]) if card else _("Shorten it.")
    message = message.format(
        field=field, card=item and item.label, language=locale.language, size=size
    )
    return error("text-overflow", message, place, f"{fix} {room}", card)


def missing_letters(
    deck: Deck, locale: Locale, item: Card | Ship | None, fault: LayoutFault
) -> Problem:
    field, place, card = _origin(deck, locale, item, fault)
    codes = ", ".join(f"U+{ord(letter):04X}" for letter in fault.detail[:_MOST_NAMED])
    message = (
        _("The {field} of {card} ({language}) has {letters}, which the font cannot draw.")
        if card
        else _("{field} has {letters}, which the font cannot draw.")
    ).format(
        field=field,
        card=item and item.label,
        language=locale.language,
        letters=f"{quoted(fault.detail)} ({codes})",
    )
    fix = _("Write it another way, or list a font that has it in templates/theme.yaml: {example}")
    return error(
        "missing-glyph", message, place, fix.format(example="fonts: {fallback: [...]}"), card
    )


def no_room(frame: Frame, region: Region) -> Problem:
    message = _("The region {region} has no room: its edges cross.")
    fix = _("Check its edges and its padding, and the regions that they follow.")
    return error("bad-frame", message.format(region=quoted(region.name)), frame.blame(region), fix)


def unsafe(frame: Frame, region: Region) -> Problem:
    message = _("What the region {region} shows is within 3 mm of the card's edge, or past it.")
    fix = _('The cut may take it off. Move it inward: "in: safe" keeps a region clear of the cut.')
    return warning(
        "near-the-cut", message.format(region=quoted(region.name)), frame.blame(region), fix
    )


def cropped(item: Card | Ship | None, fault: LayoutFault) -> Problem:
    message = _("The picture {name} has another shape than the card, so its edges are cut off.")
    fix = _("Give it the card's proportions, with or without 3.175 mm of bleed on each side.")
    place = item.source.at(fault.field) if item else fault.region.at("fit")
    return warning(
        "cropped-face",
        message.format(name=quoted(fault.detail)),
        place,
        fix,
        item.id if item else None,
    )


def missing_picture(region: Region) -> Problem:
    message = _("There is no picture {name} under art/.").format(name=quoted(region.picture))
    fix = _("Put the file there, and give its path from that folder.")
    return error("missing-art", message, region.at("picture"), fix)


def unknown_icon(region: Region, known: Sequence[str]) -> Problem:
    message = _("There is no icon {name}.").format(name=quoted(region.icon))
    return error("unknown-icon", message, region.at("icon"), suggestion(region.icon, known))


def unknown_placeholder(name: str, place: Place, known: Sequence[str]) -> Problem:
    message = _("Nothing fills in {placeholder}: it is neither a field nor an icon.")
    message = message.format(placeholder=quoted(f"{{{name}}}"))
    return error("unknown-placeholder", message, place, suggestion(name, known))


def not_shown(frame: str, field: str, items: Sequence[Card | Ship]) -> Problem:
    ids = [item.label for item in items[:_MOST_NAMED]] + ["…"] * (len(items) > _MOST_NAMED)
    message = ngettext(
        "No region of the frame {frame} shows {field}, which {count} card has: {cards}.",
        "No region of the frame {frame} shows {field}, which {count} cards have: {cards}.",
        len(items),
    ).format(frame=quoted(frame), field=quoted(field), count=len(items), cards=", ".join(ids))
    fix = _('Add a region with "show: {field}", or write "omits: [{field}]" in the frame.')
    place = items[0].source.at("copies" if field == "mark" else field)
    return warning("field-not-shown", message, place, fix.format(field=field), items[0].id)


def unused_frame(path: Path) -> Problem:
    message = _("No card uses the frame {frame}.").format(frame=quoted(path.stem))
    fix = _('Write "frame: {frame}" or "back: {frame}" in templates/theme.yaml, or on a card.')
    return warning("unused-frame", message, Place(shown(path)), fix.format(frame=path.stem))

"""Which icon a word means, and which file draws it."""

from musket_print.deck.model import Deck
from musket_print.deck.spelling import fold, index_with_plurals

# By file name under art/icons/: the English word, the Spanish one, then any others.
GAME_ICON_WORDS = {
    "gold": ("gold", "oro", "coin", "moneda"),
    "attack": ("attack", "ataque"),
    "navigation": ("navigation", "navegación"),
    "fishing": ("fishing", "pesca"),
    "resource": ("resource", "recurso"),
    "upgrade": ("upgrade", "mejora"),
    "catch": ("catch", "captura"),
    "crew": ("crew", "tripulante", "tripulación"),
    "ship": ("ship", "barco"),
    "hold": ("hold", "bodega"),
    "hand": ("hand", "mano"),
    "lead": ("lead", "ficha de mano"),
    "trade-in": ("trade-in", "entrega", "canje"),
    "any": ("any", "cualquiera", "cualquier recurso"),
}
# By file name under art/icons/resources/.
_RESOURCE_ICON_WORDS = {
    "wood": ("madera", "timber", "lumber", "plank", "tabla", "tablón", "leña"),
    "iron": ("hierro", "fierro", "metal", "steel", "acero"),
    "rope": ("cuerda", "cabo", "soga", "cordaje", "jarcia", "cord"),
}
_GAME_ICONS = index_with_plurals(GAME_ICON_WORDS)
_RESOURCE_ICONS = index_with_plurals(_RESOURCE_ICON_WORDS)


def icon_named(deck: Deck, word: str) -> str | None:
    """A game icon's name, a resource's id, or the name of a picture in the project's art/icons/."""
    if word in deck.resources:
        return _resource_icon(word)
    folded = fold(word)
    if not folded:
        return None
    resources = index_with_plurals({name: each.values() for name, each in deck.resources.items()})
    if folded in resources:
        return _resource_icon(resources[folded])
    if folded in _GAME_ICONS:
        return _GAME_ICONS[folded]
    if stock := _RESOURCE_ICONS.get(folded):
        return next((name for name in deck.resources if _stock_icon(deck, name) == stock), None)
    is_name = all(letter.isalnum() or letter in " -_" for letter in word)
    return word if is_name and deck.project.own_art(f"icons/{word}") else None


def _resource_icon(resource: str) -> str:
    return f"resources/{resource}" if resource in GAME_ICON_WORDS else resource


def icon_file(deck: Deck, name: str) -> str | None:
    """An icon's path under art/, as it is on disk. None for a resource that has no picture."""
    resource = name.removeprefix("resources/")
    if name in GAME_ICON_WORDS and not (name == "any" and name in deck.resources):
        words = GAME_ICON_WORDS[name][: 1 if name == "lead" else 2]
        own, bundled = [f"icons/{word}" for word in words], f"icons/{name}"
    else:
        stock = _stock_icon(deck, resource)
        words = (resource, *deck.resources.get(resource, {}).values(), stock or resource)
        own = [f"icons/resources/{word}" for word in words]
        own += [f"icons/{word}" for word in words if fold(word) not in _GAME_ICONS]
        bundled = f"icons/resources/{stock or resource}"
    return deck.project.art_name(next(filter(deck.project.own_art, own), bundled))


def _stock_icon(deck: Deck, resource: str) -> str | None:
    """The bundled icon that its id or name asks for. No two resources get the same one."""
    owners = {name: name for name in deck.resources if name in _RESOURCE_ICON_WORDS}
    for name, words in deck.resources.items():
        icons = (_RESOURCE_ICONS.get(fold(word)) for word in (name, *words.values()))
        if name not in owners and (icon := next(filter(None, icons), None)):
            owners.setdefault(icon, name)
    return next((icon for icon, owner in owners.items() if owner == resource), None)

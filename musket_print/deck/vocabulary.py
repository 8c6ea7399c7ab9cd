"""The Spanish for the keys and values of cards.yaml, which are also a spreadsheet's words.

The first form of each is the one that we write.
"""

from collections.abc import Mapping

from musket_print.i18n import language

Synonyms = Mapping[str, tuple[str, ...]]

KEYS: Synonyms = {
    "format": ("formato",),
    "game": ("juego",),
    "rules": ("reglas",),
    "variants": ("variantes",),
    "sets": ("expansiones", "ampliaciones"),
    "targets": ("objetivos",),
    "resources": ("recursos",),
    "ships": ("barcos",),
    "cards": ("cartas",),
    "title": ("título", "nombre"),
    "version": ("versión",),
    "languages": ("idiomas", "idioma"),
    "author": ("autor", "autora"),
    "licence": ("licencia",),
    "url": ("web",),
    "description": ("descripción",),
    "credits": ("créditos",),
    "symbol": ("símbolo",),
    "id": ("id", "identificador", "código", "clave"),
    "type": ("tipo", "tipo de carta", "clase"),
    "name": ("nombre", "título"),
    "gives": ("da", "aporta", "otorga", "aporte"),
    "cost": ("coste", "costo", "cuesta", "precio"),
    "needs": ("requiere", "necesita", "requisito", "requisitos"),
    "trade_in": ("entrega", "sustituye", "sustituye a", "permuta", "cambio", "canje"),
    "card": ("carta",),
    "only": ("solo",),
    "copies": ("copias", "cantidad", "ejemplares"),
    "passive": ("efecto", "pasiva", "pasivo", "habilidad"),
    "text": ("texto", "descripción"),
    "flavour": ("ambientación", "frase", "sabor"),
    "art": ("imagen", "arte", "ilustración", "dibujo"),
    "file": ("archivo", "fichero"),
    "focus": ("foco", "enfoque"),
    "fit": ("ajuste",),
    "illustrator": ("ilustrador", "ilustradora", "artista"),
    "frame": ("marco",),
    "face": ("cara",),
    "set": ("expansión", "ampliación"),
    "locked": ("bloqueada", "bloqueado", "fija"),
}
# A column's header for a key that lies within another. In YAML it may stand on the card too.
INNER_KEYS: Synonyms = {
    "trade_in.cost": tuple(
        f"coste {link}{word}"
        for link in ("de ", "", "del ", "con ")
        for word in ("entrega", "permuta", "cambio", "canje")
    ),
    "copies.3": ("copias 3", "cantidad 3"),
    "copies.4": ("copias 4", "cantidad 4"),
    "art.focus": KEYS["focus"],
    "art.fit": KEYS["fit"],
}
TYPES: Synonyms = {
    "resource": ("recurso", "recursos", "resources"),
    "upgrade": ("mejora", "mejoras", "upgrades"),
    "catch": ("captura", "capturas", "catches"),
    "crew": ("tripulante", "tripulantes", "tripulación"),
    "ship": ("barco", "barcos", "ships"),
}
VALUES: Synonyms = {
    **TYPES,
    "cover": ("llenar", "recortar"),
    "contain": ("entera", "entero"),
    "yes": ("sí",),
}
AMOUNTS: Synonyms = {
    "gold": ("oro", "oros"),
    "attack": ("ataque",),
    "navigation": ("navegación",),
    "fishing": ("pesca",),
    "crew": TYPES["crew"],
}
# What else a card may need.
COUNTS: Synonyms = {
    "upgrades": ("mejoras",),
    "catches": ("capturas",),
    "resources": ("recursos",),
    "hand": ("mano", "carta en mano", "carta en la mano"),
    "hold": ("bodega", "carta en bodega", "carta en la bodega"),
    "round": ("ronda",),
    "players": ("jugadores",),
}
LANGUAGES: Synonyms = {"es": ("español", "castellano", "Spanish"), "en": ("inglés", "English")}


def word_for(word: str, words: Synonyms, code: str | None = None) -> str:
    """A key or a value in the language with this code, or in that of the messages."""
    return words[word][0] if word in words and (code or language())[:2] == "es" else word

"""The words of a spreadsheet, in English and Spanish, by what they stand for in cards.yaml."""

import re

from musket_print.deck.spelling import fold as fold
from musket_print.deck.spelling import index as index

COLUMNS = {
    "id": ("identifier", "card id", "identificador", "código", "clave"),
    "type": ("kind", "card type", "tipo", "tipo de carta", "clase"),
    "name": ("title", "card name", "nombre", "título"),
    "gives": ("give", "da", "aporta", "otorga", "aporte"),
    "cost": ("costs", "price", "coste", "costo", "cuesta", "precio"),
    "needs": ("need", "requires", "requirement", "necesita", "requiere", "requisito", "requisitos"),
    "trade_in.card": (
        "trade in",
        "entrega",
        "sustituye",
        "sustituye a",
        "permuta",
        "cambio",
        "canje",
    ),
    "trade_in.cost": tuple(
        f"coste {link}{word}"
        for link in ("", "de ", "del ", "con ")
        for word in ("entrega", "permuta", "cambio", "canje")
    ),
    "copies": ("count", "quantity", "qty", "copias", "cantidad", "ejemplares"),
    "passive": ("ability", "effect", "pasiva", "pasivo", "habilidad", "efecto"),
    "flavour": ("flavor", "flavour text", "flavor text", "ambientación", "frase", "sabor"),
    "text": ("rules text", "card text", "description", "texto", "descripción"),
    "illustrator": ("artist", "ilustrador", "ilustradora", "artista"),
    "frame": ("marco",),
    "face": ("cara",),
    "set": ("expansion", "expansión", "ampliación"),
    "art.focus": ("focus", "foco", "enfoque"),
    "art.fit": ("fit", "ajuste"),
    "art.file": (
        "art",
        "image",
        "picture",
        "illustration",
        "arte",
        "imagen",
        "ilustración",
        "dibujo",
    ),
    "locked": ("lock", "bloqueada", "bloqueado", "fija"),
}
NOTES = re.compile(r"^#|\b(not[ae]s?|coment|comment|observa|remark|apunte|total)", re.IGNORECASE)
LANGUAGES = {"es": ("Spanish", "español", "castellano"), "en": ("English", "inglés")}
TYPES = {
    "resource": ("resources", "recurso", "recursos"),
    "upgrade": ("upgrades", "mejora", "mejoras"),
    "catch": ("catches", "captura", "capturas"),
    "crew": ("tripulante", "tripulantes", "tripulación"),
}
AMOUNTS = {
    "gold": ("oro", "oros"),
    "attack": ("ataque",),
    "navigation": ("navegación",),
    "fishing": ("pesca",),
    "crew": TYPES["crew"],
}
MEASURES = {f"{name}s": TYPES[name] for name in ("resource", "upgrade")} | {
    "catches": TYPES["catch"]
}
MODIFIERS = {
    "resource": TYPES["resource"],
    "catch": TYPES["catch"],
    "hold": ("bodega",),
    "taken": ("obtenido",),
    "suffered": ("sufrido",),
}
CLAUSES = {
    "when": ("cuando",),
    "if": ("si",),
    "gain": ("gains", "gana", "ganas"),
    "take": ("takes", "roba", "robas"),
    "rivals_lose": ("rivales pierden", "los rivales pierden"),
    "bonus": ("bonificación", "bono"),
    "slots": ("slot", "espacios", "espacio", "huecos"),
    "discount": ("descuento",),
    "plunder": ("saqueo",),
}
MOMENTS = {
    "round_end": ("end of round", "fin de ronda", "final de ronda"),
    "played": ("jugada", "se juega"),
    "sale": ("venta", "vendes"),
    "catch_cashed": ("captura cobrada",),
    "auction_won": ("subasta ganada",),
    "attacking": ("atacas",),
    "attacked": ("te atacan",),
    "behind": ("por detrás", "vas por detrás"),
}

"""Writes the table of outcomes into passives.md and passives.es.md: python -m docs.outcome_table"""

import re
from pathlib import Path

from musket_print.deck.locale import Locale
from musket_print.deck.passives import EFFECTS, PLAYER_PLACES, SPELLINGS, Effect
from musket_print.deck.project import Project
from musket_print.deck.vocabulary import word_for

PAGES = {"en": "passives.md", "es": "passives.es.md"}
_TABLE = re.compile(r"(?<=outcome_table\.py -->\n\n)(\|.*\n)+")
_WORDS = {
    "en": {
        "head": "| Key | Takes | Does |",
        **{"flag": "`true`", "number": "a number", "goods": "goods", "places": "places"},
    },
    "es": {
        "head": "| Clave | Lleva | Hace |",
        **{"flag": "`sí`", "number": "un número", "goods": "bienes", "places": "sitios"},
    },
}


def with_table(page: str, language: str) -> str:
    locale, rows = Locale(Project(), language), [_WORDS[language]["head"], "|---|---|---|"]
    for effect in EFFECTS:
        if not effect.standing:
            name, rule = _code(effect.name, language), locale.wording(f"effects.help.{effect.name}")
            rows.append(f"| {name} | {_takes(effect, language)} | {rule} |")
    return _TABLE.sub(lambda _old: "\n".join(rows) + "\n", page)


def _code(word: str, language: str) -> str:
    return f"`{word_for(word, SPELLINGS, language)}`"


def _takes(effect: Effect, language: str) -> str:
    words, keys = _WORDS[language], list(effect.keys)
    if effect.takes_resources or effect.form in words:
        return words.get(effect.form, words["goods"])
    if set(PLAYER_PLACES) <= set(keys):
        others = [_code(key, language) for key in keys if key not in PLAYER_PLACES]
        return ", ".join([words["places"], *others])
    return ", ".join(_code(key, language) for key in keys)


if __name__ == "__main__":
    for code, name in PAGES.items():
        path = Path(__file__).with_name(name)
        path.write_text(with_table(path.read_text("utf-8"), code), "utf-8", newline="\n")

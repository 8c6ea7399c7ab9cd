"""Amounts in words, as a cell or a line of YAML may give them: `2 wood, 1 iron`; `+1 de ataque`."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from musket_print.deck import vocabulary
from musket_print.deck.model import Words
from musket_print.deck.passives import ANY
from musket_print.deck.spelling import NUMBER, fold, index, index_with_plurals
from musket_print.deck.tree import quoted
from musket_print.i18n import _

_LONGEST_PHRASE = 2000
_TOKEN = re.compile(r"[-+−]?[0-9]+(?:[.,][0-9]+)?|[^\W\d][\w’'-]*|[^\s:={}()×≥\"]|\n")
_SEPARATORS = {",", ";", "\n", "+", "&", ".", "and", "y", "e"}
_FILLERS = {"x", "de", "of", "a", "al", "en", "to", "nivel", "level"} | {
    *("punto", "puntos", "point", "points", "unidad", "unidades", "unit", "units")
}
_AT_LEAST = re.compile(
    r"\b(al menos|(como )?m[ií]nimo|o m[aá]s|at least|or more)\b|>=", re.IGNORECASE
)
_TIMES = re.compile(r"\bx(?=[0-9]+\b)", re.IGNORECASE)  # madera x2
_FIGURES = index(
    {
        "1": ("un", "una", "uno", "one"),
        "2": ("dos", "two"),
        "3": ("tres", "three"),
        "4": ("cuatro", "four"),
        "5": ("cinco", "five"),
        "6": ("seis", "six"),
    }
)
_NOTHING = {"nada", "ninguno", "ninguna", "gratis", "no", "none", "nothing", "free", "na"}
_LOOSE_NAMES = {
    **vocabulary.COUNTS,
    "gold": ("moneda", "moneda de oro", "coin", "gold coin"),
    ANY: (
        *("cualquiera", "cualesquiera", "cualquier recurso", "recurso cualquiera"),
        *("recursos cualesquiera", "any resource"),
    ),
}


class PhraseError(ValueError):
    """Why a phrase cannot be understood, as a sentence."""


class AmountWords:
    """A deck's words for amounts. One that is not known is passed on, for the reader to report."""

    def __init__(self, resources: Mapping[str, Words]) -> None:
        self._resources = resources
        names = {**vocabulary.AMOUNTS, **{key: each.values() for key, each in resources.items()}}
        loose = {key: forms for key, forms in _LOOSE_NAMES.items() if key not in resources}
        self.exact = index(names)
        self._names = index_with_plurals(loose) | index_with_plurals(names)

    def name(self, word: str) -> str | None:
        """The id of a resource, an attribute or gold, by any of its names."""
        return word if word in self._resources else self._names.get(fold(word))

    def read(self, text: str, default: str | None) -> dict[str, str]:
        """Each name with its number. A number alone is so much of `default`."""
        if len(text) > _LONGEST_PHRASE:
            raise PhraseError(_("It is far too long."))
        if NUMBER.fullmatch(text):
            if default is None:
                raise PhraseError(_("It does not say {number} of what.").format(number=text))
            return {default: text}
        if self.is_nothing(text):
            return {}
        if not any(_TIMES.search(name) for name in self._resources):
            text = _TIMES.sub(" ", text)
        tokens = _TOKEN.findall(_AT_LEAST.sub(" ", text))
        try:
            return self._listed(tokens)
        except PhraseError:  # a line break parts two amounts, unless it falls within one
            return self._listed([token for token in tokens if token != "\n"])

    def is_nothing(self, text: str) -> bool:
        return text in ("-", "–", "—") or (fold(text) in _NOTHING and not self.name(text))

    def write(self, amounts: Mapping[str, int], language: str) -> str:
        """Spanish has the resources' names, where those read back. English has their ids."""
        if language[:2] == "es":
            spanish = ", ".join(self._in_spanish(*each, language) for each in amounts.items())
            try:
                if self.read(spanish, None) == {key: str(each) for key, each in amounts.items()}:
                    return spanish
            except PhraseError:
                pass
        return ", ".join(f"{amount} {name}" for name, amount in amounts.items())

    def _in_spanish(self, name: str, amount: int, language: str) -> str:
        if name in self._resources:
            return f"{amount} de {self._resources[name].get(language, name).lower()}"
        if name in ("crew", ANY):
            one, many = vocabulary.TYPES[name][:2] if name == "crew" else _LOOSE_NAMES[name][:2]
            return f"{amount} {one if amount == 1 else many}"
        if name in vocabulary.AMOUNTS:
            return f"{amount} de {vocabulary.AMOUNTS[name][0]}"
        return f"{amount} {vocabulary.word_for(name, vocabulary.COUNTS, language)}"

    def _listed(self, tokens: list[str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for is_gap, piece in groupby(
            tokens, lambda each: each.lower() in _SEPARATORS and each not in self._resources
        ):
            for amount, phrase in () if is_gap else self._paired(list(piece)):
                name = self._name_in(phrase)
                if name in found:
                    raise PhraseError(_("It names {name} twice.").format(name=quoted(name)))
                found[name] = amount
        return found

    def _paired(self, tokens: list[str]) -> Iterator[tuple[str, list[str]]]:
        """`2 wood 1 iron`, `wood 2 iron 1`, `two wood`, or `wood` for one."""
        if len(tokens) > 1 and not self.name(" ".join(tokens)):
            first = fold(tokens[0])
            if first in _FIGURES and not any(map(NUMBER.fullmatch, tokens)):
                tokens = [_FIGURES[first], *tokens[1:]]
            elif first in _FILLERS and NUMBER.fullmatch(tokens[1]) and not self.name(tokens[0]):
                tokens = tokens[1:]
        return pair_up(tokens)

    def _name_in(self, phrase: list[str]) -> str:
        if not all(token[0].isalpha() for token in phrase):  # never drop a stray "-"
            return " ".join(phrase)
        while not (name := self.name(" ".join(phrase))):
            if len(phrase) > 1 and phrase[0].lower() in _FILLERS:
                phrase = phrase[1:]
            elif len(phrase) > 1 and phrase[-1].lower() in _FILLERS:
                phrase = phrase[:-1]
            else:
                return " ".join(phrase)
        return name


def pair_up(tokens: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each number with its words: `2 wood 1 iron`, `wood 2 iron 1`, or `wood` for one."""
    numbers, phrases = [], []
    for is_number, run in groupby(tokens, lambda each: bool(NUMBER.fullmatch(each))):
        if is_number:
            numbers.append(" ".join(run))
        else:
            phrases.append(list(run))
    if len(numbers or "1") != len(phrases):
        message = _("The numbers and names in {phrase} do not pair up.")
        raise PhraseError(message.format(phrase=quoted(" ".join(tokens))))
    return zip(numbers or "1", phrases, strict=True)

"""A passive in the keys' own words, as 1.0's spreadsheets have it: `when sale: gain 1 gold`."""

import re
from itertools import groupby

from musket_print.deck.amount_phrases import AmountWords, PhraseError, pair_up
from musket_print.deck.model import Deck
from musket_print.deck.spelling import NUMBER, fold, index

_TOKEN = re.compile(r"[-+−]?[0-9]+(?:[.,][0-9]+)?|[^\W\d][\w’'-]*|[^\s:={}×\"]|\n")
_SEPARATORS = {",", ";", "\n", "+", "&", ".", "and", "y"}
_FILLERS = {"x", "de", "of"}
_LONGEST_CLAUSE = 3  # words
_CLAUSES = index(
    {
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
)


class Shorthand:
    """Words are passed on as written, for the reader of passives to look up.

    Raises PhraseError for anything else, which may yet be a sentence.
    """

    def __init__(self, deck: Deck) -> None:
        self._ids = deck.resources
        self._amounts = AmountWords(deck.resources).exact

    def passive(self, text: str) -> dict[str, str | dict[str, str]]:
        found: dict[str, str | dict[str, str]] = {}
        for clause, tokens in self._split(_tokens(text)):
            if clause in found:
                raise PhraseError
            phrase = " ".join(token for token in tokens if token not in _SEPARATORS)
            if clause == "when" or (clause == "if" and not any(map(NUMBER.fullmatch, tokens))):
                found[clause] = phrase
            else:
                goods = clause not in ("if", "slots", "plunder")
                found[clause] = self._pairs(tokens, self._amounts if goods else {})
            if not found[clause]:
                raise PhraseError
        return found

    def _split(self, tokens: list[str]) -> list[tuple[str, list[str]]]:
        """Each clause with its tokens. What stands before the first can only be a trigger."""
        clauses: list[tuple[str, list[str]]] = []
        at = 0
        while at < len(tokens):
            clause, length = self._clause_at(tokens[at : at + _LONGEST_CLAUSE])
            if clause or not clauses:
                clauses.append((clause or "when", []))
            if not clause:
                clauses[-1][1].append(tokens[at])
            at += length
        return clauses

    def _clause_at(self, tokens: list[str]) -> tuple[str | None, int]:
        if tokens[0] not in self._ids and tokens[0][0].isalpha():
            for length in range(1, len(tokens) + 1):
                if clause := _CLAUSES.get(fold("".join(tokens[:length]))):
                    return clause, length
        return None, 1

    def _pairs(self, tokens: list[str], words: dict[str, str]) -> dict[str, str]:
        """A line break parts two amounts, unless it falls within one."""
        try:
            return self._listed(tokens, words)
        except PhraseError:
            return self._listed([token for token in tokens if token != "\n"], words)

    def _listed(self, tokens: list[str], words: dict[str, str]) -> dict[str, str]:
        found: dict[str, str] = {}
        for is_gap, piece in groupby(
            tokens, lambda each: each in _SEPARATORS and each not in self._ids
        ):
            for amount, phrase in () if is_gap else pair_up(list(piece)):
                name = self._name(phrase, words)
                if name in found:
                    raise PhraseError
                found[name] = amount
        return found

    def _name(self, phrase: list[str], words: dict[str, str]) -> str:
        whole = " ".join(phrase)
        has_sign = not all(token[0].isalpha() for token in phrase)  # never drop a stray "-"
        if has_sign or (words is self._amounts and whole in self._ids):
            return whole
        if fold(whole) in words:
            return words[fold(whole)]
        if len(phrase) > 1 and phrase[0].lower() in _FILLERS:
            return self._name(phrase[1:], words)
        if len(phrase) > 1 and phrase[-1].lower() in _FILLERS:
            return self._name(phrase[:-1], words)
        return whole


def _tokens(text: str) -> list[str]:
    if len(text) > 2000:
        raise PhraseError
    return _TOKEN.findall(text)

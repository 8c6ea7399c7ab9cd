"""Amounts and passives in a cell: `2 wood, 1 iron`; `when sale: gain 1 gold`."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from musket_print.deck.amount_phrases import AmountWords
from musket_print.deck.model import Deck
from musket_print.deck.passives import Passive
from musket_print.deck.reading.values import NUMBER
from musket_print.deck.sheets import vocabulary
from musket_print.deck.sheets.vocabulary import fold
from musket_print.deck.tree import quoted

_TOKEN = re.compile(r"[-+−]?[0-9]+(?:[.,][0-9]+)?|[^\W\d][\w’'-]*|[^\s:={}×\"]|\n")
_SEPARATORS = {",", ";", "\n", "+", "&", ".", "and", "y"}
_FILLERS = {"x", "de", "of"}
_LONGEST_CLAUSE = 3  # words


class PhraseError(ValueError):
    """Why a cell cannot be understood."""


def amounts_text(amounts: Mapping[str, int]) -> str:
    return ", ".join(f"{amount} {name}" for name, amount in amounts.items())


def passive_text(passive: Passive) -> str:
    condition = "behind" if passive.behind else amounts_text(passive.at_least)
    effects = "; ".join(
        f"{name.replace('_', ' ')} {amounts_text(each)}" for name, each in passive.effects().items()
    )
    if passive.when is None:
        return effects
    trigger = passive.when.replace("_", " ")
    return (
        f"when {trigger}, if {condition}: {effects}" if condition else f"when {trigger}: {effects}"
    )


class Phrases:
    """A word that is not known is passed on as written, for the card reader to report."""

    def __init__(self, deck: Deck) -> None:
        self._ids = deck.resources
        self._amounts = AmountWords(deck.resources).exact
        self._measures = vocabulary.index(vocabulary.AMOUNTS | vocabulary.MEASURES)
        self._modifiers = vocabulary.index(vocabulary.MODIFIERS)
        self._clauses = vocabulary.index(vocabulary.CLAUSES)
        self._moments = vocabulary.index(vocabulary.MOMENTS)

    def amounts(self, text: str, default: str | None) -> dict[str, str]:
        """A number alone is so much of `default`."""
        if NUMBER.fullmatch(text):
            if default is None:
                raise PhraseError(f"it does not say {text} of what")
            return {default: text}
        return self._pairs(_tokens(text), self._amounts)

    def passive(self, text: str) -> dict[str, str | dict[str, str]]:
        found: dict[str, str | dict[str, str]] = {}
        for clause, tokens in self._split(_tokens(text)):
            if clause in found:
                raise PhraseError(f'it has "{clause}" twice')
            phrase = " ".join(token for token in tokens if token not in _SEPARATORS)
            if clause == "when" or (clause == "if" and not any(map(NUMBER.fullmatch, tokens))):
                found[clause] = self._moments.get(fold(phrase), phrase)
            else:
                words = {"if": self._measures, "slots": self._modifiers, "plunder": self._modifiers}
                found[clause] = self._pairs(tokens, words.get(clause, self._amounts))
            if not found[clause]:
                raise PhraseError(f'nothing follows "{clause}"')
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
                if clause := self._clauses.get(fold("".join(tokens[:length]))):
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
            for amount, phrase in () if is_gap else self._paired(list(piece)):
                name = self._name(phrase, words)
                if name in found:
                    raise PhraseError(f"it names {quoted(name)} twice")
                found[name] = amount
        return found

    def _paired(self, tokens: list[str]) -> Iterator[tuple[str, list[str]]]:
        """`2 wood 1 iron`, `wood 2 iron 1`, or `wood` for one."""
        numbers, phrases = [], []
        for is_number, run in groupby(tokens, lambda each: bool(NUMBER.fullmatch(each))):
            if is_number:
                numbers.append(" ".join(run))
            else:
                phrases.append(list(run))
        if len(numbers or "1") != len(phrases):
            raise PhraseError(f"the numbers and names in {quoted(' '.join(tokens))} do not pair up")
        return zip(numbers or "1", phrases, strict=True)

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
        raise PhraseError("it is far too long")
    return _TOKEN.findall(text)

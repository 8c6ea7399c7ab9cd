"""The gender and plural of a designer's names, guessed by the rules in the locale."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from musket_print.deck.locale import Locale

_NO_PLURAL = "-"


@dataclass(frozen=True)
class Noun:
    """A name as the designer wrote it. His locale corrects a guess under `names.<id>`."""

    locale: Locale
    id: str
    name: str

    @cached_property
    def is_plural(self) -> bool:
        if (form := self._chosen_article) is not None:
            return form in (2, 3)
        return self._is(self._head, "already_plural") and not self._is(self._head, "not_plural")

    @cached_property
    def is_mass(self) -> bool:
        """Whether it is measured, as gold is, and not counted."""
        if plural := self._chosen("plural"):
            return plural == _NO_PLURAL
        return self._is(self._head, "uncountable")

    @cached_property
    def singular(self) -> str:
        guess = self._inflected("singular") if self.is_plural else self.name
        return self._chosen("singular") or guess

    @cached_property
    def plural(self) -> str:
        if self.is_mass:
            return self.name
        return self._chosen("plural") or (
            self.name if self.is_plural else self._inflected("plural")
        )

    def article(self, kind: str, *, plural: bool | None = None) -> str:
        """`the`, `a`, `your`, `all` or `none`, for the name as written, or in that number."""
        plural = self.is_plural if plural is None else plural
        form = self._is_feminine + 2 * plural
        if not plural and self._is(self.name.split(" ")[0].lower(), "changed_before"):
            form = 4
        forms = self.articles(kind)
        return forms[form] if form < len(forms) else forms[0]

    def in_lower_case(self, form: str) -> str:
        """`Ron de Jamaica` keeps its island's capital, and `TNT` all of its own."""
        if self._rule("lower_case") != "yes":
            return form
        words = form.split(" ")
        return " ".join(
            word.lower() if number < self._span and word[1:] == word[1:].lower() else word
            for number, word in enumerate(words)
        )

    @cached_property
    def _is_feminine(self) -> bool:
        if (form := self._chosen_article) is not None:
            return form in (1, 3)
        head = self._changed(self._head, "singular") if self.is_plural else self._head
        return self._is(head, "feminine") and not self._is(head, "masculine")

    @cached_property
    def _chosen_article(self) -> int | None:
        chosen = self._chosen("article").lower()
        for forms in (self.articles("the"), self.articles("a")):
            if chosen and chosen in forms:
                return forms.index(chosen)
        return None

    @cached_property
    def _span(self) -> int:
        """How many words stand before a link such as `of`."""
        words, links = self.name.lower().split(" "), self._rule("links").split()
        return next((at for at, word in enumerate(words) if at and word in links), len(words))

    @cached_property
    def _head(self) -> str:
        last = self._rule("inflects") == "last"
        return self.name.lower().split(" ")[self._span - 1 if last else 0]

    def _inflected(self, rule: str) -> str:
        words = self.name.split(" ")
        first = self._span - 1 if self._rule("inflects") == "last" else 0
        words[first : self._span] = (
            self._changed(word, rule) for word in words[first : self._span]
        )
        return " ".join(words)

    def _changed(self, word: str, rule: str) -> str:
        if word[-1:].islower():
            for change in self._rule(rule).split():
                old, _arrow, new = change.removeprefix("*").partition(">")
                if word.endswith(old):
                    return word.removesuffix(old) + new
        return word

    def _is(self, word: str, rule: str) -> bool:
        return bool(_any_of(self._rule(rule)).fullmatch(word))

    def articles(self, kind: str) -> list[str]:
        return [form.strip() for form in self._rule(kind).split(",")]

    def _rule(self, name: str) -> str:
        return grammar_rule(self.locale, name)

    def _chosen(self, what: str) -> str:
        key = f"names.{self.id}.{what}"
        return self.locale.wording(key) if key in self.locale.own else ""


@lru_cache(maxsize=64)
def _any_of(patterns: str) -> re.Pattern[str]:
    words = (".*".join(map(re.escape, each.split("*", 1))) for each in patterns.split())
    return re.compile("|".join(words) or "(?!)")


def grammar_rule(locale: Locale, name: str) -> str:
    """A language without rules of its own keeps its names as written: English's would maim them."""
    key = f"effects.grammar.{name}"
    return locale.wording(key) if key in locale.own else ""

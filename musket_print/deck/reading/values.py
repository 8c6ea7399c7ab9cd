"""Reads single values, and keeps the problems that it meets."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal

from musket_print.deck import keys
from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.limits import LARGEST_NUMBER, LONGEST_ID, LONGEST_TEXT
from musket_print.deck.model import Words
from musket_print.deck.passives import Amounts
from musket_print.deck.problems import Problem, error, suggestion, warning
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.spelling import fold, index
from musket_print.deck.tree import Node, add_problem, quoted, shortened
from musket_print.i18n import _

Fields = Mapping[str, Node]

NUMBER = re.compile(r"[-+−]?([0-9]{1,20}([.,][0-9]{0,20})?|[.,][0-9]{1,20})([eE][-+]?[0-9]{1,2})?")
_NARROW = str.maketrans("０１２３４５６７８９", "0123456789")  # as East Asian keyboards type them
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPACES = re.compile(r"[^\S\xa0\u202f]+")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_CUT_SHORT = re.compile(r"#(\S| ?\d)")
_ID = re.compile(r"[^\W_][\w-]*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_YES = ("true", "yes", "y", "on", "1", "x", "sí", "si", "verdadero")
_BASE_GAME = ("base", "basegame", "core", "juegobase", "basico")
_NO = ("false", "no", "n", "off", "0", "falso")


def tidy(text: str) -> str:
    """One line with single spaces: cards wrap their own text."""
    if not text.isprintable() or "  " in text:
        text = _SPACES.sub(" ", text)
    return text.strip(" \xa0\u202f\u200b\ufeff")


def tidy_lines(text: str) -> str:
    """Keeps the line breaks that were typed, and one blank line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip("\n")


def share(text: str) -> float | None:
    """A number from 0 to 1, written `0.03` or `3%`."""
    number = decimal(text.removesuffix("%").strip())
    if number is not None and text.endswith("%"):
        number /= 100
    return float(number) if number is not None and 0 <= number <= 1 else None


def decimal(text: str) -> Decimal | None:
    text = text.translate(_NARROW)
    if not NUMBER.fullmatch(text):
        return None
    return Decimal(text.replace(",", ".").replace("−", "-"))


class Reader:
    """Each method reports a bad value and returns a stand-in, so that the reading goes on."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.languages: tuple[str, ...] = ()
        self.resources: Collection[str] = ()
        self.sets: Mapping[str, Words] = EMPTY  # their names, by id
        self.card: str | None = None  # the id of what is being read

    def error(self, code: str, message: str, node: Node, fix: str) -> None:
        add_problem(self.problems, error(code, message, node.place, fix, self.card))

    def warn(self, code: str, message: str, node: Node, fix: str) -> None:
        add_problem(self.problems, warning(code, message, node.place, fix, self.card))

    def called(self, path: str) -> str:
        """A field, as a message names it: `long-gun's cost.iron`."""
        return shortened(f"{self.card}'s {path}" if self.card else path)

    def mapping(self, node: Node | None, path: str, example: str) -> Fields:
        if node is not None and isinstance(node.value, dict):
            return node.value
        if node is not None and not node.is_blank:
            message = f"{self.called(path)} must be keys with values."
            self.error("wrong-shape", message, node, f"Write it like this: {example}")
        return EMPTY

    def known(self, fields: Fields, owner: str, allowed: Collection[str]) -> Fields:
        block = None  # the last known key, if lines may be indented under it
        for key, node in fields.items():
            if key in allowed:
                block = (
                    key if node.bare and (not node.value or isinstance(node.value, dict)) else None
                )
            else:
                message = f"{owner} has an unknown key, {quoted(key)}."
                self.error("unknown-key", message, node, _key_fix(key, allowed, block))
        return fields

    def text(self, node: Node, path: str, *, lines: bool = False) -> str:
        if not isinstance(node.value, str):
            fix = "If the text has brackets or a colon, put it in quotes."
            self.error("wrong-shape", f"{self.called(path)} must be a text.", node, fix)
            return "?"
        if len(node.value) > LONGEST_TEXT:
            message = f"{self.called(path)} is over the limit of {LONGEST_TEXT:,} characters."
            self.error("too-large", message, node, "Shorten it.")
            return "?"
        text = tidy_lines(node.value) if lines else tidy(node.value)
        if not text.isprintable() and (found := _UNPRINTABLE.search(text.replace("\n", ""))):
            message = f"{self.called(path)} has a control character, U+{ord(found[0]):04X}."
            self.error("bad-character", message, node, "Delete it, or type the text again.")
        return text

    def prose(self, node: Node, path: str, *, lines: bool = False) -> str:
        """A text that is printed, and so may have been meant to hold a "#"."""
        text = self.text(node, path, lines=lines)
        if node.comment and _CUT_SHORT.match(node.comment):
            message = f'A bare "#" starts a comment, so {self.called(path)} is just {quoted(text)}.'
            fix = "Put the whole text in quotes, if the rest belongs to it."
            self.warn("bare-hash", message, node, fix)
        return text

    def words(self, node: Node, path: str, *, lines: bool = False) -> Words:
        """A text in each of the game's languages. Others are kept, for when they are added."""
        if isinstance(node.value, str) and node.value:
            found = dict.fromkeys(self.languages[:1], self.prose(node, path, lines=lines))
            example = "{" + ", ".join(f"{language}: …" for language in self.languages) + "}"
            fix = f"Give it in each language: {example}"
        else:
            found, fix = {}, "Add it, or take the language out of game.languages."
            for language, text in self.mapping(node, path, "{es: Timón, en: Helm}").items():
                if language not in self.languages and not keys.LANGUAGE.fullmatch(language):
                    self.known({language: text}, self.called(path), self.languages)
                elif wording := self.prose(text, f"{path}.{language}", lines=lines):
                    found[language] = wording
        if not found and (lines or path == "flavour" or isinstance(node.value, list)):
            return EMPTY
        for language in self.languages:
            if language not in found:
                message = f'{self.called(path)} has no text in "{language}".'
                written = node.value if isinstance(node.value, dict) else EMPTY
                report = self.warn if path == "text" else self.error
                report("missing-translation", message, written.get(language, node), fix)
        return FrozenDict({key: found[key] for key in (*self.languages, *found) if key in found})

    def file_name(self, node: Node | None, path: str) -> str | None:
        return (self.prose(node, path).replace("\\", "/") or None) if node else None

    def set_id(self, node: Node, path: str) -> str | None:
        """A set, by its id or its name. `base` is no set."""
        text = self.text(node, path)
        by_name = index({name: words.values() for name, words in self.sets.items()})
        found = text if text in self.sets else by_name.get(fold(text))
        if found is None and fold(text) not in _BASE_GAME and isinstance(node.value, str):
            message = _("There is no set {name}.").format(name=quoted(text))
            fix = suggestion(text, self.sets) if self.sets else _('Add it under "sets:".')
            self.error("unknown-set", message, node, fix)
        return found

    def safe_name(self, name: str, node: Node, what: str) -> bool:
        """Whether this id can name a file on any system."""
        if len(name.encode()) > LONGEST_ID or not _ID.fullmatch(name):
            fix = f'Use up to {LONGEST_ID} letters, digits, "-" and "_", like "long-gun".'
        elif _WINDOWS_DEVICE.fullmatch(name):
            fix = "Windows keeps that name for a device: choose another."
        else:
            return True
        self.error("bad-id", f"{quoted(name)} cannot be {what}.", node, fix)
        return False

    def choice(self, node: Node, path: str, choices: Collection[str]) -> str | None:
        text = self.text(node, path)
        if (word := text.lower()) in choices:
            return word
        if isinstance(node.value, str):
            message = f"{self.called(path)} cannot be {quoted(text)}."
            self.error("unknown-value", message, node, suggestion(text[:99], choices))
        return None

    def flag(self, node: Node, path: str) -> bool:
        word = self.text(node, path).lower()
        if word not in _YES and word not in _NO:
            message = f"{self.called(path)} cannot be {quoted(word)}."
            self.error("unknown-value", message, node, "Write true or false.")
        return word in _YES

    def whole(
        self, node: Node, path: str, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int | None:
        text = node.value.strip() if isinstance(node.value, str) else "…"
        if len(text) < 4 and text.isascii() and text.isdigit() and least <= int(text) <= most:
            return int(text)
        number, code = decimal(text), "bad-number"
        fix = f"Use a whole number from {least} to {most:,}."
        if number is None:
            fault = "is not a number"
        elif _THOUSANDS.fullmatch(text.translate(_NARROW)):
            fault, fix = "could be thousands or decimals", "Write it with digits alone."
        elif number < 0:
            fault = "is negative"
        elif number != int(number):
            fault = "is not a whole number"
        elif number < least:
            fault = "is too small"
        elif number > most:
            fault, code = f"is over the limit of {most:,}", "too-large"
        else:
            return int(number)
        self.error(code, f"{self.called(path)} is {quoted(text)}, which {fault}.", node, fix)
        return None

    def amounts(self, node: Node | None, path: str, takes: keys.Takes) -> Amounts:
        if node is None:
            return EMPTY
        found = {}
        example = "" if isinstance(node.value, dict) else f"{{{self._named(takes)[0]}: 2}}"
        for key, value in self.mapping(node, path, example).items():
            if key not in takes.keys and not (takes.resources and key in self.resources):
                self._unknown_amount(key, value, path, takes)
            if amount := self.whole(value, f"{path}.{key}"):
                found[key] = amount
        return FrozenDict(found)

    def _named(self, takes: keys.Takes) -> list[str]:
        return [*takes.keys, *(self.resources if takes.resources else ())] or ["wood"]

    def _unknown_amount(self, key: str, node: Node, path: str, takes: keys.Takes) -> None:
        if takes.resources:
            code, kind = "unknown-resource", " or ".join([*takes.keys, "a resource"])
        elif takes.keys == ATTRIBUTES:
            code, kind = "unknown-attribute", "an attribute"
        else:
            code, kind = "unknown-key", " or ".join(takes.keys)
        verb = {"cost": "costs", "gives": "gives", "needs": "needs"}.get(path)
        subject = f"{self.card} {verb}" if verb and self.card else f"{self.called(path)} names"
        fix = suggestion(key[:99], self._named(takes)[:200])
        if takes.resources and not (takes.keys or self.resources):
            fix = 'Add it under "resources:".'
        if (path, key) == ("cost", GOLD):
            fix = f"Only crew cost gold. {fix}"
        self.error(code, f"{subject} {quoted(key)}, which is not {kind}.", node, fix)


def _key_fix(key: str, allowed: Collection[str], block: str | None) -> str:
    word, _space, rest = key.partition(" ")
    if word in allowed and rest.startswith("{"):
        return f'Put a ":" after "{word}".'
    fix = suggestion(key[:99], allowed)
    if block and not fix.endswith("?"):
        return (
            f'If it belongs under "{block}:", indent it further. {fix.replace("Use", "Or use", 1)}'
        )
    return fix


def given(fields: Fields, key: str) -> Node | None:
    """An optional field. One left blank is one left out."""
    node = fields.get(key)
    return None if node is None or node.is_blank else node

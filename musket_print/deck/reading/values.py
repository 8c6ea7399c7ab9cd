"""Reads single values, and keeps the problems that it meets."""

import re
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal

from musket_print.deck import keys, vocabulary
from musket_print.deck.amount_phrases import AmountWords, PhraseError
from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.limits import LARGEST_NUMBER, LONGEST_ID, LONGEST_TEXT
from musket_print.deck.model import Deck, Words
from musket_print.deck.passives import ANY, Amounts
from musket_print.deck.problems import Problem, did_you_mean, error, suggestion, warning
from musket_print.deck.reading.names import WINDOWS_DEVICE, CardNames
from musket_print.deck.rules import ATTRIBUTES
from musket_print.deck.spelling import NUMBER as NUMBER
from musket_print.deck.spelling import fold, index, likely_slip
from musket_print.deck.tree import Node, add_problem, quoted, shortened
from musket_print.deck.vocabulary import Synonyms, word_for
from musket_print.i18n import _, listed, number

Fields = Mapping[str, Node]

_NARROW = str.maketrans("０１２３４５６７８９", "0123456789")  # as East Asian keyboards type them
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_SPACES = re.compile(r"[^\S\xa0\u202f]+")
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_CUT_SHORT = re.compile(r"#(\S| ?\d)")
_ID = re.compile(r"[^\W_][\w-]*")
_YES = ("true", "yes", "y", "on", "1", "x", "sí", "si", "verdadero")
_NO = ("false", "no", "n", "off", "0", "falso")
_BASE_GAME = ("base", "basegame", "core", "juegobase", "basico")
_LANGUAGE_CODES = index(vocabulary.LANGUAGES)


def tidy(text: str) -> str:
    """One line with single spaces: cards wrap their own text."""
    if not text.isprintable() or "  " in text:
        text = _SPACES.sub(" ", text)
    return text.strip(" \xa0\u202f\u200b\ufeff")


def tidy_lines(text: str) -> str:
    """Keeps the line breaks that were typed, and one blank line between paragraphs."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip("\n")


def decimal(text: str) -> Decimal | None:
    text = text.translate(_NARROW)
    if not NUMBER.fullmatch(text):
        return None
    return Decimal(text.replace(",", ".").replace("−", "-"))


def share(text: str) -> float | None:
    """A number from 0 to 1, written `0.03` or `3%`."""
    value = decimal(text.removesuffix("%").strip())
    if value is not None and text.endswith("%"):
        value /= 100
    return float(value) if value is not None and 0 <= value <= 1 else None


def given(fields: Fields, key: str) -> Node | None:
    """An optional field. One left blank is one left out."""
    node = fields.get(key)
    return None if node is None or node.is_blank else node


def language_code(word: str) -> str:
    """`es`, for `español`."""
    return word if keys.LANGUAGE.fullmatch(word) else _LANGUAGE_CODES.get(fold(word), word)


class Reader:
    """Each method reports a bad value and returns a stand-in, so that the reading goes on.

    Keys in Spanish, or misspelt, are renamed in the tree itself, so that places have one path.
    """

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.languages: tuple[str, ...] = ()
        self.card: str | None = None  # the id of what is being read
        self.label: str | None = None  # its name, if the user gave it no id
        self.resources_lost = False  # they may be under a key that could not be made out
        self.card_names: Mapping[str, Words] = EMPTY  # by id, filled before any card is read
        self.cards = CardNames(())
        self._spanish_keys = False
        self.use(Deck())

    def use(self, deck: Deck) -> None:
        """Takes the resources and sets that have been read so far."""
        self.deck, self.resources = deck, deck.resources
        self.amount_words = AmountWords(deck.resources)

    def error(self, code: str, message: str, node: Node, fix: str) -> None:
        add_problem(self.problems, error(code, message, node.place, fix, self.card))

    def warn(self, code: str, message: str, node: Node, fix: str) -> None:
        add_problem(self.problems, warning(code, message, node.place, fix, self.card))

    @property
    def subject(self) -> str:
        """The card being read, at the start of a sentence."""
        return self.label or self.card or _("This card")

    def key_name(self, path: str) -> str:
        """A dotted path, in Spanish if both the messages and the user's keys are."""
        if not (self._spanish_keys or self.deck.sheet):
            return path
        words = {**vocabulary.KEYS, **vocabulary.AMOUNTS}
        return ".".join(word_for(key, words) for key in path.split("."))

    def called(self, path: str) -> str:
        """A field, as a message names it: `long-gun's cost.iron`."""
        field = self.key_name(path)
        if self.card or self.label:
            field = _("{card}'s {field}").format(card=self.subject, field=field)
        return shortened(field)

    def mapping(self, node: Node | None, path: str, example: str) -> Fields:
        if node is not None and isinstance(node.value, dict):
            return node.value
        if node is not None and not node.is_blank:
            message = _("{field} must be keys with values.").format(field=self.called(path))
            self.error("wrong-shape", message, node, _like_this(example))
        return EMPTY

    def known(
        self,
        fields: Fields,
        owner: str,
        allowed: Collection[str],
        words: Synonyms = vocabulary.KEYS,
    ) -> Fields:
        """Reports each unknown key. A slip then counts as the key meant, so it is one error."""
        renamed: dict[str, str] = {}
        block = None  # the last known key, if lines may be indented under it
        for key, node in self.translated(fields, allowed, words).items():
            if key in allowed:
                is_block = node.bare and (not node.value or isinstance(node.value, dict))
                block = self.key_name(key) if is_block else None
                continue
            forms = _forms(allowed, words)
            near = likely_slip(key, forms)
            message = _("{owner} has an unknown key, {key}.").format(owner=owner, key=quoted(key))
            self.error("unknown-key", message, node, _key_fix(key, near, allowed, words, block))
            if near and forms[near] not in (*fields, *renamed.values()):
                renamed[key] = forms[near]
        return self._rename(fields, renamed)

    def translated(
        self, fields: Fields, allowed: Collection[str], words: Synonyms = vocabulary.KEYS
    ) -> Fields:
        """With the keys that are in Spanish put into English."""
        renamed = {
            key: meant
            for key in fields
            if key not in allowed and (meant := _meaning(key, allowed, words))
        }
        self._spanish_keys |= any(key.lower() != meant for key, meant in renamed.items())
        return self._rename(fields, renamed)

    def _rename(self, fields: Fields, renamed: Mapping[str, str]) -> Fields:
        if renamed and isinstance(fields, dict):
            entries, first = list(fields.items()), dict[str, str]()
            fields.clear()
            for key, node in entries:
                meant = renamed.get(key, key)
                if first.setdefault(meant, key) == key:
                    fields[meant] = node
                else:
                    message = _("The keys {one} and {other} mean the same.")
                    message = message.format(one=quoted(first[meant]), other=quoted(key))
                    self.error("duplicate-key", message, node, _("Keep one."))
        return fields

    def text(self, node: Node, path: str, *, lines: bool = False) -> str:
        if not isinstance(node.value, str):
            message = _("{field} must be a text.").format(field=self.called(path))
            fix = _("If the text has brackets or a colon, put it in quotes.")
            self.error("wrong-shape", message, node, fix)
            return "?"
        if len(node.value) > LONGEST_TEXT:
            message = _("{field} is over the limit of {most} characters.")
            message = message.format(field=self.called(path), most=number(LONGEST_TEXT))
            self.error("too-large", message, node, _("Shorten it."))
            return "?"
        text = tidy_lines(node.value) if lines else tidy(node.value)
        if not text.isprintable() and (found := _UNPRINTABLE.search(text)):
            message = _("{field} has a control character, {character}.")
            message = message.format(field=self.called(path), character=f"U+{ord(found[0]):04X}")
            self.error("bad-character", message, node, _("Delete it, or type the text again."))
        return text

    def prose(self, node: Node, path: str, *, lines: bool = False) -> str:
        """A text that is printed, and so may have been meant to hold a "#"."""
        text = self.text(node, path, lines=lines)
        if node.comment and _CUT_SHORT.match(node.comment):
            message = _('A bare "#" starts a comment, so {field} is just {text}.')
            message = message.format(field=self.called(path), text=quoted(text))
            fix = _("Put the whole text in quotes, if the rest belongs to it.")
            self.warn("bare-hash", message, node, fix)
        return text

    def words(self, node: Node, path: str, *, lines: bool = False) -> Words:
        """A text in each of the game's languages. Others are kept, for when they are added."""
        before = len(self.problems)
        if isinstance(node.value, str) and node.value:
            text = self.prose(node, path, lines=lines)
            # A name may be a space, to print none. A blank text would pass for unsimulated.
            found = dict.fromkeys(self.languages[:1], text) if text or not lines else {}
        else:
            found = self._by_language(node, path, lines)
        if not found and (lines or path == "flavour" or len(self.problems) > before):
            return EMPTY
        for language in self.languages:
            if language not in found:
                self._untranslated(node, path, language)
        return FrozenDict({key: found[key] for key in (*self.languages, *found) if key in found})

    def _by_language(self, node: Node, path: str, lines: bool) -> dict[str, str]:
        texts = self.mapping(node, path, "{es: Timón, en: Helm}")
        found: dict[str, str] = {}
        is_icon = node.place.cell is None and not texts.keys() <= {*self.languages}
        if lines and is_icon and all(each.is_blank for each in texts.values()):
            message = _('{field} starts with "{{", so YAML does not take it for a text.')
            fix = _('Put the whole text in quotes: "like this".')
            self.error("wrong-shape", message.format(field=self.called(path)), node, fix)
            return found
        codes = {key: language_code(key) for key in texts if key not in self.languages}
        for language, text in self._rename(texts, codes).items():
            if language not in self.languages and not keys.LANGUAGE.fullmatch(language):
                self.known({language: text}, self.called(path), self.languages)
            elif wording := self.prose(text, f"{path}.{language}", lines=lines):
                found[language] = wording
        return found

    def _untranslated(self, node: Node, path: str, language: str) -> None:
        message = _('{field} has no text in "{language}".')
        message = message.format(field=self.called(path), language=language)
        if isinstance(node.value, str) and node.value:
            fix = _("Give it in each language: {example}. Or set game.languages to [{first}].")
            example = "{" + ", ".join(f"{each}: …" for each in self.languages) + "}"
            fix = fix.format(example=example, first=self.languages[0])
        else:
            fix = _("Add it, or take the language out of game.languages.")
        where = node.value.get(language, node) if isinstance(node.value, dict) else node
        # Only a warning: a sheet made for 1.0 may have one column of that name, which it ignored.
        (self.warn if path == "text" else self.error)("missing-translation", message, where, fix)

    def file_name(self, node: Node | None, path: str) -> str | None:
        return (self.prose(node, path).replace("\\", "/") or None) if node else None

    def set_id(self, node: Node, path: str) -> str | None:
        """A set, by its id or its name. `base` is no set."""
        text, sets = self.text(node, path), self.deck.sets
        by_name = index({name: each.name.values() for name, each in sets.items()})
        found = text if text in sets else by_name.get(fold(text))
        if found is None and fold(text) not in _BASE_GAME and isinstance(node.value, str):
            message = _("There is no set {name}.").format(name=quoted(text))
            fix = suggestion(text, sets) if sets else _('Add it under "sets:".')
            self.error("unknown-set", message, node, fix)
        return found

    def safe_name(self, name: str, node: Node) -> bool:
        """Whether this id can name a file on any system."""
        if len(name.encode()) > LONGEST_ID or not _ID.fullmatch(name):
            fix = _('Use up to {most} letters, digits, "-" and "_", like "long-gun".')
        elif WINDOWS_DEVICE.fullmatch(name):
            fix = _("Windows keeps that name for a device: choose another.")
        else:
            return True
        message = _("{name} cannot be an id.").format(name=quoted(name))
        self.error("bad-id", message, node, fix.format(most=LONGEST_ID))
        return False

    def choice(
        self,
        node: Node,
        path: str,
        choices: Collection[str],
        words: Synonyms = vocabulary.VALUES,
    ) -> str | None:
        text = self.text(node, path)
        if meant := _meaning(text, choices, words):
            return meant
        if isinstance(node.value, str):
            self._unknown_value(node, path, text, _word_fix(text, choices, words))
        return None

    def flag(self, node: Node, path: str) -> bool:
        word = self.text(node, path).lower()
        if word not in _YES and word not in _NO:
            self._unknown_value(node, path, word, _("Write true or false."))
        return word in _YES

    def _unknown_value(self, node: Node, path: str, text: str, fix: str) -> None:
        message = _("{field} cannot be {value}.")
        message = message.format(field=self.called(path), value=quoted(text))
        self.error("unknown-value", message, node, fix)

    def whole(
        self, node: Node, path: str, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int | None:
        text = node.value.strip() if isinstance(node.value, str) else "…"
        if len(text) < 4 and text.isascii() and text.isdigit() and least <= int(text) <= most:
            return int(text)
        value, code = decimal(text), "bad-number"
        fix = _("Use a whole number from {least} to {most}.").format(least=least, most=number(most))
        if value is None:
            message = _("{field} is {value}, which is not a number.")
        elif _THOUSANDS.fullmatch(text.translate(_NARROW)):
            message = _("{field} is {value}, which could be thousands or decimals.")
            fix = _("Write it with digits alone.")
        elif value < 0 <= least:
            message = _("{field} is {value}, which is negative.")
        elif value != int(value):
            message = _("{field} is {value}, which is not a whole number.")
        elif value < least:
            message = _("{field} is {value}, which is too small.")
        elif value > most:
            message, code = _("{field} is {value}, which is over the limit."), "too-large"
        else:
            return int(value)
        self.error(code, message.format(field=self.called(path), value=quoted(text)), node, fix)
        return None

    def amounts(self, node: Node | None, path: str, takes: keys.Takes) -> Amounts:
        """From a mapping, or from a phrase such as `2 maderas y 1 hierro`."""
        if node is None:
            return EMPTY
        found, least = {}, -LARGEST_NUMBER if takes.negative else 0
        for key, value in self.amount_fields(node, path, takes).items():
            if not self._takes(takes, key):
                self._unknown_amount(key, value, path, takes)
            if amount := self.whole(value, f"{path}.{key}", least):
                found[key] = amount
        return FrozenDict(found)

    def amount_fields(self, node: Node, path: str, takes: keys.Takes) -> Fields:
        """Each amount's number, by its id."""
        if isinstance(node.value, dict):
            names = {
                key: name
                for key in node.value
                if not self._takes(takes, key)
                if (name := self._amount_named(key, takes))
            }
            return self._rename(node.value, names)
        first = self._named(takes)[0]
        example = f"{{{word_for(first, vocabulary.AMOUNTS)}: 2}}"
        if not isinstance(node.value, str) or node.is_blank:
            return self.mapping(node, path, example)
        try:
            phrase = self.amount_words.read(tidy(node.value), takes.default)
        except PhraseError as failure:
            message = _("{text} cannot be understood. {reason}")
            message = message.format(text=quoted(node.value), reason=failure)
            self.error("wrong-shape", message, node, _like_this(example))
            return EMPTY
        numbers = {name: Node(amount, node.place) for name, amount in phrase.items()}
        return self.amount_fields(Node(numbers, node.place), path, takes)

    def _amount_named(self, word: str, takes: keys.Takes) -> str | None:
        name = self.amount_words.name(word)
        if name and self._takes(takes, name):
            return name
        if name == "resources" and takes.any_resource and ANY not in self.resources:
            return ANY
        cards = self.cards.ids(word) if takes.cards else []
        return cards[0] if len(cards) == 1 else None

    def _takes(self, takes: keys.Takes, key: str) -> bool:
        if key in self.resources:
            return takes.resources or key in takes.keys
        is_card = takes.cards and key in self.card_names
        return key in takes.keys or (takes.any_resource and key == ANY) or is_card

    def _named(self, takes: keys.Takes) -> list[str]:
        return [*takes.keys, *(self.resources if takes.resources else ())] or ["wood"]

    def _unknown_amount(self, key: str, node: Node, path: str, takes: keys.Takes) -> None:
        if takes.resources and self.resources_lost:
            return
        kinds = [word_for(each, vocabulary.AMOUNTS) for each in takes.keys]
        if takes.cards:
            code, kinds = "unknown-attribute", [_("an attribute"), _("a resource"), _("a card")]
        elif takes.resources:
            code, kinds = "unknown-resource", [_("a resource")]
        elif takes.keys == ATTRIBUTES:
            code, kinds = "unknown-attribute", [_("an attribute")]
        else:
            code = "unknown-key"
        message = {
            "cost": _("{card} costs {name}, which is not {kind}."),
            "gives": _("{card} gives {name}, which is not {kind}."),
            "needs": _("{card} needs {name}, which is not {kind}."),
        }.get(path, _("{field} names {name}, which is not {kind}."))
        message = message.format(
            card=self.subject,
            field=self.called(path),
            name=quoted(key if key in self.resources else word_for(key, vocabulary.AMOUNTS)),
            kind=listed(kinds or [_("a resource")], "or"),
        )
        names = {
            name: tuple(map(str.lower, each.values())) for name, each in self.resources.items()
        }
        words = {
            **vocabulary.AMOUNTS,
            **vocabulary.COUNTS,
            **{name: each for name, each in names.items() if each},
        }
        fix = _word_fix(key, self._named(takes)[:200], words)
        if takes.resources and not (takes.keys or self.resources):
            fix = _('Add it under "resources:".')
        elif takes.resources and not (takes.cards or fix.endswith("?")):
            fix = " ".join([fix, _('Or add it under "resources:".')])
        self.error(code, message, node, fix)


def _forms(allowed: Iterable[str], words: Synonyms) -> dict[str, str]:
    """What each way of writing stands for."""
    return {form: key for key in allowed for form in (key, *words.get(key, ()))}


def _meaning(word: str, allowed: Collection[str], words: Synonyms) -> str | None:
    if word in allowed:
        return word
    if word.lower() in allowed:
        return word.lower()
    folded = fold(word)
    return next((key for key in allowed if folded in map(fold, words.get(key, ()))), None)


def _word_fix(word: str, allowed: Collection[str], words: Synonyms) -> str:
    if near := likely_slip(word, _forms(allowed, words)):
        return did_you_mean(near)
    return suggestion(word, [word_for(each, words) for each in allowed])


def _key_fix(
    key: str, near: str | None, allowed: Collection[str], words: Synonyms, block: str | None
) -> str:
    word, _space, rest = key.partition(" ")
    if rest.startswith("{") and _meaning(word, allowed, words):
        return _('Put a ":" after "{key}".').format(key=word)
    fix = _word_fix(key, allowed, words)
    if block and not near:
        return " ".join(
            [_('If it belongs under "{key}:", indent it further.').format(key=block), fix]
        )
    return fix


def _like_this(example: str) -> str:
    return _("Write it like this: {example}").format(example=example)

"""Reads a card's effects: as keys and values, as a list of those, or in words."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from musket_print.deck.amount_phrases import PhraseError
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import LARGEST_NUMBER, LONGEST_TEXT
from musket_print.deck.locale import Locale
from musket_print.deck.passive_faults import MOST_PARTS, EffectFault, exchange_faults, faults
from musket_print.deck.passive_scope import SHIP, normalized
from musket_print.deck.passives import (
    ALL,
    ANY,
    ATTRIBUTE_PAIRS,
    CHOICES,
    CLAUSES,
    COMPARISONS,
    CONDITION_KEYS,
    CONDITION_WORDS,
    EFFECT,
    EFFECT_KEYS,
    FILTER_KEYS,
    MEASURES,
    NOT,
    PAY,
    PLAYER_PLACES,
    SPELLINGS,
    THAT,
    THAT_MEASURES,
    THIS,
    Amounts,
    CardFilter,
    Effect,
    Passive,
    single_conditions,
)
from musket_print.deck.phrases import plain
from musket_print.deck.problems import DeckError, Problem, has_errors, suggestion
from musket_print.deck.reading.shorthand import Shorthand
from musket_print.deck.reading.values import Reader, given
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.composing import effect_sentence
from musket_print.deck.sentences.parsing import Reading, SentenceReader
from musket_print.deck.sentences.wordings import Wordings
from musket_print.deck.spelling import fold
from musket_print.deck.tree import BAD_CELL, Node, add_problem, quoted
from musket_print.deck.vocabulary import word_for
from musket_print.deck.yaml_file import parse
from musket_print.i18n import _

_EXAMPLE = "{when: played, gain: {gold: 1}}"
_MOST_VALUES = 1000
_KEYS = (*CLAUSES, *EFFECT)
# The outcome that is meant, where one of these is done to "that" card.
_OF_THAT = {"take": "claim", "steal": "claim", "recover": "claim"}
_OF_THAT |= {"destroy": "discard", "give": "hand_over"}
_SENTENCE_LANGUAGES = ("es", "en")  # understood in any game, after its own
_SENTENCE_READERS: WeakKeyDictionary[Reader, dict[str, SentenceReader | None]] = WeakKeyDictionary()


def read_passive(reader: Reader, node: Node | None, owner: str | None) -> Passive | None:
    """`owner` is a card's type, or `ship`. An effect whose amounts are all 0 is none."""
    if node is None:
        return None
    effects = _EffectReader(reader, owner).effects(node) if _size(node) <= _MOST_VALUES else None
    if effects is None or sum(1 for effect in effects for _part in effect.parts()) > MOST_PARTS:
        message = _("{field} has more than {most} parts.")
        message = message.format(field=reader.called("passive"), most=MOST_PARTS)
        reader.error("too-large", message, node, _("Share them among several cards."))
        return None
    return replace(effects[0], also=tuple(effects[1:])) if effects else None


def _is_precise(problem: Problem) -> bool:
    """Whether it is about one word of a shorthand, and not a sentence that was taken for one."""
    return problem.code != "unknown-value" or problem.fix.endswith("?")


def _size(node: Node) -> int:
    """It stops counting soon, since a few aliases can stand for millions of values."""
    nodes = [node]
    for each in nodes:
        if not isinstance(each.value, str) and len(nodes) <= _MOST_VALUES:
            nodes += each.value.values() if isinstance(each.value, dict) else each.value
    return len(nodes)


def _word(text: str, choices: Collection[str]) -> str | None:
    if text in choices:
        return text
    folded = fold(text)
    spelt = (each for each in choices if folded in map(fold, (each, *SPELLINGS.get(each, ()))))
    return next(spelt, None)


def _items(node: Node) -> Sequence[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _tree(written: Any, node: Node) -> Node:
    """Values that have no place of their own take that of `node`."""
    if isinstance(written, Mapping):
        return Node({key: _tree(each, node) for key, each in written.items()}, node.place)
    if isinstance(written, list):
        return Node([_tree(each, node) for each in written], node.place)
    return Node(written, node.place)


class _EffectReader:
    def __init__(self, reader: Reader, owner: str | None) -> None:
        self.reader, self.owner = reader, owner

    def effects(self, node: Node) -> list[Passive]:
        found = [
            (effect, item)
            for item in _items(node)
            if not item.is_blank
            for effect in (
                self._in_words(item) if isinstance(item.value, str) else self._keyed(item)
            )
        ]
        effects = [effect for effect, _item in found]
        for number, fault in exchange_faults(effects, self.owner):
            self._report(fault, found[number][1])
        return effects

    def error(self, message: str, node: Node, fix: str, code: str = "bad-passive") -> None:
        self.reader.error(code, f"{self.reader.subject}: {message}", node, fix)

    @contextmanager
    def _trial(self) -> Iterator[list[Problem]]:
        """The problems met within are kept apart."""
        kept, self.reader.problems = self.reader.problems, []
        try:
            yield self.reader.problems
        finally:
            self.reader.problems = kept

    def _checked(self, effect: Passive, node: Node) -> Passive:
        for fault in faults(effect, self.owner, self.reader.resources):
            self._report(fault, node)
        return normalized(effect)

    def _report(self, fault: EffectFault, node: Node) -> None:
        at = node
        for step in fault.path:
            if isinstance(at.value, dict):
                at = at.value.get(str(step)) or (step == "from" and at.value.get("to")) or at
            elif isinstance(at.value, list) and isinstance(step, int):
                at = at.value[step] if step < len(at.value) else at
        if fault.certain:
            self.error(fault.message, at, fault.fix)
        else:
            message = f"{self.reader.subject}: {fault.message}"
            self.reader.warn("never-fires", message, at, fault.fix)

    # In words

    def _in_words(self, node: Node) -> list[Passive]:
        text = self.reader.text(node, "passive", lines=True)
        if text.startswith(("{", "[")):  # a cell may hold what cards.yaml would
            with suppress(DeckError):
                tree, problems = parse(text, node.place.file)
                if not has_errors(problems) and _size(tree) <= _MOST_VALUES:
                    return [
                        each
                        for item in _items(_tree(tree.plain(), node))
                        for each in self._keyed(item)
                    ]
        if len(str(node.value)) > LONGEST_TEXT:
            return []
        with self._trial() as problems:
            try:
                effects = self._keyed(_tree(Shorthand(self.reader.deck).passive(text), node))
            except PhraseError:
                effects = None
        if effects is not None and not has_errors(problems):
            return effects
        reading, words = self._sentences(text)
        if reading.effects and words:
            with self._trial() as problems:
                effects = [self._checked(effect, node) for effect in reading.effects]
            if reading.ambiguous:
                said = " ".join(plain(effect_sentence(words, each, self.owner)) for each in effects)
                message = _(
                    "The effect of {card} can be read in several ways. It is taken as: {said}"
                )
                fix = _("Write that sentence to confirm it, or put the inner part in brackets.")
                self.reader.warn(
                    "ambiguous-passive",
                    message.format(card=self.reader.subject, said=said),
                    node,
                    fix,
                )
        elif effects is None or not all(map(_is_precise, problems)):
            message = _("The effect {text} cannot be understood from {rest} on.")
            if reading.unread.strip() == text:
                message = _("The effect {text} cannot be understood.")
            message = message.format(text=quoted(text), rest=quoted(reading.unread))
            fix = _('Say when, and then what, as in "When you play this card, gain 1 gold".')
            with self._trial() as problems:
                self.error(message, node, fix, BAD_CELL if node.place.cell else "bad-passive")
        offer = _('To print words that the bots do not play, put them under "text".')
        for problem in problems:
            fix = f"{problem.fix} {offer}" if has_errors([problem]) else problem.fix
            add_problem(self.reader.problems, replace(problem, fix=fix))
        return [] if has_errors(problems) else effects or []

    def _sentences(self, text: str) -> tuple[Reading, Wordings | None]:
        """By the first language that reads it all, or else the one that reads furthest."""
        best = Reading(unread=text)
        readers = _SENTENCE_READERS.setdefault(self.reader, {})
        for language in dict.fromkeys((*self.reader.languages, *_SENTENCE_LANGUAGES)):
            if language not in readers:
                readers[language] = None
                with suppress(DeckError):  # the check of locales reports it
                    locale = Locale(self.reader.deck.project, language)
                    words = Wordings(self.reader.deck, locale, dict(self.reader.card_names))
                    readers[language] = SentenceReader(words)
            if sentences := readers[language]:
                reading = sentences.read(text, self.owner)
                if reading.effects:
                    return reading, sentences.words
                best = min(best, reading, key=lambda each: len(each.unread or text))
        return best, None

    # As keys and values

    def _keyed(self, node: Node) -> list[Passive]:
        before = len(self.reader.problems)
        effect = self._part(node, "passive", inner=False)
        fields = node.value if isinstance(node.value, dict) else {}
        unwritten = self.owner == SHIP and not given(fields, "when")
        if self.owner == SHIP and effect.when is None:
            effect = replace(effect, when="round_end")
        said = [key for key in fields if given(fields, key)]
        is_void = not any(part.effects() for part in effect.parts())
        if has_errors(self.reader.problems[before:]):
            return []
        if is_void and len(list(effect.parts())) == 1 and (not said or set(said) & EFFECT.keys()):
            return []
        if unwritten and (standing := [name for name in effect.modifiers if name != "bonus"]):
            message = _('A ship cannot have a standing modifier, such as "{key}".')
            fix = _('Add "when: round_end" for it to last until combat ends, or use an upgrade.')
            self.error(
                message.format(key=word_for(standing[0], SPELLINGS)), fields[standing[0]], fix
            )
        return [self._checked(effect, node)]

    def _part(self, node: Node, path: str, *, inner: bool = True) -> Passive:
        reader = self.reader
        fields = reader.mapping(node, path, "{gain: {gold: 1}}" if inner else _EXAMPLE)
        reader.translated(fields, _KEYS, SPELLINGS | self._robberies(fields))
        self._rename_robbery(fields)
        reader.known(fields, reader.called(path), _KEYS, SPELLINGS)
        found: dict[str, Any] = {}
        for key, value in fields.items():
            if key in EFFECT_KEYS and inner and not value.is_blank:
                message = _('"{key}" belongs to the whole effect, and not to one of its parts.')
                fix = _("Move it up, or write a list of several effects.")
                self.error(message.format(key=word_for(key, SPELLINGS)), value, fix)
            elif key in _KEYS and not value.is_blank:
                self._add(found, self._field(key, value, f"{path}.{key}"), value)
        if "lasts" not in found and found.get("play"):
            has_modifiers = any(
                found[key] for key in found if key in EFFECT and EFFECT[key].standing
            )
            found["lasts"] = "play" if has_modifiers else None
        if given(fields, "from") and (second := given(fields, "to")):
            message = _('One part cannot have both "from" and "to".')
            self.error(message, second, _('Move one of the outcomes to "then".'))
        return Passive(**{key: value for key, value in found.items() if value is not None})

    def _add(self, found: dict[str, Any], more: Mapping[str, Any], node: Node) -> None:
        """Two keys can fill one field: `of` and `if`, or `give: that` and `hand_over`."""
        for key, value in more.items():
            both = found.get(key), value
            if (
                all(isinstance(each, dict) for each in both)
                and not found[key].keys() & value.keys()
            ):
                value = FrozenDict(found[key] | value)
            elif all(both):
                self.error(
                    _("It names the same thing twice."), node, _("Keep one."), "duplicate-key"
                )
            found[key] = value

    def _robberies(self, fields: Mapping[str, Node]) -> dict[str, tuple[str, ...]]:
        """Spanish has one verb for drawing cards, taking gold and stealing cards."""
        verbs = SPELLINGS["draw"]
        for key, node in fields.items():
            if fold(key) in verbs and (meant := self._robbery(node)):
                return {"draw": (), meant: (*SPELLINGS[meant], *verbs)}
        return {}

    def _rename_robbery(self, fields: Mapping[str, Node]) -> None:
        """`take` is for goods and `steal` for cards, but either is understood."""
        for key in [key for key in ("take", "steal") if key in fields]:
            meant = self._robbery(fields[key])
            if meant and meant not in fields and isinstance(fields, dict):
                fields[meant] = fields.pop(key)

    def _robbery(self, node: Node) -> str | None:
        names = node.value if isinstance(node.value, dict) else str(node.value).split()[-1:]
        if any(
            self._good(name) or _word(name, [THAT])
            for name in names
            if name not in PLAYER_PLACES or name in self.reader.resources
        ):
            return "take"
        return "steal" if any(_word(name, PLAYER_PLACES) for name in names) else None

    def _field(self, key: str, node: Node, path: str) -> Mapping[str, Any]:
        reader = self.reader
        if key in EFFECT:
            return self._outcome(EFFECT[key], node, path)
        if key in ("of", "only") and isinstance(node.value, dict):
            return self._filter(key, node, path)
        if key in CHOICES:
            name = "whom" if key in ("from", "to") else key
            return {name: reader.choice(node, path, CHOICES[key], SPELLINGS)}
        match key:
            case "may" | "in_hold":
                return {key: reader.flag(node, path)}
            case "among" if _word(str(node.value), ["all"]):
                return {key: ALL}
            case "times" | "beyond" | "every" | "most" | "among":
                return {key: reader.whole(node, path, least=int(key in ("every", "times")))}
            case "per":
                return {key: self._key(reader.text(node, path), node, path, None)}
            case "pay":
                return {key: self._amounts(node, path, PAY)}
            case "if":
                return self._conditions(node, path)
            case "either":
                return {key: tuple(self._part(each, path) for each in self._options(node))}
            case "later":
                return {key: self._part(node, path, inner=False)}
        steps = tuple(self._part(each, path) for each in _items(node))
        if key == "else":
            return {"otherwise": steps[0] if len(steps) == 1 else Passive(steps=steps)}
        return {"then": steps[0]} if len(steps) == 1 else {"steps": steps}

    def _filter(self, key: str, node: Node, path: str) -> Mapping[str, Any]:
        """Under `of`, all but the type is a condition on that card."""
        reader = self.reader
        fields = reader.mapping(node, path, "{type: crew, max_cost: 2}")
        reader.translated(fields, FILTER_KEYS, SPELLINGS)
        reader.known(fields, reader.called(path), FILTER_KEYS, SPELLINGS)
        kind, gives, least, most = (given(fields, name) for name in FILTER_KEYS)
        things = (*ATTRIBUTES, GOLD, *(reader.resources if key == "only" else ()))
        which = CardFilter(
            self._given(gives, path, things) if gives else None,
            (least and reader.whole(least, f"{path}.min_cost")) or 0,
            reader.whole(most, f"{path}.max_cost") if most else None,
        )
        found: dict[str, Any] = {key: kind and reader.choice(kind, path, CHOICES[key], SPELLINGS)}
        if key == "only":
            return found | {"which": None if which == CardFilter() else which}
        at_least = {f"that_{which.gives}": int(bool(which.gives)), "that_cost": which.min_cost}
        return found | {
            "at_least": FrozenDict({name: count for name, count in at_least.items() if count}),
            "at_most": FrozenDict({} if which.max_cost is None else {"that_cost": which.max_cost}),
        }

    def _given(self, node: Node, path: str, things: Collection[str]) -> str | None:
        good = self._good(node.value) if isinstance(node.value, str) else None
        return good if good in things else self.reader.choice(node, path, things, SPELLINGS)

    def _options(self, node: Node) -> Sequence[Node]:
        """`{draw: 1, gain: {gold: 1}}` is a choice between its keys."""
        if isinstance(node.value, dict):
            return [Node({key: each}, each.place) for key, each in node.value.items()]
        return _items(node)

    def _outcome(self, effect: Effect, node: Node, path: str) -> Mapping[str, Any]:
        reader = self.reader
        if effect.form == "flag":
            return {effect.name: reader.flag(node, path)}
        if effect.form == "number":
            return {effect.name: self._number(node, path)}
        if effect.name in ("swap", "swap_levels") and (levels := self._swapped_levels(node)):
            return levels
        if effect.form == "words":
            chosen = (reader.choice(each, path, effect.keys, SPELLINGS) for each in _items(node))
            return {effect.name: FrozenDict(dict.fromkeys(filter(None, chosen), 1))}
        if effect.name in ("discard", "give") and _word(str(node.value), [THIS]):
            return {f"{effect.name}_this": True}
        if effect.name in _OF_THAT and _word(str(node.value), [THAT]):
            effect = EFFECT[_OF_THAT[effect.name]]
        elif effect.name == "give" and self._robbery(node) == "steal":
            effect = EFFECT["hand_over"]
        return {effect.name: self._amounts(node, path, effect)}

    def _swapped_levels(self, node: Node) -> Mapping[str, Any]:
        """`[attack, fishing]`; or `attributes`, for any two."""
        swaps = {pair: FrozenDict({pair: 1}) for pair in ATTRIBUTE_PAIRS}
        if _word(str(node.value), ["attributes"]):
            return {"either": tuple(Passive(swap_levels=each) for each in swaps.values())}
        named = [_word(str(each.value), ATTRIBUTES) for each in _items(node)]
        pair = "_".join(name for name in ATTRIBUTES if name in named)
        return {"swap_levels": swaps[pair]} if len(named) == 2 and pair in swaps else {}

    def _conditions(self, node: Node, path: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for item in _items(node):
            for key, value in self._condition(item, path):
                if isinstance(value, dict):
                    if twice := found.get(key, {}).keys() & value.keys():
                        message = _("It names {name} twice.").format(name=quoted(min(twice)))
                        self.error(message, item, _("Keep one."), "duplicate-key")
                    value = FrozenDict(found.get(key, {}) | value)
                found[key] = (
                    tuple(dict.fromkeys(found.get(key, ()) + value))
                    if isinstance(value, tuple)
                    else value
                )
        return found

    def _condition(self, node: Node, path: str) -> Iterator[tuple[str, Any]]:
        skip: tuple[str, ...] = CONDITION_KEYS
        if isinstance(node.value, str) and (measure := _word(node.value, THAT_MEASURES)):
            yield "at_least", FrozenDict({measure: 1})
            return
        if isinstance(node.value, str) and not any(map(str.isdigit, node.value)):
            word = self.reader.choice(node, path, CONDITION_WORDS, SPELLINGS)
            sides = {"richest": ("leading", (GOLD,)), "poorest": ("trailing", (GOLD,))}
            yield sides.get(word or "", ("behind", True))
            return
        if isinstance(node.value, dict):
            # `no: 2` counts a card or a resource of that name.
            is_name = any(
                _word(key, [NOT]) and str(each.value).isdecimal()
                for key, each in node.value.items()
            )
            worded = (THAT,) if is_name else (THAT, NOT)
            fields = self.reader.translated(node.value, (*CONDITION_KEYS, *worded), SPELLINGS)
            if NOT in worded and NOT in fields:
                yield from self._negations(fields[NOT], f"{path}.{NOT}")
                skip = (*skip, NOT)
            if (written := fields.get(THAT)) and not str(written.value).isdecimal():
                kind = self.reader.choice(written, f"{path}.{THAT}", CHOICES["of"], SPELLINGS)
                yield "at_least", FrozenDict({f"that_{kind}": 1} if kind else {})
                skip = (*skip, THAT)
            for key in [key for key in fields if key in CONDITION_KEYS]:
                inner = f"{path}.{key}"
                if key in COMPARISONS:
                    named = (
                        self._key(self.reader.text(each, inner), each, inner, None)
                        for each in _items(fields[key])
                    )
                    yield key, tuple(filter(None, named))
                else:
                    is_most = key.endswith("at_most")
                    yield key, self._amounts(fields[key], inner, None, keep_zero=is_most)
        yield "at_least", self._amounts(node, path, None, skip=skip)

    def _negations(self, node: Node, path: str) -> Iterator[tuple[str, Any]]:
        """The opposite of a limit is another limit."""
        tested = Passive(**self._conditions(node, path))
        if tested.negated:
            fix = _('Write that condition without "not".')
            self.error(_('It has "not" inside "not".'), node, fix)
        yield "at_most", FrozenDict({name: n - (n != ALL) for name, n in tested.at_least.items()})
        yield "at_least", FrozenDict({name: n + 1 for name, n in tested.at_most.items()})
        yield "negated", tuple(single_conditions(tested))

    def _amounts(
        self,
        node: Node,
        path: str,
        effect: Effect | None,
        *,
        keep_zero: bool = False,
        skip: Collection[str] = (),
    ) -> Amounts:
        """What an outcome names or, with no outcome, what a condition measures."""
        found: dict[str, int] = {}
        written = self._written(node, path, effect)
        names = {
            word: self._key(word, each, path, effect)
            for word, each in written.items()
            if word not in skip
        }
        renamed = {key: (word,) for word, key in names.items() if key}
        if len(renamed) < len(list(filter(None, names.values()))):
            self.error(_("It names the same thing twice."), node, _("Keep one."), "duplicate-key")
        for word, key in names.items():
            least = -LARGEST_NUMBER if effect and effect.standing else 0
            amount = self._number(written[word], f"{path}.{word}", least)
            if key and amount is not None and (amount or keep_zero):
                found[key] = amount
        if isinstance(node.value, dict):  # so that an edit finds its number by the key's id
            node.value = {names.get(word) or word: each for word, each in node.value.items()}
        return FrozenDict(found)

    def _written(self, node: Node, path: str, effect: Effect | None) -> Mapping[str, Node]:
        """A mapping; or `2 ropes`; or a number alone; or words alone, for one or all of each."""
        example = f"{{{effect.keys[0] if effect else 'crew'}: 2}}"
        if isinstance(node.value, dict) or node.is_blank:
            return self.reader.mapping(node, path, example)
        found = {}
        for item in _items(node):
            text = self.reader.text(item, path)
            key = effect and _word(text, effect.keys)
            if effect and key and (key in effect.only_all or effect.name == "ignore"):
                found[key] = Node("all", item.place)
            elif effect and effect.default and _word(text, ["all"]):
                found[effect.default] = item
            elif key:
                found[key] = Node("1", item.place)
            else:
                try:
                    phrase = self.reader.amount_words.read(text, effect.default if effect else None)
                    found |= {name: Node(amount, item.place) for name, amount in phrase.items()}
                except PhraseError:
                    self.reader.mapping(item, path, example)
        return found

    def _number(self, node: Node, path: str, least: int = 0) -> int | None:
        if isinstance(node.value, str) and _word(node.value, ["all"]):
            return ALL
        return self.reader.whole(node, path, least)

    def _good(self, word: str) -> str | None:
        resources = self.reader.resources
        name = self.reader.amount_words.name(word)
        if name == GOLD or name in resources:
            return name
        return ANY if ANY not in resources and (name == ANY or _word(word, [ANY])) else None

    def _key(self, word: str, node: Node, path: str, effect: Effect | None) -> str | None:
        reader = self.reader
        keys = effect.keys if effect else MEASURES
        takes_resources = effect is None or effect.takes_resources
        if word in keys or (takes_resources and word in reader.resources):
            return word
        if effect is None:
            cards = reader.cards.ids(word)
            good = self._good(word)
            exact = word if word in reader.card_names else None
            found = (
                exact or _word(word, keys) or (good if good in (GOLD, *reader.resources) else None)
            )
            found = found or (cards[0] if len(cards) == 1 else None)
        else:
            found = (self._good(word) if takes_resources else None) or _word(word, keys)
        if not found and not (takes_resources and reader.resources_lost):
            code = "unknown-resource" if effect and takes_resources else "unknown-key"
            message = _("{field} cannot name {name}.")
            message = message.format(field=reader.called(path), name=quoted(word))
            known = [
                *(word_for(key, SPELLINGS) for key in keys),
                *(reader.resources if takes_resources else ()),
            ]
            code = "unknown-attribute" if keys == ATTRIBUTES else code
            reader.error(code, message, node, suggestion(word[:99], known[:200]))
        return found

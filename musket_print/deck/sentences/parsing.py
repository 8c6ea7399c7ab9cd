"""Sentences back into effects: composing.py's steps undone, with the same wordings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple
from unicodedata import normalize

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.passive_faults import MOST_PARTS, faults
from musket_print.deck.passive_scope import SHIP, Scope, normalized
from musket_print.deck.passives import (
    ALL,
    ANY,
    COMPARISONS,
    CONDITION_KEYS,
    DIE,
    DIE_FACES,
    EFFECT,
    EFFECT_KEYS,
    EFFECTS,
    MEASURES,
    PAID_CARDS,
    PLAIN,
    SPELLINGS,
    TRIGGERS,
    CardFilter,
    Effect,
    Passive,
    single_conditions,
)
from musket_print.deck.phrases import plain
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.composing import effect_sentence
from musket_print.deck.sentences.matching import (
    NUMBER,
    Build,
    Category,
    Grammar,
    Parse,
    Spelling,
    spelling_from,
)
from musket_print.deck.sentences.nouns import grammar_rule
from musket_print.deck.sentences.wordings import TERMS, TYPE_IN, YOU, Voice, Wordings, in_voice
from musket_print.deck.spelling import other_numbers

# What some words mean: fields of a Passive. Keys that start with "+" are notes to the parser.
Meaning = FrozenDict[str, Any]

_THEY, _THEY_MAY = Voice(third_person=True), Voice(third_person=True, infinitive=True)
_MOST_WORDS = 250  # in one line
_MOST_TRIED = 40  # readings of one line
_ORDER = {effect.name: number for number, effect in enumerate(EFFECTS)}
_CONDITIONS = (*CONDITION_KEYS, "behind", "negated", "+empty_hold")
# What comes before a part's outcomes, in the order in which it is played.
_IF, _OFFER, _DIE, _TARGET, _PER, _WHO, _NOTHING = range(7)
_STAGES = dict.fromkeys(_CONDITIONS, _IF) | dict.fromkeys(("may", "pay", "in_hold"), _OFFER)
_STAGES |= {"target": _TARGET, "against": _TARGET, "per": _PER, "who": _WHO}
_PARTS = ("either", "then", "steps", "later", "otherwise")
_PAID_AS = {place: key for key, place in PAID_CARDS.items()}
_PLACE_OF = {kind: place for place, kind in TYPE_IN.items()}


class Reading(NamedTuple):
    effects: tuple[Passive, ...] = ()  # none, if the words could not be read
    unread: str = ""  # the words from where the reading stopped
    ambiguous: bool = False


class SentenceReader:
    def __init__(self, words: Wordings) -> None:
        self.words, self.grammar = words, _GrammarBuilder(words).grammar

    def read(self, text: str, owner: str | None) -> Reading:
        """Each line is one effect or more, unless a sentence runs over several."""
        lines = [line for line in normalize("NFC", text).splitlines() if line.strip()]
        readings = [self._line(line, owner) for line in lines[:MOST_PARTS]]
        if len(lines) > MOST_PARTS or not all(
            self._is_sound(each.effects, owner) for each in readings
        ):
            whole = self._line(" ".join(lines), owner) if len(lines) > 1 else Reading()
            failed = next((each for each in readings if not each.effects), None)
            if whole.effects or failed or len(lines) > MOST_PARTS:
                return whole if whole.effects or not failed else failed
        effects = tuple(effect for each in readings for effect in each.effects)
        return Reading(effects, ambiguous=any(each.ambiguous for each in readings))

    def _line(self, text: str, owner: str | None) -> Reading:
        tokens = self.grammar.spelling.tokens(text)
        words = [token.word for token in tokens]
        if len(words) > _MOST_WORDS or words.count("(") > MOST_PARTS:
            return Reading(unread=text)
        match = Parse(self.grammar, words if words[-1:] == ["."] else [*words, "."])
        meanings = match.whole("line")
        costs: dict[tuple[Passive, ...], int] = {}
        for meaning in sorted(meanings, key=meanings.__getitem__)[:_MOST_TRIED]:
            if effects := _effects(meaning, owner):
                costs.setdefault(effects, meanings[meaning])
        sound = [effects for effects in costs if self._is_sound(effects, owner)]
        if not sound:
            stop = min(match.furthest, len(tokens) - 1 - (words[-1:] == ["."]))
            return Reading(next(iter(costs), ()), text[tokens[stop].start :] if stop > 0 else text)
        if len(sound) == 1:
            return Reading(sound[0])
        # Of several readings, the one that prints these very words is meant.
        printed, stored = (
            {
                effects: " ".join(plain(effect_sentence(words, each, owner)) for each in effects)
                for effects in sound
            }
            for words in (self.words, self.words.as_in_2_0())
        )
        for form in (str.strip, self._words):
            for sentences in (stored, printed):
                if same := [each for each in sound if form(sentences[each]) == form(text)]:
                    return Reading(same[0])
        rivals = {printed[each] for each in sound if costs[each] == costs[sound[0]]}
        return Reading(sound[0], ambiguous=len(rivals) > 1)

    def _words(self, text: str) -> list[str]:
        return [token.word for token in self.grammar.spelling.tokens(text.rstrip(". "))]

    def _is_sound(self, effects: tuple[Passive, ...], owner: str | None) -> bool:
        found = (
            each for effect in effects for each in faults(effect, owner, self.words.deck.resources)
        )
        return bool(effects) and not any(fault.certain for fault in found)


# From meanings to the model


class _SenselessError(Exception):
    """The words match, and no effect says that."""


def _effects(sentences: tuple[Meaning, ...], owner: str | None) -> tuple[Passive, ...]:
    """Sentences that follow one another in a line, and always hold, are one effect."""
    joined: list[Meaning] = []
    for sentence in sentences:
        both = joined and _merged(joined[-1], sentence)
        if both and owner != SHIP and all(key in EFFECT and EFFECT[key].standing for key in both):
            joined[-1] = both
        else:
            joined.append(sentence)
    try:
        return tuple(normalized(_effect(each, owner)) for each in joined)
    except _SenselessError:
        return ()


def _effect(meaning: Meaning, owner: str | None) -> Passive:
    fields = dict(meaning)
    if owner == SHIP:
        fields.pop("+empty_hold", None)
        fields.setdefault("when", "round_end")
    elif fields.keys() & {"once", "may", "pay"} and not fields.get("in_hold"):
        fields.setdefault("when", "your_turn")
    head = Passive(when=fields.get("when"), by=fields.get("by", "you"))
    effect = _part(fields, Scope.of(head))
    if any(part.in_hold for part in list(effect.parts())[1:]):
        raise _SenselessError
    if effect.when is None and "lasts" in fields:  # "for this round" must not become "always"
        raise _SenselessError
    return effect


def _part(meaning: Mapping[str, Any], scope: Scope) -> Passive:
    fields = {key: value for key, value in meaning.items() if key[0] != "+" and key not in _PARTS}
    if "+empty_hold" in meaning:
        fields["at_most"] = FrozenDict({**fields.get("at_most", {}), "hold": 0})
    part = Passive(**fields)
    inside, whom = scope.inside(part), fields.get("whom")
    if "+most" in meaning:  # only `take` has this default, and only where there is no opponent
        if inside.opponent == "none" and whom in (None, "rival"):
            whom = None
        elif part.take.keys() == {GOLD} and whom is None:
            whom = "richest"
        else:
            raise _SenselessError
    later = meaning.get("later")
    head = later and Passive(**{key: later[key] for key in EFFECT_KEYS if key in later})
    return replace(
        part,
        whom=whom,
        steps=tuple(_part(step, inside) for step in meaning.get("steps", ())),
        later=_part(later, inside.waiting(head)) if later and head else None,
        either=tuple(_part(option, inside) for option in meaning.get("either", ())),
        then=_part(meaning["then"], inside) if "then" in meaning else None,
        otherwise=_part(meaning["otherwise"], scope.after(part))
        if "otherwise" in meaning
        else None,
    )


# Joining meanings


def _means(**fields: Any) -> Meaning:
    return FrozenDict(fields)


def _merged(first: Mapping[str, Any], second: Mapping[str, Any]) -> Meaning | None:
    """None if they say the same thing twice, or disagree."""
    both = dict(first)
    for key, value in second.items():
        if key not in both:
            both[key] = value
        elif key in (*COMPARISONS, "negated"):
            both[key] = tuple(dict.fromkeys(both[key] + value))
        elif isinstance(value, dict) and not both[key].keys() & value.keys() and key not in _PARTS:
            both[key] = FrozenDict(both[key] | value)
        elif key in EFFECT or isinstance(value, dict | tuple) or both[key] != value:
            return None
    return FrozenDict(both)


def _listed(values: Mapping[str, Any]) -> Meaning | None:
    """Two lists of amounts, in which no key comes twice."""
    first, second = values["first"], values["second"]
    return None if first.keys() & second.keys() else FrozenDict(first | second)


def _both(values: Mapping[str, Any]) -> Meaning | None:
    return _merged(values["first"], values["second"])


def _stages(meaning: Meaning) -> list[int]:
    stages = []
    for key, value in meaning.items():
        if key in ("at_least", "at_most"):
            stages += [_DIE if measure == DIE else _IF for measure in value]
        elif key in _STAGES:
            stages.append(_STAGES[key])
    return stages


def _within(outer: Meaning, inner: Meaning) -> Meaning | None:
    """One part if `inner` is played in that order anyway, or else `inner` as its `then`."""
    is_late = min(_stages(inner), default=_NOTHING) <= max(_stages(outer))
    if "otherwise" in inner or is_late or ("+narrowed" in outer and _selects(inner)):
        return FrozenDict(outer | {"then": inner})
    if "per" in outer and "+and" in inner:
        inner = FrozenDict(inner | {"then": _within(outer, inner["then"]) or inner["then"]})
    return _merged(outer, inner)


def _selects(meaning: Meaning) -> bool:
    return bool(Passive(**{key: meaning[key] for key in meaning if key in EFFECT}).selections)


def _and(values: Mapping[str, Any]) -> Meaning | None:
    """Outcomes happen in a fixed order, so those written in another need a `then`."""
    first, second = values["first"], values["second"]
    if first.keys() == {"discard_this"} and set(_stages(second)) == {_WHO}:
        return _merged(first, second)
    later = [_ORDER[key] for key in second if key in _ORDER and key != "discard_this"]
    in_order = max(_ORDER[key] for key in first if key in _ORDER) <= min(later, default=len(_ORDER))
    apart = ("per" in first and second.keys() & _ORDER) or _stages(second) or "otherwise" in second
    if "+narrowed" in first or "+narrowed" in second:  # one part has one `only`
        apart = apart or (_selects(first) and _selects(second))
    if in_order and not apart and (both := _merged(first, second)):
        return both
    if "lasts" in second and any(EFFECT[key].standing for key in first if key in EFFECT):
        first = {"lasts": second["lasts"]} | first
    return FrozenDict(first | {"then": _opened(second), "+and": True})


def _opened(meaning: Meaning) -> Meaning:
    """Brackets make a part of their own, which here it is already."""
    opened: Meaning = meaning["then"] if meaning.keys() == {"then"} else meaning
    return opened


def _follows(key: str, values: Mapping[str, Any]) -> Meaning | None:
    first = values["first"]
    return None if key in first else FrozenDict(first | {key: _opened(values["second"])})


def _uses_die(meaning: Any) -> bool:
    if isinstance(meaning, dict):
        return DIE in meaning or any(map(_uses_die, meaning.values()))
    return any(map(_uses_die, meaning)) if isinstance(meaning, tuple) else meaning == DIE


def _priced(price: Meaning, outcomes: Meaning = EMPTY) -> Meaning | None:
    return _within(FrozenDict(price | {"may": True}), outcomes)


def _as_price(clause: Meaning) -> Meaning | None:
    rest = {key: value for key, value in clause.items() if key != "discard"}
    places = clause.get("discard", {})
    if (
        places
        and rest.keys() <= {"only", "which", "+narrowed"}
        and places.keys() <= _PAID_AS.keys()
    ):
        return _means(pay=FrozenDict({_PAID_AS[key]: each for key, each in places.items()}), **rest)
    return clause if clause.keys() == {"discard_this"} else None


def _count(values: Mapping[str, Any]) -> int:
    return int(values.get("count", 1))


def _always(meaning: Any) -> Build:
    return lambda _values: meaning


def _with(slot: str, **fields: Any) -> Build:
    return lambda values: FrozenDict(values[slot] | fields)


class _GrammarBuilder:
    """A rule for each wording. A category is its name, with a voice if its verbs have one."""

    def __init__(self, words: Wordings) -> None:
        self.words, self.grammar = words, Grammar(_spelling(words))
        self._names()
        self._triggers()
        for voice in (YOU, _THEY, _THEY_MAY):
            self.voice = voice
            self.indicative = voice._replace(infinitive=False)
            self.infinitive = YOU if voice == YOU else _THEY_MAY
            self._conditions()
            self._counting()
            self._clauses()
            self._chosen_cards()
            self._steps()
            self._parts()

    voice = YOU

    def of(self, name: str) -> Category:
        return name, self.voice

    def rule(
        self, category: Category, key: str, build: Build, cost: int = 0, **slots: Category
    ) -> None:
        slots = {
            "count": NUMBER,
            "least": NUMBER,
            "most": NUMBER,
            **{name: ("term", name) for name in TERMS},
            **slots,
        }
        for spelling in self.words.spellings(key):
            for wording, more in self._forms(spelling).items():
                self.grammar.add(category, wording, build, slots, cost + more)

    def _forms(self, spelling: str) -> dict[str, int]:
        """Each form that this voice accepts, with its cost."""
        if self.voice != YOU:
            return {in_voice(spelling, voice): 0 for voice in {self.voice, _THEY}}
        # In Spanish an order, "gana 1 de oro", looks like another player's verb.
        order = re.sub(r"\[[^][|]*\|([^][|]*)\|[^][|]*\]", r"\1", spelling)
        forms = (in_voice(spelling, voice) for voice in (YOU, Voice(infinitive=True)))
        return {in_voice(order, YOU): 2} | dict.fromkeys(forms, 0)

    def same(self, category: Category, other: Category, build: Build | None = None) -> None:
        self.grammar.add(category, "{it}", build or (lambda values: values["it"]), {"it": other})

    def literal(self, category: Category, text: str, meaning: Any, cost: int = 0) -> None:
        self.grammar.add(category, re.sub("[{}]", " ", text), _always(meaning), {}, cost)

    def pair(
        self,
        category: Category,
        first: Category,
        second: Category,
        build: Build,
        joiner: str = "and",
    ) -> None:
        for key in ("comma", f"{joiner}.usual", f"{joiner}.changed"):
            wording = self.words.locale.wording(f"cards.list.{key}")
            self.grammar.add(category, wording, build, {"first": first, "second": second})

    def list_of(self, category: Category, item: Category, build: Build = _listed) -> None:
        self.same(category, item)
        self.pair(category, item, category, build)

    def under(self, prefix: str) -> Iterator[tuple[str, list[str]]]:
        """Each key that starts so, with the rest of its path."""
        for key in self.words.keys:
            if key == prefix or key.startswith(f"{prefix}."):
                yield key, key.split(".")[prefix.count(".") + 1 :]

    def _names(self) -> None:
        words, resources = self.words, self.words.deck.resources
        for key in dict.fromkeys((GOLD, *ATTRIBUTES, *resources, *words.cards)):
            noun = words.noun(key)
            names = {noun.name: 0, noun.singular: 0, noun.plural: 0}
            is_card = key not in (GOLD, *ATTRIBUTES, *resources)
            loose = [key, *other_numbers(noun.name), *(() if is_card else other_numbers(key))]
            loose += ["moneda", "monedas", "monedas de oro", "coin", "coins"] if key == GOLD else []
            categories: list[Category] = ["card name"] if is_card else [("term", key)]
            categories += ["good"] if key in (GOLD, *resources) else []
            categories += [] if is_card or (key in resources and key in MEASURES) else ["measure"]
            for name, cost in (dict.fromkeys(loose, 1) | names).items():
                for category in categories:
                    self.literal(category, name, key, cost)
        self.rule("measure", "noun.card", lambda values: values["name"], 1, name="card name")
        for key, (name,) in self.under("noun"):
            if words.is_listed(name, goods=name == ANY):
                self.rule("good" if name == ANY else "measure", key, _always(name))
        for form in grammar_rule(words.locale, "all").split(",") + words.entry("grammar.all").split(
            ","
        ):
            self.literal("all", form, ALL)
        self.same("any measure", "measure")
        for form in filter(None, grammar_rule(words.locale, "none").split(",")):
            self.grammar.add("any measure", form + " {it}", itemgetter("it"), {"it": "measure"})

        def amount(values: Mapping[str, Any]) -> Meaning:
            return FrozenDict({values["term"]: values.get("all", _count(values))})

        for noun_kind, many in (("good", "goods"), ("measure", "measures")):
            item = f"amount of {noun_kind}"
            for key in ("amount.counted", "amount.mass"):
                self.rule(item, key, amount, term=noun_kind)
            self.list_of(many, item)
        self.rule("amount of good", "amount.all", amount, term="good", all="all")
        if ANY not in resources:
            self.rule("amount of good", "amount.any.all", _always(FrozenDict({ANY: ALL})))
        for place in filter(lambda each: words.has(f"amount.{each}"), TYPE_IN):
            self.rule("amount of measure", f"amount.{place}", partial(_amount_of, place, 1))
        self.same("gold", "amount of good", lambda values: values["it"].get(GOLD))
        for key, (kind, *every) in self.under("cards"):
            self.rule("any cards", key, partial(_amount_of, kind, ALL if every else 1))
        self.same("cards", "any cards")
        for key, _path in self.under("narrowed"):
            self.rule("cards", key, _narrowed, cards="any cards", tests="tests")
        for key, (kind,) in self.under("any_card"):
            self.rule("any card", key, _always(FrozenDict({kind: ALL})))
        self.same("playable", "any card")
        self.rule("playable", "narrowed", _narrowed, cards="any card", tests="tests")
        self.list_of("tests", "test")
        self.same("given", "good", lambda values: None if values["it"] == ANY else values["it"])
        for attribute in ATTRIBUTES:
            self.same("given", ("term", attribute))
        for key, (name,) in self.under("which"):
            self.rule("test", key, partial(_test, name), term="given")
        for key, (pile, *among) in self.under("pile"):
            self.rule("pile", key, partial(_amount_of, pile, 1 if among else 0))

    def _triggers(self) -> None:
        for key, (kind, *_rest) in self.under("of"):
            self.rule("of", key, _always(EMPTY if kind == "card" else _means(of=kind)))
        for key, (player,) in self.under("by"):
            self.rule("by", key, _always(EMPTY if player == "they" else _means(by=player)))
        for key, (once, *_times) in self.under("once"):
            self.rule("once", key, partial(_often, once))
        for key, (when, *_rest) in self.under("when"):
            self.rule("moment", key, partial(_moment, when), player="by", card="of")
        for when in TRIGGERS:  # as cards.yaml names them
            for name in (when, *SPELLINGS.get(when, ())):
                for opening in ("", "when", *SPELLINGS["when"]):
                    self.literal("moment", f"{opening} {name}", _means(when=when), 1)
        self.same("limited", "moment")
        self.same("limited", "once")
        self.rule(
            "limited",
            "sentence.once",
            lambda values: _merged(values["once"], values["trigger"]),
            once="once",
            trigger="moment",
        )
        self.same("trigger", "limited")
        self.rule(
            "trigger",
            "sentence.empty_hold",
            _with("trigger", **{"+empty_hold": True}),
            trigger="limited",
        )
        slots = {"trigger": "trigger", "outcomes": ("part", YOU), "conditions": ("conditions", YOU)}
        for key in filter(
            self.words.has, ("sentence.triggered", "sentence.conditional", "sentence.standing")
        ):
            self.rule("sentence", key, _sentence, 0, **slots)
        self.same("line", "sentence", lambda values: (values["it"],))
        self.grammar.add(
            "line",
            "{first} {rest}",
            lambda values: (values["first"], *values["rest"]),
            {"first": "sentence", "rest": "line"},
        )

    def _conditions(self) -> None:
        for key, path in self.under("if"):
            build = partial(_condition, path)
            self.rule(self.of("condition"), key, build, amounts="measures", term="any measure")
        self.list_of(self.of("conditions"), self.of("condition"), _both)

    def _counting(self) -> None:
        for key, (name, *rest) in self.under("per"):
            if name not in ("most", "beyond"):
                self.rule(
                    self.of("each"),
                    key,
                    partial(_per, name, "you" in rest),
                    rival=self.of("rival"),
                    term="measure",
                    amounts="amount of measure",
                )
        self.same(self.of("count"), self.of("each"))
        self.rule(
            self.of("count"),
            "per.beyond",
            lambda values: FrozenDict(values["per"] | {"beyond": _count(values)}),
            per=self.of("each"),
        )
        self.same(self.of("per"), self.of("count"))
        self.rule(
            self.of("per"),
            "per.most",
            lambda values: FrozenDict(values["per"] | {"most": _count(values)}),
            per=self.of("count"),
        )

    def _clauses(self) -> None:
        for key, (whom, *_rest) in self.under("from"):
            self.rule(self.of("rival"), key, _always(_rival(whom)))
        for effect in EFFECTS:
            things = self._things(effect)
            for key, path in self.under(f"does.{effect.name}"):
                own = next((each for each in path[:1] if each in effect.keys), None)
                if "chosen" in path:
                    continue
                # "You" are the rival only for another player, and "yours" is only for you.
                if ("you" in path and self.voice == YOU) or ("yours" in path and self.voice != YOU):
                    continue
                slots = {"amounts": "gold" if own else things, "cards": "cards", "pile": "pile"}
                slots |= {"rival": self.of("rival"), "term": "measure"}
                self.rule(
                    self.of("clause"), key, partial(self._clause, effect, own, path), 0, **slots
                )

    def _chosen_cards(self) -> None:
        """The outcomes whose one wording has `{chosen}`: some cards, and their place."""
        chosen, rival = self.of("chosen"), self.of("rival")
        for key, (source, *you) in self.under("source"):
            if not (you and self.voice == YOU):
                self.rule(
                    chosen, key, partial(_source, source, bool(you)), cards="cards", rival=rival
                )
        for effect in EFFECTS:
            for key, you in self.under(f"does.{effect.name}.chosen"):
                if not (you and self.voice == YOU):
                    build = partial(_chosen_clause, effect, bool(you))
                    self.rule(self.of("clause"), key, build, chosen=chosen, rival=rival)

    def _things(self, effect: Effect) -> Category:
        if effect.takes_resources:
            return "goods"
        thing = self.of(f"thing to {effect.name}")
        worded = list(self.under(f"things.{effect.name}"))
        for key, path in worded:
            named = next((each for each in path if each in effect.keys), None)
            self.rule(
                thing, key, partial(_amount_of, named, -1 if "less" in path else 1), term="measure"
            )
        if not worded and effect.standing:
            self.same(thing, "amount of measure")
        elif not worded:
            self.same(
                thing,
                "cards",
                lambda values: FrozenDict(
                    {_PLACE_OF.get(kind, kind): count for kind, count in values["it"].items()}
                ),
            )
        self.list_of(self.of(f"things to {effect.name}"), thing)
        return self.of(f"things to {effect.name}")

    def _clause(
        self, effect: Effect, own: str | None, path: list[str], values: Mapping[str, Any]
    ) -> Meaning | None:
        cards = dict(values.get("cards", {"card": _count(values)}))
        which = cards.pop("+which", None)
        ((kind, count),) = cards.items()
        fields: dict[str, Any] = {"among": ALL} if "seen" in path else {}
        amounts = values.get("amounts", count)
        if not isinstance(amounts, int) and "+which" in amounts:
            amounts = dict(amounts)
            which = amounts.pop("+which")
        narrowing = {"only": None if kind == "card" else kind, "which": which}
        if "pile" in values:
            ((own, fields["among"]),) = values["pile"].items()
            fields |= narrowing
        elif any(narrowing.values()):
            if not effect.selects:
                return None
            fields |= narrowing | {"+narrowed": True}
        if own in ("hand", "hold") and effect.name in ("steal", "destroy"):
            fields["+seen"] = "seen" in path  # so that a chosen card is not merged with one by lot
        if isinstance(amounts, int):
            amounts = {own or values.get("term", PLAIN): ALL if "all" in path else amounts}
        elif any(
            self.words.has(f"does.{effect.name}.{key}") for key in amounts if key in effect.keys
        ):
            return None
        if not (
            all(amounts.values()) and (effect.takes_resources or amounts.keys() <= {*effect.keys})
        ):
            return None
        amounts = {key: -each if "less" in path else each for key, each in amounts.items()}
        named = (_rival(each) for each in path if each in ("most", "opponent"))
        fields |= values.get("rival", next(named, _rival("opponent") if "you" in path else EMPTY))
        if "+most" in fields and effect.name != "take":
            return None
        if amounts.keys() & set(effect.received):
            fields["into"] = None  # so that it is not merged with cards that go elsewhere
        plainly = {"flag": True, "number": amounts.get(PLAIN)}
        return FrozenDict(fields | {effect.name: plainly.get(effect.form, FrozenDict(amounts))})

    def _steps(self) -> None:
        """One outcome, with where its cards go, what multiplies it, and how long it lasts."""
        clause, placed, counted, step = map(self.of, ("clause", "placed", "counted", "step"))
        self.same(placed, clause)
        self.rule(placed, "part.tokens_only", _with("outcome"), outcome=clause)
        for key, (into, *_outcome) in self.under("into"):
            self.rule(placed, key, _with("outcome", into=into), outcome=clause)
        self.same(rested := self.of("with the rest"), placed)
        for key, (rest,) in self.under("rest"):
            self.rule(rested, key, _with("outcome", rest=rest), outcome=placed)
        self.same(counted, rested)
        per = ("per", self.indicative)
        self.rule(
            counted,
            "part.per_after",
            lambda values: _merged(values["outcomes"], values["per"]),
            outcomes=rested,
            per=per,
        )
        self.same(step, counted)
        for key, (lasts, *_rest) in self.under("lasts"):
            self.rule(step, key, partial(_lasting, lasts), outcomes=counted)
        term, terms = self.of("term of play"), self.of("terms of play")
        for key, (name, *word) in self.under("playing"):
            amounts = "amount of measure" if name == "ignore" else "amount of good"
            self.rule(term, key, partial(_term_of_play, name, word), amounts=amounts)
        self.list_of(terms, term, _both)
        self.rule(step, "part.play_with", _played_with, outcome=rested, terms=terms)

    def _parts(self) -> None:
        step, steps, body, part = map(self.of, ("step", "steps", "body", "part"))
        plain_body, plain_part = ("body", self.indicative), ("part", self.indicative)
        self.list_of(steps, step, _and)
        self.list_of(body, step, _and)
        self._choices()
        self._prices()
        self._sequels()
        for key, (who, *rest) in self.under("who"):
            self.rule(("who", who, "you" in rest, self.voice), key, _always(_means(who=who)))
        for who, is_you in {(who, "you" in rest) for _key, (who, *rest) in self.under("who")}:
            voice, named = YOU if is_you else _THEY, ("who", who, is_you, self.voice)
            for category, inner in ((self.of("others"), "part"), (steps, "steps")):
                self.rule(
                    category,
                    "part.who",
                    partial(_around, "who"),
                    1,
                    who=named,
                    outcomes=(inner, voice),
                )
        self.same(body, self.of("others"))
        self.same(
            self.of("this"),
            self.of("clause"),
            lambda values: values["it"] if "discard_this" in values["it"] else None,
        )
        if self.voice == YOU:
            self.pair(body, self.of("others"), self.of("this"), _both)
        conditions = ("conditions", self.indicative)
        self.rule(
            body,
            "part.if",
            partial(_around, "conditions"),
            conditions=conditions,
            outcomes=plain_body,
        )
        self.rule(
            body,
            "part.if_after",
            partial(_around, "conditions"),
            1,
            conditions=conditions,
            outcomes=steps,
        )
        self.rule(
            body,
            "part.roll",
            lambda values: values["outcomes"] if _uses_die(values["outcomes"]) else None,
            outcomes=plain_body,
        )
        self.rule(
            body,
            "part.per_before",
            partial(_around, "per"),
            1,
            per=("per", self.indicative),
            outcomes=plain_body,
        )
        self.rule(
            self.of("aside"),
            "part.aside",
            lambda values: _means(then=values["outcomes"]),
            outcomes=plain_part,
        )
        self.same(body, self.of("aside"))
        for key, _path in self.under("part.then"):
            for first in (step, self.of("either")):
                self.rule(body, key, partial(_follows, "then"), first=first, second=plain_part)
            if self.voice == YOU:
                self.rule(body, key, _both, 1, first=self.of("others"), second=self.of("this"))
        self.same(part, body)
        for key, _path in self.under("part.else"):
            self.rule(part, key, partial(_follows, "otherwise"), 1, first=body, second=plain_part)

    def _sequels(self) -> None:
        """A rival who is named first, steps in order, and what waits for later."""
        body, sequel, more = map(self.of, ("body", "sequel", "more steps"))
        plain_body, plain_part = ("body", self.indicative), ("part", self.indicative)
        for name in ("target", "against"):
            for key, you in self.under(f"part.{name}"):
                build, rival = partial(_aimed, name, bool(you)), ("rival", self.indicative)
                self.rule(body, key, build, rival=rival, outcomes=plain_body)
        self.rule(body, "part.to_play", _for_cards, cards="playable", outcomes=plain_body)
        self.same(last := self.of("last step"), plain_body, lambda values: (_opened(values["it"]),))
        for second in (last, more):
            self.rule(more, "part.step", _in_a_row, first=last, second=second)
        self.rule(
            sequel, "part.steps", lambda values: _means(steps=values["outcomes"]), outcomes=more
        )
        for key, (span,) in self.under("later"):
            for trigger in ("limited", self.of("their turn")):
                self.rule(sequel, key, partial(_later, span), trigger=trigger, outcomes=plain_part)
        for key in ("when.your_turn.of_player", "when.your_turn.once.of_player"):
            self.rule(self.of("their turn"), key, _always(_means(when="your_turn")))
        self.same(body, sequel)
        for first in (self.of("step"), self.of("either")):
            self.rule(body, "part.followed", _both, first=first, second=sequel)

    def _choices(self) -> None:
        option, options, either = map(self.of, ("option", "options", "either"))
        for each in ("steps", "aside", "paying"):
            self.same(option, (each, self.voice), lambda values: (_opened(values["it"]),))
        for last in (option, options):
            self.rule(options, "part.option", _in_a_row, first=option, second=last)
        self.rule(
            either, "part.either", lambda values: _means(either=values["options"]), options=options
        )
        self.same(self.of("a gain"), "amount of good", lambda values: (_means(gain=values["it"]),))
        self.pair(self.of("gains"), self.of("a gain"), self.of("gains"), _in_a_row, "or")
        wording = self.words.locale.wording("cards.list.or.usual")
        self.grammar.add(
            self.of("gains"),
            wording,
            _in_a_row,
            dict.fromkeys(("first", "second"), self.of("a gain")),
        )
        self.rule(
            either,
            "does.gain",
            lambda values: _means(either=values["amounts"]),
            amounts=self.of("gains"),
        )
        self.same(self.of("body"), either)
        self.grammar.add(
            self.of("body"), "{it}", lambda values: _means(either=values["it"]), {"it": options}, 2
        )

    def _prices(self) -> None:
        body, cost, price = map(self.of, ("body", "cost", "price"))
        self.rule(cost, "price.pay", lambda values: _means(pay=values["amounts"]), amounts="goods")
        self.rule(cost, "price.in_hold", _always(_means(in_hold=True)))
        self.same(cost, self.of("clause"), lambda values: _as_price(values["it"]))
        self.list_of(price, cost, _both)
        offered, after = ("price", self.infinitive), ("body", self.indicative)

        def priced(values: Mapping[str, Any]) -> Meaning | None:
            return _priced(values.get("price", EMPTY), values.get("outcomes", EMPTY))

        self.rule(body, "part.may", priced, outcomes=("body", self.infinitive))
        for key, _path in self.under("part.if_you_wish"):
            self.rule(body, key, priced, outcomes=after)
        self.rule(body, "part.price", priced, price=offered)
        self.rule(body, "part.price_to", priced, price=offered, outcomes=("body", self.infinitive))
        for key, _path in self.under("part.price_then"):
            self.rule(body, key, priced, price=offered, outcomes=after)
        self.rule(
            self.of("paying"),
            "part.paying",
            priced,
            price=price,
            outcomes=("steps", self.infinitive),
        )
        self.rule(body, "part.paying", priced, 1, price=price, outcomes=("body", self.infinitive))
        self.rule(body, "part.pay_or", _pay_or, price=price, outcomes=after)
        self.rule(
            body, "price.pay", lambda values: _means(lose=values["amounts"]), 4, amounts="goods"
        )


def _spelling(words: Wordings) -> Spelling:
    """A language that has no such entries of its own does not take English's."""
    keys = (f"effects.reading.{name}" for name in ("fillers", "numbers", "synonyms", "rewordings"))
    return spelling_from(
        *(words.locale.wording(key) if key in words.locale.own else "" for key in keys)
    )


def _amount_of(key: str | None, times: int, values: Mapping[str, Any]) -> Meaning:
    return FrozenDict({key or values["term"]: times * _count(values)})


def _in_a_row(values: Mapping[str, Any]) -> Any:
    return values["first"] + values["second"]


def _test(name: str, values: Mapping[str, Any]) -> Meaning:
    if name in ("gives", "min_cost"):
        return FrozenDict({name: values["term" if name == "gives" else "most"]})
    most = values.get("most", 0)
    least = {"between": values.get("least"), "cost": most}.get(name)
    return _means(max_cost=most, min_cost=least) if least else _means(max_cost=most)


def _term_of_play(name: str, word: list[str], values: Mapping[str, Any]) -> Meaning | None:
    amounts = FrozenDict(dict.fromkeys(word, 1)) or values["amounts"]
    is_known = EFFECT[name].takes_resources or amounts.keys() <= {*EFFECT[name].keys}
    return FrozenDict({name: amounts}) if is_known and all(amounts.values()) else None


def _played_with(values: Mapping[str, Any]) -> Meaning | None:
    outcome = values["outcome"]
    return _merged(outcome, values["terms"] | {"lasts": "play"}) if "play" in outcome else None


def _narrowed(values: Mapping[str, Any]) -> Meaning | None:
    which = CardFilter(**values["tests"])
    return None if which == CardFilter() else FrozenDict(values["cards"] | {"+which": which})


def _source(source: str, is_yours: bool, values: Mapping[str, Any]) -> Meaning | None:
    """Which cards, from where. `+rivals` is there if they are a rival's."""
    cards = dict(values.get("cards", {"card": ALL}))
    which = cards.pop("+which", None)
    ((kind, count),) = cards.items()
    is_aboard = source in ("ship", "rival")
    if not count or (is_aboard and kind == "card"):
        return None
    place = _PLACE_OF[kind] if is_aboard else source.removeprefix("rival_")
    fields: dict[str, Any] = {"+cards": FrozenDict({place: count})}
    only = None if is_aboard or kind == "card" else kind
    if only or which:
        fields |= {"only": only, "which": which, "+narrowed": True}
    if source.startswith("rival"):
        fields |= {"+rivals": True, **(_rival("opponent") if is_yours else values["rival"])}
    return FrozenDict(fields)


def _chosen_clause(effect: Effect, to_you: bool, values: Mapping[str, Any]) -> Meaning | None:
    fields = dict(values["chosen"])
    cards, is_rivals = fields.pop("+cards"), fields.pop("+rivals", False)
    (place,), goes_to_rival = cards, to_you or "rival" in values
    if place not in effect.keys or is_rivals + goes_to_rival != (place in effect.aimed):
        return None
    fields |= _rival("opponent") if to_you else values.get("rival", EMPTY)
    if place in effect.received:
        fields["into"] = None
    return None if "+most" in fields else FrozenDict(fields | {effect.name: cards})


def _aimed(name: str, is_you: bool, values: Mapping[str, Any]) -> Meaning | None:
    rival = "opponent" if is_you else values["rival"]["whom"]
    return _within(FrozenDict({name: rival}), values["outcomes"])


def _later(span: str, values: Mapping[str, Any]) -> Meaning | None:
    once = {"once": span} if span in ("round", "game") else {}
    later = _merged(values["trigger"] | once, _opened(values["outcomes"]))
    return later and _means(later=later)


def _often(once: str, values: Mapping[str, Any]) -> Meaning | None:
    return _means(once=once, times=_count(values)) if _count(values) else None


def _for_cards(values: Mapping[str, Any]) -> Meaning | None:
    cards = dict(values["cards"])
    which = cards.pop("+which", None)
    (kind,) = cards
    narrowing = _means(only=None if kind == "card" else kind, which=which)
    return _merged(narrowing, values["outcomes"])


def _moment(when: str, values: Mapping[str, Any]) -> Meaning:
    return FrozenDict({"when": when} | values.get("player", {}) | values.get("card", {}))


def _sentence(values: Mapping[str, Any]) -> Meaning | None:
    part = values["outcomes"]
    if "conditions" in values:
        own = FrozenDict({key: each for key, each in part.items() if key != "otherwise"})
        part = _merged(
            _within(values["conditions"], own) or EMPTY,
            {key: part[key] for key in part.keys() - own.keys()},
        )
    return part and _merged(values.get("trigger", EMPTY), part)


def _condition(path: list[str], values: Mapping[str, Any]) -> Meaning | None:
    kind, count = path[0], _count(values)
    if kind == "not":
        tested = _condition(path[1:], values)
        return tested and _means(negated=tuple(single_conditions(Passive(**tested))))
    if kind == "exactly":
        amounts = values["amounts"] if "amounts" in values else FrozenDict({path[-1]: count})
        return _means(at_least=amounts, at_most=amounts) if all(amounts.values()) else None
    if kind == DIE:
        least = 1 if path[1] == "at_most" else count
        most = DIE_FACES if path[1] == "at_least" else values.get("most", count)
        limits = {
            "at_least": least if least != 1 else None,
            "at_most": most if most != DIE_FACES else None,
        }
        return (
            FrozenDict(
                {side: FrozenDict({DIE: roll}) for side, roll in limits.items() if roll is not None}
            )
            or None
        )
    if kind in ("at_least", "at_most", "rival_has", "rival_at_most"):
        amounts = values["amounts"] if "amounts" in values else FrozenDict({path[-1]: count})
        if not all(amounts.values()) and not kind.endswith(
            "at_most"
        ):  # "you have 0 gold" is "no gold"
            return _means(at_most=amounts) if kind == "at_least" and len(amounts) == 1 else None
        return FrozenDict({kind: amounts}) if kind not in amounts else None
    if kind in COMPARISONS:
        return FrozenDict({kind: (values["term"],)})
    if kind in ("none", "rival_none"):
        nothing = FrozenDict({path[-1] if path[-1] in MEASURES else values["term"]: 0})
        return FrozenDict({kind.replace("none", "at_most"): nothing})
    if kind in ("richest", "poorest"):
        return FrozenDict({"leading" if kind == "richest" else "trailing": (GOLD,)})
    return FrozenDict({"+empty_hold" if kind == "empty_hold" else kind: True})


def _per(name: str, is_yours: bool, values: Mapping[str, Any]) -> Meaning | None:
    ((measure, every),) = values.get("amounts", {values.get("term", name): _count(values)}).items()
    whose = "opponent" if is_yours else values["rival"]["whom"] if "rival" in values else None
    return _means(per=measure, every=every, whose=whose) if every else None


def _rival(whom: str) -> Meaning:
    return FrozenDict(
        {"+most": True} if whom == "most" else {} if whom == "maybe" else {"whom": whom}
    )


def _lasting(lasts: str, values: Mapping[str, Any]) -> Meaning | None:
    step = values["outcomes"]
    is_modifier = any(EFFECT[key].standing for key in step if key in EFFECT)
    return FrozenDict(step | {"lasts": lasts}) if is_modifier else None


def _around(slot: str, values: Mapping[str, Any]) -> Meaning | None:
    return _within(values[slot], values["outcomes"])


def _pay_or(values: Mapping[str, Any]) -> Meaning | None:
    price = values["price"]
    is_goods = price.keys() == {"pay"} and not price["pay"].keys() & set(PAID_CARDS)
    return FrozenDict(price | {"otherwise": values["outcomes"]}) if is_goods else None

"""Reads all of cards.yaml that is not a card: the game, rules, variants, targets and resources."""

from dataclasses import replace
from math import comb
from typing import Any

from musket_print.deck import keys
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import FORMAT, MOST_WAYS_TO_SELL
from musket_print.deck.model import TARGETS, About, CardSet, Variant, Words
from musket_print.deck.reading.names import new_ids
from musket_print.deck.reading.values import Fields, Reader, decimal, given, language_code, share
from musket_print.deck.rules import Rules
from musket_print.deck.tree import Node, quoted, refuse
from musket_print.i18n import _, number

_PASSAGES = ("description", "credits")


def check_format(reader: Reader, node: Node | None) -> None:
    if node is None:
        return
    stated = decimal(node.value) if isinstance(node.value, str) else None
    if stated is not None and stated > FORMAT:
        message = _("This file has format {found}, and this musket-print reads format {known}.")
        message = message.format(found=stated, known=FORMAT)
        refuse("newer-format", message, node.place, _("Install a newer musket-print."))
    if stated != FORMAT:
        fix = _("Write format: {known}").format(known=FORMAT)
        reader.error("bad-format", _("This is not a known format."), node, fix)


def read_game(reader: Reader, node: Node | None, languages: tuple[str, ...]) -> About:
    """`languages` are those of a file that lists none."""
    fields = reader.known(reader.mapping(node, "game", "{title: Musket}"), "game", keys.GAME)
    texts: dict[str, Any] = {
        key: text
        for key in keys.GAME
        if key not in ("languages", *_PASSAGES) and (field := given(fields, key))
        if (text := reader.prose(field, f"game.{key}"))
    }
    if "url" in texts and not keys.URL.fullmatch(texts["url"]):
        message = _("{address} is not a web address.").format(address=quoted(texts["url"]))
        fix = _("Start it with https://, with no spaces.")
        reader.error("bad-url", message, fields["url"], fix)
    listed = given(fields, "languages")
    reader.languages = _languages(reader, listed) if listed else languages
    for key in _PASSAGES:
        if field := given(fields, key):
            texts[key] = reader.words(field, f"game.{key}", lines=True)
    return About(languages=reader.languages, **texts)


def _languages(reader: Reader, node: Node) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for item in node.value if isinstance(node.value, list) else [node]:
        code = language_code(reader.text(item, "game.languages"))
        if not keys.LANGUAGE.fullmatch(code):
            fix = _("List codes in brackets, like [es, en, pt-BR].")
            message = _("{code} is not a language code.").format(code=quoted(code))
            reader.error("bad-language", message, item, fix)
        elif code.lower() in found:
            message = _("{code} is listed twice.").format(code=quoted(code))
            reader.error("bad-language", message, item, _("Keep one."))
        elif reader.safe_name(code, item):
            found[code.lower()] = code
    if node.value == []:
        reader.error(
            "bad-language", _("The game has no language."), node, _("List one, like [es].")
        )
    return tuple(found.values())


def read_rules(reader: Reader, node: Node | None, path: str, base: Rules) -> Rules:
    fields = reader.known(reader.mapping(node, path, "{winning_gold: 10}"), path, keys.RULES)
    changes: dict[str, Any] = {}
    for key, field in fields.items():
        if key in keys.RULE_CHOICES:
            changes[key] = reader.choice(field, f"{path}.{key}", keys.RULE_CHOICES[key])
        elif key in keys.RULES:
            changes[key] = reader.whole(field, f"{path}.{key}", int(key in keys.RULES_FROM_ONE))
    rules = replace(base, **{key: value for key, value in changes.items() if value is not None})
    _check_together(reader, rules, fields)
    return rules


def _check_together(reader: Reader, rules: Rules, fields: Fields) -> None:
    def first_of(*settings: str) -> Node | None:
        return next((fields[setting] for setting in settings if setting in fields), None)

    node = first_of("starting_gold", "winning_gold")
    if node and rules.starting_gold >= rules.winning_gold:
        message = _("Players start with {start} gold, and {goal} wins.")
        message = message.format(start=rules.starting_gold, goal=rules.winning_gold)
        reader.error("bad-rules", message, node, _("Make starting_gold less than winning_gold."))
    node, held = (
        first_of("hand_size", "cards_per_gold", "hold_size"),
        rules.hand_size + rules.hold_size,
    )
    if node and comb(held, rules.cards_per_gold) > MOST_WAYS_TO_SELL:
        message = _(
            "With {held} cards in hand and hold, there are over {most} ways to pick {sold} to sell."
        ).format(held=held, most=number(MOST_WAYS_TO_SELL), sold=rules.cards_per_gold)
        reader.error("bad-rules", message, node, _("Lower hand_size, hold_size or cards_per_gold."))


def read_targets(reader: Reader, node: Node | None, path: str) -> FrozenDict[str, float]:
    found = {}
    fields = reader.known(reader.mapping(node, path, "{seat_gap: 3%}"), path, TARGETS)
    for key in filter(TARGETS.__contains__, fields):
        text = reader.text(fields[key], f"{path}.{key}")
        if (rate := share(text)) is not None:
            found[key] = rate
        else:
            message = _("{field} is {value}, which is not a rate from 0 to 1.")
            message = message.format(field=reader.called(f"{path}.{key}"), value=quoted(text))
            reader.error("bad-number", message, fields[key], _("Write it like 0.03, or 3%."))
    return FrozenDict(found)


def read_variants(reader: Reader, node: Node | None, rules: Rules) -> FrozenDict[str, Variant]:
    found = {}
    for name, variant in reader.mapping(node, "variants", "{long: {rules: …}}").items():
        if not reader.safe_name(name, variant):
            continue
        path = f"variants.{name}"
        fields = reader.known(reader.mapping(variant, path, "{rules: …}"), path, keys.VARIANT)
        found[name] = Variant(
            reader.words(fields.get("name") or Node("", variant.place), f"{path}.name"),
            read_rules(reader, fields.get("rules"), f"{path}.rules", rules),
            read_targets(reader, fields.get("targets"), f"{path}.targets"),
            _set_ids(reader, given(fields, "sets"), f"{path}.sets"),
        )
    return FrozenDict(found)


def _set_ids(reader: Reader, node: Node | None, path: str) -> tuple[str, ...]:
    items = [] if node is None else node.value if isinstance(node.value, list) else [node]
    return tuple(dict.fromkeys(filter(None, (reader.set_id(item, path) for item in items))))


def read_sets(reader: Reader, node: Node | None) -> FrozenDict[str, CardSet]:
    found = {}
    for name, entry in reader.mapping(node, "sets", "{storm: {name: …}}").items():
        reader.safe_name(name, entry)
        path = f"sets.{name}"
        fields = reader.known(reader.mapping(entry, path, "{name: …}"), path, keys.SET)
        found[name] = CardSet(
            reader.words(fields.get("name") or Node("", entry.place), f"{path}.name"),
            reader.file_name(given(fields, "symbol"), f"{path}.symbol"),
        )
    return FrozenDict(found)


def _resource_entries(reader: Reader, node: Node | None) -> Fields:
    """By id. A list of names will do: `[Madera, Hierro]`."""
    if node is None or not isinstance(node.value, list):
        return reader.mapping(node, "resources", "{wood: {es: …, en: …}}")
    names = [reader.text(each, "resources") for each in node.value]
    return dict(zip(new_ids(names, ()), node.value, strict=True))


def read_resources(reader: Reader, node: Node | None) -> FrozenDict[str, Words]:
    found, taken = {}, set()
    for name, words in _resource_entries(reader, node).items():
        if name.casefold() in keys.RESERVED_WORDS:
            message = _("A resource cannot be called {name}: the rules use that word.")
            message = message.format(name=quoted(name))
            reader.error("reserved-word", message, words, _("Give it another id."))
        elif name.casefold() in taken:
            message = _("The resource {name} differs from another only in its capitals.")
            message = message.format(name=quoted(name))
            reader.error("duplicate-id", message, words, _("Give it another id."))
        elif reader.safe_name(name, words) and not name[0].isalpha():
            message = _("{name} cannot be an id.").format(name=quoted(name))
            reader.error("bad-id", message, words, _("Start it with a letter."))
        taken.add(name.casefold())
        found[name] = reader.words(words, f"resources.{name}")
    return FrozenDict(found)

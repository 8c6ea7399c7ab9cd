"""Reads all of cards.yaml that is not a card: the game, rules, variants, targets and resources."""

from dataclasses import replace
from math import comb
from typing import Any

from musket_print.deck import keys
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import FORMAT, MOST_WAYS_TO_SELL
from musket_print.deck.model import TARGETS, About, CardSet, Variant, Words
from musket_print.deck.reading.values import Fields, Reader, decimal, given, share
from musket_print.deck.rules import Rules
from musket_print.deck.tree import Node, quoted, refuse

_PASSAGES = ("description", "credits")


def check_format(reader: Reader, node: Node | None) -> None:
    if node is None:
        return
    number = decimal(node.value) if isinstance(node.value, str) else None
    if number is not None and number > FORMAT:
        message = f"This file has format {number}, and this musket-print reads format {FORMAT}."
        refuse("newer-format", message, node.place, "Install a newer musket-print.")
    if number != FORMAT:
        reader.error("bad-format", "This is not a known format.", node, f"Write format: {FORMAT}")


def read_game(reader: Reader, node: Node | None) -> About:
    fields = reader.known(reader.mapping(node, "game", "{title: Musket}"), "game", keys.GAME)
    texts: dict[str, Any] = {
        key: text
        for key in keys.GAME
        if key not in ("languages", *_PASSAGES) and (field := given(fields, key))
        if (text := reader.prose(field, f"game.{key}"))
    }
    if "url" in texts and not keys.URL.fullmatch(texts["url"]):
        message = f"game.url is {quoted(texts['url'])}, which is not a web address."
        reader.error("bad-url", message, fields["url"], "Start it with https://, with no spaces.")
    listed = given(fields, "languages")
    reader.languages = _languages(reader, listed) if listed else About().languages
    for key in _PASSAGES:
        if field := given(fields, key):
            texts[key] = reader.words(field, f"game.{key}", lines=True)
    return About(languages=reader.languages, **texts)


def _languages(reader: Reader, node: Node) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for item in node.value if isinstance(node.value, list) else [node]:
        code = reader.text(item, "game.languages")
        if not keys.LANGUAGE.fullmatch(code):
            fix = "List codes in brackets, like [es, en, pt-BR]."
            reader.error("bad-language", f"{quoted(code)} is not a language code.", item, fix)
        elif code.lower() in found:
            reader.error("bad-language", f'"{code}" is listed twice.', item, "Keep one.")
        elif reader.safe_name(code, item, "a language's folder"):
            found[code.lower()] = code
    if node.value == []:
        reader.error("bad-language", "The game has no language.", node, "List one, like [es].")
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
        message = f"Players start with {rules.starting_gold} gold, and {rules.winning_gold} wins."
        reader.error("bad-rules", message, node, "Make starting_gold less than winning_gold.")
    node, held = (
        first_of("hand_size", "cards_per_gold", "hold_size"),
        rules.hand_size + rules.hold_size,
    )
    if node and comb(held, rules.cards_per_gold) > MOST_WAYS_TO_SELL:
        message = (
            f"With {held} cards in hand and hold, there are over {MOST_WAYS_TO_SELL:,} ways "
            f"to pick {rules.cards_per_gold} to sell."
        )
        reader.error("bad-rules", message, node, "Lower hand_size, hold_size or cards_per_gold.")


def read_targets(reader: Reader, node: Node | None, path: str) -> FrozenDict[str, float]:
    found = {}
    fields = reader.known(reader.mapping(node, path, "{seat_gap: 3%}"), path, TARGETS)
    for key in filter(TARGETS.__contains__, fields):
        text = reader.text(fields[key], f"{path}.{key}")
        if (rate := share(text)) is not None:
            found[key] = rate
        else:
            message = f"{path}.{key} is {quoted(text)}, which is not a rate from 0 to 1."
            reader.error("bad-number", message, fields[key], "Write it like 0.03, or 3%.")
    return FrozenDict(found)


def read_variants(reader: Reader, node: Node | None, rules: Rules) -> FrozenDict[str, Variant]:
    found = {}
    for name, variant in reader.mapping(node, "variants", "{long: {rules: …}}").items():
        if not reader.safe_name(name, variant, "a variant's id"):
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
        reader.safe_name(name, entry, "a set's id")
        path = f"sets.{name}"
        fields = reader.known(reader.mapping(entry, path, "{name: …}"), path, keys.SET)
        found[name] = CardSet(
            reader.words(fields.get("name") or Node("", entry.place), f"{path}.name"),
            reader.file_name(given(fields, "symbol"), f"{path}.symbol"),
        )
    return FrozenDict(found)


def read_resources(reader: Reader, node: Node | None) -> FrozenDict[str, Words]:
    found, taken = {}, set()
    for name, words in reader.mapping(node, "resources", "{wood: {es: …, en: …}}").items():
        if name.casefold() in keys.RESERVED_WORDS:
            message = f'A resource cannot be called "{name}": the rules use that word.'
            reader.error("reserved-word", message, words, "Give it another id.")
        elif name.casefold() in taken:
            message = f"The resource {quoted(name)} differs from another only in its capitals."
            reader.error("duplicate-id", message, words, "Give it another id.")
        elif reader.safe_name(name, words, "a resource's id") and not name[0].isalpha():
            message = f"{quoted(name)} cannot be a resource's id."
            reader.error("bad-id", message, words, "Start it with a letter.")
        taken.add(name.casefold())
        found[name] = reader.words(words, f"resources.{name}")
    return FrozenDict(found)

"""For each word of the effects language, a card that says it and an engine that misreads it.

Each trigger, measure, player, outcome and modifier gets its bug from the vocabulary itself, so a
new one needs nothing here unless the usual card cannot show it.
"""

from dataclasses import replace
from typing import NamedTuple

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import TradeIn
from musket_print.deck.passives import (
    ANY,
    CHOICES,
    CONDITION_WORDS,
    EFFECTS,
    MEASURES,
    REVEALED,
    TRIGGERS,
    WHO,
)
from tests.decks import card, deck
from tests.engine.games import FROZEN
from tests.engine.tables import saying

MARK = "gain: {iron: 1}"  # the effect fires with or without the word, so only the word is at stake
COUNTED_AFTER = {"counters": "add_counters: 1"} | dict.fromkeys(REVEALED, "reveal: 3")
PLAIN_CARDS = [
    *(each for each in FROZEN.cards if not each.passive),
    card("shark", "catch", 2, gives={"gold": 2}, needs={"attack": 2}),
    card("marlin", "catch", 2, gives={"gold": 2}, needs={"navigation": 2}),
]


class Misreading(NamedTuple):
    word: str
    right: dict  # the fields of the card
    wrong: dict

    def deck(self, side):
        fields = {"type": "crew"} | getattr(self, side)
        text = fields.pop("passive", None)
        if text:
            subject = saying(text, "subject", copies=10, **fields)
        else:
            subject = card("subject", copies=10, **fields)
        banker = saying("{when: played, gain: {gold: 2}, take: {gold: 1}}", "banker", copies=4)
        cards = *PLAIN_CARDS, banker, subject
        return deck(*cards, ships=FROZEN.ships, starting_gold=2, winning_gold=12, hands_per_round=2)


def misread(word, right, wrong, type="crew"):
    """`right` and `wrong` are the keys of one effect."""
    sides = [{"type": type, "passive": text and f"{{{text}}}"} for text in (right, wrong)]
    return Misreading(word, *sides)


def ignored(word, clause, rest=f"when: sale, {MARK}"):
    return misread(word, f"{clause}, {rest}", rest)


def changed(word, template, right, wrong):
    return misread(word, template.replace("?", right), template.replace("?", wrong))


def triggers():
    for when in TRIGGERS:
        type = "catch" if when == "cashed" else "crew"
        yield misread(f"when: {when}", f"when: {when}, {MARK}", None, type)


def measures():
    for measure in (*MEASURES, "wood", "cannon"):
        if first := COUNTED_AFTER.get(measure):
            template = f"when: sale, {first}, then: {{{MARK}?}}"
            yield changed(f"per: {measure}", template, f", per: {measure}", "")
            yield changed(f"at_least: {measure}", template, f", if: {{{measure}: 2}}", "")
            continue
        yield changed(f"per: {measure}", "when: sale, gain: {iron: 1}?", f", per: {measure}", "")
        if measure != "die":
            least = {"players": 4, "round": 2, "crew": 2, "gold": 4, "sales_made": 2}.get(
                measure, 1
            )
            yield ignored(f"at_least: {measure}", f"if: {{{measure}: {least}}}")
    yield changed("at_least: die", f"when: sale, if: {{die: ?}}, {MARK}", "4", "3")


def conditions():
    for word in CONDITION_WORDS:
        yield ignored(f"if: {word}", f"if: {word}")
    yield changed("if: at_least", f"when: sale, if: {{at_least: {{gold: ?}}}}, {MARK}", "4", "5")
    yield changed("if: at_most", f"when: sale, if: {{at_most: {{gold: ?}}}}, {MARK}", "4", "3")
    yield changed("if: rival_has", f"when: sale, if: {{rival_has: {{gold: ?}}}}, {MARK}", "4", "5")
    yield ignored("if: leading", "if: {leading: navigation}")
    yield ignored("if: trailing", "if: {trailing: gold}")
    for side in ("more_than_rival", "less_than_rival"):
        yield ignored(f"if: {side}", f"if: {{{side}: gold}}")
        yield ignored(
            f"if: {side} (opponent)", f"if: {{{side}: gold}}", f"when: sale, by: rival, {MARK}"
        )
    yield ignored("if: standing", "if: {gold: 5}", "bonus: {attack: 1}")


def targets():
    for who in WHO:
        wrong = {"rivals": "neighbours", "neighbours": "rivals", "left": "right"}.get(who, "left")
        yield changed(f"who: {who}", f"when: sale, by: rival, who: ?, {MARK}", who, wrong)
        for key, outcome in (("from", "take"), ("to", "give")):
            if who in CHOICES[key]:
                template = f"when: sale, by: rival, {outcome}: {{gold: 1}}, {key}: ?"
                yield changed(f"{key}: {who}", template, who, wrong)
    yield ignored("who: standing", "who: rivals", "bonus: {attack: 1}")


def keys_of(effect):
    return (*effect.keys, *["wood", ANY] * effect.takes_resources)


def written(effect, key, amount):
    if effect.form == "flag":
        return f"{effect.name}: true"
    if effect.form == "number":
        return f"{effect.name}: {amount}"
    if effect.form == "words":
        return f"{effect.name}: [{key}]"
    return f"{effect.name}: {{{key}: {'all' if key in effect.only_all else amount}}}"


def outcomes():
    for effect in (each for each in EFFECTS if not each.standing):
        rest = f"when: {'defending' if effect.name == 'cancel' else 'sale'}, bonus: {{attack: 1}}"
        if effect.name == "remove_counters":
            rest += ", add_counters: 3"
        for key in keys_of(effect):
            yield ignored(f"{effect.name}: {key}", written(effect, key, 1), rest)
        key = effect.default or effect.keys[-1]
        if effect.form != "flag" and key not in effect.only_all:
            one, two = (written(effect, key, amount) for amount in (1, 2))
            yield changed(f"{effect.name}: how many", f"{rest}, ?", one, two)


def modifiers():
    """The engine gives a modifier that the card lacks, or lacks one that the card gives."""
    for effect in (each for each in EFFECTS if each.standing and each.name != "trait"):
        for key in keys_of(effect):
            text = written(effect, key, 2)
            if key == "play_free":
                yield ignored("cannot: play_free", text, "discount: {gold: 5, any: 5}")
                continue
            # Room or a discount that goes unused is no foul: only one that is used unduly.
            permits = effect.name in ("slots", "ignore") or key.startswith("catch_with")
            yield misread(f"{effect.name}: {key}", *((None, text) if permits else (text, None)))
        text = written(effect, effect.keys[0], 1)
        yield ignored(f"{effect.name}: after a trigger", text, f"when: played, {MARK}")


def traits():
    for type, gives in (("resource", {"wood": 1}), ("catch", {"gold": 1})):
        plain = {"type": type, "gives": gives}
        yield Misreading("trait: no_slot", plain, plain | {"passive": "{trait: no_slot}"})
        yield Misreading("trait: stays", plain | {"passive": "{trait: stays}"}, plain)
    counts = "{per: crew, bonus: {attack: 1}}"
    yield Misreading(
        "trait: not_crew", {"passive": f"[{counts}, {{trait: not_crew}}]"}, {"passive": counts}
    )


def clauses():
    sale = f"when: sale, {MARK}"
    recover = "when: sale, recover: {discards: 1}"
    yield changed("by: you", f"{sale}, by: ?", "you", "anyone")
    yield changed("by: rival", f"{sale}, by: ?", "rival", "anyone")
    yield changed("by: anyone", f"{sale}, by: ?", "anyone", "rival")
    for type in CHOICES["of"]:
        yield ignored(f"of: {type}", f"of: {type}", f"when: card_played, {MARK}")
        yield ignored(f"of: {type} discarded", f"of: {type}", f"when: card_discarded, {MARK}")
        yield ignored(f"only: {type}", f"only: {type}", recover)
    yield ignored("in_hold", "in_hold: true", f"when: round_end, {MARK}")
    yield ignored("once: turn", "once: turn")
    yield changed("once: round", f"{sale}, once: ?", "round", "turn")
    yield changed("once: game", f"{sale}, once: ?", "game", "round")
    yield ignored("may", "may: true")
    for price in ("gold", "wood", ANY, "hand", "hold", "crew", "upgrades", "catches"):
        yield changed(f"pay: {price}", f"{sale}, ?", f"pay: {{{price}: 1}}", "may: true")
    yield ignored("every", "every: 2", f"{sale}, per: gold")
    yield ignored("most", "most: 2", f"{sale}, per: gold")
    yield ignored("among", "among: 2", recover)
    yield ignored("into: hold", "into: hold", "when: sale, draw: 1")
    yield ignored("into: ship", "into: ship", recover)
    yield changed("into: ship_paying", f"{recover}, into: ?", "ship_paying", "ship")
    for right, wrong in (("round", "game"), *((each, "round") for each in CHOICES["lasts"][1:])):
        yield changed(f"lasts: {right}", "when: played, bonus: {attack: 1}, lasts: ?", right, wrong)
    sides = "{gain: {wood: 1}}", "{gain: {gold: 1}}"
    yield changed("either", "when: sale, either: [?]", ", ".join(sides), ", ".join(sides[::-1]))
    yield ignored("then", "then: {gain: {wood: 1}}")
    yield ignored("else", "else: {gain: {wood: 1}}", f"{sale}, may: true")
    yield changed("all", "when: sale, lose: {gold: ?}", "all", "2")


def cards():
    """What a card says outside its effects."""

    def field(word, type, name, right, wrong):
        return Misreading(word, {"type": type, name: right}, {"type": type, name: wrong})

    yield field("gives: any", "resource", "gives", {ANY: 1}, {"wood": 1})
    yield field("gives: less", "upgrade", "gives", {"attack": -1}, {})
    yield field("cost: any", "upgrade", "cost", {ANY: 1}, {})
    yield field("cost: gold", "upgrade", "cost", {"gold": 1}, {})
    yield field("cost: wood", "crew", "cost", {"wood": 1}, {})
    for measure in ("gold", "wood", "sail"):
        yield field(f"needs: {measure}", "upgrade", "needs", {measure: 4}, {})
    trade = TradeIn("sail", FrozenDict())
    yield field("trade_in: only", "upgrade", "trade_in", replace(trade, only=True), trade)


MISREADINGS = [
    each
    for kind in (
        triggers,
        measures,
        conditions,
        targets,
        outcomes,
        modifiers,
        traits,
        clauses,
        cards,
    )
    for each in kind()
]

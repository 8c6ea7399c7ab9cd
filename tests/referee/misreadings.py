"""For each word of the effects language, a card that says it and an engine that misreads it.

Each trigger, measure, player, outcome and modifier gets its bug from the vocabulary itself, so a
new one needs nothing here unless the usual card cannot show it.
"""

from dataclasses import replace
from typing import NamedTuple

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import TradeIn
from musket_print.deck.passives import (
    AGAINST,
    ANY,
    CARD_TRIGGERS,
    CHOICES,
    CONDITION_WORDS,
    EFFECT,
    EFFECTS,
    MEASURES,
    PAID_CARDS,
    REVEALED,
    THAT,
    THAT_FACTS,
    THAT_MEASURES,
    THIS,
    TRIGGERS,
    WHO,
)
from tests.decks import card, deck
from tests.engine.games import FROZEN
from tests.engine.tables import saying

MARK = "gain: {iron: 1}"  # the effect fires with or without the word, so only the word is at stake
COUNTED_AFTER = {"counters": "add_counters: 1", "aside": "set_aside: hand"} | dict.fromkeys(
    REVEALED, "reveal: 3"
)
TRIGGER_FOR = {"cancel": "defending", "redirect": "defending", "arrange": "auction_start"}
PLACE_FOR = {"keep": "catches", "cash": "catches"}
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
    gives = {"resource": {"gives": {"wood": 1}}}.get(type, {})
    sides = [{"type": type, "passive": text and f"{{{text}}}", **gives} for text in (right, wrong)]
    return Misreading(word, *sides)


def ignored(word, clause, rest=f"when: sale, {MARK}", type="crew"):
    return misread(word, f"{clause}, {rest}", rest, type)


def changed(word, template, right, wrong, type="crew"):
    return misread(word, template.replace("?", right), template.replace("?", wrong), type)


def triggers():
    for when in TRIGGERS:
        type = {"cashed": "catch", "spent": "resource"}.get(when, "crew")
        yield misread(f"when: {when}", f"when: {when}, {MARK}", None, type)
    for when in CARD_TRIGGERS:
        type, template = "resource" if when == "spent" else "crew", f"when: {when}, {MARK}?"
        yield changed(f"that card, at {when}", template, ", per: that_cost", "", type)


def measures():
    for measure in (*MEASURES, "wood", "cannon"):
        if measure in THAT_MEASURES:
            yield ignored(f"at_least: {measure}", f"if: {{{measure}: 1}}", f"when: lot, {MARK}")
            if measure not in THAT_FACTS:
                yield ignored(f"per: {measure}", f"per: {measure}", f"when: lot, {MARK}")
            continue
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
    template = f"when: sale, if: {{rival_at_most: {{gold: ?}}}}, {MARK}"
    yield changed("if: rival_at_most", template, "2", "3")
    yield ignored("if: leading", "if: {leading: navigation}")
    yield ignored("if: trailing", "if: {trailing: gold}")
    for side in ("more_than_rival", "less_than_rival"):
        yield ignored(f"if: {side}", f"if: {{{side}: gold}}")
        yield ignored(
            f"if: {side} (opponent)", f"if: {{{side}: gold}}", f"when: sale, by: rival, {MARK}"
        )
    for test in ("richest", "behind", "{rival_has: {gold: 4}}", "{more_than_rival: gold}"):
        yield ignored(f"if: not {test}", f"if: {{not: {test}}}")
    yield ignored("if: standing", "if: {gold: 5}", "bonus: {attack: 1}")


def targets():
    for who in WHO:
        wrong = {"rivals": "neighbours", "neighbours": "rivals", "left": "right"}.get(who, "left")
        yield changed(f"who: {who}", f"when: sale, by: rival, who: ?, {MARK}", who, wrong)
        for key, outcome in (("from", "take"), ("to", "give")):
            if who in CHOICES[key]:
                template = f"when: sale, by: rival, {outcome}: {{gold: 1}}, {key}: ?"
                yield changed(f"{key}: {who}", template, who, wrong)
        for key, rest in (
            ("target", "give: {gold: 1}"),
            ("against", "bonus: {attack: 2}"),
            ("whose", f"per: gold, {MARK}"),
        ):
            if who in CHOICES[key]:
                yield changed(
                    f"{key}: {who}", f"when: sale, by: rival, {rest}, {key}: ?", who, wrong
                )
    yield ignored(
        "target: narrowed", "target: rivals", "when: sale, if: {rival_has: {gold: 4}}, gain: 1"
    )
    for name, keys in AGAINST.items():
        for key in keys:
            text = written(EFFECT[name], key, 2)
            if key == "attack_anyone":
                yield misread("against: attack_anyone", f"against: rivals, {text}", None)
            else:
                yield changed(f"against: {name} {key}", f"against: ?, {text}", "left", "right")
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
        rest = f"when: {TRIGGER_FOR.get(effect.name, 'sale')}, bonus: {{attack: 1}}"
        if effect.name == "remove_counters":
            rest += ", add_counters: 3"
        for key in keys_of(effect):
            word, text = (
                f"{effect.name}: {key}",
                written(effect, key, 1 + (effect.name == "arrange")),
            )
            if key == "aside":
                yield changed(word, f"{rest}, set_aside: hand?", f", then: {{{text}}}", "")
                continue
            if key == THAT:
                place = (
                    "hand"
                    if effect.name in ("play", "put_back")
                    else PLACE_FOR.get(effect.name, "crew")
                )
                yield changed(word, f"{rest}, pick: {place}?", f", then: {{{text}}}", "")
            else:
                is_catch = key == THIS and effect.name in PLACE_FOR
                yield ignored(word, text, rest, "catch" if is_catch else "crew")
        key = effect.default or effect.keys[0]
        if effect.form in ("amounts", "number") and not (key in effect.only_all or effect.only_one):
            rest += ", slots: {catch: 3}"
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
    for price in ("gold", "wood", ANY, *PAID_CARDS):
        yield changed(f"pay: {price}", f"{sale}, ?", f"pay: {{{price}: 1}}", "may: true")
    yield ignored("every", "every: 2", f"{sale}, per: gold")
    yield ignored("most", "most: 2", f"{sale}, per: gold")
    yield ignored("among", "among: 2", recover)
    yield ignored("into: hold", "into: hold", "when: sale, draw: 1")
    yield ignored("into: ship", "into: ship", recover)
    yield changed("into: ship_paying", f"{recover}, into: ?", "ship_paying", "ship")
    for right, wrong in (("round", "game"), *((each, "round") for each in CHOICES["lasts"][1:-2])):
        yield changed(f"lasts: {right}", "when: played, bonus: {attack: 1}, lasts: ?", right, wrong)
    yield changed(
        "lasts: play", "when: sale, bonus: {attack: 1}, play: hand, lasts: ?", "play", "round"
    )
    for test in ("gives: attack", "gives: wood", "min_cost: 1", "max_cost: 0"):
        yield ignored(f"only: {test}", f"only: {{{test}}}", recover)
    for outcome in ("discard: hand", "pay: hand, gain: 1", "steal: crew", "destroy: upgrades"):
        yield ignored(f"only: with {outcome}", "only: {gives: attack}", f"when: sale, {outcome}")
    lent = "when: played, bonus: {attack: 1}, lasts: ?, later: {when: sale, discard: this}"
    yield changed("lasts: in_play", lent, "in_play", "game")
    yield ignored("times", "times: 2", f"{sale}, once: round")
    yield ignored("beyond", "beyond: 2", f"{sale}, per: gold")
    yield ignored("only: with discount", "only: {gives: attack}", "discount: {any: 1}")
    yield ignored("among: all", "among: all", "when: sale, steal: hand")
    for rest in CHOICES["rest"]:
        yield ignored(f"rest: {rest}", f"rest: {rest}", "when: sale, recover: deck, among: 3")
    later = "when: played, later: {gain: {wood: 1}, ?}"
    yield changed("later", later, "when: combat_end", "when: combat_start")
    yield changed("later: once", later, "when: sale, once: round", "when: sale")
    yield changed("later: kept", later, "when: attacked, once: game", "when: attacked, once: round")
    steps = "{if: poorest, gain: {wood: 1}}", "{gain: {gold: 1}}"
    yield changed("then: steps", "when: sale, then: [?]", ", ".join(steps), ", ".join(steps[::-1]))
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
    kinds = (TradeIn("", gives=gives) for gives in ("attack", "navigation"))
    yield field("trade_in: by kind", "upgrade", "trade_in", *kinds)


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

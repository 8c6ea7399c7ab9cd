"""The parts of a passive that do not go together, each with its cause and its fix."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from musket_print.deck.limits import LARGEST_NUMBER
from musket_print.deck.passive_scope import FIGHTS, SHIP, Scope, is_optional, scoped_parts
from musket_print.deck.passives import (
    AGAINST,
    ALL,
    CARD_TRIGGERS,
    CHOICES,
    CHOSEN_WHO,
    COUNTERS,
    DIE,
    DIE_FACES,
    EFFECT,
    OWN_TRIGGERS,
    PAID_CARDS,
    REVEALED,
    SHIP_PLACES,
    SPELLINGS,
    THAT_FACTS,
    THAT_MEASURES,
    THIS,
    TRAITS,
    TRIGGERS,
    Amounts,
    Passive,
    single_conditions,
)
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.vocabulary import word_for
from musket_print.i18n import _, listed

MOST_PARTS = 24  # on one card
TABLE_TRIGGERS = (
    *("round_start", "hand_start", "round_end", "auction_start", "lot", "unsold"),
    *("combat_start", "combat_end"),
)
# These are somebody's doing, so `by` can say whose.
DEEDS = tuple(
    when for when in TRIGGERS if when not in (*OWN_TRIGGERS, *TABLE_TRIGGERS, "your_turn")
)
TYPED_TRIGGERS = ("card_played", "auction_won", "card_discarded", "card_sold", "lot", "unsold")
TABLE_MEASURES = ("round", "players", DIE)  # the same for every player
STANDING_WHO = ("you", "rivals", "neighbours", "everyone", "left", "right")
_IN_YOUR_TURN = (
    *("your_turn", "turn_start", "turn_end", "sale"),
    *("card_played", "card_stowed", "card_discarded", "card_sold"),
)
_WITH_HANDS = (
    *(*_IN_YOUR_TURN, "round_start", "hand_start"),
    *("played", "sold", "discarded", "spent", "gaining", "losing"),
)
_GONE = ("cashed", "sold", "discarded", "spent")  # the card is out of play when these fire
_COMBAT = ("combat_start", "combat_end", *FIGHTS)
# The exchange takes these cards out of play, and they are not back before these triggers.
_GONE_BY = {
    "resource": ("resource_sale", "catch_cashed", "tribute", "auction_start"),
    "catch": ("tribute", "auction_start"),
}


class EffectFault(NamedTuple):
    path: tuple[str | int, ...]  # under the effect, in the keys of cards.yaml
    message: str
    fix: str
    certain: bool = True  # if not, some other card may yet make it work


def faults(
    effect: Passive, owner: str | None, resources: Collection[str] = ()
) -> Iterator[EffectFault]:
    """What is wrong with one effect. `owner` is a card's type, or `ship`."""
    if effect.when is None:
        first = next(_standing_faults(effect), None)
        if first:
            yield first
            return
    else:
        yield from _trigger_faults(effect, owner)
    for part, scope, path in scoped_parts(effect):
        found = (
            *_amount_faults(part),
            *_condition_faults(part),
            *_stray_keys(part, scope),
            *_filter_faults(part, scope, path),
            *_rival_faults(part, scope),
            *_that_faults(part, effect),
            *_later_faults(part, scope),
            *_timing_faults(part, scope, resources),
            *_discard_faults(part, effect, owner),
            *_moved_card_faults(part),
            *_own_card_faults(part, scope, effect, owner),
            *_trait_faults(part, effect, owner),
        )
        yield from (fault._replace(path=path + fault.path) for fault in found)


def exchange_faults(
    effects: Sequence[Passive], owner: str | None
) -> Iterator[tuple[int, EffectFault]]:
    """Those of a card's effects, by their place, that do not square with when it leaves play."""
    stays = any("stays" in effect.trait for effect in effects)
    is_kept = any(THIS in part.keep for effect in effects for part in effect.parts())
    is_cashed = any(THIS in part.cash for effect in effects for part in effect.parts())
    for number, effect in enumerate(effects):
        when = effect.when
        gone = when in _GONE_BY.get(owner or "", ())
        if stays and when == "cashed" and not is_cashed:
            message = _("A catch that stays is never cashed, so this effect can never fire.")
            yield number, EffectFault(("when",), message, _('Use round_end, with "discard: this".'))
        elif stays or is_kept or effect.in_hold:
            continue
        elif gone or (owner == "catch" and when in _COMBAT):
            message = _("The exchange takes this card out of play before {when}.")
            fix = _('Use played or round_end, or add "in_hold: true" or the effect "trait: stays".')
            yield (
                number,
                EffectFault(("when",), message.format(when=_shown(when)), fix, certain=gone),
            )


def _standing_faults(effect: Passive) -> Iterator[EffectFault]:
    outcomes = [name for name in effect.effects() if not EFFECT[name].standing]
    needing = {
        **dict.fromkeys(outcomes, True),
        **{"either": effect.either, "then": effect.then or effect.steps, "else": effect.otherwise},
        **{"later": effect.later, "target": effect.target},
        "against": effect.against in (*CHOSEN_WHO[1:], "opponent"),
        **{"may": effect.may, "pay": effect.pay, "once": effect.once, "of": effect.of},
        **{"by": effect.by != "you", "in_hold": effect.in_hold, "lasts": effect.lasts != "round"},
        "per" if effect.per == DIE else "if": effect.rolls,
        "who": effect.who not in STANDING_WHO,
    }
    for key in (key for key, used in needing.items() if used):
        message = _('"{key}" needs a trigger here, and the effect does not say when it fires.')
        fix = _('Add "when", such as played, your_turn or round_end.')
        if effect.modifiers:
            fix = _('Add "when", or keep what always holds in an effect of its own, in a list.')
        yield EffectFault((key,), message.format(key=_shown(key)), fix)


def _trigger_faults(effect: Passive, owner: str | None) -> Iterator[EffectFault]:
    when = effect.when
    if owner == SHIP and when != "round_end":
        message = _("A ship's effects fire only at round_end, and this one says {when}.")
        fix = _('Take out "when", or give the effect to an upgrade.')
        yield EffectFault(("when",), message.format(when=_shown(when)), fix)
        return
    if when == "cashed" and owner not in ("catch", None):
        message = _("Only a catch is cashed, so this effect can never fire.")
        yield EffectFault(("when",), message, _("For each catch that you cash, use catch_cashed."))
    if when == "spent" and owner not in ("resource", None):
        yield _needs("spent", ["resource"])._replace(path=("when",))
    if effect.by != "you" and when not in DEEDS:
        message = _('{when} is not something that another player does, so it takes no "by".')
        fix = _('Take out "by", or use one of: {choices}.').format(
            choices=", ".join(map(_shown, DEEDS))
        )
        yield EffectFault(("by",), message.format(when=_shown(when)), fix)
    if effect.of and when not in TYPED_TRIGGERS:
        yield _needs("of", [f"when: {each}" for each in TYPED_TRIGGERS])
    if effect.in_hold and owner == SHIP:
        yield EffectFault(("in_hold",), _("A ship is never in a hold."), _remove("in_hold"))
    elif effect.in_hold and (
        when in OWN_TRIGGERS or (when in _IN_YOUR_TURN and effect.by != "rival")
    ):
        message = _("A card is used from the hold only outside your own turn, and not at {when}.")
        fix = _('Take out "in_hold", or use a trigger such as defending.')
        yield EffectFault(("in_hold",), message.format(when=_shown(when)), fix)
    elif effect.in_hold and effect.of and when in ("card_discarded", "card_sold"):
        yield _apart("of", "in_hold")  # nobody could be made to name each card's type for it


def _amount_faults(part: Passive) -> Iterator[EffectFault]:
    for name, amounts in part.effects().items():
        effect = EFFECT[name]
        for key, amount in amounts.items():
            path = (name, key)
            if key in effect.only_all and amount != ALL:
                message = _('"{key}" takes no number here.').format(key=_shown(key))
                yield EffectFault(path, message, _('Write "{key}: all".').format(key=_shown(key)))
            elif amount == ALL and not effect.allows_all(key):
                message = _('"{key}" cannot be "all" here.').format(key=_shown(key or name))
                yield EffectFault(path, message, _("Write a number."))
            elif amount < 0 and (not effect.standing or key in effect.never_negative):
                yield _negative(path)
            elif effect.only_one and key not in effect.only_all and (amount != 1 or part.per):
                message = _('"{key}" is for one card.').format(key=_shown(name))
                yield EffectFault(
                    path, message, _('Write 1. For more, use a list of steps in "then".')
                )
    tested = part.at_least | part.at_most | part.rival_has | part.rival_at_most
    for each in part.negated:
        tested |= each.rival_has | each.rival_at_most
    counted = {"pay": part.pay, "if": tested}
    for name, limits in counted.items():
        for key, amount in limits.items():
            if amount < 0:
                yield _negative((name, key))
            elif amount > LARGEST_NUMBER:
                message = _('"{key}" cannot be "all" here.').format(key=_shown(key))
                yield EffectFault((name, key), message, _("Write a number."))


def _negative(path: tuple[str, str]) -> EffectFault:
    message = _('"{key}" cannot be negative here.').format(key=_shown(path[1] or path[0]))
    return EffectFault(
        path, message, _('Write a positive number. For a drawback, use "lose" or "discard".')
    )


def _condition_faults(part: Passive) -> Iterator[EffectFault]:
    for measure in part.compared:
        if measure in TABLE_MEASURES:
            message = _('"{key}" is the same for every player, so it cannot be compared.')
            fix = _("Write it like this: {example}").format(example=_shown(f"if: {{{measure}: 3}}"))
            yield EffectFault(("if",), message.format(key=_shown(measure)), fix)
        elif measure in (COUNTERS, *REVEALED, *THAT_MEASURES):
            yield _needs(measure, ["at_least", "at_most", "per"])._replace(path=("if",))
    ranges = {DIE: (1, DIE_FACES), "players": (min(PLAYER_COUNTS), max(PLAYER_COUNTS))}
    ranges |= dict.fromkeys(THAT_FACTS, (0, 1))
    impossible = [*set(part.leading).intersection(part.trailing)]
    denied = set(part.negated).intersection(single_conditions(part))
    impossible += [measure for each in denied for measure in each.conditions]
    impossible += ["gold"] if part.behind and "gold" in part.leading else []
    impossible += [measure for measure in part.leading if part.at_most.get(measure) == 0]
    for measure in part.at_least | part.at_most:
        least, most = ranges.get(measure, (int(measure == "round"), ALL))
        if max(least, part.at_least.get(measure, 0)) > min(most, part.at_most.get(measure, ALL)):
            impossible.append(measure)
    if impossible:
        message = _('The condition on "{key}" can never hold.').format(key=_shown(min(impossible)))
        yield EffectFault(("if",), message, _("Change its numbers, or take a part of it out."))
    elif part.at_least.get(DIE) == 1 or part.at_most.get(DIE, 0) >= DIE_FACES:
        message = _("A die always shows from 1 to 6, so this limit says nothing.")
        yield EffectFault(
            ("if",), message, _("Write it like this: {example}").format(example=_shown("{die: 5}"))
        )


def _stray_keys(part: Passive, scope: Scope) -> Iterator[EffectFault]:
    """Keys that have nothing to work on."""
    effects, inside = part.effects(), scope.inside(part)
    if not (effects or part.goes_on or part.otherwise):
        fix = _("Add an outcome, such as {example}.").format(example=_shown("gain: {gold: 1}"))
        yield EffectFault((), _("The effect does nothing."), fix)
        return
    if not (effects or part.goes_on) and (
        not part.pay or part.who != "you" or part.rolls or part.target
    ):
        message = _('Only the "else" part does anything.')
        yield EffectFault(("else",), message, _('Turn the condition round, with "not".'))
    if len(part.either) == 1:
        yield EffectFault(
            ("either",), _("A choice needs two options or more."), _("Add another option.")
        )
    is_asked = part.may and not (part.in_hold or part.when == "your_turn")
    if part.otherwise and not (part.conditions or is_asked or part.pay):
        yield _needs("else", ["if", "pay"] if is_optional(part) else ["if", "may", "pay"])
    if part.per and not any(_multiplies(name, amounts) for name, amounts in effects.items()):
        message = _('"per" has no number to multiply here.')
        yield EffectFault(
            ("per",), message, _("Put it beside the outcome whose amount it multiplies.")
        )
    counting = {
        "most": part.most,
        "every": part.every != 1,
        "whose": part.whose,
        "beyond": part.beyond,
    }
    for key in [key for key, is_used in counting.items() if is_used and not part.per][:1]:
        yield _needs(key, ["per"])
    if part.times > 1 and (scope.is_later or not (part.once or part.when == "your_turn")):
        yield _apart("times", "later") if scope.is_later else _needs("times", ["once"])
    onto_ship = part.into in ("ship", "ship_paying")
    if part.play and part.into == "hold":
        yield _apart("into", "play")
    elif onto_ship and part.uses("received") not in (["recover"], ["play"]):
        message = _('Only "recover" or "play" can put a card straight onto your ship.')
        yield EffectFault(
            ("into",), message, _('Use "into: hold", or move the other outcomes to "then".')
        )
    elif part.into and not part.uses("received"):
        yield _needs("into", [name for name, effect in EFFECT.items() if effect.received])
    if part.lasts != "round" and not part.modifiers:
        yield _needs("lasts", [name for name, effect in EFFECT.items() if effect.standing])
    elif part.lasts == "play" and not part.play:
        yield _needs("lasts: play", ["play"])._replace(path=("lasts",))
    if part.whom and not part.uses("aimed"):
        yield _needs("from", [name for name, effect in EFFECT.items() if effect.aimed])
    elif part.whom and part.whom not in CHOICES["from"]:
        yield _needs("from", CHOICES["from"])
    aimed = scope.aimed(part)
    for key, player, opponent in (
        *(("who", part.who, aimed), ("whose", part.whose, aimed)),
        *(("from", part.whom, inside), ("against", part.against, scope)),
    ):
        if player == "opponent" and opponent.opponent == "none":
            message = _("There is no opponent here: only a fight, or a rival's doing, has one.")
            yield EffectFault((key,), message, _('Use "rival" for one that you choose.'))


def _filter_faults(
    part: Passive, scope: Scope, path: tuple[str | int, ...]
) -> Iterator[EffectFault]:
    seizes = [key for name, key in part.selections if name in ("steal", "destroy")]
    chooses_unseen = part.among == ALL and bool({"hand", "hold"} & set(seizes))
    if part.among and not (part.recover or chooses_unseen):
        yield _needs("among", ["recover", "steal: hand, among: all"])
    elif part.among == ALL and part.recover and seizes:
        yield _apart("among", "recover")
    if part.rest and not (0 < part.among < ALL and part.recover.keys() == {"deck"}):
        yield _needs("rest", ["recover: deck, among: 3"])
    if part.filtered in (None, "recover"):
        return
    if scope.when is None:
        if set(part.modifiers) - {"discount", "ignore"}:
            yield _needs("only", ["discount", "ignore"])
        return
    places = [key for _name, key in part.selections]
    places = places or [PAID_CARDS[key] for key in part.pay if key in PAID_CARDS]
    if len(places) != 1:
        message = _('"only" needs one outcome, or a price, that takes cards from one place.')
        yield EffectFault(("only",), message, _('Give each its own step, in a list under "then".'))
    elif part.only and places[0] in SHIP_PLACES:
        yield _apart(f"only: {part.only}", places[0])._replace(path=("only",))
    elif seizes and places[0] not in SHIP_PLACES and not chooses_unseen:
        yield _needs("only", ["among: all"])  # nobody can pick among cards that they do not see
    elif part.filtered == "pay" and places[0] not in SHIP_PLACES and path[-2:-1] == ("either",):
        yield _apart("only", "either")  # not being offered the option would give the hand away


def _rival_faults(part: Passive, scope: Scope) -> Iterator[EffectFault]:
    if part.whose and part.per in (*TABLE_MEASURES, COUNTERS, *REVEALED, *THAT_MEASURES):
        yield _apart("whose", f"per: {part.per}")
    if scope.when is None and part.whose in ("strongest", "weakest"):
        yield _needs(f"whose: {part.whose}", ["when"])  # a level would depend on itself
    if not part.against:
        return
    if part.target or part.who != "you":
        yield _apart("against", "target" if part.target else "who")
    held = [(name, key) for name in part.modifiers for key in getattr(part, name)]
    if not held or any(key not in AGAINST.get(name, ()) for name, key in held):
        message = _('"against" is for modifiers of a fight, such as {example}.')
        message = message.format(example=_shown("bonus: {attack: 2}"))
        fix = _('Use "target" to name a rival, and "against: opponent" in a step of its own.')
        yield EffectFault(("against",), message, fix)


def _that_faults(part: Passive, effect: Passive) -> Iterator[EffectFault]:
    if part.per in THAT_FACTS or any(part.at_most.get(name) for name in THAT_FACTS):
        message = _("This is either so of a card or not, and is not counted.")
        example = _shown("if: {that: crew}")
        yield EffectFault((), message, _("Write it like this: {example}").format(example=example))
    if not part.speaks_of_that:
        return
    if effect.in_hold and effect.when in ("card_discarded", "card_sold"):
        yield _apart("in_hold", "that")
    # Its `if` and `per` are judged before its own outcomes.
    is_measured = any(name in THAT_MEASURES for name in part.measures)
    if not any(
        each.when in CARD_TRIGGERS
        or each.pay.keys() & PAID_CARDS.keys()
        or ((each.selections or each.reveal) and not (each is part and is_measured))
        for each in effect.parts()
    ):
        message = _('Nothing before this says which card "that" is.')
        example = _shown("{pick: {crew: 1}, then: {per: that_cost, gain: 1}}")
        yield EffectFault((), message, _("Write it like this: {example}").format(example=example))


def _later_faults(part: Passive, scope: Scope) -> Iterator[EffectFault]:
    later = part.later
    if later is None:
        return
    if part.then or part.steps:
        fix = _('Give each its own step, in a list under "then".')
        yield _apart("later", "then")._replace(fix=fix)
    if later.when is None or later.when in OWN_TRIGGERS or later.in_hold:
        message = _('"later" needs a trigger that comes to a player.')
        example = _shown("later: {when: combat_end, lose: 1}")
        yield EffectFault(
            ("later",), message, _("Write it like this: {example}").format(example=example)
        )
    elif later.by != "you" and scope.inside(part).others:
        yield _apart("by", "who")._replace(path=("later", "by"))
    else:
        for fault in _trigger_faults(later, None):
            yield fault._replace(path=("later", *fault.path))


def _multiplies(name: str, amounts: Amounts) -> bool:
    return EFFECT[name].form in ("amounts", "number") and set(amounts.values()) != {ALL}


def _timing_faults(
    part: Passive, scope: Scope, resources: Collection[str]
) -> Iterator[EffectFault]:
    when = scope.when
    if part.cancel and when not in ("defending", "boarding"):
        yield _needs("cancel", ["when: defending", "when: boarding"])
    if part.redirect and when != "defending":
        yield _needs("redirect", ["when: defending"])
    if "sales" in part.arrange and when != "auction_start":
        yield _needs("arrange: sales", ["when: auction_start"])._replace(path=("arrange",))
    if when is None or when in _WITH_HANDS:
        return
    of_hands = [
        name
        for name, amounts in part.effects().items()
        if name == "redraw" or ("hand" in amounts and not EFFECT[name].takes_resources)
    ]
    of_hands += ["pay"] if "hand" in part.pay and "hand" not in resources else []
    of_hands += ["if"] if "hand" in part.conditions else []
    for key in [*of_hands, *(["per"] if part.per == "hand" else [])][:1]:
        message = _("Nobody has cards in hand at {when}.").format(when=_shown(when))
        yield EffectFault((key,), message, _("Use the hold, or a trigger such as your_turn."))
    if part.lasts == "round" and (
        (when == "combat_end" and part.modifiers)
        or part.adjust.keys() & {"hand_size", "cards_per_gold"}
    ):
        message = _("The round ends before this can make any difference.")
        fix = _('Add "lasts: next_round" or "lasts: game".')
        yield EffectFault((part.modifiers[-1],), message, fix)


def _done_to_this(part: Passive) -> list[str]:
    return [name for name, held in part.effects().items() if EFFECT[name].selects and THIS in held]


def _moves_this(part: Passive) -> bool:
    moves = set(_done_to_this(part)) - {"keep", "disable"}
    return bool(moves or part.discard_this or part.give_this)


def _moved_card_faults(part: Passive) -> Iterator[EffectFault]:
    """`this` is looked for on its owner's ship, and so is not found once it has been moved."""
    after = [*part.either, part.then, *part.steps, part.later] if _moves_this(part) else []
    for number, step in enumerate(part.steps, 1):
        if _moves_this(step) and not (step.conditions or is_optional(step)):
            after += part.steps[number:]
    named = [key for each in after if each for one in each.parts() for key in _done_to_this(one)]
    if named:
        message = _('"{key}" cannot find this card, which an earlier part has moved off the ship.')
        fix = _('After "set_aside", use "aside". After "give", have that rival give it back.')
        yield EffectFault((), message.format(key=_shown(f"{named[0]}: {THIS}")), fix)


def _discard_faults(part: Passive, effect: Passive, owner: str | None) -> Iterator[EffectFault]:
    for key in (["discard_this"] if part.discard_this else []) + _done_to_this(part):
        owners = {"keep": ("catch", "resource"), "cash": ("catch",), "disable": ("crew", "upgrade")}
        if key == "discard_this" and owner == SHIP:
            yield EffectFault((key,), _("A ship cannot be discarded."), _remove(key))
        elif owner and owner not in (types := owners.get(key, CHOICES["of"])):
            yield _needs(f"{key}: {THIS}", types)._replace(path=(key,))
        elif effect.in_hold or effect.when in _GONE:
            yield EffectFault((key,), _("The card has already left by then."), _remove(key))


def _own_card_faults(
    part: Passive, scope: Scope, effect: Passive, owner: str | None
) -> Iterator[EffectFault]:
    """Counters and `give_this` are for the card's owner, while it is in play."""
    done = [key for key in ("remove_counters", "add_counters", "give_this") if getattr(part, key)]
    done += ["lasts"] if part.lasts == "in_play" else []
    read = [COUNTERS] if COUNTERS in part.measures else []
    if part.give_this and owner == SHIP:
        yield EffectFault(("give_this",), _("A ship cannot be given away."), _remove("give_this"))
    elif (done and part.who != "you" and scope.inside(part).others) or (
        (read or (done and part.who == "you")) and scope.others and not scope.is_later
    ):
        yield _apart([*done, *read][0], "who")
    elif (done or read) and (effect.in_hold or effect.when in ("sold", "discarded")):
        key = [*done, *read][0]
        yield EffectFault((key,), _("The card has already left by then."), _remove(key))
    elif done and (effect.when in _GONE or part.discard_this):
        yield EffectFault((done[0],), _("The card has already left by then."), _remove(done[0]))
    if part.give_this and part.whom in ("rivals", "neighbours"):
        yield _apart("give_this", f"to: {part.whom}")
    for measure in REVEALED:
        if measure in part.measures and not any(
            each.reveal and each is not part for each in effect.parts()
        ):
            message = _('"{key}" counts what an earlier part has revealed.')
            example = _shown(f"{{reveal: 1, then: {{per: {measure}, gain: 1}}}}")
            fix = _("Write it like this: {example}").format(example=example)
            yield EffectFault((), message.format(key=_shown(measure)), fix)


def _trait_faults(part: Passive, effect: Passive, owner: str | None) -> Iterator[EffectFault]:
    if part.trait and (effect.when or part.measures or part.who != "you"):
        message = _("A trait always holds, so it takes no trigger or condition.")
        yield EffectFault(("trait",), message, _("Keep it in an effect of its own, in a list."))
        return
    for trait in part.trait:
        if owner not in (None, *TRAITS[trait]):
            yield _needs(trait, TRAITS[trait])._replace(path=("trait",))


def _apart(key: str, other: str) -> EffectFault:
    message = _('"{key}" does not go with "{other}".').format(key=_shown(key), other=_shown(other))
    return EffectFault((key,), message, _remove(key))


def _needs(key: str, others: Collection[str]) -> EffectFault:
    message = _('"{key}" only goes with {others}.').format(
        key=_shown(key), others=listed(map(_shown, others), "or")
    )
    return EffectFault((key,), message, _remove(key))


def _remove(key: str) -> str:
    return _('Take out "{key}".').format(key=_shown(key))


def _shown(keys: str | None) -> str:
    """With each of the vocabulary's words in the language of the messages."""
    return re.sub(r"\w+", lambda word: word_for(word[0], SPELLINGS), keys or "")

"""What each part of a passive means where it stands, and the one way to write that meaning."""

from collections.abc import Iterator
from dataclasses import dataclass, fields, replace
from typing import Literal

from musket_print.deck.passives import (
    ALL,
    EFFECT_KEYS,
    MOMENTS,
    Passive,
    Trigger,
    negated_test,
)

SHIP = "ship"
FIGHTS = ("attacking", "attacked", "boarding", "defending", "evading", "evaded")


@dataclass(frozen=True, slots=True)
class Scope:
    """What a part takes from the effect and the parts that enclose it."""

    when: Trigger | None
    # `maybe` has one unless the player set it off; `owner` is seen from a rival's side.
    opponent: Literal["none", "rival", "maybe", "owner"] = "none"
    others: bool = False  # "you" is whoever an enclosing `who` names
    rolled: bool = False
    is_later: bool = False

    @classmethod
    def of(cls, effect: Passive) -> "Scope":
        if effect.when in FIGHTS or effect.by == "rival":
            return cls(effect.when, "rival")
        return cls(effect.when, "maybe" if effect.by == "anyone" else "none")

    def inside(self, part: Passive) -> "Scope":
        """For the part's outcomes, and the parts that follow them."""
        scope = self.aimed(part)
        if part.who == "you":
            return scope
        if part.who == "opponent" and scope.opponent == "owner":
            return replace(scope, opponent="rival", others=False)
        if part.who == "everyone":
            return replace(scope, opponent="maybe", others=True)
        return replace(scope, opponent="rival" if self.others else "owner", others=True)

    def aimed(self, part: Passive) -> "Scope":
        """For the part's `per` and `who`."""
        names_rival = part.target or part.against not in (None, "opponent")
        return replace(self.after(part), opponent="rival") if names_rival else self.after(part)

    def waiting(self, later: Passive) -> "Scope":
        """For a `later`, which keeps the opponent unless its own trigger brings one."""
        own = Scope.of(later).opponent
        opponent = self.opponent if own == "none" else own
        return Scope(later.when, opponent, self.others, is_later=True)

    def after(self, part: Passive) -> "Scope":
        """For the part's `else`."""
        return replace(self, rolled=self.rolled or part.rolls)


def scoped_parts(
    part: Passive, scope: Scope | None = None, path: tuple[str | int, ...] = ()
) -> Iterator[tuple[Passive, Scope, tuple[str | int, ...]]]:
    """Each part of one effect, with its scope and its path."""
    scope = scope or Scope.of(part)
    yield part, scope, path
    for number, option in enumerate(part.either):
        yield from scoped_parts(option, scope.inside(part), (*path, "either", number))
    if part.then:
        yield from scoped_parts(part.then, scope.inside(part), (*path, "then"))
    for number, step in enumerate(part.steps):
        yield from scoped_parts(step, scope.inside(part), (*path, "then", number))
    if later := part.later:
        yield from scoped_parts(later, scope.inside(part).waiting(later), (*path, "later"))
    if part.otherwise:
        yield from scoped_parts(part.otherwise, scope.after(part), (*path, "else"))


def is_optional(part: Passive) -> bool:
    return bool(part.may or part.pay or part.in_hold or part.when == "your_turn")


def is_moment(later: Passive) -> bool:
    return later.when in MOMENTS and later.by == "you" and later.once != "game"


def normalized(part: Passive, scope: Scope | None = None) -> Passive:
    """Without what only repeats a default, so that equal effects compare equal."""
    part = _flattened(part)
    scope = scope or Scope.of(part)
    inside = scope.inside(part)
    whom = part.whom
    if inside.opponent in ("rival", "owner") and whom == "opponent" and part.uses("aimed"):
        whom = None
    if inside.opponent == "none" and whom == "rival" and part.uses("aimed") and not part.take:
        whom = None
    return replace(
        part,
        whom=whom,
        negated=tuple(sorted(part.negated, key=lambda each: (negated_test(each), each.conditions))),
        among=0 if part.recover and part.among == ALL else part.among,
        into=None if part.play and part.into == "ship_paying" else part.into,
        against="rivals" if (scope.when, part.against) == (None, "rival") else part.against,
        may=part.may and not is_optional(replace(part, may=False)),
        once=_once(part),
        either=tuple(normalized(option, inside) for option in part.either),
        then=part.then and normalized(part.then, inside),
        steps=tuple(normalized(step, inside) for step in part.steps),
        later=part.later and _normalized_later(part.later, inside),
        otherwise=part.otherwise and normalized(part.otherwise, scope.after(part)),
    )


def _once(part: Passive) -> Literal["turn", "round", "game"] | None:
    if part.when != "your_turn" or part.once not in (None, "turn"):
        return part.once
    return "turn" if part.times > 1 else None


def _normalized_later(later: Passive, scope: Scope) -> Passive:
    head = {key: getattr(later, key) for key in EFFECT_KEYS}
    body = _flattened(replace(later, **{key: getattr(Passive(), key) for key in head}))
    head["once"] = None if is_moment(later) else later.once
    return normalized(replace(body, **head), scope.waiting(later))


def _flattened(part: Passive) -> Passive:
    """`{if: …, then: {gain: …}}` is `{if: …, gain: …}`."""
    # The card is discarded once, whoever `who` names.
    effects = part.effects().keys() - ({"discard_this"} if part.who != "you" else set())
    if part.discard_this and not (effects or part.goes_on):
        return replace(part, who="you")
    if part.then is None or effects or part.either or part.later:
        return part
    inner = _flattened(part.then)
    if part == Passive(then=part.then):
        return inner
    guarded = inner.conditions or inner.rolls or is_optional(inner) or inner.otherwise
    aims = inner.target or inner.against
    if guarded or (part.who != "you" and (inner.who != "you" or inner.per or aims)):
        return part
    if (aims and (part.target or part.against or part.tests_rival)) or (
        part.filtered and inner.selections
    ):
        return part
    own = {each.name: getattr(part, each.name) for each in fields(part) if each.name != "then"}
    changed = {key: value for key, value in own.items() if value != getattr(Passive(), key)}
    return _flattened(replace(inner, **changed))

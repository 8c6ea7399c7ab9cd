"""An effect as a sentence. parsing.py undoes each step here, with the same wordings."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.passive_scope import FIGHTS, SHIP, Scope, is_moment, is_optional
from musket_print.deck.passives import (
    ALL,
    ASIDE,
    COUNTERS,
    DIE,
    DIE_FACES,
    EFFECT,
    LAST_BID,
    LAST_PLUNDER,
    PAID_CARDS,
    PLAIN,
    REVEALED,
    ROUND_COUNTS,
    THAT_FACTS,
    THAT_MEASURES,
    CardFilter,
    Effect,
    Passive,
    negated_test,
)
from musket_print.deck.phrases import Phrase, Strong, plain
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.wordings import TYPE_IN, YOU, Voice, Wordings

TOKENS_ONLY = ("give", "take", "rivals_lose")
_LATE = ("round_end", "combat_start", *FIGHTS)  # "the rest of the round" would read as no time
_MID_TURN = (
    *("your_turn", "turn_start", "sale", "sold", "played", "discarded"),
    *("card_played", "card_stowed", "card_discarded", "card_sold"),
)
# Nobody "has" these, so their conditions take another verb.
_VERB_FOR = dict.fromkeys(ROUND_COUNTS, ".round_counts")
_VERB_FOR |= dict.fromkeys(
    (*REVEALED, LAST_PLUNDER, LAST_BID, COUNTERS, *THAT_MEASURES), ".on_table"
)
_PLAYED_WITH = {"discount.gold": "crew", "discount": "upgrade"}  # the type that each is for
_PLAYED_WITH |= dict.fromkeys(("can.catch_with_attack", "can.catch_with_navigation"), "catch")
_BARE = (*_VERB_FOR, "best_catch")  # "for each" of these says whose they are already


def effect_sentence(words: Wordings, effect: Passive, owner: str | None) -> Phrase:
    """One effect. `owner` is a card's type, or `ship`."""
    if not any(part.effects() for part in effect.parts()):
        return ()
    composer = _Composer(words, effect, Scope.of(effect), on_ship=owner == SHIP)
    if effect.when is None:
        bodies = composer.clauses(YOU) if is_unconditional(effect) else [composer.whole()]
        sentences = [
            words.sentence(words.say("sentence.standing", outcomes=each)) for each in bodies
        ]
        return tuple(piece for sentence in sentences for piece in (" ", *sentence))[1:]
    trigger = _trigger(words, effect, owner)
    if owner == SHIP and effect.otherwise:  # "otherwise" must not seem to cover a full hold
        trigger, composer.on_ship = words.say("sentence.empty_hold", trigger=trigger), False
    conditions = composer.conditions()
    if conditions and words.has("sentence.conditional"):
        outcomes = composer.whole(with_conditions=False)
        said = words.say(
            "sentence.conditional", trigger=trigger, conditions=conditions, outcomes=outcomes
        )
    else:
        outcomes = composer.whole()
        if _starts_with_if(words, outcomes) and not (owner == SHIP and effect.otherwise):
            trigger = _trigger(words, effect, owner, ".before_if")
        said = words.say("sentence.triggered", trigger=trigger, outcomes=outcomes)
    return words.sentence(said)


def part_sentence(words: Wordings, part: Passive, scope: Scope) -> Phrase:
    """An inner part alone, said to the player who does it."""
    opponent = "rival" if scope.opponent == "owner" else scope.opponent
    scope = replace(scope, others=False, opponent=opponent)
    outcomes = _Composer(words, part, scope).option(enclosed=False)
    return words.sentence(words.say("sentence.standing", outcomes=outcomes))


def modifier_clause(words: Wordings, part: Passive) -> Phrase:
    """A modifier that a player has just been given, in the third person, with how long it lasts."""
    composer = _Composer(words, part, Scope("your_turn", "rival", others=True))
    return words.join(composer.clauses(Voice(third_person=True)))


def condition_phrase(words: Wordings, part: Passive) -> Phrase:
    return _Composer(words, part, Scope(None)).conditions()


def is_unconditional(effect: Passive) -> bool:
    """Whether it is only modifiers, which always hold for its owner."""
    depends = effect.conditions or effect.per or effect.against or effect.filtered
    return not (effect.when or depends or effect.who != "you")


def _starts_with_if(words: Wordings, phrase: Phrase) -> bool:
    """A wording's `.before_if` then keeps a sentence from saying "si…, si…"."""
    opening = words.entry("part.if").partition(" ")[0]
    return plain(phrase).partition(" ")[0] == opening and not words.is_2_0


def _trigger(words: Wordings, effect: Passive, owner: str | None, variant: str = "") -> Phrase:
    """`variant` is used if the trigger has such a wording. `.by` says it of "that player"."""
    key = f"when.{effect.when}"
    is_like_it = effect.of == owner and effect.by == "you"
    another = ".another" if is_like_it and effect.when in ("card_played", "auction_won") else ""
    card = words.say(f"of.{effect.of}{another}" if effect.of else "of.card")
    if effect.by != "you":
        trigger = words.say(f"{key}.by", player=words.say(f"by.{effect.by}"), card=card)
    elif variant and words.has(key + variant) and key not in words.former:
        trigger = words.say(key + variant, player=words.say("by.they"), card=card)
    elif effect.when == "your_turn" and not effect.once:
        trigger = words.say(f"{key}.once")
    elif effect.once == "game" and words.has(f"{key}.limited"):
        trigger = words.say(f"{key}.limited")
    else:
        trigger = words.say(words.first(f"{key}.of", key) if effect.of else key, card=card)
    if effect.once:
        often = words.say(
            f"once.{effect.once}" + (".times" if effect.times > 1 else ""), effect.times
        )
        return words.say("sentence.once", once=often, trigger=trigger)
    return trigger


def _is_simple(part: Passive) -> bool:
    """Whether its words can stand among others' without brackets."""
    further = part.goes_on or part.otherwise or part.target or part.against
    return not (further or part.conditions or part.rolls or is_optional(part))


class _Composer:
    """One part, in the order in which it is played: conditions, price, die, outcomes, the rest."""

    def __init__(
        self, words: Wordings, part: Passive, scope: Scope, *, on_ship: bool = False
    ) -> None:
        self.words, self.part, self.scope, self.on_ship = words, part, scope, on_ship
        self.inside = scope.inside(part)
        self.voice = Voice(scope.others)
        self.effects = part.effects()
        self.follows_rival = False  # its condition has just named the opponent
        self.die_condition = self._die_condition()
        buys = len(self.effects) > 1 or part.either or (part.pay and not part.goes_on)
        self.discards_to_pay = bool(
            part.discard_this and is_optional(part) and not part.rolls and buys
        )
        if self.discards_to_pay:
            del self.effects["discard_this"]

    def say(self, key: str, count: int | None = None, /, **values: Phrase) -> Phrase:
        return self.words.say(key, count, self.voice, **values)

    def whole(self, *, with_conditions: bool = True) -> Phrase:
        part, conditions = self.part, self.conditions()
        other = part.otherwise and _Composer(self.words, part.otherwise, self.scope.after(part))
        if other and _is_simple(other.part) and self._only_pays() and not conditions:
            return self.say("part.pay_or", price=self._price(self.voice), outcomes=other.whole())
        follows_if, rival = bool(conditions) and not self.words.is_2_0, self.say("who.opponent")
        self.follows_rival = follows_if and plain(conditions).endswith(plain(rival))
        said = self._offer(follows_if) if is_optional(part) else self._rolled(self.voice)
        if conditions and with_conditions:
            said = self.say("part.if", conditions=conditions, outcomes=said)
        if other:
            key = "part.else" if part.conditions else "part.else.declined"
            second = other.whole()
            key = "part.else.before_if" if _starts_with_if(self.words, second) else key
            return self.say(key, first=said, second=second)
        return said

    def option(self, *, enclosed: bool = True) -> Phrase:
        part = self.part
        if part.pay and self._takes_infinitive() and _is_simple(replace(part, pay=FrozenDict())):
            outcomes = self._rolled(self.voice._replace(infinitive=True))
            return self.say("part.paying", price=self._price(self.voice), outcomes=outcomes)
        if enclosed and not (_is_simple(part) and not self._per_goes_first()):
            return self.say("part.aside", outcomes=self.whole())
        return self.whole()

    def _only_pays(self) -> bool:
        part = self.part
        goes_on = part.effects() or part.goes_on or part.in_hold or part.rolls
        return bool(part.pay) and not goes_on and not self._paid_cards()

    # Conditions

    def conditions(self) -> Phrase:
        part, said = self.part, [self.say("if.empty_hold")] if self.on_ship else []
        said += [self.say("if.behind")] if part.behind else []
        exact = {
            key: count
            for key, count in part.at_least.items()
            if part.at_most.get(key) == count and key not in THAT_FACTS and not self.words.is_2_0
        }
        said += self._limits("exactly", exact)
        for side, limits in (("at_least", part.at_least), ("at_most", part.at_most)):
            said += self._limits(side, {k: n for k, n in limits.items() if n and k not in exact})
        for key in (key for key, most in part.at_most.items() if not most):
            if key in THAT_MEASURES:
                said.append(self.say(f"if.none.{key}"))
            else:
                wording = "if.none" + _VERB_FOR.get(key, "")
                said.append(self.say(wording, term=self.words.none_of(key)))
        whose = {"rival": ".opponent", "owner": ".you"}.get(self.scope.opponent, "")
        if part.rival_has:
            said.append(
                self.say(f"if.rival_has{whose}", amounts=self.words.amounts(part.rival_has))
            )
        for key, most in part.rival_at_most.items():
            amounts, term = self.words.amount(key, most), self.words.none_of(key)
            wording = "if.rival_at_most" if most else "if.rival_none"
            said.append(self.say(wording + whose, amounts=amounts, term=term))
        for side, measures in (("leading", part.leading), ("trailing", part.trailing)):
            for key in measures:
                counted = "" if self.words.is_mass(key) else ".counted"
                said.append(self.say(f"if.{side}{counted}", term=self.words.term(key)))
        for key in part.more_than_rival:
            said.append(self.say(f"if.more_than_rival{whose}", term=self.words.term(key)))
        for key in part.less_than_rival:
            counted = "" if self.words.is_mass(key) else ".counted"
            said.append(self.say(f"if.less_than_rival{whose}{counted}", term=self.words.term(key)))
        return self.words.join([*said, *(self._negation(each, whose) for each in part.negated)])

    def _negation(self, condition: Passive, whose: str) -> Phrase:
        test, (key,) = negated_test(condition), condition.conditions
        count = (condition.rival_has | condition.rival_at_most).get(key)
        wording = f"if.not.{'rival_none' if count == 0 else test}"
        return self.say(
            self.words.first(wording + whose, wording),
            amounts=self.words.amount(key, count or 1),
            term=self.words.term(key),
        )

    def _limits(self, side: str, limits: Mapping[str, int]) -> Iterator[Phrase]:
        own = {key: count for key, count in limits.items() if self.words.has(f"if.{side}.{key}")}
        if self.words.is_2_0:
            own.pop(COUNTERS, None)
        rest: dict[str, dict[str, int]] = {}
        for key in (key for key in limits if key not in (*own, DIE)):
            rest.setdefault(_VERB_FOR.get(key, ""), {})[key] = limits[key]
        for verb, amounts in rest.items():
            yield self.say(f"if.{side}{verb}", amounts=self.words.amounts(FrozenDict(amounts)))
        yield from (self.say(f"if.{side}.{key}", count) for key, count in own.items())

    def _die_condition(self) -> Phrase:
        least, most = self.part.at_least.get(DIE, 1), self.part.at_most.get(DIE, DIE_FACES)
        if least == most:
            return self.say("if.die.exactly", least)
        if most == DIE_FACES:
            return self.say("if.die.at_least", least) if least > 1 else ()
        if least == 1:
            return self.say("if.die.at_most", most)
        return self.say("if.die.between", least, most=(Strong(most),))

    # The choice, the price and the die

    def _offer(self, follows_if: bool) -> Phrase:
        part, infinitive = self.part, self.voice._replace(infinitive=True)
        price = self._price(infinitive)
        if not (self.effects or part.goes_on):
            return self.say("part.price", price=price)
        is_clumsy = part.discard or ((part.can or part.cannot) and not self._terms_of_play())
        if not self._takes_infinitive() or (not price and is_clumsy and not part.target):
            wish = "part.if_you_wish.after_if" if follows_if else "part.if_you_wish"
            outcomes = self._rolled(self.voice)
            paid = "part.price_then" + (
                ".before_if" if _starts_with_if(self.words, outcomes) else ""
            )
            return self.say(paid if price else wish, price=price, outcomes=outcomes)
        key = "part.price_to" if price else "part.may"
        return self.say(key, price=price, outcomes=self._rolled(infinitive))

    def _takes_infinitive(self) -> bool:
        """Whether what follows the choice starts with a verb of the player's own."""
        if self.part.rolls:
            return not self.scope.rolled
        if self.part.target or self.part.against:
            return not self.part.against
        starts = self.effects or self.part.either
        return bool(starts) and self.part.who == "you" and not self._per_goes_first()

    def _paid_cards(self) -> dict[str, int]:
        places = set(PAID_CARDS) - set(self.words.deck.resources)
        return {key: count for key, count in self.part.pay.items() if key in places}

    def _price(self, voice: Voice) -> Phrase:
        words, cards = self.words, self._paid_cards()
        said = [words.say("price.in_hold", voice=voice)] if self.part.in_hold else []
        if goods := FrozenDict(
            {key: each for key, each in self.part.pay.items() if key not in cards}
        ):
            said.append(
                words.say("price.pay", voice=voice, amounts=words.amounts(goods, goods=True))
            )
        places = {PAID_CARDS[key]: count for key, count in cards.items()}
        said += self._clauses(EFFECT["discard"], places, voice, self.part.filtered == "pay")
        said += [words.say("does.discard_this", voice=voice)] if self.discards_to_pay else []
        return words.join(said)

    def _rolled(self, voice: Voice) -> Phrase:
        if not self.part.rolls:
            return self._aimed(voice)
        said = self._aimed(self.voice)
        if self.die_condition:
            said = self.say("part.if", conditions=self.die_condition, outcomes=said)
        return (
            said if self.scope.rolled else self.words.say("part.roll", voice=voice, outcomes=said)
        )

    # Who does what

    def _aimed(self, voice: Voice) -> Phrase:
        part = self.part
        rival = part.target or part.against
        if part.filtered == "modifiers":
            cards = self.say(f"any_card.{part.only or 'card'}")
            if part.which:
                cards = self.say("narrowed", cards=cards, tests=self._tests(part.which, 1))
            return self.say("part.to_play", cards=cards, outcomes=self._acts(voice))
        if rival is None:
            return self._acts(voice)
        key = "part.target" if part.target else "part.against"
        if rival == "opponent" and self.scope.opponent == "owner":
            key += ".you"
        is_narrowed = part.tests_rival and self.scope.opponent == "none"
        such = f"from.{rival}" + (".such" if is_narrowed else "")
        named = self.say(self.words.first(such, f"from.{rival}"))
        return self.words.say(key, voice=voice, rival=named, outcomes=self._acts(self.voice))

    def _acts(self, voice: Voice) -> Phrase:
        part, words = self.part, self.words
        if part.who == "you":
            said = self._deeds(voice)
        else:
            discards = self.effects.pop("discard_this", None)
            deeds = self._deeds(Voice(self.inside.others))
            leads = not (self.effects or part.either) and (
                not part.then or self._starts_aside(part.then)
            )
            said = self.say(
                "part.who.comma" if leads else "part.who", who=self._who(), outcomes=deeds
            )
            is_enclosed = self.effects or part.either or discards or words.is_2_0
            if self._is_open_ended() and not is_enclosed:
                said = self.say("part.aside", outcomes=said)
            if discards:
                first = self._clauses(EFFECT["discard_this"], discards, voice)
                said = words.join([*first, said] if deeds else first)
                self.effects = {"discard_this": discards} | self.effects
        if self._per_goes_first():
            return self.say("part.per_before", per=self._per(), outcomes=said)
        return said

    def _is_open_ended(self) -> bool:
        """Whether its `else` would seem to belong to its `then`."""
        part = self.part
        return bool(part.otherwise and part.then and not _is_simple(part.then))

    def _starts_aside(self, inner: Passive) -> bool:
        """Whether an inner part's words start with something other than its player's verb."""
        composer = _Composer(self.words, inner, self.inside)
        leads = inner.who != "you" or composer._per_goes_first()
        leads = leads or bool(inner.against or not (inner.effects() or inner.either or inner.then))
        return bool(composer.conditions() or (leads and not inner.pay and not inner.rolls))

    def _who(self) -> Phrase:
        key = f"who.{self.part.who}"
        if self.part.who == "opponent" and self.scope.aimed(self.part).opponent == "owner":
            return self.say(f"{key}.you")
        if self.part.who == "opponent" and self.follows_rival and self._names_opponent_first():
            return self.say(f"{key}.again")
        # "Each rival loses" is rivals_lose, which spares resource cards.
        losing = any(part.lose for part in self.part.parts())
        return self.say(self.words.first(f"{key}.losing", key) if losing else key)

    def _names_opponent_first(self) -> bool:
        part = self.part
        return not (is_optional(part) or part.rolls or part.target or part.per or part.discard_this)

    def _deeds(self, voice: Voice) -> Phrase:
        part, words, later = self.part, self.words, voice._replace(infinitive=False)
        said = self.clauses(voice)
        if part.either:
            said = [*said, self._either(voice)]
        first = words.join(said)
        if part.steps or part.later:
            second = self._later(part.later) if part.later else self._steps()
            return self.say("part.followed", first=first, second=second) if first else second
        if not part.then:
            return first
        second = _Composer(words, part.then, self.inside).whole()
        # With only a `who` before it, `_acts` puts both in brackets.
        is_enclosed = self._is_open_ended() and (first or part.discard_this or words.is_2_0)
        if is_enclosed or (not first and part.who == "you" and not _is_simple(part.then)):
            second = self.say("part.aside", outcomes=second)
        if not first:
            return second
        short = _is_simple(part.then) and not (part.either or part.per or voice.infinitive)
        short = short and (part.then.who != "you" or not self._starts_aside(part.then))
        return words.say(
            "part.then" if short else "part.then.long", voice=later, first=first, second=second
        )

    def _steps(self) -> Phrase:
        said: list[Phrase] = []
        for step in self.part.steps:
            words = _Composer(self.words, step, self.inside).whole()
            is_open = (
                step.goes_on or step.otherwise or (self.part.otherwise and not _is_simple(step))
            )
            said.append(self.say("part.aside", outcomes=words) if is_open else words)
        *earlier, steps = said
        for words in reversed(earlier):
            steps = self.say("part.step", first=words, second=steps)
        return self.say("part.steps", outcomes=steps)

    def _later(self, later: Passive) -> Phrase:
        scope = self.inside.waiting(later)
        outcomes = _Composer(self.words, later, scope).whole()
        if self.part.otherwise and not _is_simple(later):
            outcomes = self.say("part.aside", outcomes=outcomes)
        variant = (
            ".next"
            if is_moment(later)
            else ".before_if"
            if _starts_with_if(self.words, outcomes)
            else ".limited"
        )
        once = later.once if later.once == "turn" else None
        if later.when == "your_turn" and not once:  # "once" is said already, unless it is each turn
            trigger = self.words.say(
                "when.your_turn" + ("" if later.once else ".once") + ".of_player",
                voice=Voice(scope.others),
            )
        else:
            variant = ".by" if scope.others else variant
            trigger = _trigger(self.words, replace(later, once=once), None, variant)
        span = "moment" if is_moment(later) else "each" if later.once == once else later.once
        return self.say(f"later.{span}", trigger=trigger, outcomes=outcomes)

    def _either(self, voice: Voice) -> Phrase:
        words, options = self.words, self.part.either
        if all(len(each.gain) == 1 and each == Passive(gain=each.gain) for each in options):
            goods = words.join(
                (words.amounts(each.gain, goods=True) for each in options), either=True
            )
            return words.say("does.gain", voice=voice, amounts=goods)
        *others, said = (_Composer(words, each, self.inside).option() for each in options)
        for other in reversed(others):
            said = words.say("part.option", first=other, second=said)
        return words.say("part.either", voice=voice, options=said)

    def _per_goes_first(self) -> bool:
        """After several outcomes, it would seem to count for the last alone."""
        several = sum(map(len, self.effects.values())) > 1
        return bool(self.part.per) and (several or self.part.who != "you")

    def _per(self) -> Phrase:
        words, key, every = self.words, self.part.per or "", self.part.every
        if whose := self.part.whose:
            is_you = whose == "opponent" and self.scope.aimed(self.part).opponent == "owner"
            is_one = every == 1 and not words.is_mass(key)
            counted = words.term(key, 1) if is_one else words.amount(key, every)
            said = self.say(
                ("per.rival" if is_one else "per.every_rival") + (".you" if is_you else ""),
                term=counted,
                amounts=counted,
                rival=self.say(words.first(f"from.{whose}.together", f"from.{whose}")),
            )
        elif key in ("round", "players", DIE):
            said = self.say(f"per.{key}", every)
        elif key in _BARE and every == 1:
            said = self.say("per.bare", term=words.term(key, 1))
        elif key in _BARE:
            said = self.say("per.every_bare", amounts=words.amount(key, every))
        elif every == 1 and key in ATTRIBUTES:
            said = self.say("per.point", term=words.term(key))
        elif every == 1 and not words.is_mass(key):
            said = self.say("per.usual", term=words.term(key, 1))
        else:
            said = self.say("per.every", amounts=words.amount(key, every))
        if self.part.beyond:
            said = self.say("per.beyond", self.part.beyond, per=said)
        return self.say("per.most", self.part.most, per=said) if self.part.most else said

    def clauses(self, voice: Voice) -> list[Phrase]:
        part, words, terms = self.part, self.words, self._terms_of_play()
        said = [
            clause
            for name, amounts in self.effects.items()
            if not (terms and EFFECT[name].standing)
            for clause in self._clauses(EFFECT[name], amounts, voice, name == part.filtered)
        ]
        if terms:
            return [*said[:-1], words.say("part.play_with", outcome=said[-1], terms=terms)]
        if part.per and not self._per_goes_first():
            said[-1] = self.say("part.per_after", outcomes=said[-1], per=self._per())
        if self.scope.when and part.modifiers and not self._bonus_says_how_long(voice):
            count = sum(
                len(list(self._clauses(EFFECT[name], self.effects[name], voice)))
                for name in part.modifiers
            )
            key = words.first(f"lasts.{self._duration()}", f"lasts.{part.lasts}")
            if count > 1:
                key = words.first(f"{key}.several", f"lasts.{part.lasts}.several")
            last = -1 - len(part.play)  # only `play` comes after the modifiers
            said[last] = words.say(key, voice=voice, outcomes=said[last])
        return said

    def _terms_of_play(self) -> Phrase:
        """`paying 2 gold less`: the modifiers of a `play`, if all of them can be said so."""
        part, words = self.part, self.words
        if part.lasts != "play" or part.per or part.against or len(part.play) != 1:
            return ()
        said, voice = [], Voice(self.inside.others)
        for name in part.modifiers:
            for key, count in getattr(part, name).items():
                stem = name if key != GOLD and name != "can" else f"{name}.{key}"
                kind = part.only if part.filtered == "play" else None
                is_for_it = name == "ignore" or _PLAYED_WITH.get(stem, "") == kind
                if not (is_for_it and 0 < count < ALL):
                    return ()
                amounts = () if name == "can" else words.amount(key, count, goods=name != "ignore")
                said.append(
                    words.say(f"playing.{stem.removesuffix('.gold')}", 1, voice, amounts=amounts)
                )
        return words.join(said)

    def _duration(self) -> str:
        if self.part.lasts == "turn" and self.scope.when not in _MID_TURN:
            return "turn.next"
        if self.part.lasts == "fight" and self.scope.when in ("defending", "boarding"):
            return "fight.now"
        return self.part.lasts + (".late" if self.scope.when in _LATE else "")

    def _bonus_says_how_long(self, voice: Voice) -> bool:
        """As it does in a locale from 1.0."""
        alone = self.scope.when and self.part.modifiers == ["bonus"] and not self.part.per
        return bool(alone) and self.words.has(f"does.bonus.{self._duration()}", voice)

    # One outcome or modifier

    def _clauses(
        self, effect: Effect, amounts: Mapping[str, int], voice: Voice, narrowed: bool = False
    ) -> Iterator[Phrase]:
        """A key with a wording of its own is a clause. The others are listed in one."""
        words, stem = self.words, f"does.{effect.name}"
        listed: dict[str, dict[str, int]] = {}
        for key, count in amounts.items():
            size = ".all" if count == ALL else ".less" if count < 0 else ""
            own = [f"{stem}.{key}{size}", f"{stem}.{key}"] if key and key in effect.keys else []
            shared = f"{stem}{size}"
            found = next(filter(words.has, own), None)
            is_plain = key not in (*effect.only_all, ASIDE) and not (
                narrowed and key in ("hand", "hold")
            )
            if words.has(f"{stem}.chosen") and not (is_plain and words.has(stem)):
                yield self._chosen_clause(effect, key, count, voice, narrowed)
            elif found:
                yield self._clause(effect, found, {key: count}, voice, narrowed)
            elif key == PLAIN or effect.name == "recover" or (count == ALL and words.has(shared)):
                yield self._clause(effect, words.first(shared, stem), {key: count}, voice, narrowed)
            else:
                listed.setdefault(words.first(shared, stem), {})[key] = count
        for key, each in listed.items():
            yield self._clause(effect, key, each, voice, narrowed, listed=True)

    def _cards(self, place: str, count: int, narrowed: bool) -> Phrase:
        """`2 cards`, `1 crew member that costs 2 or less`."""
        words, which = self.words, self.part.which if narrowed else None
        kind = TYPE_IN.get(place) or (self.part.only if narrowed else None) or "card"
        cards = words.say(f"cards.{kind}.all" if count == ALL else f"cards.{kind}", count)
        if which is None:
            return cards
        # In brackets, or "from a rival" would seem to go with what the card gives or costs.
        if (kind, count) == ("card", ALL):
            cards = words.say("cards.card.all.narrowed")
        return words.say("narrowed.aside", cards=cards, tests=self._tests(which, count))

    def _tests(self, which: CardFilter, count: int) -> Phrase:
        words, least, most, tests = self.words, which.min_cost, which.max_cost, []
        if which.gives:
            term = words.term(which.gives, 1, goods=True)
            tests.append(words.say("which.gives", count, term=term))
        if most is not None:
            key = "free" if not most else "cost" if least == most else "max_cost"
            key = "between" if least and least != most else key
            tests.append(
                words.say(f"which.{key}", count, least=(Strong(least),), most=(Strong(most),))
            )
        elif least:
            tests.append(words.say("which.min_cost", count, most=(Strong(least),)))
        return words.join(tests)

    def _chosen_clause(
        self, effect: Effect, key: str, count: int, voice: Voice, narrowed: bool
    ) -> Phrase:
        """For an outcome with one wording, in which `{chosen}` says the cards and their place."""
        words, stem = self.words, f"does.{effect.name}.chosen"
        rival = self._rival(effect) if key in effect.aimed else ""
        named = words.say(f"from.{rival}", voice=voice) if rival not in ("", "you") else ()
        source, you = (
            f"source.{'ship' if key in TYPE_IN else key}",
            ".you" if rival == "you" else "",
        )
        if rival and "{rival}" not in words.entry(stem):  # the cards are the rival's
            source = ("source.rival" if key in TYPE_IN else "source.rival_ship") + you
        else:
            stem += you
        chosen = words.say(
            source, voice=voice, cards=self._cards(key, count, narrowed), rival=named
        )
        return self._placed(
            effect, key, words.say(stem, voice=voice, chosen=chosen, rival=named), voice
        )

    def _placed(self, effect: Effect, key: str, said: Phrase, voice: Voice) -> Phrase:
        words, part = self.words, self.part
        if part.into and key in effect.received:
            into = words.first(f"into.{part.into}.{effect.name}", f"into.{part.into}")
            said = words.say(into, voice=voice, outcome=said)
        if part.rest and effect.name == "recover":
            said = words.say(f"rest.{part.rest}", voice=voice, outcome=said)
        return said

    def _clause(
        self,
        effect: Effect,
        stem: str,
        amounts: Mapping[str, int],
        voice: Voice,
        narrowed: bool,
        *,
        listed: bool = False,
    ) -> Phrase:
        words, part = self.words, self.part
        key, count = next(iter(amounts.items()))
        count = abs(count)
        if part.among == ALL and key in ("hand", "hold") and effect.name in ("steal", "destroy"):
            stem = f"does.{effect.name}.{key}.seen"
        values = {
            "cards": self._cards("", count, narrowed),
            "most": (str(words.deck.rules.max_plunder),),
        }
        if listed:
            things = (self._thing(effect, *each, voice, narrowed) for each in amounts.items())
            values["amounts"] = words.join(things)
        else:
            values["amounts"] = words.amount(GOLD, count)
            values["term"] = words.term(key) if key in (*ATTRIBUTES, *TYPE_IN) else ()
        if effect.name == "recover":
            values["pile"] = words.say(f"pile.{key}" + (".among" if part.among else ""), part.among)
        variants = [self._duration()] if self._bonus_says_how_long(voice) else []
        if GOLD in effect.aimed or key in effect.aimed:
            rival = self._rival(effect)
            variants = [rival]
            values["rival"] = () if rival == "you" else words.say(f"from.{rival}", voice=voice)
        variants += ["against"] if part.against else []
        variants += ["play"] if part.lasts == "play" else []
        variants += ["narrowed"] if part.filtered == "modifiers" else []
        variants += ["alone"] if is_unconditional(part) and not self.scope.when else []
        variants += ["standing"] if not self.scope.when else []
        variants += ["yours"] if voice == YOU and part.who == "you" else []
        if self.scope.when == "boarding" or (part.when == "played" and voice == YOU):
            variants.append(str(self.scope.when))
        stem = words.first(*(f"{stem}.{each}" for each in variants), stem, voice=voice)
        said = words.say(stem, count, voice, **values)
        if effect.name in TOKENS_ONLY and amounts.keys() != {GOLD}:
            said = words.say("part.tokens_only", outcome=said)
        return self._placed(effect, key, said, voice)

    def _thing(self, effect: Effect, key: str, count: int, voice: Voice, narrowed: bool) -> Phrase:
        words, less = self.words, ".less" if count < 0 else ""
        if words.has(f"things.{effect.name}.{key}"):
            return words.say(f"things.{effect.name}.{key}{less}", abs(count), voice)
        if words.has(f"things.{effect.name}"):
            return words.say(f"things.{effect.name}{less}", abs(count), term=words.term(key))
        if key in TYPE_IN and not effect.standing:
            return self._cards(key, count, narrowed)
        return words.amount(key, abs(count), goods=effect.takes_resources)

    def _rival(self, effect: Effect) -> str:
        whom, opponent = self.part.whom, self.inside.opponent
        if opponent == "owner" and whom in (None, "opponent"):
            return "you"
        if whom or opponent != "none":
            return whom or ("maybe" if opponent == "maybe" else "opponent")
        if effect.name == "take":
            return "most" if len(self.part.take) == 1 else "most.each"
        return "rival"

"""Triggers, choices and outcomes, as docs/passives.md gives them.

It is one file because it is one recursion: an outcome sets off effects, which have outcomes.
"""

from collections.abc import Callable
from typing import Final, final

from musket_print.deck.passives import (
    ALL,
    CHOSEN_WHO,
    DIE,
    DIE_FACES,
    MOMENTS,
    OWN_TRIGGERS,
    PAID_CARDS,
    SHIP_PLACES,
    THAT,
    THIS,
)
from musket_print.deck.rules import GOLD, Rule
from musket_print.engine import events as e
from musket_print.engine.actions import PASS, Action
from musket_print.referee.cards import CardFacts, Clause, is_modifier
from musket_print.referee.measures import (
    EVERYTHING,
    applies,
    conditions_hold,
    has_room_for,
    has_room_in_hold,
    level,
    players_meant,
    rivals_named,
    room_for_tokens,
    scaled,
    times,
)
from musket_print.referee.state import Account, CardInPlay, Promise, RefereeState, Whereabouts
from musket_print.referee.winning import expect_win_at_once, expect_win_by_lower_goal

PASSIVE: Final = Rule.PASSIVE
_HIDDEN: Final = ("hand", "hold")


# Which effects are set off


@final
class Occasion:
    """Something that one player does, and the card that it is about."""

    def __init__(self, when: str, doer: Account, that: Whereabouts | None) -> None:
        self.when = when
        self.doer = doer
        self.that = that

    def sets_off(self, effect: Clause, owner: Account) -> bool:
        return (
            effect.when == self.when
            and effect.written.by != ("rival" if owner is self.doer else "you")
            and effect.written.of in (None, self.that.card.type if self.that else None)
        )


@final
class Waiting:
    """An effect that has been set off. Without one, it is the owner's chance to use their hold."""

    def __init__(self, owner: Account, opponent: Account | None, occasion: Occasion) -> None:
        self.owner = owner
        self.opponent = opponent
        self.occasion = occasion
        self.effect: Clause | None = None
        self.copy: CardInPlay | None = None  # which must still be in play, and not used up
        self.promise: Promise | None = None  # in place of a copy


def set_off(
    state: RefereeState,
    when: str,
    doer: Account,
    opponent: Account | None = None,
    that: Whereabouts | None = None,
    arrival: CardInPlay | None = None,
) -> list[Waiting]:
    """The effects that are there as it happens: the doer's, then the others' from the left."""
    if when not in state.facts.triggers:
        return []
    state.keep_track(that)
    occasion = Occasion(when, doer, that)
    found = _effects_of(state, doer, opponent, occasion, arrival)
    for rival in state.rivals(doer):
        found += _effects_of(state, rival, doer, occasion, None)
    return found


def set_off_for_all(
    state: RefereeState, when: str, that: Whereabouts | None = None
) -> list[Waiting]:
    found: list[Waiting] = []
    if when in state.facts.triggers:
        state.keep_track(that)
        for player in state.order:
            found += _effects_of(state, player, None, Occasion(when, player, that), None)
    return found


def set_off_own(
    when: str, owner: Account, card: CardFacts, that: Whereabouts | None = None
) -> list[Waiting]:
    """For what happens to the card itself, and for a ship."""
    found: list[Waiting] = []
    for effect in card.triggered:
        if effect.when == when:
            waiting = Waiting(owner, None, Occasion(when, owner, that))
            waiting.effect, waiting.copy = effect, owner.ship if card.type == "ship" else None
            found.append(waiting)
    return found


def set_off_by_playing(state: RefereeState, player: Account, copy: CardInPlay) -> list[Waiting]:
    own = set_off_own("played", player, copy.card)
    played = Whereabouts(copy.card, player, copy.card.place)
    return own + set_off(state, "card_played", player, None, played, copy)


def _effects_of(
    state: RefereeState,
    owner: Account,
    opponent: Account | None,
    occasion: Occasion,
    arrival: CardInPlay | None,
) -> list[Waiting]:
    found: list[Waiting] = []
    for copy in owner.in_play():
        for effect in copy.card.triggered:
            answers = copy is not arrival and occasion.sets_off(effect, owner)
            answers = answers and copy.card.id not in owner.disabled
            if answers and not effect.written.in_hold and not copy.has_used_up(effect):
                waiting = Waiting(owner, opponent, occasion)
                waiting.effect, waiting.copy = effect, copy
                found.append(waiting)
    for promise in owner.promises.copy():
        if occasion.sets_off(promise.effect, owner) and not promise.is_used:
            found.append(_promised(owner, promise, opponent, occasion))
            if promise.ends == "moment":
                owner.promises.remove(promise)
    if owner.hold and (occasion.when, owner is occasion.doer) in state.facts.hold_triggers:
        found.append(Waiting(owner, opponent, occasion))
    return found


def _promised(
    owner: Account, promise: Promise, opponent: Account | None, occasion: Occasion
) -> Waiting:
    """The trigger's own opponent and card come before those that were remembered."""
    occasion = Occasion(occasion.when, occasion.doer, occasion.that or promise.that)
    waiting = Waiting(owner, opponent or promise.opponent, occasion)
    waiting.effect, waiting.promise = promise.effect, promise
    return waiting


# One effect


@final
class Topic:
    """What "that card" means. All the parts of one effect share it."""

    def __init__(self, that: Whereabouts | None) -> None:
        self.that = that


@final
class Viewpoint:
    """What the words "you", "opponent" and "the die" mean in one part of an effect."""

    def __init__(self, owner: Account, opponent: Account | None, topic: Topic) -> None:
        self.owner = owner
        self.you = owner
        self.opponent = opponent
        self.topic = topic
        self.die = 0  # until it is rolled

    def of(self, you: Account, opponent: Account | None) -> "Viewpoint":
        other = Viewpoint(self.owner, opponent, self.topic)
        other.you, other.die = you, self.die
        return other


def _viewpoint(waiting: Waiting) -> Viewpoint:
    return Viewpoint(waiting.owner, waiting.opponent, Topic(waiting.occasion.that))


def follow_step(state: RefereeState, effects: list[Waiting]) -> None:
    """Ends one step of the game, with the effects that it set off."""
    follow(state, effects)
    expect_win_by_lower_goal(state)


def follow(state: RefereeState, effects: list[Waiting]) -> None:
    for waiting in effects:
        viewpoint, effect = _viewpoint(waiting), waiting.effect
        if effect is None:
            _chance_for_hold(state, waiting)
        elif not _still_fires(state, effect, waiting):
            continue
        elif _goes_ahead(state, effect, viewpoint):
            use_effect(state, waiting)
        elif effect.otherwise:
            _expect_firing(state, effect, waiting.owner)
            _inner_part(state, effect.otherwise, viewpoint)
            expect_win_at_once(state)


def _still_fires(state: RefereeState, effect: Clause, waiting: Waiting) -> bool:
    copy, owner, promise = waiting.copy, waiting.owner, waiting.promise
    if promise and promise.ends != "moment":
        return promise in owner.promises and not promise.is_used
    if copy is owner.ship and applies(state, owner, "cannot.use_ship"):
        return False
    if copy is owner.ship and owner.hold and not applies(state, owner, "can.ignore_hold"):
        return False
    return copy is None or not (
        copy.has_left or copy.has_used_up(effect) or effect.card in owner.disabled
    )


def usable_effects(state: RefereeState, player: Account) -> list[Waiting]:
    """Those that the player may use on their turn, now."""
    if "your_turn" not in state.facts.triggers:
        return []
    return [
        waiting
        for waiting in _effects_of(state, player, None, Occasion("your_turn", player, None), None)
        if waiting.effect and _is_possible(state, waiting.effect, _viewpoint(waiting))
    ]


def action_to_use(effect: Clause) -> Action:
    return Action("use", (effect.card,), gold=effect.number)


def _chance_for_hold(state: RefereeState, chance: Waiting) -> None:
    """The player is asked even if they can only pass, and may use one card."""
    you = chance.owner
    if not you.hold:
        return
    effects = [
        effect
        for card in you.hold
        for effect in state.card[card].triggered
        if effect.written.in_hold
        and chance.occasion.sets_off(effect, you)
        and _is_possible(state, effect, _viewpoint(chance))
    ]
    options = [action_to_use(effect) for effect in effects]
    action = state.choice_among(you, [*options, PASS], PASSIVE)
    if action != PASS:
        chance.effect = effects[options.index(action)]
        use_effect(state, chance)


def use_effect(state: RefereeState, waiting: Waiting) -> None:
    owner, effect, promise = waiting.owner, waiting.effect, waiting.promise
    assert effect is not None
    _expect_firing(state, effect, owner)
    if promise:
        promise.uses += 1 if effect.once else 0
        if promise.is_used and effect.once != "turn" and promise in owner.promises:
            owner.promises.remove(promise)
    elif effect.written.in_hold:
        _move(state, effect.card, owner, "hold", None, "discards")
    elif effect.once and effect.when not in OWN_TRIGGERS:
        unused = [
            copy for copy in owner.copies(state.card[effect.card]) if not copy.has_used_up(effect)
        ]
        if unused:
            unused[0].used.append(effect)
    _perform(state, effect, _viewpoint(waiting))
    expect_win_at_once(state)


def _expect_firing(state: RefereeState, effect: Clause, owner: Account) -> None:
    rule = Rule.SHIP_PASSIVE if effect.card == owner.ship.card.id else PASSIVE
    state.expect(e.Fired(owner.seat, effect.card), rule)


def _inner_part(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> None:
    if _goes_ahead(state, part, viewpoint):
        _perform(state, part, viewpoint)
    elif part.otherwise:
        _inner_part(state, part.otherwise, viewpoint)


def _goes_ahead(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> bool:
    if not _is_possible(state, part, viewpoint):
        you = viewpoint.you
        # The player is asked even without a card of that kind, which is a secret.
        if (
            part.filtered == "pay"
            and any(key in part.written.pay and you.cards_in(key) for key in _HIDDEN)
            and conditions_hold(state, part, you, viewpoint.opponent, viewpoint.topic.that)
        ):
            state.choice_among(you, [PASS], PASSIVE)
        return False
    if part.written.may or part.written.pay:
        return state.choice_among(viewpoint.you, [action_to_use(part), PASS], PASSIVE) != PASS
    return True


def _is_possible(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> bool:
    you, that = viewpoint.you, viewpoint.topic.that
    holds = conditions_hold(state, part, you, viewpoint.opponent, that)
    return holds and _can_afford(state, part, you)


def _is_paid_in_cards(state: RefereeState, key: str) -> bool:
    return key in PAID_CARDS and key not in state.facts.resources


def _can_afford(state: RefereeState, part: Clause, you: Account) -> bool:
    if not part.written.pay:
        return True
    units, units_due = _named_units(you), 0
    for key, amount in part.written.pay.items():
        if key == GOLD:
            held = you.gold
        elif _is_paid_in_cards(state, key):
            held = len(_narrowed(state, part, "pay", you.cards_in(PAID_CARDS[key])))
        else:
            held = len(units) if key == state.facts.wild else units.count(key)
            units_due += amount
        if held < amount:
            return False
    return units_due <= len(units)


def _perform(state: RefereeState, part: Clause, outer: Viewpoint) -> None:
    """From paying on."""
    written, you = part.written, outer.you
    if written.pay:
        _pay(state, part, outer)
    viewpoint = outer.of(you, outer.opponent)
    if part.rolls and not viewpoint.die:
        viewpoint.die = _roll(state, you)
    die = viewpoint.die
    if part.rolls and not written.at_least.get(DIE, 1) <= die <= written.at_most.get(DIE, die):
        if part.otherwise:
            _inner_part(state, part.otherwise, viewpoint)
    elif part.rival:
        rivals = rivals_named(state, part, you, outer.opponent)
        for rival in _one_of(state, you, rivals) if part.rival in CHOSEN_WHO else rivals:
            _act(state, part, viewpoint.of(you, rival))
    else:
        _act(state, part, viewpoint)


def _act(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> None:
    """From `per` on."""
    written, you, opponent = part.written, viewpoint.you, viewpoint.opponent
    count = times(state, part, you, opponent, viewpoint.die, viewpoint.topic.that)
    players = players_meant(state, written.who, you, opponent)
    for player in _one_of(state, you, players) if written.who in CHOSEN_WHO else players:
        theirs = viewpoint if player is you else viewpoint.of(player, you)
        for name, key, amount in part.entries:
            if count and amount:
                _outcome(state, Deed(part, theirs, name, key, scaled(amount, count)))
        if part.either:
            _either(state, part, theirs)
        for step in part.following:
            _inner_part(state, step, theirs)
        if part.later:
            _promise(state, part.later, theirs)


def _promise(state: RefereeState, later: Clause, viewpoint: Viewpoint) -> None:
    state.expect(e.CardAffected(viewpoint.you.seat, "postponed", later.card, None), PASSIVE)
    is_moment = later.when in MOMENTS and later.written.by == "you" and later.once != "game"
    promise = Promise(later, "moment" if is_moment else "use" if later.once == "game" else "round")
    promise.opponent, promise.that = viewpoint.opponent, viewpoint.topic.that
    viewpoint.you.promises.append(promise)


def _pay(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> None:
    """`any` comes last, so that it cannot use up what the price names."""
    price, wild = part.written.pay, state.facts.wild
    for key in [*[key for key in price if key != wild], *[key for key in price if key == wild]]:
        if _is_paid_in_cards(state, key):
            _discard(state, Deed(part, viewpoint, "pay", PAID_CARDS[key], price[key]))
        else:
            _give_up(state, viewpoint.you, key, price[key], is_price=True)


def _roll(state: RefereeState, you: Account) -> int:
    rolled = state.read(e.Rolled, PASSIVE)
    if rolled.seat != you.seat or not 1 <= rolled.face <= DIE_FACES:
        raise state.foul(PASSIVE, f"seat {you.seat} rolls from 1 to {DIE_FACES}")
    return rolled.face


def _either(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> None:
    possible = [n for n, side in enumerate(part.either) if _is_possible(state, side, viewpoint)]
    if len(possible) > 1:
        options = [Action("option", (part.card,), gold=number) for number in possible]
        possible = [state.choice_among(viewpoint.you, options, PASSIVE).number]
    if possible:
        _perform(state, part.either[possible[0]], viewpoint)


# Choices. With one option, nobody is asked.


def _one_of(state: RefereeState, you: Account, rivals: list[Account]) -> list[Account]:
    if len(rivals) < 2:
        return rivals
    ship = _pick_card(state, you, [rival.ship.card.id for rival in rivals])
    return [rival for rival in rivals if rival.ship.card.id == ship]


def card_choices(cards: list[str]) -> list[Action]:
    return [Action("choose", (card,)) for card in sorted(set(cards))]


def resource_choices(units: list[str]) -> list[Action]:
    return [Action("choose", resources=(unit,)) for unit in sorted(set(units))]


def _pick_card(state: RefereeState, you: Account, cards: list[str]) -> str:
    if len(set(cards)) == 1:
        return cards[0]
    return state.choice_among(you, card_choices(cards), PASSIVE).cards[0]


def _pick_resource(state: RefereeState, you: Account, units: list[str]) -> str:
    if len(set(units)) == 1:
        return units[0]
    return state.choice_among(you, resource_choices(units), PASSIVE).resources[0]


# Outcomes


@final
class Deed:
    """One key of one outcome, as one player does it."""

    def __init__(
        self, part: Clause, viewpoint: Viewpoint, name: str, key: str, amount: int
    ) -> None:
        self.part = part
        self.owner = viewpoint.owner
        self.you = viewpoint.you
        self.opponent = viewpoint.opponent
        self.topic = viewpoint.topic
        self.name = name
        self.key = key
        self.amount = EVERYTHING if amount == ALL and not is_modifier(name) else amount
        self.into: str = part.written.into or ""


def _outcome(state: RefereeState, deed: Deed) -> None:
    if not is_modifier(deed.name):
        OUTCOME_CHECKS[deed.name](state, deed)
    elif deed.part.written.lasts == "in_play" and not deed.you.copies(state.card[deed.part.card]):
        return
    elif deed.name != "trait":  # a copy leaves those out
        rival = deed.opponent if deed.part.written.against else None
        _modify(state, deed, f"{deed.name}.{deed.key}", deed.amount, deed.part.written.lasts, rival)


def _modify(
    state: RefereeState, deed: Deed, modifier: str, amount: int, lasts: str, rival: Account | None
) -> None:
    you, (name, _dot, key) = deed.you, modifier.partition(".")
    if name == "bonus" and lasts == "round" and not rival:
        state.expect(e.Boosted(you.seat, key, amount), PASSIVE)
    else:
        state.expect(e.Modified(you.seat, name, key, amount, lasts, _seat(rival)), PASSIVE)
    modifier += f" against {rival.seat}" if rival else ""
    you.modify(modifier, amount)
    if lasts != "game":
        you.passing.append(
            (modifier, amount, f"{lasts} {deed.part.card}" if lasts == "in_play" else lasts)
        )


def _swap_levels(state: RefereeState, deed: Deed) -> None:
    first, _gap, second = deed.key.partition("_")
    if rise := level(state, deed.you, second) - level(state, deed.you, first):
        _modify(state, deed, f"bonus.{first}", rise, "round", None)
        _modify(state, deed, f"bonus.{second}", -rise, "round", None)


def _redirect(state: RefereeState, deed: Deed) -> None:
    others = [player for player in state.players if player not in state.fighters]
    for player in _one_of(state, deed.you, others):
        state.expect(e.Redirected(deed.you.seat, player.seat), PASSIVE)
        state.fighters[1] = player


def _targets(state: RefereeState, deed: Deed, eligible: list[Account]) -> list[Account]:
    """The rivals that an outcome is done to, of those to whom it could be."""
    whom = deed.part.written.whom or ("opponent" if deed.opponent else "rival")
    meant = [
        each for each in players_meant(state, whom, deed.you, deed.opponent) if each in eligible
    ]
    return _one_of(state, deed.you, meant) if whom in CHOSEN_WHO else meant


def _open_to_robbery(state: RefereeState, you: Account) -> list[Account]:
    return [rival for rival in state.rivals(you) if not applies(state, rival, "cannot.be_robbed")]


def _cancel(state: RefereeState, deed: Deed) -> None:
    state.fight_cancelled = True


def _take_lead(state: RefereeState, deed: Deed) -> None:
    state.expect(e.LeadTaken(deed.you.seat), PASSIVE)
    state.next_lead = deed.you


# Gold and tokens


def _named_units(player: Account) -> list[str]:
    return player.tokens + [unit for copy in player.resources for unit in copy.card.named_units]


def _stock(state: RefereeState, player: Account, good: str) -> int:
    """Gold or tokens; never what is on resource cards."""
    if good == GOLD:
        return player.gold
    return len(player.tokens) if good == state.facts.wild else player.tokens.count(good)


def _add(state: RefereeState, player: Account, good: str, amount: int) -> list[Waiting]:
    if good != GOLD:
        amount = min(amount, room_for_tokens(state, player))
    if not amount:
        return []
    state.expect(e.Gained(player.seat, good, amount), PASSIVE)
    if good != GOLD:
        player.tokens += [good] * amount
        return []
    player.gold += amount
    return set_off(state, "gaining", player)


def _remove(state: RefereeState, player: Account, good: str, amount: int) -> list[Waiting]:
    amount = min(amount, _stock(state, player, good))
    if not amount:
        return []
    state.expect(e.Lost(player.seat, good, amount), PASSIVE)
    if good != GOLD:
        kept = [good] * (player.tokens.count(good) - amount)
        player.tokens = [token for token in player.tokens if token != good] + kept
        return []
    player.gold -= amount
    return set_off(state, "losing", player)


def _transfer(
    state: RefereeState,
    chooser: Account,
    giver: Account,
    taker: Account | None,
    good: str,
    most: int,
) -> None:
    """To a player or to the bank. Both sides of it happen before anything that it sets off."""
    if good == state.facts.wild:
        for _unit in range(min(most, len(giver.tokens))):
            _transfer(state, chooser, giver, taker, _pick_resource(state, chooser, giver.tokens), 1)
        return
    amount = min(most, _stock(state, giver, good))
    effects = _remove(state, giver, good, amount)
    if taker:
        effects += _add(state, taker, good, amount)
    follow(state, effects)


def gain_chosen_tokens(state: RefereeState, player: Account, count: int) -> None:
    resources = state.facts.resources
    while count and resources and room_for_tokens(state, player):
        _add(state, player, _pick_resource(state, player, resources), 1)
        count -= 1


def pay_chosen_tokens(state: RefereeState, player: Account, count: int) -> None:
    if count:
        _transfer(state, player, player, None, state.facts.wild, count)


def turn_into_tokens(state: RefereeState, player: Account, card: CardFacts) -> int:
    """Gives the number of wild units, which the player has still to name."""
    state.expect(e.Converted(player.seat, card.id, tuple(card.named_units)), Rule.TOKENS)
    state.discard_from_play(player, card)
    player.tokens += card.named_units
    return card.wild_units


def _give_up(state: RefereeState, you: Account, good: str, amount: int, is_price: bool) -> None:
    """To the bank. Resource cards become tokens, earliest first, while the tokens are too few."""
    if good == state.facts.wild:
        while amount and _named_units(you):
            _give_up(state, you, _pick_resource(state, you, _named_units(you)), 1, is_price)
            amount -= 1
        return
    wild_units = 0
    for copy in you.resources.copy():
        if good in copy.card.named_units and you.tokens.count(good) < amount:
            wild_units += turn_into_tokens(state, you, copy.card)
    effects = _remove(state, you, good, amount)
    gain_chosen_tokens(state, you, wild_units)
    if not is_price:
        follow(state, effects)


def _gain(state: RefereeState, deed: Deed) -> None:
    if deed.key == state.facts.wild:
        gain_chosen_tokens(state, deed.you, deed.amount)
    else:
        follow(state, _add(state, deed.you, deed.key, deed.amount))


def _lose(state: RefereeState, deed: Deed) -> None:
    _give_up(state, deed.you, deed.key, deed.amount, is_price=False)


def _give(state: RefereeState, deed: Deed) -> None:
    for rival in _targets(state, deed, state.rivals(deed.you)):
        _transfer(state, deed.you, deed.you, rival, deed.key, deed.amount)


def _take(state: RefereeState, deed: Deed) -> None:
    you, good = deed.you, deed.key
    eligible = [rival for rival in _open_to_robbery(state, you) if _stock(state, rival, good)]
    if not deed.part.written.whom and not deed.opponent:
        rivals = state.rivals(you)
        stocks = [_stock(state, rival, good) for rival in rivals]
        eligible = [rival for rival in eligible if rival is rivals[stocks.index(max(stocks))]]
    for rival in _targets(state, deed, eligible):
        _transfer(state, you, rival, you, good, deed.amount)


def _rivals_lose(state: RefereeState, deed: Deed) -> None:
    for rival in state.rivals(deed.you):
        _transfer(state, rival, rival, None, deed.key, deed.amount)


# Cards


def _seat(player: Account | None) -> int | None:
    return player.seat if player else None


def _move(
    state: RefereeState,
    card: str,
    origin: Account | None,
    place: str,
    to: Account | None,
    onto: str,
) -> None:
    """A pile is nobody's."""
    state.expect(e.Moved(card, _seat(origin), place, _seat(to), onto), PASSIVE)
    take_away(state, Whereabouts(state.card[card], origin, place))
    if onto == "discards":
        state.discards.append(card)
    elif to is None:
        state.pile_named(onto).insert(0, card)
    elif onto not in SHIP_PLACES:
        to.cards_in(onto).append(card)
    else:
        state.enter_play(to, state.card[card])


def take_away(state: RefereeState, found: Whereabouts) -> None:
    """The copy that leaves a pile is that nearest to its top."""
    card, place = found.card.id, found.place
    if found.holder is None:
        pile = state.pile_named(place)
        del pile[pile.index(card) if place == "deck" else -1 - pile[::-1].index(card)]
    elif place not in SHIP_PLACES:
        found.holder.cards_in(place).remove(card)
    else:
        state.leave_play(found.holder, found.card)


def _cards_at(state: RefereeState, holder: Account | None, place: str) -> list[str]:
    return holder.cards_in(place) if holder else state.pile_named(place)


def _narrowed(state: RefereeState, part: Clause, name: str, cards: list[str]) -> list[str]:
    """Those that the part's `only` allows, if it is about this outcome."""
    if part.filtered != name:
        return cards
    return [card for card in cards if part.allows(state.card[card])]


def _speak_of(state: RefereeState, deed: Deed, now: Whereabouts, came_from: str) -> None:
    """A card that an outcome has just dealt with becomes "that card", and is shown."""
    part = deed.part
    if not part.minds_that or deed.key == THIS or (part.has_card and deed.key != THAT):
        return
    deed.topic.that = now
    state.keep_track(now)
    if deed.key != THAT and came_from not in SHIP_PLACES and now.place not in SHIP_PLACES:
        state.expect(e.CardAffected(deed.you.seat, "picked", now.card.id, None), PASSIVE)


def _send(
    state: RefereeState, deed: Deed, found: Whereabouts, to: Account | None, onto: str
) -> None:
    state.lose_track(found.place, found if deed.key == THAT else None)
    _move(state, found.card.id, found.holder, found.place, to, onto)
    _speak_of(state, deed, Whereabouts(found.card, to, onto), found.place)


def _named_card(state: RefereeState, deed: Deed) -> Whereabouts | None:
    """`this` or `that`, if it is still there."""
    card = state.card[deed.part.card]
    found = Whereabouts(card, deed.owner, card.place) if deed.key == THIS else deed.topic.that
    if found is None or found.is_lost:
        return None
    return found if found.card.id in _cards_at(state, found.holder, found.place) else None


Test = Callable[[RefereeState, Deed, Whereabouts], bool]


def _selectable(state: RefereeState, deed: Deed, holder: Account | None, test: Test) -> list[str]:
    cards = _narrowed(state, deed.part, deed.name, _cards_at(state, holder, deed.key))
    return [
        card for card in cards if test(state, deed, Whereabouts(state.card[card], holder, deed.key))
    ]


def _selected(
    state: RefereeState, deed: Deed, holder: Account | None, test: Test
) -> Whereabouts | None:
    """The next card for an outcome. Among hidden cards there is a choice, even of nothing."""
    if deed.key in (THIS, THAT):
        found = _named_card(state, deed)
        return found if found and test(state, deed, found) else None
    cards = _selectable(state, deed, holder, test)
    if deed.key in SHIP_PLACES:
        picked = [_pick_card(state, deed.you, cards)] if cards else []
    elif _cards_at(state, holder, deed.key):
        picked = list(state.choice_among(deed.you, card_choices(cards) or [PASS], PASSIVE).cards)
    else:
        return None
    return Whereabouts(state.card[picked[0]], holder, deed.key) if picked else None


def _for_each_card(
    state: RefereeState,
    deed: Deed,
    holder: Account | None,
    test: Test,
    act: Callable[[RefereeState, Deed, Whereabouts], None],
) -> None:
    for _card in range(1 if deed.key in (THIS, THAT) else deed.amount):
        found = _selected(state, deed, holder, test)
        if found is None:
            return
        act(state, deed, found)


def _for_rivals_cards(
    state: RefereeState,
    deed: Deed,
    test: Test,
    act: Callable[[RefereeState, Deed, Whereabouts], None],
) -> None:
    if deed.key in (THIS, THAT):
        _for_each_card(state, deed, None, test, act)
        return
    eligible = [rival for rival in state.rivals(deed.you) if _selectable(state, deed, rival, test)]
    for rival in _targets(state, deed, eligible):
        _for_each_card(state, deed, rival, test, act)


def _any_card(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    return True


def _can_move(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    holder = found.holder
    return holder is None or holder is deed.you or not applies(state, holder, "cannot.be_robbed")


def _throw_away(state: RefereeState, owner: Account, place: str, card: str) -> list[Waiting]:
    _move(state, card, owner, place, None, "discards")
    return set_off_own("discarded", owner, state.card[card])


def _receiving_place(state: RefereeState, player: Account, into: str) -> str | None:
    if player.has_turn_to_take and into != "hold":
        return "hand"
    return "hold" if has_room_in_hold(state, player) else None


def _that_fit(state: RefereeState, player: Account, cards: list[str]) -> list[str]:
    return [card for card in cards if has_room_for(state, player, state.card[card])]


def expect_reshuffle(state: RefereeState) -> None:
    """The discards, if there are any, go under what is left of the deck."""
    if state.discards:
        shuffled = state.read(e.Reshuffled, Rule.EMPTY_DECK).cards
        if sorted(shuffled) != sorted(state.discards):
            raise state.foul(Rule.EMPTY_DECK, "those are not the discards")
        state.pile += shuffled
        state.discards = []
        state.lose_track("discards")


def expect_draws(state: RefereeState, player: Account, count: int, into: str = "") -> None:
    for _card in range(count):
        place = _receiving_place(state, player, into)
        if place and not state.pile:
            expect_reshuffle(state)
        if not place or not state.pile:
            return
        _move(state, state.pile[0], None, "deck", player, place)


def _draw(state: RefereeState, deed: Deed) -> None:
    expect_draws(state, deed.you, deed.amount, deed.into)


def _discard_this(state: RefereeState, deed: Deed) -> None:
    card = state.card[deed.part.card]
    if card.type != "ship" and deed.owner.copies(card):
        _move(state, card.id, deed.owner, card.place, None, "discards")


def _give_this(state: RefereeState, deed: Deed) -> None:
    you, card = deed.you, state.card[deed.part.card]
    if you.copies(card):
        eligible = [rival for rival in state.rivals(you) if has_room_for(state, rival, card)]
        for rival in _targets(state, deed, eligible):
            state.expect(e.HandedOver(you.seat, card.id, rival.seat), PASSIVE)
            state.leave_play(you, card)
            state.enter_play(rival, card)


def _change_counters(state: RefereeState, deed: Deed) -> None:
    you, card = deed.you, state.card[deed.part.card]
    held = you.counters.get(card.id, 0)
    adds = deed.name == "add_counters"
    change = min(deed.amount, ALL - 1 - held) if adds else -min(deed.amount, held)
    if change and you.copies(card):
        state.expect(e.CountersChanged(you.seat, card.id, change, held + change), PASSIVE)
        you.counters[card.id] = held + change


def _reveal(state: RefereeState, deed: Deed) -> None:
    if len(state.pile) < deed.amount:
        expect_reshuffle(state)
    cards, state.pile = state.pile[: deed.amount], state.pile[deed.amount :]
    if cards:
        state.expect(e.TurnedOver(deed.you.seat, tuple(cards)), PASSIVE)
        if not deed.part.has_card:
            deed.topic.that = Whereabouts(state.card[cards[-1]], None, "discards")
            state.keep_track(deed.topic.that)
    state.discards += cards
    places = [state.card[card].place for card in cards]
    for place in ("resources", "upgrades", "catches", "crew"):
        deed.you.record[f"revealed_{place}"] = places.count(place)


def _discard(state: RefereeState, deed: Deed) -> None:
    you, place, count = deed.you, deed.key, deed.amount
    if place in (THAT, "aside") or deed.part.filtered == deed.name:
        _for_each_card(state, deed, you, _can_discard, _discard_found)
        return
    while count and you.cards_in(place):
        cards = you.cards_in(place)
        if place in _HIDDEN and len(cards) > 1:  # even if they are alike, which is a secret
            card = state.choice_among(you, card_choices(cards), PASSIVE).cards[0]
        else:
            card = _pick_card(state, you, cards)
        _discard_found(state, deed, Whereabouts(state.card[card], you, place))
        count -= 1


def _can_discard(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    return found.place != "discards" and _can_move(state, deed, found)


def _discard_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    _send(state, deed, found, None, "discards")
    if found.holder:
        follow(state, set_off_own("discarded", found.holder, found.card))


def trade_in_chosen(state: RefereeState, player: Account, upgrades: list[str]) -> None:
    _move(state, _pick_card(state, player, upgrades), player, "upgrades", None, "discards")


def _redraw(state: RefereeState, deed: Deed) -> None:
    you, discarded = deed.you, 0
    if deed.amount == EVERYTHING:
        discarded = len(you.hand)
        effects: list[Waiting] = []
        for card in sorted(you.hand):
            effects += _throw_away(state, you, "hand", card)
        follow(state, effects)
    else:
        while you.hand and discarded < deed.amount:
            action = state.choice_among(you, [*card_choices(you.hand), PASS], PASSIVE)
            if action == PASS:
                break
            follow(state, _throw_away(state, you, "hand", action.cards[0]))
            discarded += 1
    expect_draws(state, you, discarded)


def _exposed(state: RefereeState, deed: Deed, rival: Account) -> list[str]:
    """The rival's cards that this `steal` or `destroy` could touch."""
    cards = rival.cards_in(deed.key)
    if deed.key not in _HIDDEN:
        cards = _narrowed(state, deed.part, deed.name, cards)
    if deed.name == "destroy":
        return cards
    if deed.key in _HIDDEN:
        return cards if _receiving_place(state, deed.you, deed.into) else []
    return _that_fit(state, deed.you, cards)


def _steal_or_destroy(state: RefereeState, deed: Deed) -> None:
    you, place = deed.you, deed.key
    eligible = [rival for rival in _open_to_robbery(state, you) if _exposed(state, deed, rival)]
    for rival in _targets(state, deed, eligible):
        count = deed.amount
        while count and _exposed(state, deed, rival):
            cards = _exposed(state, deed, rival)
            if place in _HIDDEN and deed.part.written.among == ALL:
                state.expect(e.Looked(you.seat, rival.seat, place, tuple(sorted(cards))), PASSIVE)
                found = _selected(state, deed, rival, _any_card)
            elif place in _HIDDEN:
                found = Whereabouts(state.card[_drawn_by_lot(state, cards)], rival, place)
            else:
                found = Whereabouts(state.card[_pick_card(state, you, cards)], rival, place)
            if found is None:
                break
            if deed.name == "destroy":
                _discard_found(state, deed, found)
            else:
                onto = _receiving_place(state, you, deed.into) if place in _HIDDEN else None
                _send(state, deed, found, you, onto or place)
            count -= 1


def _drawn_by_lot(state: RefereeState, cards: list[str]) -> str:
    """Whichever of them the record is about to move."""
    event = state.upcoming()
    return event.card if isinstance(event, e.Moved) and event.card in cards else cards[0]


def _look(state: RefereeState, deed: Deed) -> None:
    you, place = deed.you, deed.key
    if place in _HIDDEN:
        eligible = [rival for rival in state.rivals(you) if rival.cards_in(place)]
        for rival in _targets(state, deed, eligible):
            cards = sorted(rival.cards_in(place))
            state.expect(e.Looked(you.seat, rival.seat, place, tuple(cards)), PASSIVE)
    elif state.pile_named(place):
        cards = state.pile[: deed.amount] if place == "deck" else sorted(state.pile_named(place))
        state.expect(e.Looked(you.seat, None, place, tuple(cards)), PASSIVE)


def _swap(state: RefereeState, deed: Deed) -> None:
    you, eligible = deed.you, _open_to_robbery(state, deed.you)
    if deed.key == "hand":
        eligible = [rival for rival in eligible if you.has_turn_to_take and rival.has_turn_to_take]
    for rival in _targets(state, deed, eligible):
        state.expect(e.Swapped(you.seat, rival.seat, deed.key), PASSIVE)
        if deed.key == "hand":
            you.hand, rival.hand = rival.hand, you.hand
        else:
            you.hold, rival.hold = rival.hold, you.hold


def _recover(state: RefereeState, deed: Deed) -> None:
    you, place, written = deed.you, deed.key, deed.part.written
    for taken in range(deed.amount):
        pile = state.pile_named(place)
        top_first = pile if place == "deck" else pile[::-1]
        within_reach = top_first[: written.among - taken] if written.among else top_first
        is_played = deed.into in ("ship", "ship_paying")
        onto = deed.into if is_played else _receiving_place(state, you, deed.into)
        if not within_reach or not (onto or written.rest):
            return
        state.expect(e.Looked(you.seat, None, place, tuple(sorted(within_reach))), PASSIVE)
        cards = _narrowed(state, deed.part, "recover", within_reach) if onto else []
        if onto == "ship":
            cards = _that_fit(state, you, cards)
        # The player is asked even with nothing to pick, which is a secret.
        if onto == "ship_paying":
            action = _chosen_play(state, you, cards)
        else:
            action = state.choice_among(you, card_choices(cards) or [PASS], PASSIVE)
        if written.rest and (action == PASS or taken + 1 == deed.amount):
            _put_away(state, deed, len(within_reach), list(action.cards))
        if action == PASS or not onto:
            return
        found = Whereabouts(state.card[action.cards[0]], None, place)
        if is_played:
            _bring_into_play(state, deed, found, action)
        else:
            _send(state, deed, found, you, onto)


def _put_away(state: RefereeState, deed: Deed, count: int, kept: list[str]) -> None:
    """Of so many at the top of the deck, all but the one that is about to be taken."""
    rest, state.pile = state.pile[:count], kept + state.pile[count:]
    for card in kept:
        rest.remove(card)
    if rest:
        where = deed.part.written.rest or ""
        state.expect(e.PutAway(deed.you.seat, tuple(rest), where), PASSIVE)
        (state.discards if where == "discards" else state.pile).extend(rest)


def _can_play(state: RefereeState, you: Account, cards: list[str]) -> bool:
    from musket_print.referee.playing import why_not  # playing sets off effects

    ways = [(state.card[card], trade_in) for card in cards for trade_in in (False, True)]
    return not all(why_not(state, you, card, trade_in, False) for card, trade_in in ways)


def _chosen_play(state: RefereeState, you: Account, cards: list[str]) -> Action:
    """One must be played, if one can be."""
    if not _can_play(state, you, cards):
        return state.choice_among(you, [PASS], PASSIVE)
    action = state.choice(you, PASSIVE)
    if action.kind != "play" or len(action.cards) != 1 or action.cards[0] not in cards:
        raise state.foul(PASSIVE, f"the player must play one of {sorted(set(cards))}")
    return action


def _bring_into_play(state: RefereeState, deed: Deed, found: Whereabouts, action: Action) -> None:
    """Free, unless the action is a `play`."""
    from musket_print.referee.playing import check_play

    you, card = deed.you, found.card
    state.lose_track(found.place, found if deed.key == THAT else None)
    if action.kind == "play":
        effects = check_play(state, you, card, action, "effect", found)
    else:
        _move(state, card.id, found.holder, found.place, you, card.place)
        you.note_play(card)
        effects = set_off_by_playing(state, you, you.row_for(card)[-1])
        you.end_modifiers("play")
    _speak_of(state, deed, Whereabouts(card, you, card.place), found.place)
    follow(state, effects)


def _is_playable(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    if found.place in SHIP_PLACES or not _can_move(state, deed, found):
        return False
    if deed.into:
        return has_room_for(state, deed.you, found.card)
    return _can_play(state, deed.you, [found.card.id])


def _play(state: RefereeState, deed: Deed) -> None:
    you = deed.you
    for _card in range(1 if deed.key == THAT else deed.amount):
        action, found = PASS, None
        if deed.into or deed.key == THAT:
            found = _selected(state, deed, you, _is_playable)
            action = _chosen_play(state, you, [found.card.id]) if found and not deed.into else PASS
        elif you.cards_in(deed.key):
            action = _chosen_play(state, you, _selectable(state, deed, you, _is_playable))
            found = (
                Whereabouts(state.card[action.cards[0]], you, deed.key) if action.cards else None
            )
        if found is None:
            you.end_modifiers("play")
            return
        _bring_into_play(state, deed, found, action)


def _point_out(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    state.expect(
        e.CardAffected(deed.you.seat, "picked", found.card.id, _seat(found.holder)), PASSIVE
    )
    state.lose_track(found.place)
    state.keep_track(found)
    deed.topic.that = found


def _pick(state: RefereeState, deed: Deed) -> None:
    is_pile = deed.key in ("discards", "sales")
    if is_pile and (pile := state.pile_named(deed.key)):
        state.expect(e.Looked(deed.you.seat, None, deed.key, tuple(sorted(pile))), PASSIVE)
    _for_each_card(state, deed, None if is_pile else deed.you, _any_card, _point_out)


def _mark(state: RefereeState, deed: Deed) -> None:
    _for_rivals_cards(state, deed, _any_card, _point_out)


def _place_with(state: RefereeState, player: Account, found: Whereabouts, into: str) -> str | None:
    """Where a card that this player is given would go."""
    if found.place in SHIP_PLACES and found.holder is not player and into != "hold":
        return found.place if has_room_for(state, player, found.card) else None
    onto = _receiving_place(state, player, into)
    return None if found.holder is player and found.place == onto else onto


def _can_claim(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    return _can_move(state, deed, found) and bool(_place_with(state, deed.you, found, deed.into))


def _claim_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    _send(state, deed, found, deed.you, _place_with(state, deed.you, found, deed.into) or "")


def _claim(state: RefereeState, deed: Deed) -> None:
    _for_each_card(state, deed, deed.you, _can_claim, _claim_found)


def _can_hand_over(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    rival = deed.opponent
    if rival is None or found.holder is rival or not _can_move(state, deed, found):
        return False
    return bool(_place_with(state, rival, found, ""))


def _hand_found_over(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    rival = deed.opponent
    assert rival is not None
    _send(state, deed, found, rival, _place_with(state, rival, found, "") or "")


def _hand_over(state: RefereeState, deed: Deed) -> None:
    you, opponent, eligible = deed.you, deed.opponent, []
    for rival in state.rivals(you):
        deed.opponent = rival
        if deed.key == THAT:
            can_receive = bool(_selected(state, deed, you, _can_hand_over))
        elif deed.key in _HIDDEN:
            can_receive = bool(you.cards_in(deed.key) and _receiving_place(state, rival, ""))
        else:
            can_receive = bool(_selectable(state, deed, you, _can_hand_over))
        eligible += [rival] if can_receive else []
    deed.opponent = opponent
    for rival in _targets(state, deed, eligible):
        deed.opponent = rival
        _for_each_card(state, deed, you, _can_hand_over, _hand_found_over)


def _can_set_aside(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    return found.place != "aside" and _can_move(state, deed, found)


def _set_found_aside(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    _send(state, deed, found, deed.you, "aside")


def _set_aside(state: RefereeState, deed: Deed) -> None:
    _for_each_card(state, deed, deed.you, _can_set_aside, _set_found_aside)


def _put_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    _send(state, deed, found, None, "deck" if deed.name == "put_back" else "sales")
    state.lots_in_order += deed.name == "put_up"


def _put_on_pile(state: RefereeState, deed: Deed) -> None:
    _for_each_card(state, deed, deed.you, _can_move, _put_found)


def _arrange(state: RefereeState, deed: Deed) -> None:
    pile = state.pile_named(deed.key)
    cards = pile[: deed.amount] if deed.key == "deck" else sorted(pile)
    if cards:
        state.expect(e.Looked(deed.you.seat, None, deed.key, tuple(cards)), PASSIVE)
    ordered: list[str] = []
    while len(cards) > 1:
        ordered.append(state.choice_among(deed.you, card_choices(cards), PASSIVE).cards[0])
        cards.remove(ordered[-1])
    pile[: len(ordered + cards)] = ordered + cards
    if deed.key == "sales":
        state.lots_in_order = len(pile)


def _affect(state: RefereeState, deed: Deed, how: str, found: Whereabouts) -> None:
    state.expect(e.CardAffected(deed.you.seat, how, found.card.id, _seat(found.holder)), PASSIVE)
    _speak_of(state, deed, found, found.place)


def _can_keep(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    holder, card = found.holder, found.card
    if holder is None or found.place not in ("catches", "resources"):
        return False
    return len(holder.copies(card)) > holder.kept.count(card.id)


def _keep_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    assert found.holder is not None
    _affect(state, deed, "kept", found)
    found.holder.kept.append(found.card.id)


def _keep(state: RefereeState, deed: Deed) -> None:
    _for_each_card(state, deed, deed.you, _can_keep, _keep_found)


def cash(state: RefereeState, player: Account, card: CardFacts) -> list[Waiting]:
    state.expect(e.Cashed(player.seat, card.id, card.gold), Rule.CASH_CATCH)
    state.discard_from_play(player, card)
    player.gold += card.gold
    player.note("catches_cashed")
    cashed = Whereabouts(card, None, "discards")
    return set_off_own("cashed", player, card) + set_off(
        state, "catch_cashed", player, None, cashed
    )


def _can_cash(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    return found.place == "catches" and found.holder is deed.you


def _cash_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    effects = cash(state, deed.you, found.card)
    _speak_of(state, deed, Whereabouts(found.card, None, "discards"), found.place)
    follow(state, effects)


def _cash(state: RefereeState, deed: Deed) -> None:
    _for_each_card(state, deed, deed.you, _can_cash, _cash_found)


def _copy_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    you, card = deed.you, found.card
    state.expect(e.CardAffected(you.seat, "copied", card.id, _seat(found.holder)), PASSIVE)
    if card.type != "ship":
        _speak_of(state, deed, found, found.place)
    at_once: list[Waiting] = []
    for effect in card.triggered:
        if effect.copies or effect.written.in_hold:
            continue
        if effect.when == "played" or card.type == "ship":
            at_once.append(_promised(you, Promise(effect, "moment"), None, Occasion("", you, None)))
        elif effect.when not in OWN_TRIGGERS:
            you.promises.append(Promise(effect, "round"))
    for effect in [each for each in card.standing if not each.filtered]:
        _inner_part(state, effect, Viewpoint(you, None, Topic(None)))
    follow(state, at_once)


def _copy(state: RefereeState, deed: Deed) -> None:
    if deed.key != "ship":
        _for_rivals_cards(state, deed, _any_card, _copy_found)
        return
    for rival in _targets(state, deed, state.rivals(deed.you)):
        _copy_found(state, deed, Whereabouts(rival.ship.card, rival, "ship"))


def _can_disable(state: RefereeState, deed: Deed, found: Whereabouts) -> bool:
    holder = found.holder
    is_aboard = found.place in ("crew", "upgrades")
    return is_aboard and holder is not None and found.card.id not in holder.disabled


def _disable_found(state: RefereeState, deed: Deed, found: Whereabouts) -> None:
    holder = found.holder
    assert holder is not None
    _affect(state, deed, "disabled", found)
    for _copy_in_play in holder.copies(found.card):
        state.count_modifiers(holder, found.card, -1)
    holder.disabled.append(found.card.id)


def _disable(state: RefereeState, deed: Deed) -> None:
    _for_rivals_cards(state, deed, _can_disable, _disable_found)


OUTCOME_CHECKS: Final[dict[str, Callable[[RefereeState, Deed], None]]] = {
    "discard_this": _discard_this,
    "remove_counters": _change_counters,
    "add_counters": _change_counters,
    "cancel": _cancel,
    "lose": _lose,
    "give": _give,
    "discard": _discard,
    "gain": _gain,
    "take": _take,
    "rivals_lose": _rivals_lose,
    "look": _look,
    "steal": _steal_or_destroy,
    "destroy": _steal_or_destroy,
    "swap": _swap,
    "redraw": _redraw,
    "draw": _draw,
    "recover": _recover,
    "reveal": _reveal,
    "give_this": _give_this,
    "take_lead": _take_lead,
    "pick": _pick,
    "mark": _mark,
    "redirect": _redirect,
    "hand_over": _hand_over,
    "claim": _claim,
    "set_aside": _set_aside,
    "put_back": _put_on_pile,
    "put_up": _put_on_pile,
    "arrange": _arrange,
    "keep": _keep,
    "cash": _cash,
    "copy": _copy,
    "disable": _disable,
    "swap_levels": _swap_levels,
    "play": _play,
}

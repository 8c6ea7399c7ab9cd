"""Triggers, choices and outcomes, as docs/passives.md gives them.

It is one file because it is one recursion: an outcome sets off effects, which have outcomes.
"""

from collections.abc import Callable
from typing import Final, final

from musket_print.deck.passives import ALL, CHOSEN_WHO, DIE, DIE_FACES, PAID_CARDS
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
    players_meant,
    room_for_tokens,
    scaled,
    times,
)
from musket_print.referee.state import Account, CardInPlay, RefereeState
from musket_print.referee.winning import expect_win_at_once, expect_win_by_lower_goal

PASSIVE: Final = Rule.PASSIVE
_HIDDEN: Final = ("hand", "hold")


# Which effects are set off


@final
class Occasion:
    """Something that one player does. `card_type` is that of the card played or bought."""

    def __init__(self, when: str, doer: Account, card_type: str) -> None:
        self.when = when
        self.doer = doer
        self.card_type = card_type

    def sets_off(self, effect: Clause, owner: Account) -> bool:
        return (
            effect.when == self.when
            and effect.written.by != ("rival" if owner is self.doer else "you")
            and effect.written.of in (None, self.card_type)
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


def set_off(
    state: RefereeState,
    when: str,
    doer: Account,
    opponent: Account | None = None,
    card_type: str = "",
    arrival: CardInPlay | None = None,
) -> list[Waiting]:
    """The effects that are there as it happens: the doer's, then the others' from the left."""
    if when not in state.facts.triggers:
        return []
    occasion = Occasion(when, doer, card_type)
    found = _effects_of(state, doer, opponent, occasion, arrival)
    for rival in state.rivals(doer):
        found += _effects_of(state, rival, doer, occasion, None)
    return found


def set_off_for_all(state: RefereeState, when: str) -> list[Waiting]:
    found: list[Waiting] = []
    if when in state.facts.triggers:
        for player in state.order:
            found += _effects_of(state, player, None, Occasion(when, player, ""), None)
    return found


def set_off_own(when: str, owner: Account, card: CardFacts) -> list[Waiting]:
    """For what happens to the card itself, and for a ship."""
    found: list[Waiting] = []
    for effect in card.triggered:
        if effect.when == when:
            waiting = Waiting(owner, None, Occasion(when, owner, ""))
            waiting.effect, waiting.copy = effect, owner.ship if card.type == "ship" else None
            found.append(waiting)
    return found


def set_off_by_playing(state: RefereeState, player: Account, copy: CardInPlay) -> list[Waiting]:
    own = set_off_own("played", player, copy.card)
    return own + set_off(state, "card_played", player, None, copy.card.type, copy)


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
            if answers and not effect.written.in_hold and effect not in copy.used:
                waiting = Waiting(owner, opponent, occasion)
                waiting.effect, waiting.copy = effect, copy
                found.append(waiting)
    if owner.hold and (occasion.when, owner is occasion.doer) in state.facts.hold_triggers:
        found.append(Waiting(owner, opponent, occasion))
    return found


# One effect


@final
class Viewpoint:
    """What the words "you", "opponent" and "the die" mean in one part of an effect."""

    def __init__(self, owner: Account, you: Account, opponent: Account | None, die: int) -> None:
        self.owner = owner
        self.you = you
        self.opponent = opponent
        self.die = die  # 0 until it is rolled


def follow_step(state: RefereeState, effects: list[Waiting]) -> None:
    """Ends one step of the game, with the effects that it set off."""
    follow(state, effects)
    expect_win_by_lower_goal(state)


def follow(state: RefereeState, effects: list[Waiting]) -> None:
    for waiting in effects:
        viewpoint = Viewpoint(waiting.owner, waiting.owner, waiting.opponent, 0)
        effect = waiting.effect
        if effect is None:
            _chance_for_hold(state, waiting.occasion, viewpoint)
        elif not _still_fires(state, effect, waiting):
            continue
        elif _goes_ahead(state, effect, viewpoint):
            use_effect(state, effect, viewpoint)
        elif effect.otherwise:
            _expect_firing(state, effect, waiting.owner)
            _inner_part(state, effect.otherwise, viewpoint)
            expect_win_at_once(state)


def _still_fires(state: RefereeState, effect: Clause, waiting: Waiting) -> bool:
    copy, owner = waiting.copy, waiting.owner
    if copy is owner.ship and applies(state, owner, "cannot.use_ship"):
        return False
    if copy is owner.ship and owner.hold and not applies(state, owner, "can.ignore_hold"):
        return False
    return copy is None or not (copy.has_left or effect in copy.used)


def usable_effects(state: RefereeState, player: Account) -> list[Clause]:
    """Those that the player may use on their turn, now."""
    if "your_turn" not in state.facts.triggers:
        return []
    viewpoint = Viewpoint(player, player, None, 0)
    return [
        effect
        for copy in player.in_play()
        for effect in copy.card.triggered
        if effect.when == "your_turn"
        and effect not in copy.used
        and _is_possible(state, effect, viewpoint)
    ]


def action_to_use(effect: Clause) -> Action:
    return Action("use", (effect.card,), gold=effect.number)


def _chance_for_hold(state: RefereeState, occasion: Occasion, viewpoint: Viewpoint) -> None:
    """The player is asked even if they can only pass, and may use one card."""
    you = viewpoint.you
    if not you.hold:
        return
    effects = [
        effect
        for card in you.hold
        for effect in state.card[card].triggered
        if effect.written.in_hold
        and occasion.sets_off(effect, you)
        and _is_possible(state, effect, viewpoint)
    ]
    options = [action_to_use(effect) for effect in effects]
    action = state.choice_among(you, [*options, PASS], PASSIVE)
    if action != PASS:
        use_effect(state, effects[options.index(action)], viewpoint)


def use_effect(state: RefereeState, effect: Clause, viewpoint: Viewpoint) -> None:
    owner = viewpoint.owner
    _expect_firing(state, effect, owner)
    if effect.written.in_hold:
        _move(state, effect.card, owner, "hold", None, "discards")
    elif effect.once:
        unused = [copy for copy in owner.copies(state.card[effect.card]) if effect not in copy.used]
        if unused:
            unused[0].used.append(effect)
    _perform(state, effect, viewpoint)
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
        return False
    if part.written.may or part.written.pay:
        return state.choice_among(viewpoint.you, [action_to_use(part), PASS], PASSIVE) != PASS
    return True


def _is_possible(state: RefereeState, part: Clause, viewpoint: Viewpoint) -> bool:
    you = viewpoint.you
    return conditions_hold(state, part, you, viewpoint.opponent) and _can_afford(state, part, you)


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
            held = len(you.cards_in(key))
        else:
            held = len(units) if key == state.facts.wild else units.count(key)
            units_due += amount
        if held < amount:
            return False
    return units_due <= len(units)


def _perform(state: RefereeState, part: Clause, outer: Viewpoint) -> None:
    """From paying on."""
    written, you, die = part.written, outer.you, outer.die
    if written.pay:
        _pay(state, part, you)
    if part.rolls and not die:
        die = _roll(state, you)
    viewpoint = Viewpoint(outer.owner, you, outer.opponent, die)
    if part.rolls and not written.at_least.get(DIE, 1) <= die <= written.at_most.get(DIE, die):
        if part.otherwise:
            _inner_part(state, part.otherwise, viewpoint)
        return
    count = times(state, part, you, die)
    players = players_meant(state, written.who, you, outer.opponent)
    for player in _one_of(state, you, players) if written.who in CHOSEN_WHO else players:
        theirs = viewpoint if player is you else Viewpoint(outer.owner, player, you, die)
        for name, key, amount in part.entries:
            if count and amount:
                _outcome(state, Deed(part, theirs, name, key, scaled(amount, count)))
        if part.either:
            _either(state, part, theirs)
        if part.then:
            _inner_part(state, part.then, theirs)


def _pay(state: RefereeState, part: Clause, you: Account) -> None:
    """`any` comes last, so that it cannot use up what the price names."""
    price, wild = part.written.pay, state.facts.wild
    for key in [*[key for key in price if key != wild], *[key for key in price if key == wild]]:
        if _is_paid_in_cards(state, key):
            _discard_own(state, you, key, price[key])
        else:
            _give_up(state, you, key, price[key], is_price=True)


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
        self.name = name
        self.key = key
        self.amount = EVERYTHING if amount == ALL and not is_modifier(name) else amount
        self.into: str = part.written.into or ""


def _outcome(state: RefereeState, deed: Deed) -> None:
    if is_modifier(deed.name):
        _modify(state, deed)
    else:
        OUTCOME_CHECKS[deed.name](state, deed)


def _modify(state: RefereeState, deed: Deed) -> None:
    you, lasts, modifier = deed.you, deed.part.written.lasts, f"{deed.name}.{deed.key}"
    if deed.name == "bonus" and lasts == "round":
        state.expect(e.Boosted(you.seat, deed.key, deed.amount), PASSIVE)
    else:
        state.expect(e.Modified(you.seat, deed.name, deed.key, deed.amount, lasts), PASSIVE)
    you.modify(modifier, deed.amount)
    if lasts != "game":
        you.passing.append((modifier, deed.amount, lasts))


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
    """A pile is nobody's. The copy that leaves one is that nearest to its top."""
    state.expect(e.Moved(card, _seat(origin), place, _seat(to), onto), PASSIVE)
    if origin is None:
        _take_from_pile(state, place, card)
    elif place in _HIDDEN:
        origin.cards_in(place).remove(card)
    else:
        state.leave_play(origin, state.card[card])
    if to is None:
        state.pile_named(onto).append(card)
    elif onto in _HIDDEN:
        to.cards_in(onto).append(card)
    else:
        state.enter_play(to, state.card[card])


def _take_from_pile(state: RefereeState, place: str, card: str) -> None:
    pile = state.pile_named(place)
    del pile[pile.index(card) if place == "deck" else -1 - pile[::-1].index(card)]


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
    state.discards += cards
    places = [state.card[card].place for card in cards]
    for place in ("resources", "upgrades", "catches", "crew"):
        deed.you.record[f"revealed_{place}"] = places.count(place)


def _discard(state: RefereeState, deed: Deed) -> None:
    _discard_own(state, deed.you, deed.key, deed.amount)


def _discard_own(state: RefereeState, you: Account, place: str, count: int) -> None:
    while count and you.cards_in(place):
        cards = you.cards_in(place)
        if place in _HIDDEN and len(cards) > 1:  # even if they are alike, which is a secret
            card = state.choice_among(you, card_choices(cards), PASSIVE).cards[0]
        else:
            card = _pick_card(state, you, cards)
        follow(state, _throw_away(state, you, place, card))
        count -= 1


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
            card = (
                _drawn_by_lot(state, cards) if place in _HIDDEN else _pick_card(state, you, cards)
            )
            if deed.name == "destroy":
                follow(state, _throw_away(state, rival, place, card))
            else:
                onto = _receiving_place(state, you, deed.into) if place in _HIDDEN else None
                _move(state, card, rival, place, you, onto or place)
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
        cards = top_first[: written.among - taken] if written.among else top_first
        is_played = deed.into in ("ship", "ship_paying")
        onto = deed.into if is_played else _receiving_place(state, you, deed.into)
        if not cards or not onto:
            return
        state.expect(e.Looked(you.seat, None, place, tuple(sorted(cards))), PASSIVE)
        cards = [card for card in cards if written.only in (None, state.card[card].type)]
        if onto == "ship_paying":
            if _play_from_pile(state, you, place, cards):
                continue
            return
        if onto == "ship":
            cards = _that_fit(state, you, cards)
        # The player is asked even with nothing to pick, which is a secret.
        action = state.choice_among(you, card_choices(cards) or [PASS], PASSIVE)
        if action == PASS:
            return
        found = state.card[action.cards[0]]
        _move(state, found.id, None, place, you, found.place if onto == "ship" else onto)
        if onto == "ship":
            you.note_play(found)
            follow(state, set_off_by_playing(state, you, you.row_for(found)[-1]))


def _play_from_pile(state: RefereeState, you: Account, place: str, cards: list[str]) -> bool:
    """Whether one was played, as it must be if one can be."""
    from musket_print.referee.playing import check_play, why_not  # playing sets off effects

    if all(why_not(state, you, state.card[c], way, False) for c in cards for way in (False, True)):
        state.choice_among(you, [PASS], PASSIVE)
        return False
    action = state.choice(you, PASSIVE)
    if action.kind != "play" or len(action.cards) != 1 or action.cards[0] not in cards:
        raise state.foul(PASSIVE, f"the player must play one of {sorted(set(cards))}")
    _take_from_pile(state, place, action.cards[0])
    follow(state, check_play(state, you, state.card[action.cards[0]], action, "pile"))
    return True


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
}

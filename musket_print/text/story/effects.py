"""Tells what effects do: a clause for each outcome, with no card that the reader cannot see."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, cast

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.passives import PILES, SHIP_PLACES, Passive
from musket_print.deck.phrases import Phrase
from musket_print.deck.sentences.composing import modifier_clause
from musket_print.deck.sentences.wordings import Wordings
from musket_print.engine import events as e
from musket_print.playtest.log import EVENT_NAMES
from musket_print.text.story.phrasebook import Phrasebook, without_bold

_LONGEST_PILE_LISTED = 8  # in a replay; a player is told all that they see


def event_key(event: e.Event) -> str:
    return f"story.event.{EVENT_NAMES[type(event)]}"


def effect_story(book: Phrasebook, fired: e.Fired, outcomes: Sequence[e.EffectEvent]) -> Phrase:
    key = f"story.event.fired.{_source(book, fired)}"
    # A project's own wording may not have the owner for its subject.
    owner = None if key in book.locale.overridden else fired.seat
    told = book.join(_clauses(book, outcomes, owner)) or book.clause("story.event.fired.nothing")
    return book.say(key, who=book.who(fired.seat), card=book.card(fired.card), outcomes=told)


def effect_opening(book: Phrasebook, fired: e.Fired) -> Phrase:
    """For an effect whose outcomes are told later."""
    key = f"story.event.fired.begins.{_source(book, fired)}"
    return book.say(key, who=book.who(fired.seat), card=book.card(fired.card))


def outcomes_story(book: Phrasebook, outcomes: Sequence[e.EffectEvent], *, paying: bool) -> Phrase:
    """Outcomes on their own. With `paying`, what is lost is the rest of a card's price."""
    if cause := outcomes[0].cause:  # another effect, or a question, has come in between
        key = f"story.event.fired.resumes.{_source(book, e.Fired(cause.seat, cause.card))}"
        told = book.join(_clauses(book, outcomes, cause.seat))
        return book.say(key, who=book.who(cause.seat), card=book.card(cause.card), outcomes=told)
    told = book.join(_clauses(book, outcomes, None, paying=paying))
    return book.say("story.event.fired.outcomes", outcomes=told)


def pile_contents(book: Phrasebook, place: str, cards: Sequence[str]) -> Phrase:
    """The deck's cards keep their order, top first."""
    if place == "deck":
        return book.join(map(book.card_name, cards))
    return book.cards(cards, as_list=True)


def _source(book: Phrasebook, fired: e.Fired) -> str:
    return "ship" if book.deck.cards[fired.card].type == "ship" else "card"


def _clauses(
    book: Phrasebook, outcomes: Sequence[e.EffectEvent], owner: int | None, *, paying: bool = False
) -> Iterator[Phrase]:
    """One clause for a run of the same kind: `gains 1 wood and 1 iron`. A subject is said once."""
    subject = None
    for _kind, group in groupby(outcomes, _likeness):
        run = list(group)
        seat, does = _doer(run[0]), _clause(book, run, paying)
        if seat == subject:
            yield does
        elif subject is None and seat == owner:
            yield book.clause("story.event.fired.own_clause", does=does)
        else:
            yield book.clause("story.event.fired.clause", who=book.who(seat), does=does)
        subject = seat


def _likeness(event: e.EffectEvent) -> object:
    if isinstance(event, e.Gained | e.Lost | e.Boosted):
        return type(event), event.seat, event.cause
    if isinstance(event, e.Moved):
        return event.seat, event.place, event.to_seat, event.to_place
    return id(event)


def _doer(event: e.EffectEvent) -> int:
    if isinstance(event, e.Moved):
        if event.cause and (event.seat is None or _is_handed_over(event)):
            return event.cause.doer
        return (event.seat or 0) if event.to_seat is None else event.to_seat
    return cast(e.Gained, event).seat  # as every other kind has


def _is_handed_over(move: e.Moved) -> bool:
    return move.cause is not None and move.to_seat not in (None, move.cause.doer)


def _clause(book: Phrasebook, run: Sequence[e.EffectEvent], paying: bool) -> Phrase:
    first, key = run[0], event_key(run[0])
    match first:
        case e.Moved():
            return _moved(book, first, [each.card for each in run if isinstance(each, e.Moved)])
        case e.Looked():
            return _looked(book, first)
        case e.Modified(_, modifier, stat, amount, lasts, rival):
            fields: dict[str, Any] = {modifier: FrozenDict({stat: amount}), "lasts": lasts}
            words = Wordings(book.goods, book.locale)
            said = without_bold(modifier_clause(words, Passive(**fields)))
            if rival is not None:
                return book.clause("story.event.against", what=said, rival=book.who(rival))
            return book.clause(key, what=said)
        case e.Rolled(_, face):
            return book.clause(key, face=face)
        case e.Swapped(_, rival, place):
            return book.clause(f"{key}.{place}", rival=book.who(rival))
        case e.CountersChanged(_, card, amount, total):
            key += ".added" if amount > 0 else ".removed"
            return book.clause(key, abs(amount), card=book.card(card), total=total)
        case e.HandedOver(_, card, rival):
            return book.clause(key, card=book.card(card), rival=book.who(rival))
        case e.TurnedOver(_, cards):
            return book.clause(key, cards=pile_contents(book, "deck", cards))
        case e.CardAffected(_, how, card, owner):
            holder = () if owner is None else book.who(owner)
            return book.clause(f"{key}.{how}", card=book.card(card), rival=holder)
        case e.Redirected(_, rival):
            return book.clause(key, rival=book.who(rival))
        case e.PutAway(_, cards, place):
            return book.clause(f"{key}.{place}", len(cards))
        case e.LeadTaken():
            return book.clause(key)
    amounts: Counter[str] = Counter()
    for event in run:
        if isinstance(event, e.Gained | e.Lost | e.Boosted):
            amounts[event.attribute if isinstance(event, e.Boosted) else event.good] += event.amount
    if first.cause and first.cause.is_price:
        key = "story.event.paid" if isinstance(first, e.Lost) else key
    elif paying and isinstance(first, e.Lost):
        key = "story.event.played.pays"
    return book.clause(key, what=book.amounts(amounts))


def _moved(book: Phrasebook, move: e.Moved, cards: Sequence[str]) -> Phrase:
    key = event_key(move)
    place, to = ("ship" if each in SHIP_PLACES else each for each in (move.place, move.to_place))
    is_seen = bool({"ship", "lot", "aside"} & {place, to}) or book.you in (
        None,
        move.seat,
        move.to_seat,
    )
    face_down = without_bold(book.clause(f"{key}.face_down", len(cards)))
    what = book.cards(cards) if is_seen else face_down
    if move.to_seat is None:
        is_own_discard = to == "discards" and move.seat is not None
        wording = f"discards.{place}" if is_own_discard else f"puts.{to}"
        return book.clause(f"{key}.{wording}", cards=what)
    if _is_handed_over(move):
        return book.clause(f"{key}.gives", cards=what, rival=book.who(move.to_seat))
    if move.seat == move.to_seat:
        return book.clause(f"{key}.own.{to}", cards=what)
    if move.seat is None:
        does = book.clause(f"{key}.takes.{place}", cards=what)
    else:
        does = book.clause(f"{key}.steals.{place}", cards=what, rival=book.who(move.seat))
    return does if to in ("hand", place) else book.clause(f"{key}.into.{to}", does=does)


def _looked(book: Phrasebook, look: e.Looked) -> Phrase:
    key = event_key(look)
    rival = () if look.owner is None else book.who(look.owner)
    does = book.clause(f"{key}.{look.place}", len(look.cards), rival=rival)
    is_long = look.place in PILES and len(look.cards) > _LONGEST_PILE_LISTED
    if book.you == look.seat or (book.you is None and not is_long):
        cards = pile_contents(book, look.place, look.cards)
        return book.clause(f"{key}.shown", does=does, cards=cards)
    return does

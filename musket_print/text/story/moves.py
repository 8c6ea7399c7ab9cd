"""The sentence for each event that needs no memory of the ones before it."""

from collections.abc import Iterator, Sequence

from musket_print.engine import events as e
from musket_print.playtest.log import EVENT_NAMES
from musket_print.text.phrases import Phrase
from musket_print.text.story.voice import Voice

Move = e.Sold | e.Discarded | e.Stowed | e.Played | e.Converted | e.ResourcesSold | e.Cashed
Outcome = e.Gained | e.Lost | e.Boosted


def key_of(event: e.Event) -> str:
    return f"story.event.{EVENT_NAMES[type(event)]}"


def move_sentence(voice: Voice, event: Move, *, face_down: bool) -> Phrase:
    """With `face_down`, a card that is sold, discarded or stowed goes unnamed."""
    key, who = key_of(event), voice.who(event.seat)
    side = "face_down" if face_down else "named"
    match event:
        case e.Played():
            return _played(voice, event)
        case e.Sold(_, cards, gold):
            sold = () if face_down else voice.cards(cards)
            return voice.say(
                f"{key}.{side}", len(cards), who=who, cards=sold, gold=voice.gold(gold)
            )
        case e.Discarded(_, card) | e.Stowed(_, card):
            return voice.say(f"{key}.{side}", who=who, card=() if face_down else voice.card(card))
        case e.Converted(_, card, tokens):
            return voice.say(key, who=who, card=voice.card(card), tokens=voice.tokens(tokens))
        case e.ResourcesSold(_, tokens, gold):
            return voice.say(key, who=who, tokens=voice.tokens(tokens), gold=voice.gold(gold))
        case e.Cashed(_, card, gold):
            return voice.say(key, who=who, card=voice.card(card), gold=voice.gold(gold))


def passive_story(voice: Voice, fired: e.Fired, outcomes: Sequence[Outcome]) -> Phrase:
    source = "ship" if voice.deck.cards[fired.card].type == "ship" else "card"
    told = voice.join(_outcomes(voice, outcomes))
    return voice.say(
        f"story.event.fired.{source}",
        who=voice.who(fired.seat),
        card=voice.card(fired.card),
        outcomes=told or voice.say("story.event.fired.nothing"),
    )


def _outcomes(voice: Voice, outcomes: Sequence[Outcome]) -> Iterator[Phrase]:
    """One clause for a run of the same kind: `gains 1 Wood and 1 Iron`. A subject is said once."""
    amounts: dict[str, int] = {}
    subject = None
    for event, following in zip(outcomes, [*outcomes[1:], None], strict=False):
        what = event.attribute if isinstance(event, e.Boosted) else event.good
        amounts[what] = amounts.get(what, 0) + event.amount
        if following is None or type(following) is not type(event) or following.seat != event.seat:
            clause = voice.say(key_of(event), what=voice.amounts(amounts))
            named = voice.say("story.event.fired.clause", who=voice.who(event.seat), does=clause)
            yield clause if event.seat == subject else named
            amounts, subject = {}, event.seat


def _played(voice: Voice, event: e.Played) -> Phrase:
    key = key_of(event)
    kind = voice.deck.cards[event.card].type
    gold = voice.gold(event.gold) if event.gold else ()
    price = voice.join(filter(None, [gold, voice.cards(event.cards), voice.tokens(event.tokens)]))
    sentence = voice.say(
        f"{key}.{'upgrade' if kind == 'ship' else kind}",
        who=voice.who(event.seat),
        card=voice.card(event.card),
        traded=voice.say(f"{key}.traded", card=voice.card(event.traded)) if event.traded else (),
        paying=voice.say(f"{key}.paying", price=price) if price else (),
    )
    if event.change:
        sentence += (" ", *voice.say(f"{key}.change", tokens=voice.tokens(event.change)))
    return sentence

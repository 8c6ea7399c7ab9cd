"""What a player reads before choosing: their cards, why one cannot be played, and each action."""

from collections import Counter
from collections.abc import Iterator

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import Action
from musket_print.engine.view import View
from musket_print.text.amounts import levels_phrase, trade_in_sentence
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import Phrase, plain
from musket_print.text.story.voice import Voice


def card_summary(voice: Voice, deck: Deck, item: Card | Ship) -> Phrase:
    """`Gunner · Crew · +1 Attack · costs 1 Gold`"""
    if isinstance(item, Ship):
        return voice.card(item.id)
    parts = [voice.say(f"terms.{item.type}"), voice.amounts(item.gives)]
    if item.cost:
        parts.append(voice.say("play.card.cost", cost=voice.amounts(item.cost)))
    if item.needs:
        parts.append(voice.say("play.card.needs", needs=_levels(voice, deck, item.needs)))
    return (*voice.card(item.id), *(piece for part in parts if part for piece in (" · ", *part)))


def card_effects(voice: Voice, deck: Deck, item: Card | Ship) -> list[Phrase]:
    sentences = [passive_sentence(deck, voice.locale, item)]
    if isinstance(item, Card):
        sentences.append(trade_in_sentence(deck, voice.locale, item))
    return [(plain(sentence),) for sentence in sentences if sentence]


def obstacle(voice: Voice, view: View, card: Card) -> Phrase:
    """Why the player cannot play this card now. Empty if nothing stands in the way."""
    reasons = voice.join(_obstacles(voice, view, card))
    return voice.say("play.obstacle.sentence", reasons=reasons) if reasons else ()


def action_words(voice: Voice, view: View, action: Action) -> Phrase:
    key = f"play.action.{action.kind}"
    match action.kind:
        case "play":
            return voice.say(key, card=voice.cards(action.cards), how=_payment(voice, view, action))
        case "pass":
            return voice.say("play.action.keep" if view.phase == "exchange" else key)
        case "bid":
            return voice.say(key, gold=voice.gold(action.gold))
    what = voice.cards(action.cards) or voice.tokens(action.resources)
    return voice.say(key, what=what, gold=voice.gold(1))


def _payment(voice: Voice, view: View, action: Action) -> Phrase:
    card = view.deck.card[action.cards[0]]
    if card.type != "upgrade":
        return ()
    trade_in = card.trade_in if action.trade_in else None
    tokens = _price(view, trade_in.cost if trade_in else card.cost) - _units(view, action.pay_with)
    paid = voice.join(filter(None, [voice.cards(action.pay_with), voice.amounts(tokens)]))
    traded = voice.say("play.action.traded", card=voice.card(trade_in.card)) if trade_in else ()
    return traded + (voice.say("play.action.paying", price=paid) if paid else ())


def _obstacles(voice: Voice, view: View, card: Card) -> Iterator[Phrase]:
    mine = view.players[view.seat]
    crew = sum(view.deck.card[each].type == "crew" for each in mine.aboard)
    for key, level in card.needs.items():
        if (has := crew if key == "crew" else getattr(mine, key)) < level:
            needs = _levels(voice, view.deck, FrozenDict({key: level}))
            yield voice.say("play.obstacle.level", needs=needs, has=has)
    if card.type in ("resource", "catch") and not _has_room(view, card):
        yield voice.say(f"play.obstacle.{card.type}_slots")
    if short := _shortfall(view, card):
        yield voice.say("play.obstacle.lacks", short.total(), what=voice.amounts(short))


def _has_room(view: View, card: Card) -> bool:
    mine, rules = view.players[view.seat], view.deck.rules
    more = _standing(view, "slots")[card.type]
    if card.type == "catch":
        return len(mine.catches) < rules.catch_slots + more
    if rules.resource_slots_hold == "cards":
        return len(mine.resources) < rules.resource_slots + more
    units = _units(view, (*mine.resources, card.id)).total() + len(mine.tokens)
    return units <= rules.resource_slots + more


def _shortfall(view: View, card: Card) -> Counter[str]:
    """What the player lacks for the cheapest way to pay."""
    mine = view.players[view.seat]
    bid_is_price = view.phase != "hand" and view.deck.rules.crew_auction_price == "bid"
    if card.type == "crew" and bid_is_price:
        return Counter()
    owned = _units(view, mine.resources) + Counter(mine.tokens) + Counter({GOLD: mine.gold})
    costs = [card.cost]
    if card.trade_in and card.trade_in.card in mine.aboard:
        costs.append(card.trade_in.cost)
    return min((_price(view, cost) - owned for cost in costs), key=Counter.total)


def _price(view: View, cost: Amounts) -> Counter[str]:
    return Counter(cost) - _standing(view, "discount")


def _standing(view: View, effect: str) -> Counter[str]:
    """The sum of one standing modifier over the cards aboard."""
    passives = (view.deck.card[card].passive for card in view.players[view.seat].aboard)
    return sum((Counter(getattr(each, effect)) for each in passives if each), Counter())


def _units(view: View, cards: tuple[str, ...]) -> Counter[str]:
    return sum((Counter(view.deck.card[card].gives) for card in cards), Counter())


def _levels(voice: Voice, deck: Deck, needs: Amounts) -> str:
    return plain(levels_phrase(deck, voice.locale, needs))

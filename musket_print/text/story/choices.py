"""What a player reads before choosing: their cards, why one cannot be played, and each action.

Prices, needs and rates are the engine's answers, about the state that the player's view gives.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Card, Deck, Ship, TradeIn
from musket_print.deck.passives import ALL, ANY, EFFECT, Amounts, Passive
from musket_print.deck.phrases import Phrase, plain
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine import codes, exchange, hand
from musket_print.engine.actions import Action
from musket_print.engine.game import why_not_playable
from musket_print.engine.measures import measure, setting
from musket_print.engine.moves import as_move
from musket_print.engine.paying import pay_resources, resource_price, units_lacking
from musket_print.engine.playing import gold_due, is_paid_in_steps, need_lacking
from musket_print.engine.view import Question, View
from musket_print.engine.viewing import state_of, token_names
from musket_print.text.amounts import levels_phrase, trade_in_sentence, traded_kind
from musket_print.text.own_text import own_text
from musket_print.text.passives import effect_sentences, option_sentence
from musket_print.text.story.phrasebook import Phrasebook, spaced, without_bold

_COUNTED = {*EFFECT, "play_card", "price", "wild"} - {"arrange"}  # a question a unit or a card


def card_summary(book: Phrasebook, deck: Deck, item: Card | Ship) -> Phrase:
    """`Gunner · Crew · +1 attack · costs 1 gold`"""
    parts = [book.card_name(item.id), book.amounts(item.gives)]
    if isinstance(item, Card):
        parts.insert(1, book.say(f"terms.{item.type}"))
        if item.cost:
            parts.append(book.say("play.card.cost", cost=book.amounts(item.cost)))
        if item.needs:
            parts.append(book.say("play.card.needs", needs=_levels(book, deck, item.needs)))
    return spaced(parts, " · ")


def card_effects(book: Phrasebook, deck: Deck, item: Card | Ship) -> list[Phrase]:
    sentences = effect_sentences(deck, book.locale, item)
    if isinstance(item, Card):
        sentences.append(trade_in_sentence(deck, book.locale, item))
    return [without_bold(sentence) for sentence in sentences if sentence]


def own_text_lines(book: Phrasebook, deck: Deck, item: Card | Ship) -> list[Phrase]:
    lines = plain(own_text(deck, book.locale, item)).splitlines()
    return [(line,) for line in lines if line.strip()]


def player_summary(book: Phrasebook, view: View, seat: int) -> Phrase:
    state, player = state_of(view), view.players[seat]
    return book.say(
        "play.purse" if seat == view.seat else "play.rival",
        who=book.player_name(seat),
        gold=player.gold,
        goal=setting(state, state.players[seat], codes.WINNING_GOLD, 1),
        **{key: getattr(player, key) for key in ATTRIBUTES},
    )


def marked_cards(view: View, seat: int) -> dict[str, list[str]]:
    """A player's cards that are `aside`, `kept` or `disabled`, or with an effect for `later`."""
    aside = view.progress.aside[seat]
    marked = {"aside": list(aside)} if aside else {}
    for how, owner, card in view.progress.marks:
        if owner == seat and how != codes.SOLD:
            marked.setdefault(codes.HOW_NAMES[how], []).append(card)
    for entry in state_of(view).notes.granted if view.progress.granted else ():
        if entry.seat == seat:
            marked.setdefault("later", []).append(entry.part.card.id)
    return marked


def sale_size(view: View) -> int:
    """How many cards this player sells for 1 gold; in the exchange, how many tokens."""
    state = state_of(view)
    size = exchange.sale_size if view.phase == "exchange" else hand.sale_size
    return size(state, state.players[view.seat])


def why_not(book: Phrasebook, view: View, card: Card) -> Phrase:
    """Why the player cannot play this card now. Empty if nothing stands in the way."""
    outright, by_trade_in = (why_not_playable(view, card.id, each) for each in (False, True))
    if outright is None or by_trade_in is None:
        return ()
    trades_in = by_trade_in != "trade_in"
    reasons = _reasons(book, view, card, by_trade_in if trades_in else outright, trades_in)
    return book.say("play.obstacle.sentence", reasons=book.join(reasons))


def question_lines(book: Phrasebook, view: View, question: Question) -> list[Phrase]:
    """The effect that asks, and the rival whom it concerns."""
    lines = []
    if question.card and (asking := _asking_effect(view, question)):
        number, effect, part = asking
        sentence = _effect_sentence(book, view, question.card, number)
        lines.append(book.say("play.effect", card=book.card_name(question.card), effect=sentence))
        if question.about == "use" and part != effect:
            lines.append(without_bold(option_sentence(view.deck, book.locale, effect, part)))
    if question.that:
        that = card_summary(book, view.deck, view.deck.card[question.that])
        lines.append(book.say("play.that", card=that))
    if question.rival is not None and question.rival != view.seat:
        lines.append(book.say("play.against", rival=player_summary(book, view, question.rival)))
    return lines


def question_words(book: Phrasebook, question: Question) -> Phrase:
    key = f"play.question.{question.about}"
    card = book.card(question.card) if question.card else ()
    words = book.say(key if book.locale.has(key) else "play.question.choose", card=card)
    is_counted = question.about in _COUNTED and 1 < question.amount < ALL
    return spaced([words, book.say("play.question.left", question.amount) if is_counted else ()])


def action_words(book: Phrasebook, view: View, action: Action) -> Phrase:
    key, question = f"play.action.{action.kind}", view.question
    match action.kind:
        case "play":
            return book.say(key, card=book.cards(action.cards), how=_payment(book, view, action))
        case "pass":
            return book.say(_pass_key(view))
        case "bid":
            return book.say(key, gold=book.gold(action.gold))
        case "use" if question and question.about == "use":
            return book.say("play.action.accept")
        case "use":
            effect = _effect_sentence(book, view, action.cards[0], action.number)
            return book.say(key, card=book.cards(action.cards), effect=effect)
        case "option" if question and (asking := _asking_effect(view, question)):
            option = asking[2].either[action.number]
            return without_bold(option_sentence(view.deck, book.locale, asking[1], option))
        case "choose":
            return _chosen(book, view, action)
    if what := book.cards(action.cards) or book.tokens(action.resources):
        return book.say(key, what=what, gold=book.gold(1))
    key = "play.action.sell_cards" if action.kind == "sell" else "play.action.sell_tokens"
    return book.say(key, sale_size(view), gold=book.gold(1))


def _pass_key(view: View) -> str:
    if view.question is None:
        name = {"exchange": "keep", "hand": "end_turn"}.get(view.phase, "pass")
    else:
        names = {"use": "decline", "hold": "decline", "redraw": "done", "play": "pay_rest"}
        name = names.get(view.question.about, "pass")
    return f"play.action.{name}"


def _chosen(book: Phrasebook, view: View, action: Action) -> Phrase:
    if action.resources:
        return book.label(action.resources[0])
    ships, [card] = [player.ship for player in view.players], action.cards
    if card in ships:
        return player_summary(book, view, ships.index(card))
    return card_summary(book, view.deck, view.deck.card[card])


def _asking_effect(view: View, question: Question) -> tuple[int, Passive, Passive] | None:
    """The effect's number on its card, the effect, and the part of it that asks."""
    if question.card and question.part:
        for number, effect in enumerate(view.deck.printed[question.card].passives):
            for part in effect.parts():
                if replace(part, also=()) == replace(question.part, also=()):
                    return number, effect, part
    return None


def _effect_sentence(book: Phrasebook, view: View, card: str, number: int) -> Phrase:
    return without_bold(effect_sentences(view.deck, book.locale, view.deck.printed[card])[number])


def _payment(book: Phrasebook, view: View, action: Action) -> Phrase:
    state, card = state_of(view), view.deck.card[action.cards[0]]
    player, move = state.players[view.seat], as_move(state.deck, action)
    gold = gold_due(state, player, move.cards[0], action.trade_in)
    price = resource_price(state, player, move.cards[0], action.trade_in)
    tokens: Counter[str] = Counter()
    if not (player.resources and is_paid_in_steps(player, price)):
        # The state is a copy, so it can pay to show what that would take.
        paid = pay_resources(state, player, move, price)
        tokens.update(token_names(state.deck, paid))
        tokens[ANY] += sum(task.amount for task in state.tasks() if task.part is state.deck.pay_any)
    parts = [book.gold(gold) if gold else (), book.cards(action.pay_with), book.amounts(+tokens)]
    how: Phrase = ()
    if action.trade_in and card.trade_in:
        how += book.clause("play.action.traded", card=_traded(book, view, card.trade_in))
    if paying := book.join(filter(None, parts)):
        how += book.clause("play.action.paying", price=paying)
    return how


def _reasons(
    book: Phrasebook, view: View, card: Card, reason: str, trade_in: bool
) -> Iterator[Phrase]:
    state = state_of(view)
    player, compiled = state.players[view.seat], state.deck.by_id[card.id]
    if reason == "trade_in" and card.trade_in:
        yield book.clause("play.obstacle.trade_in", card=_traded(book, view, card.trade_in))
    elif reason == "room" and compiled.has_counters and compiled in player.in_play():
        yield book.clause("play.obstacle.one_copy")
    elif reason == "room":
        yield book.clause(f"play.obstacle.{card.type}_slots")
    elif reason == "needs":
        for key, need in zip(card.needs, compiled.needs, strict=True):
            if short_by := need_lacking(state, player, compiled, need):
                has = measure(state, player, need.key, False)
                needs = _levels(book, view.deck, FrozenDict({key: has + short_by}))
                yield book.clause("play.obstacle.level", needs=needs, has=has)
    else:
        price = resource_price(state, player, compiled, trade_in)
        lacking = units_lacking(player, player.resources, price)
        wanted = enumerate(zip(state.deck.resources, price.units, strict=True))
        short = +Counter({name: units - player.units_of(at) for at, (name, units) in wanted})
        if short.total() > lacking:  # wild units make up for some, whichever they are
            short.clear()
        short[ANY] += lacking - short.total()
        short[GOLD] += gold_due(state, player, compiled, trade_in) - player.gold
        short = +short
        yield book.clause("play.obstacle.lacks", short.total(), what=book.amounts(short))


def _traded(book: Phrasebook, view: View, trade: TradeIn) -> Phrase:
    if trade.is_by_kind:
        return without_bold(traded_kind(view.deck, book.locale, trade))
    return book.card(trade.card)


def _levels(book: Phrasebook, deck: Deck, needs: Amounts) -> str:
    return plain(levels_phrase(deck, book.locale, needs))

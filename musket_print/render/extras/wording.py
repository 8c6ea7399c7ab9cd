"""The rules in brief, with every number and ruling taken from the deck."""

from dataclasses import asdict

from musket_print.deck.model import Deck
from musket_print.render.extras.prose import Passage
from musket_print.text.amounts import words_in
from musket_print.text.locale import Locale


def goals(deck: Deck, locale: Locale) -> list[str]:
    """A sentence for the winning gold, and one for each variant that changes it."""
    sentences = [locale.text("box.goal", gold=deck.rules.winning_gold)]
    for key, variant in deck.variants.items():
        if variant.rules.winning_gold != deck.rules.winning_gold:
            name, gold = words_in(locale, variant.name, key), variant.rules.winning_gold
            sentences.append(locale.text("box.variant_goal", name=name, gold=gold))
    return sentences


def summary(deck: Deck, locale: Locale) -> list[Passage]:
    rules = deck.rules

    def say(key: str, count: int | None = None) -> str:
        return locale.text(f"box.aid.{key}", count=count, **asdict(rules))

    def heading(key: str, count: int | None = None) -> Passage:
        return Passage(say(key, count), font="title", colour="red", scale=1.2, before=0.4)

    def rule(lead: str, *sentences: str) -> Passage:
        return Passage(" ".join(sentences), say(f"leads.{lead}") if lead else "", before=0.1)

    resource = say(f"resource.{rules.resource_slots_hold}", rules.resource_slots)
    return [
        heading("hands", rules.hands_per_round),
        rule("", say("deal", rules.hand_size)),
        rule("sell", say("sell", rules.cards_per_gold)),
        rule("play", resource, say("upgrade"), say("catch", rules.catch_slots), say("crew")),
        *([rule("stow", say("stow", rules.hold_size))] if rules.hold_size else []),
        rule("discard", say("discard")),
        heading("exchange"),
        rule("", say("passives"), say("tokens", rules.resources_per_gold), say("cash")),
        *([rule("tribute", say("tribute"))] if rules.tribute else []),
        heading("auction"),
        rule("", say("reveal"), say(f"bidding.{rules.bidding}"), say("bids")),
        rule("", say("purchase"), say(f"crew_price.{rules.crew_auction_price}")),
        heading("combat"),
        rule("", say("fight"), say("evade")),
        heading("end"),
        rule("", say("shuffle"), say(f"lead_passes.{rules.lead_passes}")),
        rule("win", say(f"win.{rules.win_check}"), say("tie"), *goals(deck, locale)[1:]),
    ]

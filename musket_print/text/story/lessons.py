"""A few lines on each phase, with the numbers and rulings that are in force."""

from dataclasses import asdict

from musket_print.deck.locale import Locale
from musket_print.deck.rules import Rules
from musket_print.text.story.blocks import RoundStage


def lesson(locale: Locale, rules: Rules, stage: RoundStage) -> list[str]:
    in_turn = rules.win_check == "at_once" and rules.exchange_wins == "in_turn"
    # Each point, and the number that its plural follows.
    points: dict[RoundStage, dict[str, int | None]] = {
        "round": {
            "phases": rules.hands_per_round,
            "win.in_turn" if in_turn else f"win.{rules.win_check}": None,
            f"lead.{rules.lead_passes}": None,
            "gold": None,
            "attributes": None,
        },
        "hand": {
            "deal": rules.hand_size,
            "sell": rules.cards_per_gold,
            f"resource.{rules.resource_slots_hold}": rules.resource_slots,
            "upgrade_and_crew": None,
            "catch": rules.catch_slots,
            **({"hold": rules.hold_size} if rules.hold_size else {}),
        },
        "exchange": {"passives": None, "tokens": rules.resources_per_gold, "tribute": None},
        "auction": {
            "lots": None,
            f"bidding.{rules.bidding}": None,
            "opening": None,
            f"price.{rules.crew_auction_price}": None,
        },
        "combat": {"fights": None, "evasion": None},
    }
    return [
        locale.text(f"play.lesson.{stage}.{point}", count=count, **asdict(rules))
        for point, count in points[stage].items()
    ]

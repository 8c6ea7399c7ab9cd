"""What the bundled game must stay, however it is balanced."""

from musket_print.checks.playable import deck_faults
from musket_print.deck.model import CARD_TYPES, TARGETS
from musket_print.deck.rules import PLAYER_COUNTS, Rules


def test_it_keeps_the_authors_numbers_and_our_default_rulings(shipped):
    assert shipped.rules == Rules()
    assert shipped.variants["long-voyage"].rules == Rules(winning_gold=15)


def test_it_has_forty_cards_and_six_ships_on_fourteen_sheets(shipped):
    assert len(shipped.cards) >= 40
    assert len({ship.passive for ship in shipped.ships}) == len(shipped.ships) >= 6
    assert len(shipped.loot(4)) + len(shipped.ships) <= 14 * 9
    assert len({item.art for item in shipped.printed.values()} - {None}) == len(shipped.printed)


def test_it_uses_all_that_the_authors_rules_describe(shipped):
    cards = shipped.cards
    crew = [card for card in cards if card.type == "crew"]
    assert {card.type for card in cards} == set(CARD_TYPES)
    assert any(card.trade_in and shipped.card[card.trade_in.card].trade_in for card in cards)
    assert any(card.passive for card in crew) and any(card.needs for card in crew)
    assert len(shipped.loot(2)) < len(shipped.loot(3)) < len(shipped.loot(4))


def test_it_states_every_target_and_has_no_fault(shipped):
    assert shipped.targets.keys() == TARGETS.keys()
    assert [*shipped.warnings, *deck_faults(shipped)] == []


def test_no_upgrade_is_commoner_than_the_one_that_it_trades_in(shipped):
    pairs = [(card, shipped.card[card.trade_in.card]) for card in shipped.cards if card.trade_in]
    for players in PLAYER_COUNTS:
        assert all(high.copies_for(players) <= low.copies_for(players) for high, low in pairs)


def test_every_catch_needs_a_level_most_need_fishing_and_rich_ones_are_rare(shipped):
    catches = [card for card in shipped.cards if card.type == "catch"]
    copies = sum(card.copies_for(4) for card in catches)
    assert all(card.needs for card in catches)
    assert sum(card.copies_for(4) for card in catches if "fishing" in card.needs) > copies / 2
    assert {card.copies_for(4) for card in catches if card.gives["gold"] >= 4} == {1}


def test_no_card_has_more_than_one_effect_and_most_have_none(shipped):
    counts = [len(card.passives) for card in shipped.cards]
    assert max(counts) == 1 and sum(counts) < len(counts) / 2


def test_every_upgrade_and_crew_member_has_a_price(shipped):
    assert all(card.cost for card in shipped.cards if card.type in ("upgrade", "crew"))

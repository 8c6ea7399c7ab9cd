import re
from dataclasses import fields, replace
from typing import get_args

import pytest

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import CardSet, Variant
from musket_print.deck.project import BUNDLE, Project
from musket_print.deck.rules import Rule, Rules
from musket_print.render.art.bundled import bundled_art
from musket_print.render.extras.supply import plan_supply
from musket_print.render.rulebook.blocks import CatalogueEntry, walk, words_of
from musket_print.render.rulebook.template import variant_summaries
from tests.decks import card, deck, passive, words
from tests.render.rulebook.books import LANGUAGES, book, small, text, with_template

NUMBERS = [field.name for field in fields(Rules) if field.type is int]
CHANGES = [(name, 13) for name in NUMBERS] + [
    (field.name, value)
    for field in fields(Rules)
    for value in get_args(field.type)
    if value != field.default
]
HEADINGS = (("After each sale:", "Tras cada venta:"), ("For each:", "Por cada:"))


def teaching(game, language):
    """The first page, and the chapters that teach, without their examples."""
    whole = book(game, language)
    end = next(at for at, each in enumerate(whole.body) if getattr(each, "anchor", "") == "passive")
    body = [block for block in whole.body[:end] if getattr(block, "tint", "") != "cream"]
    return [
        {words_of(block.runs) for block in walk(part) if hasattr(block, "runs")}
        for part in (whole.first_page, body)
    ]


@pytest.fixture(scope="module")
def usual():
    return {language: teaching(small(), language) for language in LANGUAGES}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("setting", "value"), CHANGES)
def test_every_setting_changes_the_book(usual, language, setting, value):
    first_page, body = teaching(small(**{setting: value}), language)
    new = body - usual[language][1]
    assert first_page != usual[language][0]
    if setting != "starting_gold":  # set-up is on the first page alone
        assert new
        assert value != 13 or any("13" in sentence for sentence in new)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("least", [0, 1])
def test_every_rule_has_a_section_and_good_grammar_at_the_least_settings(language, least):
    from_one = ("winning_gold", "hands_per_round", "hand_size", "cards_per_gold")
    settings = dict.fromkeys(NUMBERS, least) | dict.fromkeys((*from_one, "resources_per_gold"), 1)
    whole = book(small(**settings | {"starting_gold": 0}), language)
    said = "\n".join(words_of(runs) for runs, _ in whole.texts())
    assert set(whole.anchors()) >= set(Rule)
    plurals = "cards|hands|resource slots|catch slots|resource tokens|cartas|manos|huecos|fichas"
    assert not re.search(rf"\b1 ({plurals})\b", said)
    assert not re.search(r"\b0 (card|carta|hueco|catch slot|resource slot)\b", said)
    assert not re.search(r"[{}*]|\]\(|&#", said)


def entries(blocks):
    found = (block for block in walk(blocks) if isinstance(block, CatalogueEntry))
    return {entry.name: [words_of(line) for line in entry.lines] for entry in found}


def on_paper(whole):
    return [block for block in whole.body if getattr(block, "medium", "pdf") == "pdf"]


def test_counts_and_the_catalogue_come_from_the_deck():
    said, whole = text(small()), book(small())
    assert "Cards: 22 loot cards and 4 ships." in said
    assert "19 loot cards for two players, 21 for three and 22 for four" in said
    assert f"wood ({plan_supply(small()).tokens['wood'][1]})" in said
    assert "chart ×4, gun ×3, cannon ×2." in said
    assert entries(whole.body).keys() == small().printed.keys()
    assert entries(whole.body)["gun"] == [
        "Gives +1 attack. Costs 1 iron.",
        "Copies for 2, 3 and 4 players: 2, 2 and 3.",
    ]
    assert not entries(on_paper(whole))


def test_own_text_is_printed_and_marked_and_kept_out_of_the_examples():
    bard = card("bard", "crew", 9, cost={"gold": 1}, text=words("**Sing**\nfor 1 {gold}."))
    game = replace(small(), cards=(bard, *small().cards))
    assert entries(on_paper(book(game))) == {
        "bard": ["Costs 1 gold.", "Sing for 1 gold.", "Text not simulated. 9 copies."]
    }
    assert "The bots that tested this deck do not play" in text(game)
    assert "bots" not in text(small())
    assert not re.search("Ana.*bard", text(game))


def test_a_set_is_listed_in_its_variant_and_put_away_otherwise():
    squall = card("squall", "catch", 2, gives={"gold": 2}, set="storm")
    game = replace(
        small(squall),
        sets=FrozenDict(storm=CardSet(words("Storm"))),
        variants=FrozenDict(stormy=Variant(words("Stormy"), Rules(), sets=("storm",))),
    ).with_sets([])
    assert "Leave out the cards with the symbol of Storm" in text(game)
    assert "Stormy. Add the Storm expansion: squall." in text(game)
    played = game.with_variant("stormy")
    assert entries(on_paper(book(played))).keys() == {"squall"}
    assert "That leaves 21 loot cards" in text(played)
    assert "with the cards of Storm, into a deck" in text(played)
    assert "Expansion: Storm\nsquall" in text(played)


def test_a_variant_is_told_by_how_it_differs():
    quick = Variant(words("Quick"), Rules(hand_size=1, bidding="once_around"))
    game = replace(small(), variants=FrozenDict(quick=quick))
    assert (
        "Quick. Each player is dealt 1 card a hand, instead of 4. "
        "Each player bids or passes once for each card, and the highest bid wins.\n"
    ) in text(game)
    played = book(game.with_variant("quick"))
    assert words_of(played.cover[0]) == "Rulebook · Quick"
    assert "variants" not in played.anchors()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_variant_can_change_any_setting_either_way(language):
    locale = Locale(Project(), language)
    sentences = set()
    for setting, value in CHANGES:
        for here, there in (
            (Rules(), Rules(**{setting: value})),
            (Rules(**{setting: value}), Rules()),
        ):
            game = replace(small(), rules=here, variants=FrozenDict(v=Variant(words("V"), there)))
            [(_, [sentence])] = variant_summaries(game, locale)
            sentences.add(sentence)
    # Two of the changes lead back to `win_check: at_once`.
    assert len(sentences) == 2 * len(CHANGES) - 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_parts_that_the_deck_uses_are_explained(language):
    def explained(*passives):
        crew = [card(f"crew-{at}", "crew", passive=each) for at, each in enumerate(passives)]
        said = text(deck(*crew), language)
        return [any(word in said for word in pair) for pair in HEADINGS]

    assert explained() == [False, False]
    assert explained(passive("sale", gain={"gold": 1})) == [True, False]
    assert explained(passive("played", per="crew", gain={"gold": 1})) == [False, True]


def test_a_template_from_1_0_is_given_the_newer_explanations(tmp_path):
    def said(effect):
        game = small(card("odd", "crew", passive=effect))
        return text(with_template(game, tmp_path, "## Rules\n\nPlay.\n"))

    assert "For each:" in said(passive("played", per="crew", gain={"gold": 1}))
    assert said(passive("attacked", behind=True, take={"wood": 1})).endswith("Play.")


def test_credits_name_the_author_and_only_what_is_set():
    assert not re.search("a game by|Licence:|Website:|Illustrations by", text(small()))
    about = replace(
        small().game, version="2.1", author="Ann", licence="CC0", url="https://a.example"
    )
    drawn = card("cod", "catch", gives={"gold": 1}, illustrator="Bo")
    said = text(replace(small(drawn), game=about))
    assert "Musket is a game by Ann. Version 2.1." in said
    assert "the game’s author" not in said
    assert "Illustrations by Bo." in said
    assert "Licence: CC0. Website: https://a.example" in said
    assert "Crimson Text" in said


def test_only_bundled_art_is_credited_to_a_model(tmp_path):
    (tmp_path / "art").mkdir()
    game = replace(small(), project=Project(tmp_path))
    (tmp_path / "art/cover.svg").write_bytes((BUNDLE / "art/cover.svg").read_bytes())
    assert "The illustrations were made by an AI model." in text(game)
    (tmp_path / "art/cover.svg").write_bytes((BUNDLE / "art/icons/gold.svg").read_bytes())
    assert "AI model" not in text(game)
    borrowed = card("coin", "resource", gives={"wood": 1}, art="icons/gold.svg")
    assert bundled_art(replace(game, cards=(borrowed,))) == "some"

from dataclasses import fields
from typing import get_args

import pytest

from musket_print.deck.locale import Locale
from musket_print.deck.project import Project
from musket_print.deck.rules import Rules
from musket_print.render.extras.aids import aid_sections
from musket_print.render.phases import PHASES
from tests.decks import deck

# Starting gold is part of the set-up, and an aid tells only the round.
SETTINGS = [field for field in fields(Rules) if field.name != "starting_gold"]


@pytest.fixture(scope="module", params=["es", "en"])
def locale(request):
    return Locale(Project(), request.param)


def aid(locale, **rules):
    return " ".join(
        " ".join([section.title, *(f"{line.lead} {line.text}" for line in section.lines)])
        for section in aid_sections(deck(**rules), locale)
    )


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda field: field.name)
def test_the_aid_follows_every_setting(locale, setting):
    readings = get_args(setting.type) or (1, 77)
    texts = [aid(locale, **{setting.name: value}) for value in readings]
    assert len(set(texts)) == len(readings)
    assert ("77" in texts[-1]) == (setting.type is int)
    assert not any("{" in text or "None" in text for text in texts)


def test_the_aid_states_the_authors_numbers():
    text = aid(Locale(Project(), "en"))
    assert "Sell 2 cards for 1 gold" in text
    assert "up to 3 gold" in text
    assert "Over 2 × your navigation evades" in text


def test_a_game_without_a_hold_has_no_stowing():
    assert "Stow" not in aid(Locale(Project(), "en"), hold_size=0)


def test_the_phases_have_their_icons_and_the_lines_are_short(locale):
    sections = aid_sections(deck(), locale)
    assert [section.icon for section in sections[:4]] == [phase.icon for phase in PHASES]
    lengths = [len(line.text.split()) for section in sections for line in section.lines]
    assert len(lengths) <= 20
    assert sum(lengths) / len(lengths) < 9

"""What the manual shows of the file and of spreadsheets is what the reader reads."""

import csv
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from musket_print.deck import keys
from musket_print.deck.loading import read_deck
from musket_print.deck.model import TARGETS
from musket_print.deck.project import BUNDLE
from musket_print.deck.schema import deck_schema
from musket_print.deck.spelling import fold
from musket_print.deck.spreadsheet.columns import Headers
from musket_print.deck.vocabulary import KEYS
from tests.effects import read

FORMAT = (BUNDLE / "docs/file-format.md").read_text("utf-8")
SHEETS = (BUNDLE / "docs/spreadsheets.md").read_text("utf-8")


def table(first_header):
    text = SHEETS[SHEETS.index(f"\n| {first_header} |") :].strip().partition("\n\n")[0]
    header, _rule, *rows = (
        [cell.strip() for cell in line.split("|")[1:-1]] for line in text.split("\n")
    )
    return header, rows


def test_every_key_is_documented():
    tables = (keys.TOP, keys.GAME, keys.RULES, keys.VARIANT, keys.CARD, keys.TRADE_IN, TARGETS)
    tables += (keys.SET, keys.ART)
    assert [key for each in tables for key in each if f"`{key}`" not in FORMAT] == []


def test_the_example_file_loads(tmp_path):
    example = FORMAT.split("```yaml\n")[1].split("```")[0]
    assert list(read_deck(example, tmp_path / "cards.yaml").card) == ["swivel-gun", "long-gun"]


def test_the_spanish_example_loads(tmp_path):
    example = FORMAT.split("```yaml\n")[2].split("```")[0]
    deck = read_deck(example, tmp_path / "cards.yaml")
    assert (deck.card["culebrina"].trade_in.card, deck.warnings) == ("canon", ())
    Draft7Validator(deck_schema()).validate(yaml.safe_load(example))


def test_the_spanish_keys_are_the_readers():
    rows = re.findall(r"(?m)^\| (`[^|]+`) \| (`[^|]+`) \|", FORMAT.partition("### Amounts")[0])
    pairs = [zip(*(re.findall("`(.+?)`", cell) for cell in row), strict=True) for row in rows]
    assert len(rows) > 20
    assert [pair for each in pairs for pair in each if KEYS[pair[0]][0] != pair[1]] == []


def test_the_example_sheet_loads(sheet_sample):
    header, rows = table("name es")
    with (sheet_sample.folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    assert sheet_sample.load().card["cocinero"].passive.gain == {"wood": 1}


@pytest.mark.parametrize("row", table("Header")[1][:-1], ids=lambda row: row[0])
def test_a_header_means_the_same_in_spanish(clean, row):
    paths = Headers(clean).paths
    english, spanish = (
        [paths[fold(each)] for each in re.findall("`(.+?)`", cell)] for cell in row[:2]
    )
    assert english == spanish


@pytest.mark.parametrize(("english", "spanish"), table("English")[1])
def test_a_passive_means_the_same_in_spanish(clean, english, spanish):
    one, other = (read(text.strip("`"), deck=clean) for text in (english, spanish))
    assert one == other and one.effects()

"""manifest-format-1.json is frozen: people keep these files, and we must go on reading them."""

import json
from pathlib import Path

import pytest

from musket_print.deck.problems import UsageError
from musket_print.render.sheets.manifest import read_manifest, write_manifest
from musket_print.render.sheets.reprints import builds_of, printed_decks, remember_version

SAMPLE = Path(__file__).with_name("manifest-format-1.json")
TEXT = SAMPLE.read_text(encoding="ascii")
GUNS = {"id": "gun", "name": "Cañón", "mark": 2, "count": 2, "front": "aaaa", "back": "bbbb"}


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_format_1_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "m.json").write_text(TEXT, encoding=encoding, newline="\r\n")
    sets = printed_decks(read_manifest(tmp_path / "m.json"))
    assert sets == {"es": {"low_ink": False, "cards": [GUNS]}}


def test_format_1_of_a_reprint_or_a_kept_version_is_read(tmp_path):
    sets = {"es": {"low_ink": True, "cards": [GUNS]}}
    (tmp_path / "m.json").write_text(json.dumps({"format": 1, "files": [], "sets": sets}), "ascii")
    assert printed_decks(read_manifest(tmp_path / "m.json")) == sets


def test_a_name_that_looks_like_json_comes_back_unchanged(tmp_path):
    manifest = read_manifest(SAMPLE)
    manifest["files"][0]["names"] = {"id": '{"id": 1} {"path": ', "gun": "Cañón"}
    write_manifest(tmp_path / "m.json", manifest)
    assert read_manifest(tmp_path / "m.json") == manifest


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not valid JSON at line 1"),
        (TEXT[:400], "not valid JSON at line 4"),
        ("[" * 100_000, "not a JSON file"),
        ("[]", "not a manifest"),
        ('{"format": 1, "seed": 0, "players": {}}', "not a manifest"),
        ('{"format": 2, "sheets": []}', "has format 2.*Upgrade"),
        (TEXT.replace('"back"', '"side"'), r"damaged at files\.0\.cards\.2\.side"),
        (TEXT.replace('"id": "gun"', '"id": "Gun"', 1), 'no name for the card "Gun"'),
    ],
    ids=["empty", "cut short", "nested", "a list", "a report", "newer", "edited", "renamed"],
)
def test_a_bad_manifest_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "m.json").write_text(text, encoding="ascii")
    with pytest.raises(UsageError, match=rf"m\.json.*{message}"):
        read_manifest(tmp_path / "m.json")


def test_any_version_gets_a_record_of_its_own_within_the_folder(tmp_path):
    versions = ["1.0", "1.0 RC", "1.0 rc", "../1/2", "..", "nul", "a:b?", "año", "9" * 400]
    manifest = read_manifest(SAMPLE)
    for version in versions:
        manifest["files"][0]["version"] = version
        remember_version(tmp_path, manifest)
    records = [path for version in versions for path in builds_of(tmp_path, version)]
    assert len({str(path).casefold() for path in records}) == len(versions)
    assert {path.resolve().parents[1] for path in records} == {tmp_path.resolve() / ".versions"}


def test_a_kept_version_is_found_where_format_1_put_it(tmp_path):
    manifest = read_manifest(SAMPLE)
    manifest["files"][0]["version"] = "1.0"
    remember_version(tmp_path, manifest)
    remember_version(tmp_path, manifest)
    assert builds_of(tmp_path, "1.0") == [tmp_path / ".versions/v1.0-d0ff5974/1.json"]

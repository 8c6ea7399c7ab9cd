import subprocess
import sys
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.loading import load_deck, read_deck
from musket_print.deck.problems import DeckError, UsageError

GUN = "{es: Pedrero, en: Swivel gun}"
GUN_PASSIVE = "{discount: {wood: 1}, plunder: {taken: 1, suffered: 2}}"
SLOOP_PASSIVE = "{gain: {wood: 1}}"


def test_an_error_says_where_what_and_how_to_fix_it(sample):
    assert str(sample.change("cost: {iron: 2}", "cost: {irn: 2}").error()) == (
        'cards.yaml:70: error[unknown-resource] long-gun costs "irn", which is not a resource.\n'
        "   70 |     cost: {irn: 2}\n"
        '  Did you mean "iron"?'
    )


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("format: 1\n", "format: 2\nnovelty: 1\n", "newer-format", "Install a newer"),
        ("format: 1\n", "format: one\n", "bad-format", "format: 1"),
        ("targets: {seat_gap: 0.03}", "target: {}", "unknown-key", '"targets"?'),
        ("seat_gap: 0.03", "seat_gap: 3", "bad-number", "3%"),
        ("seat_gap: 5%", "seatgap: 5%", "unknown-key", '"seat_gap"?'),
        ("url: https", "url: javascript", "bad-url", "https://"),
        ("[es, en]", "[es, en, ../x]", "bad-language", "not a language code"),
        ("[es, en]", "[es, en, con]", "bad-id", "Windows"),
        ("[es, en]", "[es, en, es]", "bad-language", "twice"),
        ("hand_size: 5", "hand_size: 0", "bad-number", "from 1"),
        ("hand_size: 5", "hand_size: 40", "bad-rules", "5,000 ways"),
        ("{winning_gold: 15}", "{winning_gold: 1}", "bad-rules", "starting_gold"),
        ("tribute: 2", "tribute: 1000", "too-large", "999"),
        ("bidding: once_around", "bidding: once", "unknown-value", '"once"'),
        ("  wood: {es", "  Gold: {es: a, en: b}\n  wood: {es", "reserved-word", "another id"),
        ("  iron: {es", "  Wood: {es: a, en: b}\n  iron: {es", "duplicate-id", "capitals"),
        ("id: swordfish", "id: Sloop", "duplicate-id", "cards.yaml:45"),
        ("id: swordfish", "id: ../fish", "bad-id", "letters"),
        ("id: swordfish", "id: NUL", "bad-id", "Windows"),
        ("type: catch", "type: cach", "unknown-value", '"catch"?'),
        ("    needs: {fishing: 2}", "    need: {fishing: 2}", "unknown-key", '"needs"?'),
        ("    needs: {fishing: 2}", "    gives: {gold: 2}", "duplicate-key", "line 77"),
        ("{fishing: 2}", "{fishin: 2}", "unknown-attribute", '"fishing"?'),
        ("{fishing: 2}", "{fishing: -2}", "bad-number", "negative"),
        ("{fishing: 2}", "{fishing: 1.5}", "bad-number", "not a whole"),
        ("{fishing: 2}", "{fishing: 1,5}", "bad-number", "not a whole"),
        ("{fishing: 2}", "{fishing: 3:1}", "bad-number", "not a number"),
        ("{fishing: 2}", "{fishing: 1.000}", "bad-number", "thousands"),
        ("{fishing: 2}", "{fishing}", "bad-number", "not a number"),
        ("{fishing: 2}", "[fishing]", "wrong-shape", "{attack: 2}"),
        ("needs: {fishing: 2}", "trade_in: {card: long-gun}", "misplaced-key", "upgrade"),
        ("{gold: 4}", "{gold: 0}", "gives-nothing", "gold"),
        ("{gold: 4}", "{wood: 4}", "unknown-key", "not gold"),
        ("{iron: 2}", "{tar: 2}", "unknown-resource", "wood, iron"),
        ("{4: 1}", "{5: 1}", "bad-player-mark", "3 or 4"),
        ("copies: {4: 1}", "copies: 19999", "too-large", "20,000"),
        ("card: swivel-gun", "card: swivel", "unknown-trade-in", '"swivel-gun"?'),
        ("card: swivel-gun", "card: long-gun", "bad-trade-in", "itself"),
        ("card: swivel-gun", "card: timber", "bad-trade-in", "resource card"),
        ("card: swivel-gun, ", "x: y, card: swivel-gun, ", "unknown-key", "card, cost"),
        (GUN, "{es: Pedrero}", "missing-translation", '"en"'),
        (GUN, "Pedrero", "missing-translation", "{es: …, en: …}"),
        (GUN, '{es: "a\\0", en: b}', "bad-character", "U+0000"),
        ("en: Counts every barrel twice.", "en: ''", "missing-translation", "flavour"),
        ("locked: true", "locked: maybe", "unknown-value", "true or false"),
        (SLOOP_PASSIVE, "{when: sale, gain: {wood: 1}}", "bad-passive", "round_end"),
        (SLOOP_PASSIVE, "{slots: {hold: 1}}", "bad-passive", "standing"),
        (SLOOP_PASSIVE, "{if: ahead, gain: {wood: 1}}", "unknown-value", "behind"),
        (SLOOP_PASSIVE, "{gains: {wood: 1}}", "unknown-key", '"gain"?'),
        (GUN_PASSIVE, "{gain: {wood: 1}}", "bad-passive", "when it fires"),
        (GUN_PASSIVE, "{when: sale}", "bad-passive", "does nothing"),
        ("{iron: 2}", "{iron: 2", "bad-yaml", "not closed"),
        ("{iron: 2}", "{iron:2}", "bad-yaml", "no space"),
        ("format: 1", "```yaml\nformat: 1", "bad-yaml", "Markdown"),
        ("    type: catch", "\ttype: catch", "bad-yaml", "tab"),
        ("    type: catch", "   type: catch", "bad-yaml", "indented"),
        ("    needs: {fishing: 2}", "      needs: {fishing: 2}", "bad-yaml", "indented"),
        ("  - id: swordfish", "- id: swordfish", "bad-yaml", "indented"),
        ("  - id: swordfish", "    - id: swordfish", "bad-yaml", "indented"),
        ("  - id: swordfish", "    id: swordfish", "duplicate-key", '"- "'),
        ("needs: {fishing: 2}", "needs {fishing: 2}", "unknown-key", 'Put a ":" after "needs"'),
        ("es: Pedrero", "es: Gana #1", "bad-yaml", '"#"'),
        ("en: Counts every", "en: Counts: every", "bad-yaml", "quotes"),
        ("en: Counts every", 'en: "Counts" every', "bad-yaml", "closing quote"),
        ("en: Counts every", "en: !Counts every", "bad-yaml", "quotes"),
        ("en: Counts every", "en: \x1b[31m every", "bad-character", "U+001B"),
        ("{iron: 2}", "&a {iron: *a}", "bad-alias", "itself"),
    ],
)
def test_a_mistake_gives_one_error_on_its_line(sample, old, new, code, words):
    line = sample.line_of(old)
    problem = sample.change(old, new).error()
    assert (problem.code, problem.line) == (code, line)
    assert words in f"{problem.message} {problem.fix}"


@pytest.mark.parametrize(
    ("old", "new", "block"),
    [("cost: {iron: 2}", "cost:\n    iron: 2", "cost"), ("  iron: {es", "iron: {es", "resources")],
)
def test_a_key_that_slipped_out_of_its_block_is_sent_back(sample, old, new, block):
    assert f'under "{block}:", indent it' in sample.change(old, new).errors()[0].fix


def test_one_run_reports_every_problem_in_order(sample):
    sample.change("{4: 1}", "{1: 1}").change("plank.svg", "plonk.svg").change(
        "tribute: 2", "tribute: x"
    )
    sample.change("card: swivel-gun", "card: gun").change(
        "type: crew", "type: crew\n    type: crew"
    )
    assert [(problem.code, problem.card) for problem in sample.errors()] == [
        ("bad-number", None),
        ("missing-art", "timber"),
        ("unknown-trade-in", "long-gun"),
        ("bad-player-mark", "swordfish"),
        ("duplicate-key", None),
    ]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: normalize("NFD", text).encode(),
        lambda text: text.replace("\n    ", "\n\xa0\xa0\xa0\xa0").encode(),
        lambda text: f"---\n{text}\n---\n".encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(sample, clean, save):
    sample.file.write_bytes(save(sample.text))
    deck = sample.load()
    assert (deck, deck.warnings) == (clean, ())


def test_two_encodings_in_one_file_are_refused_at_the_line(sample):
    sample.file.write_bytes(sample.text.encode().replace(b"Galera", "Galeón".encode("cp1252")))
    problem = sample.error()
    assert (problem.code, problem.line) == ("bad-encoding", sample.line_of("Galera"))


@pytest.mark.parametrize("name", ["No", "1805", "3:1", "1.10", "010", "null", "2024-13-45"])
def test_a_name_is_text_whatever_it_looks_like(sample, name):
    assert sample.change("Pedrero", name).load().card["swivel-gun"].name["es"] == name


@pytest.mark.parametrize(
    ("old", "new", "code", "read"),
    [
        ("Pedrero", "Hola, amigo", "bare-comma", "Hola, amigo"),
        (GUN, "\n      es: Gana #1\n      en: x", "bare-hash", "Gana"),
    ],
)
def test_a_text_that_yaml_cuts_short_is_warned_of(sample, old, new, code, read):
    deck = sample.change(old, new).load()
    assert [(each.code, each.line) for each in deck.warnings] == [(code, sample.line_of(read))]
    assert deck.card["swivel-gun"].name["es"] == read


def test_a_real_comment_is_not_warned_of(sample):
    sample.change("twice.", "twice.  # too long?").change("type: crew", "type: crew #new")
    assert sample.load().warnings == ()


def test_one_language_needs_no_mapping_and_keeps_the_other_texts(sample):
    deck = sample.change("[es, en]", "[es]").change(GUN, "Pedrero").load()
    assert deck.card["swivel-gun"].name == {"es": "Pedrero"}
    assert deck.card["timber"].name["en"] == "Timber"


def test_full_width_digits_are_digits(sample, clean):
    assert sample.change("winning_gold: 12", "winning_gold: １２").load() == clean


def test_zeros_and_blanks_are_left_out(sample):
    sample.change("{attack: 2}", "{attack: 0}").change("copies: 2", "copies: 0")
    gun = (
        sample.change("{slots: {hold: 1}}", "{slots: {hold: 0}}\n    art:").load().card["long-gun"]
    )
    assert (gun.gives, gun.copies, gun.passive, gun.art) == ({}, {}, None, None)


def test_a_card_can_be_based_on_another(sample):
    sample.change("- id: swordfish", "- &fish\n    id: swordfish")
    deck = sample.change(
        "  - id: quartermaster",
        "  - {<<: *fish, id: tuna, gives: {gold: 3}}\n  - id: quartermaster",
    ).load()
    assert (deck.card["tuna"].gives, deck.card["tuna"].needs) == ({"gold": 3}, {"fishing": 2})


def test_every_field_knows_its_line(sample):
    deck = sample.load()
    crew = deck.card["quartermaster"].source
    assert crew.fields["flavour.en"].line == sample.line_of("Counts every")
    assert crew.fields["passive.if.crew"].line == sample.line_of("catch_cashed")
    assert deck.source.fields["rules.hand_size"].excerpt == "  hand_size: 5"
    assert {"ships", "cards", "resources.wood.es", "variants.long"} <= deck.source.fields.keys()


def test_an_unknown_variant_is_wrong_usage(sample):
    with pytest.raises(UsageError, match='"long"'):
        load_deck(variant="lung")


BOMB = "a0: &a0 [x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(20)
)
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
BAD_FILES = {
    "empty": ("", "empty-file"),
    "comments": ("# soon\n", "empty-file"),
    "list": ("- id: a", "wrong-shape"),
    "binary": ("PK\x03\x04\0\0", "bad-encoding"),
    "5 MB": ("#" * (5 * 1024 * 1024 + 1), "too-large"),
    "33 levels": ("a: " + "[" * 32 + "]" * 32, "too-deep"),
    "very deep": ("a: " + "[" * 100_000, "too-deep"),
    "deep through aliases": (CHAIN, "too-deep"),
    "alias bomb": (BOMB, "too-large"),
    "5,001 cards": (
        "ships: [{id: a, name: {es: a, en: a}}]\ncards:\n" + "- id: a\n" * 5001,
        "too-large",
    ),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_file_that_is_no_deck_or_is_past_a_limit(sample, case):
    text, code = BAD_FILES[case]
    sample.file.write_bytes(text.encode())
    assert sample.error().code == code


@pytest.mark.parametrize("path", ["nowhere", "art", "x" * 500, "cards.xlsx"], ids=len)
def test_a_path_that_holds_no_deck(sample, path):
    with pytest.raises(DeckError):
        load_deck(path)


PIECES = [
    "",
    ":",
    ", ",
    "{",
    "}",
    "[]",
    "{}",
    "#",
    "'",
    "\n",
    "- ",
    "&a ",
    "*a",
    "~",
    "-1",
    "é",
    "<<: ",
]


@settings(max_examples=200)
@given(
    st.lists(
        st.tuples(st.integers(0, 2200), st.integers(0, 25), st.sampled_from(PIECES)), max_size=3
    )
)
def test_a_mangled_file_loads_or_is_explained(clean, cuts):
    text = clean.path.read_text("utf-8")
    for start, length, piece in cuts:
        text = text[:start] + piece + text[start + length :]
    try:
        problems = read_deck(text, clean.path).warnings
    except DeckError as failure:
        problems = failure.problems
    assert all(problem.line and problem.message and problem.fix for problem in problems)


def test_loading_yaml_imports_no_heavy_library():
    code = (
        "import sys; from musket_print.deck.loading import load_deck, Project;"
        "load_deck(Project().folder); print(*{'openpyxl', 'PIL', 'lxml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""

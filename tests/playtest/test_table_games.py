"""playtests.csv, as people type it, and what its games add up to."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from musket_print import load_deck
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.table_figures import WinRecord, at_pace, by_version, measured_pace
from musket_print.playtest.table_games import read_table_games
from tests.playtests import report_of
from tests.voyage import voyage

ENGLISH = """\
date,version,players,winner,minutes,ships,gold,best card,worst card,notes
2026-01-02,1.0,3,Sloop,30,"Sloop, Junk, Galley","10, 7, 4",Gun,Cod,"Fun, but long"
"""
SPANISH = """\
Partidas del club;;;;

Fecha;Versión;Jugadores;Ganador;Duración (min);Barcos;Oro;Mejor carta;Peor carta;Comentarios
2026-01-02;v1;Ana, Luis y Eva;Ana (balandra);30 min;Balandra/Junco y Galera;7-10-4;el CAÑON;Bacalao;Fun, but long
Total;;;;30;;;;;
"""  # noqa: E501


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return load_deck(voyage(tmp_path_factory.mktemp("voyage")))


def read(deck, text, encoding="utf-8"):
    (deck.project.folder / "playtests.csv").write_bytes(text.encode(encoding))
    return read_table_games(deck)


def one(deck, **cells):
    cells = {"version": "1.0", "notes": "n"} | cells
    log = read(deck, ",".join(cells) + "\n" + ",".join(f'"{cell}"' for cell in cells.values()))
    return log.games[0], log.problems


def test_a_game_reads_the_same_in_either_language_and_however_it_was_saved(deck):
    [english], [spanish] = read(deck, ENGLISH).games, read(deck, SPANISH, "cp1252").games
    assert (english.players, english.winning_ship, english.minutes) == (3, "sloop", 30)
    assert (english.ships, english.winner_gold) == (("sloop", "junk", "galley"), 10)
    assert (english.best, english.worst, english.notes) == (("gun",), ("cod",), "Fun, but long")
    assert replace(spanish, version="1.0", winner="Sloop") == english
    assert read(deck, SPANISH).problems == ()


def test_a_workbook_is_read_with_its_dates_and_numbers(tmp_path):
    book = Workbook()
    book.active.append(["fecha", "versión", "jugadores", "minutos"])
    book.active.append([date(2026, 1, 2), 1.0, 2, 22.5])
    book.save(voyage(tmp_path) / "Playtests.xlsx")
    deck = load_deck(tmp_path)
    log = read_table_games(deck)
    assert (log.problems, log.games[0].minutes, "2026" in log.games[0].date) == ((), 22.5, True)
    assert by_version(deck, log.games)[0].current


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        *(("25", 25), ("22,5", 22.5), ("unos 25 minutos", 25), ("25'", 25), ("20-30", 25)),
        *(("1 h 10", 70), ("1,5 horas", 90), ("1:10", 70), ("00:25:00", 25), ("25:30", 25.5)),
    ],
)
def test_minutes_are_read_as_people_write_them(deck, typed, minutes):
    game, problems = one(deck, minutes=typed)
    assert (game.minutes, problems) == (minutes, ())


@pytest.mark.parametrize(
    "cells", [{"minutes": "ages"}, {"minutes": "-5"}, {"players": "7"}, {"best": "Gnu"}]
)
def test_a_cell_that_is_not_understood_is_named_and_the_rest_of_its_game_is_kept(deck, cells):
    game, [problem] = one(deck, **cells)
    assert (problem.severity, problem.place.cell, game.notes) == ("warning", "C2", "n")
    assert (game.minutes, game.players) == (None, None)


def test_a_winner_may_be_a_seat_or_a_person_and_old_names_raise_no_warning(deck):
    game, _ = one(deck, winner="2", ships="Sloop, Junk")
    assert (game.players, game.winning_seat, game.winning_ship) == (2, 1, "junk")
    game, problems = one(deck, version="0.9", winner="Ana", best="Mermaid", place="Club")
    assert (game.winning_ship, game.best, problems) == (None, ("Mermaid",), ())
    assert game.own_columns == (("place", "Club"),)


@pytest.mark.parametrize("text", ["we played twice\n", 'date,notes\n1,"open\n', "\0\0\0"])
def test_a_file_that_cannot_be_read_gives_one_warning_and_no_games(deck, text):
    log = read(deck, text)
    assert (log.games, [each.severity for each in log.problems]) == ((), ["warning"])


@settings(max_examples=40)
@given(st.lists(st.text("0123456789:,.-/ hminyAé²٣\n", max_size=9), min_size=7, max_size=7))
def test_any_cells_give_a_game_within_bounds(deck, cells):
    fields = ("version", "players", "winner", "minutes", "ships", "gold", "best")
    game, _ = one(deck, **dict(zip(fields, cells, strict=True)))
    assert game.players in (None, 2, 3, 4)
    assert game.minutes is None or 1 <= game.minutes <= 360
    assert len(by_version(deck, [game])) == 1


def test_games_are_grouped_by_version_with_the_decks_own_first(deck):
    rows = ["1.0,2,Sloop,Sloop Junk", "1,2,Junk,Sloop Junk", "1.0,3,Sloop,", "0.9,2,Junk,"]
    games = read(deck, "\n".join(["version,players,winner,ships", *rows])).games
    own, old = by_version(deck, games)
    assert [(each.version, len(each.games), each.current) for each in (own, old)] == [
        ("1.0", 3, True),
        ("0.9", 1, False),
    ]
    assert (own.enough, own.ships["sloop"]) == (False, WinRecord(2, None))
    assert by_version(deck, games, players=2)[0].ships["sloop"] == WinRecord(1, 2)


def test_timed_games_of_this_version_scale_the_minutes_at_every_count(deck):
    report = report_of(deck, 1)
    guesses = {n: replace(f, minutes=Estimate(*[10 * n] * 3)) for n, f in report.players.items()}
    report = replace(report, players=guesses)
    games = read(deck, "version,players,minutes\n1.0,2,30\n1.0,4,60\n0.9,2,200\n1.0,3,").games
    pace = measured_pace(deck, report, games)
    assert (pace.factor.value, pace.games, pace.current) == (1.5, 2, True)
    corrected = at_pace(report, pace).players[3].minutes
    assert corrected.low < corrected.value == 45 < corrected.high
    assert not measured_pace(deck, report, games[2:]).current
    assert measured_pace(deck.with_variant("long"), report, games) is None

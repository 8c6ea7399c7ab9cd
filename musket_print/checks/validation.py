"""Every check of a deck, in order: its files, its cards, its pages, then its games."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from musket_print.checks.games import game_problems
from musket_print.checks.locales import locale_problems
from musket_print.checks.playable import deck_faults
from musket_print.checks.printing import printing_problems
from musket_print.compiled import is_compiled
from musket_print.deck.loading import load_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem, has_errors
from musket_print.deck.project import DECK_FILE
from musket_print.i18n import _
from musket_print.playtest.batches import FIRST_REFEREED
from musket_print.playtest.report import Report
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.table_games import read_table_games
from musket_print.playtest.workers import Workers, start_workers
from musket_print.render.rulebook.rulebook_files import rulebook_problems
from musket_print.storage.progress import Progress, silent

DeckSource = Deck | str | os.PathLike[str]
_GAMES_COMPILED, _GAMES_INTERPRETED = 500, 200  # for each player count
_GAMES_FOR_A_SET = 500


@dataclass(frozen=True)
class Validation:
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        """Warnings are allowed."""
        return not has_errors(self.problems)


@dataclass(frozen=True)
class Examination:
    problems: tuple[Problem, ...]
    report: Report | None  # if games were played, and all were sound


def raise_errors(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """Raises DeckError if any is an error. Otherwise they are warnings, and are returned."""
    if has_errors(problems):
        raise DeckError(problems)
    return tuple(problems)


def validate(
    deck: DeckSource = DECK_FILE,
    *,
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    variant: str | None = None,
) -> Validation:
    """All the problems of a deck, or of the file or folder that holds one. None is raised."""
    with start_workers(jobs) as workers:
        return validation(deck, variant, validation_schedule(games, seed), workers)


def validation_schedule(games: int | None, seed: int) -> Schedule:
    if games is None:
        games = _GAMES_COMPILED if is_compiled() else _GAMES_INTERPRETED
    return Schedule(games=games, seed=seed, strategies=(), referee_all=True)


def validation(
    source: DeckSource,
    variant: str | None,
    schedule: Schedule,
    workers: Workers,
    progress: Progress = silent,
) -> Validation:
    try:
        deck = as_deck(source, variant)
    except DeckError as failure:
        return Validation(failure.problems)
    return Validation(examine(deck, deck.game.languages, schedule, workers, progress).problems)


def as_deck(source: DeckSource, variant: str | None) -> Deck:
    return (source if isinstance(source, Deck) else load_deck(source)).with_variant(variant)


def examine(
    deck: Deck,
    languages: Sequence[str],
    schedule: Schedule,
    workers: Workers,
    progress: Progress = silent,
) -> Examination:
    problems = problems_before_games(deck, languages)
    if has_errors(problems):
        return Examination(problems, None)
    return examine_with_variants(deck, problems, schedule, workers, progress)


def problems_before_games(deck: Deck, languages: Sequence[str]) -> tuple[Problem, ...]:
    problems = [*deck.warnings, *deck_faults(deck), *page_problems(deck, languages)]
    for variant in _variants(deck):
        problems += _only_in_variant(variant, deck_faults(variant), problems)
    return (*problems, *read_table_games(deck).problems)


def examine_with_variants(
    deck: Deck, known: Sequence[Problem], schedule: Schedule, workers: Workers, progress: Progress
) -> Examination:
    """Variants get fewer games; one with a set, enough to tell that a card is never played."""
    played = examine_games(deck, schedule, workers, progress)
    problems = [*known, *played.problems]
    for variant in [] if has_errors(problems) else _variants(deck):
        least = min(schedule.games, _GAMES_FOR_A_SET) if variant.cards != deck.cards else 0
        games = max(schedule.side_games, least)
        if not schedule.referee_all:  # they give no figures, so only those refereed are of use
            games = min(games, FIRST_REFEREED)
        fewer = replace(schedule, games=games, strategies=())
        found = examine_games(variant, fewer, workers, progress).problems
        problems += _only_in_variant(variant, found, problems)
    return Examination(tuple(problems), played.report)


def _variants(deck: Deck) -> list[Deck]:
    """The rulebook offers them, so they are checked too."""
    return [] if deck.variant else [deck.with_variant(name) for name in deck.variants]


def examine_for_playtest(
    deck: Deck, languages: Sequence[str], schedule: Schedule, workers: Workers, progress: Progress
) -> tuple[Report, tuple[Problem, ...]]:
    """The report and the warnings. The report's pages show the cards, but no rulebook."""
    problems = (*deck.warnings, *deck_faults(deck), *card_problems(deck, languages))
    problems += read_table_games(deck).problems
    raise_errors(problems)
    run = playtest(deck, schedule, workers, progress)
    problems = raise_errors([*problems, *game_problems(deck, run)])
    return run.report(deck), problems


def examine_games(
    deck: Deck, schedule: Schedule, workers: Workers, progress: Progress = silent
) -> Examination:
    if schedule.games == 0:
        return Examination((), None)
    run = playtest(deck, schedule, workers, progress)
    return Examination(tuple(game_problems(deck, run)), None if run.faults else run.report(deck))


def card_problems(deck: Deck, languages: Sequence[str]) -> list[Problem]:
    problems = locale_problems(deck, languages)
    return problems if has_errors(problems) else problems + printing_problems(deck, languages)


def page_problems(deck: Deck, languages: Sequence[str]) -> list[Problem]:
    """The cards of every set are checked, since any of them can be printed."""
    problems = card_problems(deck if deck.variant else deck.with_sets(list(deck.sets)), languages)
    if not has_errors(problems):
        for language in languages:
            problems += rulebook_problems(deck, language)
    return list(dict.fromkeys(problems))


def _only_in_variant(deck: Deck, found: Sequence[Problem], known: list[Problem]) -> list[Problem]:
    seen = {(problem.code, problem.card) for problem in known}
    message = _('In the variant "{variant}": {problem}')
    return [
        replace(problem, message=message.format(variant=deck.variant, problem=problem.message))
        for problem in found
        if (problem.code, problem.card) not in seen
    ]

"""Every check of a deck, in order: its files, its cards, its pages, then its games."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace

from musket_print.checks.games import game_problems
from musket_print.checks.locales import locale_problems
from musket_print.checks.playable import deck_faults
from musket_print.checks.printing import printing_problems
from musket_print.deck.loading import load_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem, has_errors
from musket_print.deck.project import DECK_FILE
from musket_print.playtest.report import Report
from musket_print.playtest.run import Schedule, playtest
from musket_print.playtest.workers import Workers, start_workers
from musket_print.render.rulebook.writing import rulebook_problems
from musket_print.storage.progress import Progress, silent

DeckSource = Deck | str | os.PathLike[str]
DEFAULT_GAMES = 500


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

    def passed(self) -> "Examination":
        if has_errors(self.problems):
            raise DeckError(self.problems)
        return self


def validate(
    deck: DeckSource = DECK_FILE,
    *,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    variant: str | None = None,
) -> Validation:
    """All the problems of a deck, or of the file or folder that holds one. None is raised."""
    with start_workers(jobs) as workers:
        return validation(deck, variant, Schedule(games=games, seed=seed, strategies=()), workers)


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
    """The rulebook offers the variants, so they are checked too, with fewer games."""
    variants = [] if deck.variant else [deck.with_variant(name) for name in deck.variants]
    problems = [*deck.warnings, *deck_faults(deck), *page_problems(deck, languages)]
    for each in variants:
        problems += _only_in_variant(each, deck_faults(each), problems)
    if has_errors(problems):
        return Examination(tuple(problems), None)
    played = examine_games(deck, schedule, workers, progress)
    problems += played.problems
    fewer = replace(schedule, games=schedule.side_games, strategies=())
    for each in [] if has_errors(problems) else variants:
        found = examine_games(each, fewer, workers, progress).problems
        problems += _only_in_variant(each, found, problems)
    return Examination(tuple(problems), played.report)


def examine_for_playtest(
    deck: Deck, languages: Sequence[str], schedule: Schedule, workers: Workers, progress: Progress
) -> tuple[Report, tuple[Problem, ...]]:
    """The report and the warnings. The report's pages show the cards, but no rulebook."""
    problems = (*deck.warnings, *deck_faults(deck), *card_problems(deck, languages))
    Examination(problems, None).passed()
    run = playtest(deck, schedule, workers, progress)
    problems = Examination((*problems, *game_problems(deck, run)), None).passed().problems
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
    problems = card_problems(deck, languages)
    if not has_errors(problems):
        for language in languages:
            problems += rulebook_problems(deck, language)
    return list(dict.fromkeys(problems))


def _only_in_variant(deck: Deck, found: Sequence[Problem], known: list[Problem]) -> list[Problem]:
    seen = {(problem.code, problem.card) for problem in known}
    return [
        replace(problem, message=f'In the variant "{deck.variant}": {problem.message}')
        for problem in found
        if (problem.code, problem.card) not in seen
    ]

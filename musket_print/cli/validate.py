"""`musket-print validate`."""

import json
from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import Cluster, DeckPath, GamesToCheck, Jobs, Seed, VariantName
from musket_print.deck.problems import Problem
from musket_print.i18n import N_, _, ngettext, number

AsJson = Annotated[bool, Option("--json", help=N_("Print the problems as JSON."))]


def validate(
    path: DeckPath = None,
    as_json: AsJson = False,
    games: GamesToCheck = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Check the files, the fit of the text, and full games. --games 0 skips the games."""
    from musket_print.checks.validation import validation, validation_schedule
    from musket_print.cli.terminal import deck_path, progress_bars, show_problems, stdout
    from musket_print.playtest.workers import start_workers

    source, schedule = deck_path(path), validation_schedule(games, seed)
    with start_workers(jobs, cluster) as workers, progress_bars() as progress:
        result = validation(source, variant, schedule, workers, progress)
    if as_json:
        problems = [problem.as_json() for problem in result.problems]
        print(json.dumps({"ok": result.ok, "problems": problems}, indent=1))
    else:
        show_problems(result.problems)
        stdout.print(_verdict(result.problems, schedule.games))
    if not result.ok:
        raise Exit(1)


def _verdict(problems: tuple[Problem, ...], games: int) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = len(problems) - errors
    if errors:
        verdict = _("Not valid: {errors}, {warnings}.")
    elif games:
        verdict = ngettext(
            "Valid, with {games} game for each player count: {errors}, {warnings}.",
            "Valid, with {games} games for each player count: {errors}, {warnings}.",
            games,
        )
    else:
        verdict = _("Valid, with no games played: {errors}, {warnings}.")
    return verdict.format(
        games=number(games),
        errors=ngettext("{count} error", "{count} errors", errors).format(count=errors),
        warnings=ngettext("{count} warning", "{count} warnings", warnings).format(count=warnings),
    )

"""`musket-print validate`."""

import json
from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import Cluster, DeckPath, Games, Jobs, Seed, VariantName

AsJson = Annotated[bool, Option("--json", help="Print the problems as JSON.")]


def validate(
    path: DeckPath = None,
    as_json: AsJson = False,
    games: Games = 500,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Check the files, the fit of the text, and full games. --games 0 skips the games."""
    from musket_print.checks.validation import validation
    from musket_print.cli.terminal import counted, deck_path, progress_bars, show_problems, stdout
    from musket_print.playtest.run import Schedule
    from musket_print.playtest.workers import start_workers

    source, schedule = deck_path(path), Schedule(games=games, seed=seed, strategies=())
    with start_workers(jobs, cluster) as workers, progress_bars() as progress:
        result = validation(source, variant, schedule, workers, progress)
    if as_json:
        problems = [problem.as_json() for problem in result.problems]
        print(json.dumps({"ok": result.ok, "problems": problems}, indent=1))
    else:
        show_problems(result.problems)
        errors = sum(problem.severity == "error" for problem in result.problems)
        found = f"{counted(errors, 'error')}, {counted(len(result.problems) - errors, 'warning')}."
        played = f"{counted(games, 'game')} for each player count" if games else "no games played"
        stdout.print(f"Valid, with {played}: {found}" if result.ok else f"Not valid: {found}")
    if not result.ok:
        raise Exit(1)

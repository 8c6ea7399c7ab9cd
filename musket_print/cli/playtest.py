"""`musket-print playtest`."""

from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import (
    Cluster,
    DeckPath,
    Jobs,
    Languages,
    Out,
    RefereeAll,
    Seed,
    VariantName,
)
from musket_print.i18n import N_, _

_GAMES_COMPILED, _GAMES_INTERPRETED = 10_000, 1_000

StandardGames = Annotated[
    int | None,
    Option(
        "--games",
        min=1,
        metavar="N",
        help=N_("Standard games for each player count. Default: 10,000, or 1,000 if not compiled."),
    ),
]
StrategyGames = Annotated[
    int | None,
    Option(
        "--strategy-games",
        min=0,
        metavar="N",
        help=N_("Games for each strategy at each player count. Default: a fifth of --games."),
    ),
]
ExtraBots = Annotated[
    list[str] | None,
    Option(
        "--bot",
        metavar=N_("NAME"),
        help=N_("One more strategy to measure: search, or your own module:Class; repeatable."),
    ),
]
Strict = Annotated[bool, Option("--strict", help=N_("Exit with 1 if a target is missed."))]


def playtest(
    path: DeckPath = None,
    out: Out = None,
    languages: Languages = None,
    games: StandardGames = None,
    strategy_games: StrategyGames = None,
    bots: ExtraBots = None,
    strict: Strict = False,
    referee_all: RefereeAll = False,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Play many games, and report on the deck's balance."""
    from musket_print.checks.translated import in_each_language
    from musket_print.checks.validation import examine_for_playtest
    from musket_print.cli.playtest_output import (
        show_figures,
        show_findings,
        show_targets,
        show_verdict,
    )
    from musket_print.cli.terminal import deck_path, progress_bars, show_problems, stderr, stdout
    from musket_print.compiled import is_compiled
    from musket_print.deck.loading import load_deck
    from musket_print.deck.project import shown
    from musket_print.playtest.schedule import STRATEGIES, Schedule
    from musket_print.playtest.workers import start_workers
    from musket_print.render.report.report_files import write_report
    from musket_print.storage.output import output_folder, staged

    deck = load_deck(deck_path(path), variant=variant)
    wanted, folder = deck.languages(languages or ()), output_folder(deck, out)
    strategies = tuple(dict.fromkeys([*STRATEGIES, *(bots or ())]))
    schedule = Schedule(
        games=games or (_GAMES_COMPILED if is_compiled() else _GAMES_INTERPRETED),
        seed=seed,
        strategies=strategies,
        strategy_games=strategy_games,
        referee_all=referee_all,
    )
    with staged(folder, "playtest") as draft:
        with start_workers(jobs, cluster) as workers, progress_bars() as progress:
            report, warnings = examine_for_playtest(deck, wanted, schedule, workers, progress)
            worded = in_each_language(
                deck,
                warnings,
                wanted,
                lambda same: examine_for_playtest(same, wanted, schedule, workers, progress)[1],
            )
        write_report(deck, report, worded, wanted, draft)
    show_problems(warnings)
    show_figures(deck, report)
    missed = show_targets(deck, report)
    show_findings(deck, report)
    show_verdict(deck, report)
    pages = [shown(folder / language / "report.html") for language in wanted]
    stdout.print(_("The whole report: {pages}").format(pages=", ".join(pages)))
    if strict and not deck.targets:
        stderr.print(_("--strict had nothing to check: the deck states no targets."))
    if strict and missed:
        stderr.print(_("--strict: missed {targets}.").format(targets=", ".join(missed)))
        raise Exit(1)

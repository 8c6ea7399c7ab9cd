"""`musket-print build`."""

from musket_print.cli.options import (
    DeckPath,
    GamesToCheck,
    Jobs,
    Languages,
    Out,
    Papers,
    RefereeAll,
    Seed,
    VariantName,
    paper_names,
)
from musket_print.i18n import _


def build(
    path: DeckPath = None,
    out: Out = None,
    languages: Languages = None,
    papers: Papers = None,
    games: GamesToCheck = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    referee_all: RefereeAll = False,
) -> None:
    """Validate the deck, then write the cards, the rulebook and the rest."""
    from musket_print.cli.playtest_output import show_figures
    from musket_print.cli.terminal import deck_path, progress_bars, show_problems, stdout
    from musket_print.deck.loading import load_deck
    from musket_print.deck.project import shown
    from musket_print.pipeline import BuildPlan, build_schedule, run_build
    from musket_print.storage.output import output_folder

    deck = load_deck(deck_path(path), variant=variant)
    wanted, schedule = deck.languages(languages or ()), build_schedule(games, seed, referee_all)
    plan = BuildPlan(deck, wanted, paper_names(papers), schedule, output_folder(deck, out))
    with progress_bars() as progress:
        built, examined = run_build(plan, jobs, progress)
    show_problems(built.warnings)
    if examined.report:
        show_figures(deck, examined.report)
        stdout.print(_("For finer figures, run playtest."))
    else:
        stdout.print(_("No games were played, so the deck is unproven and there is no report."))
    message = _("Wrote {count} files. Start at {index}")
    stdout.print(message.format(count=len(built.files), index=shown(built.folder / "index.html")))

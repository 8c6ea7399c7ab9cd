"""`musket-print rulebook`"""

from musket_print.cli.options import DeckPath, Languages, Out, Papers, VariantName, paper_names
from musket_print.i18n import _


def rulebook(
    deck: DeckPath = None,
    out: Out = None,
    lang: Languages = None,
    paper: Papers = None,
    variant: VariantName = None,
) -> None:
    """Write the rulebook as a PDF, a booklet and a web page, without playing any games."""
    from musket_print.checks.printing import printing_problems
    from musket_print.cli.terminal import open_deck, progress_bars, show_problems, stdout
    from musket_print.deck.problems import DeckError, has_errors
    from musket_print.deck.project import shown
    from musket_print.render.rulebook.rulebook_files import rulebook_problems, write_rulebooks
    from musket_print.storage.output import output_folder, staged

    game = open_deck(deck, variant)
    languages = game.languages(tuple(lang or ()))
    found = printing_problems(game, languages)
    found += [problem for language in languages for problem in rulebook_problems(game, language)]
    problems = list(dict.fromkeys(found))
    if has_errors(problems):
        raise DeckError(problems)
    show_problems(problems)
    folder = output_folder(game, out)
    # The web page links to the languages that will be beside it.
    linked = [
        each
        for each in game.game.languages
        if each in languages or (folder / each / "rulebook.html").is_file()
    ]
    with progress_bars() as progress, staged(folder, "rulebook") as draft:
        for done, language in enumerate(languages):
            progress(_("Rulebooks"), done, len(languages))
            write_rulebooks(game, language, paper_names(paper), draft, linked)
        written = sorted(path.relative_to(draft) for path in draft.glob("*/*"))
    for path in written:
        stdout.print(_("Wrote {path}").format(path=shown(folder / path)))

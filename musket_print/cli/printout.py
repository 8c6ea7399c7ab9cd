"""What `cards` and `export` say: why the cards cannot be drawn, and what was written."""

from collections.abc import Sequence

from musket_print.checks.locales import locale_problems
from musket_print.cli.terminal import counted, show_problems, stderr, stdout
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, has_errors
from musket_print.deck.project import shown
from musket_print.render.card.painter import UNMARKED, CardPainter, distinct
from musket_print.render.sheets.baseline import Baseline
from musket_print.render.sheets.manifest import MANIFEST, Held
from musket_print.render.sheets.options import SheetOptions
from musket_print.render.sheets.printing import Printout


def checked_painters(
    deck: Deck, languages: Sequence[str], *, low_ink: bool = False
) -> dict[str, CardPainter]:
    """The painters that checked the cards go on to draw them, so each card is laid out once."""
    problems = locale_problems(deck, languages)
    if has_errors(problems):
        raise DeckError(problems)
    painters = {language: CardPainter(deck, language, low_ink=low_ink) for language in languages}
    problems += distinct(deck, (each for one in painters.values() for each in one.problems()))
    if has_errors(problems):
        raise DeckError(problems)
    show_problems(problems)
    return painters


def show_files(done: Printout, options: SheetOptions) -> None:
    one_sided = options.layout in ("fronts", "gutterfold")
    for entry in done.files:
        cards = sum(card["side"] == "front" for card in entry["cards"])
        sheets = entry["cards"][-1]["page"] // (1 if one_sided else 2)
        path = shown(done.folder / entry["path"])
        stdout.print(f"{path}: {counted(cards, 'card')} on {counted(sheets, 'sheet')}")
    if one_sided and (options.flip != "long" or any(options.back_offset)):
        stderr.print(f"--flip and --back-offset do nothing in the {options.layout} layout.")


def show_changes(done: Printout, baseline: Baseline, options: SheetOptions) -> None:
    if not done.files:
        stdout.print("Nothing to print: no card is new or looks different.")
        if (done.folder / MANIFEST).exists():
            stdout.print(f"What is in {shown(done.folder)} is from an earlier reprint.")
    for language, held in done.to_take_out.items():
        if held:
            total = counted(sum(each["count"] for each in held), "old card")
            stdout.print(f"Take {total} out of the sleeves ({language}):")
            stdout.print("\n".join(map(_line, held)))
    if done.files and any(old["low_ink"] != options.low_ink for old in baseline.sets.values()):
        how = "without" if options.low_ink else "with"
        stdout.print(f"The old cards were printed {how} --low-ink, so these will not match them.")
    for note in baseline.notes:
        stdout.print(note)


def _line(held: Held) -> str:
    mark = "" if held["mark"] == UNMARKED else f", marked {held['mark']}"
    return f"  {held['count']} × {held['name']} ({held['id']}{mark})"

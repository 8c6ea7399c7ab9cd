"""What `cards` and `export` say: why the cards cannot be drawn, and what was written."""

from collections.abc import Mapping, Sequence

from musket_print.checks.locales import locale_problems
from musket_print.cli.terminal import show_problems, stderr, stdout
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, has_errors
from musket_print.deck.project import shown
from musket_print.i18n import _, ngettext, number
from musket_print.render.card.painter import UNMARKED, CardPainter, distinct
from musket_print.render.sheets.card_files import Printout
from musket_print.render.sheets.imposition import PRESS, SheetOptions
from musket_print.render.sheets.manifest import MANIFEST, PrintedCopies
from musket_print.render.sheets.reprints import Baseline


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
    for entry in done.files:
        cards = sum(card["side"] == "front" for card in entry["cards"])
        sheets = entry["cards"][-1]["page"] // (1 if options.one_sided else 2)
        if options.layout == PRESS:
            line = ngettext("{file}: {cards} card", "{file}: {cards} cards", cards)
        elif sheets == 1:
            line = ngettext(
                "{file}: {cards} card on 1 sheet", "{file}: {cards} cards on 1 sheet", cards
            )
        else:
            line = _("{file}: {cards} cards on {sheets} sheets")
        file = shown(done.folder / entry["path"])
        stdout.print(line.format(file=file, cards=number(cards), sheets=number(sheets)))
    if options.one_sided and (options.flip != "long" or any(options.back_offset)):
        message = _("--flip and --back-offset do nothing in the {layout} layout.")
        stderr.print(message.format(layout=options.layout))


def show_press_check(peak_ink: Mapping[str, float], options: SheetOptions) -> None:
    if not peak_ink:
        return
    checked = _(
        "Checked: PDF/X-1a:2003, CMYK, trim and bleed boxes, no transparency, "
        "small text in black alone, and {ink}% ink at most."
    )
    stdout.print(checked.format(ink=round(100 * max(peak_ink.values()))))
    if options.back_first:
        stdout.print(_("Each back comes before its face. For the other order, add --first face."))
    else:
        stdout.print(_("Each face comes before its back. For the other order, use --first back."))
    if options.profile is None:
        stdout.print(_("The colours follow a general profile: give the shop's with --profile."))
    stdout.print(_("No print shop has preflighted this file: ask yours for a proof."))


def show_changes(done: Printout, baseline: Baseline, options: SheetOptions) -> None:
    if not done.files:
        stdout.print(_("Nothing to print: no card is new or looks different."))
        if (done.folder / MANIFEST).exists():
            message = _("What is in {folder} is from an earlier reprint.")
            stdout.print(message.format(folder=shown(done.folder)))
    for language, printed in done.to_take_out.items():
        if total := sum(each["count"] for each in printed):
            heading = ngettext(
                "Take {count} old card out of the sleeves ({language}):",
                "Take {count} old cards out of the sleeves ({language}):",
                total,
            )
            stdout.print(heading.format(count=number(total), language=language))
            stdout.print("\n".join(f"  {_copies_line(each)}" for each in printed))
    if any(
        len(printed) > 1 and printed == baseline.sets[language]["cards"]
        for language, printed in done.to_take_out.items()
    ):
        stdout.print(
            _(
                "Every card looks different, as after a change of frame, font or back, or of "
                "musket-print's own version. If you can live with two looks in one deck, print "
                "just the cards that you changed, with --only."
            )
        )
    if done.files and any(old["low_ink"] != options.low_ink for old in baseline.sets.values()):
        stdout.print(
            _("The old cards were printed without --low-ink, so these will not match them.")
            if options.low_ink
            else _("The old cards were printed with --low-ink, so these will not match them.")
        )
    for note in baseline.notes:
        stdout.print(note)


def _copies_line(printed: PrintedCopies) -> str:
    if printed["mark"] == UNMARKED:
        return "{count} × {name} ({id})".format(**printed)
    return _("{count} × {name} ({id}, marked {mark})").format(**printed)

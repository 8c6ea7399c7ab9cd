"""What `tune` found, for the terminal."""

from difflib import unified_diff

from musket_print.cli.playtest_output import show_targets, terminal_words
from musket_print.cli.terminal import stdout
from musket_print.deck.edits import apply_edits, cells_to_change, edited, edited_text
from musket_print.deck.model import Deck
from musket_print.deck.project import shown
from musket_print.i18n import N_, _, ngettext, number
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check, checks, verdicts
from musket_print.text.figure_words import FigureWords, target_unit
from musket_print.tuning.search import Proposal, StopReason

_STOP_MESSAGES = {
    "stuck": N_("No further edit helped. Unlock some cards, or ease a target."),
    "out_of_time": N_("Time ran out. Raise --minutes to go on for longer."),
    "interrupted": N_("Stopped. This is the best so far."),
}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def show_proposal(deck: Deck, proposal: Proposal, reason: StopReason) -> None:
    words = terminal_words(deck)
    if reason == "interrupted" and not proposal.edits:
        stdout.print(_("Stopped before any edit was found."), style="bold")
    elif reason != "met":
        stdout.print(_(_STOP_MESSAGES[reason]), style="bold")
    if proposal.edits:
        _show_diff(deck, proposal)
        _show_reasons(words, proposal)
    if proposal.report:
        _show_measurement(words, proposal, proposal.report)
    elif proposal.edits:
        stdout.print(_("These edits are not confirmed."))
    else:
        stdout.print(_("The deck was not measured."))


def save_proposal(deck: Deck, proposal: Proposal, reason: StopReason, apply: bool) -> None:
    """A spreadsheet is never written to, and nor are edits that no games have confirmed."""
    if cells := cells_to_change(deck, proposal.edits):
        stdout.print(_("Change these cells yourself:"))
        for cell in cells:
            stdout.print(f"  {cell}")
    old, new = edited_text(deck, proposal.edits) if proposal.edits else ("", "")
    if old == new:
        return
    if reason == "interrupted" or not proposal.report:
        stdout.print(_("Nothing was written. To keep these edits, make them yourself."))
    elif apply:
        apply_edits(deck, proposal.edits)
        stdout.print(_("Wrote the edits to {file}.").format(file=shown(deck.path)))
    else:
        message = _("Nothing was written. Make these edits yourself, or run again with --apply.")
        stdout.print(message)


def _show_diff(deck: Deck, proposal: Proposal) -> None:
    old, new = (text.splitlines() for text in edited_text(deck, proposal.edits))
    name = shown(deck.path)
    for line in unified_diff(old, new, name, name, n=4, lineterm=""):
        stdout.print(line, style=_DIFF_STYLES.get(line[0]))
    stdout.print()


def _show_reasons(words: FigureWords, proposal: Proposal) -> None:
    deck = words.deck
    after = checks(edited(deck, proposal.edits), proposal.report) if proposal.report else []
    now = {(check.target, check.subject, check.players): check.figure for check in after}
    for miss in dict.fromkeys(proposal.reasons.values()):
        parts = _miss_parts(words, miss)
        if figure := now.get((miss.target, miss.subject, miss.players)):
            parts["now"] = words.value(figure.value, target_unit(miss.target))
            heading = _("For {target} ({about}): {value}, wanted {range}; now {now}:")
        else:
            heading = _("For {target} ({about}): {value}, wanted {range}:")
        stdout.print(heading.format_map(parts), style="bold")
        for edit, reason in proposal.reasons.items():
            if reason == miss:
                label = deck.printed[edit.card].label
                stdout.print(f"  {label}: {edit.field} {edit.present(deck)} -> {edit.value}")


def _show_measurement(words: FigureWords, proposal: Proposal, report: Report) -> None:
    deck = words.deck
    show_targets(deck, report)
    games = next(iter(report.players.values())).games
    measured = ngettext(
        "Measured on {games} game for each player count, with --seed {seed}.",
        "Measured on {games} games for each player count, with --seed {seed}.",
        games,
    )
    stdout.print(measured.format(games=number(games), seed=report.seed))
    if proposal.edits:
        stdout.print(_("These games have the edits, and the search did not use them."))
    for miss in proposal.misses:
        message = _("Still missed: {target} ({about}): {value}, wanted {range}.")
        stdout.print(message.format_map(_miss_parts(words, miss)))
    if not proposal.misses:
        stdout.print(_("No target is missed."))
        if not proposal.edits:
            stdout.print(_("Nothing to propose."))
    if any(check.status == "too_close" for check in verdicts(deck, report)):
        stdout.print(_('"too close" may be met or missed: `playtest` with more --games can tell.'))


def _miss_parts(words: FigureWords, check: Check) -> dict[str, str]:
    unit = target_unit(check.target)
    about = (words.subject(check.target, check.subject), words.players(check.players))
    return {
        "target": check.target,
        "about": ", ".join(filter(None, about)),
        "value": words.value(check.figure.value, unit),
        "range": words.limits(check.least, check.most, unit),
    }

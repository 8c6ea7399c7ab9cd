"""What `tune` found, for the terminal."""

from difflib import unified_diff

from musket_print.cli.figures import show_targets
from musket_print.cli.terminal import counted, stdout
from musket_print.deck.edits import apply_edits, cells_to_change, edited, edited_text
from musket_print.deck.model import Deck
from musket_print.deck.project import shown
from musket_print.playtest.targets import Check, checks, verdicts
from musket_print.text.figures import FigureWords, target_unit
from musket_print.text.locale import FALLBACK_LANGUAGE, Locale
from musket_print.tuning.search import Ending, Proposal

_ENDINGS = {
    "stuck": "No further edit helped. Unlock some cards, or ease a target.",
    "out_of_time": "Time ran out. Raise --minutes to go on for longer.",
    "interrupted": "Stopped. This is the best so far.",
}
_DIFF_STYLES = {"+": "green", "-": "red", "@": "cyan"}


def show_proposal(deck: Deck, proposal: Proposal, ending: Ending) -> None:
    words = FigureWords(deck, Locale(deck.project, FALLBACK_LANGUAGE))
    if ending == "interrupted" and not proposal.edits:
        stdout.print("Stopped before any edit was found.", style="bold")
    elif ending != "met":
        stdout.print(_ENDINGS[ending], style="bold")
    if proposal.edits:
        _show_diff(deck, proposal)
        _show_reasons(words, proposal)
    if not proposal.report:
        told = "These edits are not confirmed." if proposal.edits else "The deck was not measured."
        stdout.print(told)
        return
    show_targets(deck, proposal.report)
    games = next(iter(proposal.report.players.values())).games
    measured = f"{counted(games, 'game')} for each player count, with --seed {proposal.report.seed}"
    if proposal.edits:
        stdout.print(f"With the edits, on games that the search did not use: {measured}.")
    else:
        stdout.print(f"{'' if proposal.misses else 'Nothing to propose. '}Measured on {measured}.")
    for miss in proposal.misses:
        stdout.print(f"Still missed: {_figure(words, miss)}.")
    if not proposal.misses:
        stdout.print("No target is missed.")
    if any(check.status == "too_close" for check in verdicts(deck, proposal.report)):
        stdout.print('"too close" may be met or missed: `playtest` with more --games can tell.')


def finish(deck: Deck, proposal: Proposal, ending: Ending, apply: bool) -> None:
    """A spreadsheet is never written to, and nor are edits that no games have confirmed."""
    if cells := cells_to_change(deck, proposal.edits):
        stdout.print("Change these cells yourself:")
        for cell in cells:
            stdout.print(f"  {cell}")
    old, new = edited_text(deck, proposal.edits) if proposal.edits else ("", "")
    if old == new:
        return
    if ending == "interrupted" or not proposal.report:
        stdout.print("Nothing was written. To keep these edits, make them yourself.")
    elif apply:
        apply_edits(deck, proposal.edits)
        stdout.print(f"Wrote the edits to {shown(deck.path)}.")
    else:
        stdout.print("Nothing was written. Make these edits yourself, or run again with --apply.")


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
        figure = now.get((miss.target, miss.subject, miss.players))
        result = f"; now {words.value(figure.value, target_unit(miss.target))}" if figure else ""
        stdout.print(f"For {_figure(words, miss)}{result}:", style="bold")
        for edit, reason in proposal.reasons.items():
            if reason == miss:
                stdout.print(f"  {edit.card}: {edit.field} {edit.present(deck)} -> {edit.value}")


def _figure(words: FigureWords, check: Check) -> str:
    unit = target_unit(check.target)
    about = filter(None, (words.subject(check.target, check.subject), words.players(check.players)))
    wanted = words.limits(check.least, check.most, unit)
    value = words.value(check.figure.value, unit)
    return f"{check.target} ({', '.join(about)}): {value}, wanted {wanted}"

"""Writes report.json, and its page in each language."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem
from musket_print.playtest.report import Report
from musket_print.playtest.targets import verdicts
from musket_print.render.report.page import write_report_page


def write_report(
    deck: Deck, report: Report, problems: Sequence[Problem], languages: Sequence[str], folder: Path
) -> None:
    targets = [asdict(check) | {"status": check.status} for check in verdicts(deck, report)]
    (folder / "report.json").write_bytes(report.as_json({"targets": targets}).encode())
    for language in languages:
        write_report_page(deck, report, problems, language, folder)

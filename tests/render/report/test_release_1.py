"""A project that copied 1.0's pages and words still gets its report."""

import shutil
from pathlib import Path

import pytest

from tests.playtests import QUICK, append
from tests.voyage import voyage

COPIES = Path(__file__).parent / "release-1.0/templates"


@pytest.mark.parametrize("copied", ["*/*", "pages/report.html.j2", "pages/report-*"])
def test_copies_of_1_0s_templates_and_locales_work_with_no_warning(tmp_path, cli, copied):
    append(voyage(tmp_path), "targets: {seat_gap: 0.03, max_bloodless: 0.1}\n")
    for file in COPIES.glob(copied):
        copy = tmp_path / "templates" / file.relative_to(COPIES)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    for command, page in ((["playtest"], "report"), (["compare", tmp_path], "compare")):
        result = cli(*command, tmp_path, *QUICK, "--lang", "en")
        assert (result.status, "templates/" in result.err) == (0, False), result.err
        text = (tmp_path / f"output/en/{page}.html").read_text(encoding="utf-8")
        assert ">Seat 1<" in text and ">Seat 0<" not in text

import pytest

from musket_print.deck.problems import UsageError
from musket_print.render.paper import checked_papers


def test_no_paper_means_all_and_each_comes_once():
    assert checked_papers() == checked_papers(["letter", "a4", "a4"]) == ("a4", "letter")
    assert checked_papers(["letter"]) == ("letter",)


def test_an_unknown_paper_suggests_the_nearest():
    with pytest.raises(UsageError, match='Did you mean "letter"'):
        checked_papers(["leter"])

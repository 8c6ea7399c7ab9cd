"""Folds the flat pieces in three dimensions, and looks at the box that comes out."""

import pytest

from musket_print.render.card.marks import Box
from musket_print.render.extras.tuck_box import plan_box

POKER, MINI, TAROT = (63.5, 88.9), (44.45, 63.5), (70, 120)
A4 = Box(0, 0, 195, 263), Box(0, 0, 282, 176)


def quarter_turn(edge, panel):
    """Folds a panel away from its printed side, which faces +z."""
    (x, y), (other_x, _) = edge
    if x == other_x:
        side = 1 if panel.bounds.centre[0] > x else -1
        return lambda p: (x + side * p[2], p[1], -side * (p[0] - x))
    side = 1 if panel.bounds.centre[1] > y else -1
    return lambda p: (p[0], y + side * p[2], -side * (p[1] - y))


def folded(plan):
    """Each panel's name and its extent on each axis, with every piece glued to the one before."""
    found, turns = [], []
    for piece in plan.pieces:
        first = piece.panels[1]
        waiting, reached = [(first, turns)], {first}
        while waiting:
            panel, own = waiting.pop()
            points = [(x, y, 0) for x, y in panel.outline]
            for turn in own:
                points = list(map(turn, points))
            axes = zip(*points, strict=True)
            found.append((panel.name, [(round(min(a), 2), round(max(a), 2)) for a in axes]))
            if panel.bounds.right == piece.bounds.right and panel.bounds.y == 0:
                last = own
            for other in piece.panels:
                for edge in set(panel.edges) & set(other.edges) if other not in reached else ():
                    reached.add(other)
                    waiting.append((other, [quarter_turn(edge, other), *own]))
        assert reached == set(piece.panels)
        turns = [lambda p, end=piece.bounds.right: (end + p[2], p[1], -p[0]), *last]
    return found


@pytest.mark.parametrize(
    ("cards", "size", "pieces", "boxes"),
    [
        (5, POKER, 1, 1),
        (110, POKER, 1, 1),
        (110, MINI, 1, 1),
        (110, TAROT, 2, 1),
        (200, POKER, 2, 1),
        (100, (160, 185), 4, 1),
        (1000, POKER, 2, 4),
    ],
)
def test_the_pieces_fold_into_a_closed_box_that_holds_the_cards(cards, size, pieces, boxes):
    plan = plan_box(cards, size, *A4)
    assert (len(plan.pieces), plan.boxes) == (pieces, boxes)
    width, height, depth = (round(length, 2) for length in plan.size)
    assert width > size[0] and height > size[1] and depth * boxes > cards * 0.33
    panels = folded(plan)
    at = dict(panels)
    across, up, deep = (0, width), (0, height), (-depth, 0)
    assert at["back"] == [across, up, (0, 0)]
    assert at["front"] == [across, up, (-depth, -depth)]
    assert at["left"] == [(width, width), up, deep]
    assert at["right"] == [(0, 0), up, deep]
    assert at["lid"] == [across, (height, height), deep]
    assert at["tuck"][2] == at["front"][2]
    assert at["bottom"][1] == at["glued bottom"][1] == (0, 0)
    assert at["bottom"][2][1] > at["glued bottom"][2][0] + 2
    for _, extent in panels:
        for (low, high), (least, most) in zip(extent, (across, up, deep), strict=True):
            assert least <= low <= high <= most


def test_every_edge_is_either_cut_or_folded():
    [piece] = plan_box(110, POKER, *A4).pieces
    assert len(piece.edges(2)) == len(piece.panels) - 1
    assert piece.edges(3) == []


def test_cards_taller_than_the_paper_have_no_box():
    assert plan_box(100, (200, 280), *A4) is None

"""Hypothesis strategies for decks and settings that the reader would accept."""

from hypothesis import strategies as st

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.keys import AMOUNTS, PASSING_TYPES, RULE_CHOICES, Takes
from musket_print.deck.model import CARD_TYPES
from musket_print.deck.rules import PLAYER_COUNTS
from tests.decks import card, deck, passive, ship, trade_in
from tests.first_vocabulary import EFFECTS, MEASURES, TRIGGERS
from tests.random_effects import RULE_RANGES

RESOURCES = ("wood", "iron")
RANGES = RULE_RANGES | {"hand_size": (1, 5)}

player_counts = st.sampled_from(PLAYER_COUNTS)
seeds = st.integers(0, 2**32 - 1)
rule_settings = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in RULE_CHOICES.items()},
    optional={name: st.integers(*limits) for name, limits in RANGES.items()},
)


@st.composite
def decks(draw, most=3):
    """Amounts run up to `most`. A deck may be unplayable, or too small to deal.

    Its cards come from one seed: drawing each number through Hypothesis costs more than the games.
    """
    random = draw(st.randoms(use_true_random=True))
    cards = []
    for number in range(draw(st.integers(4, 16))):
        cards.append(_card(random, f"card-{number}", cards, most))
    ships = [ship(f"ship-{number}", **_triggered(random)) for number in range(4)]
    return deck(*cards, ships=ships, resources=RESOURCES, **draw(rule_settings))


def _amounts(random, takes, most, fewest=0):
    keys = takes.keys + RESOURCES * takes.resources
    chosen = random.sample(keys, random.randint(fewest, min(2, len(keys))))
    return FrozenDict({key: random.randint(1, most) for key in chosen})


def _effects(random, standing):
    names = [effect.name for effect in EFFECTS if effect.standing == standing]
    chosen = random.sample(names, random.randint(1, 2))
    takes = {effect.name: Takes(effect.keys, effect.takes_resources) for effect in EFFECTS}
    return {name: _amounts(random, takes[name], 2, fewest=1) for name in chosen}


def _triggered(random):
    measure = {"at_least": {random.choice(MEASURES): random.randint(1, 2)}}
    return _effects(random, standing=False) | random.choice([{}, {}, {"behind": True}, measure])


def _passive(random, type):
    if random.random() < 0.4:
        return None
    if type in PASSING_TYPES:
        return passive("played", **_triggered(random))
    if random.random() < 0.35:
        return passive(**_effects(random, standing=True))
    return passive(random.choice(TRIGGERS), **_triggered(random))


def _card(random, id, earlier, most):
    type = random.choice(CARD_TYPES)
    fields = {
        field: _amounts(random, takes, most, fewest=field == "gives" and type in PASSING_TYPES)
        for field, takes in AMOUNTS[type].items()
    }
    upgrades = [each for each in earlier if each.type == "upgrade"]
    bases = [each.id for each in upgrades if not (each.passive and each.passive.slots)]
    if type == "upgrade" and bases and random.random() < 0.7:
        cost = _amounts(random, AMOUNTS[type]["cost"], most)
        fields["trade_in"] = trade_in(random.choice(bases), **cost)
    marks = random.choice([(2,), (2,), (2, 3, 4), (3,), (4,)])
    copies = {mark: random.randint(1, 6) for mark in marks}
    return card(id, type, copies, passive=_passive(random, type), **fields)

"""The tribute and plunder that some levels can expect, against rivals who may still improve."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.weights import Weights
from musket_print.engine.combat import demanded, evasion_margin

FULL_PURSE: Final = 1000
_EVASION_SHARPNESS: Final = 0.6  # evasion counts a level twice, so it is less sure than a lead


def chance(margin: float) -> float:
    """A smooth step from 0 to 1. It needs no `exp`, whose last digit differs between machines."""
    return 0.5 + 0.5 * margin / sqrt(1.0 + margin * margin)


@final
class Levels:
    """What a player brings to tribute and combat."""

    def __init__(self) -> None:
        self.attack: i64 = 0
        self.navigation: i64 = 0
        self.fishing: i64 = 0
        self.purse: i64 = FULL_PURSE  # the gold that could be plundered
        self.most_plunder: i64 = 0

    def set(self, attack: i64, navigation: i64, fishing: i64) -> None:
        self.attack, self.navigation = max(attack, 0), max(navigation, 0)
        self.fishing = max(fishing, 0)

    def copy_from(self, other: "Levels") -> None:
        self.attack, self.navigation, self.fishing = other.attack, other.navigation, other.fishing
        self.purse, self.most_plunder = other.purse, other.most_plunder

    def raise_to(self, other: "Levels") -> None:
        self.attack = max(self.attack, other.attack)
        self.navigation = max(self.navigation, other.navigation)
        self.fishing = max(self.fishing, other.fishing)

    def equals(self, other: "Levels") -> bool:
        return (
            self.attack == other.attack
            and self.navigation == other.navigation
            and self.fishing == other.fishing
            and self.purse == other.purse
            and self.most_plunder == other.most_plunder
        )


@final
class Contests:
    """For one player in one round."""

    def __init__(self) -> None:
        self.best = Levels()  # of any rival
        self.left = Levels()
        self.right = Levels()
        self.has_two_neighbours = False
        self.evasion_factor: i64 = 0
        self._lead_lag = self._lead_sharpness = 0.0
        self._fight_lag = self._fight_sharpness = self._shift = 0.0
        # What `judge` last found.
        self.tributes = self.from_left = self.from_right = 0.0
        self.attacking = self.attacked = 0.0  # fights that are not evaded

    def set_doubt(self, until_tribute: float, until_combat: float, weights: Weights) -> None:
        """Both are in hands."""
        self._lead_lag = 0.5 + weights.growth * until_tribute
        self._lead_sharpness = 1.0 / (0.1 + weights.level_doubt * sqrt(until_tribute))
        self._fight_lag = 0.5 + weights.chase * until_combat
        sharpness = _EVASION_SHARPNESS / (0.1 + weights.level_doubt * sqrt(until_combat))
        self._fight_sharpness, self._shift = sharpness, min(0.33, weights.arming * until_combat)

    def judge(self, mine: Levels) -> None:
        best, lag, sharpness = self.best, self._lead_lag, self._lead_sharpness
        self.tributes = (
            chance((float(mine.attack - best.attack) - lag) * sharpness)
            + chance((float(mine.navigation - best.navigation) - lag) * sharpness)
            + chance((float(mine.fishing - best.fishing) - lag) * sharpness)
        )
        self.attacking = self.attacked = 0.0
        self.from_left = self._fight(mine, self.left)
        self.from_right = self._fight(mine, self.right) if self.has_two_neighbours else 0.0

    def _fight(self, mine: Levels, theirs: Levels) -> float:
        advantage, gold = mine.attack - theirs.attack, 0.0
        if advantage >= 0:
            caught = self._is_caught(theirs, mine)
            gold += caught * self._gold(advantage, min(mine.most_plunder, theirs.purse))
            self.attacking += caught * self._stays_ahead(advantage)
        if advantage <= 0:
            caught = self._is_caught(mine, theirs)
            gold -= caught * self._gold(-advantage, min(theirs.most_plunder, mine.purse))
            self.attacked += caught * self._stays_ahead(-advantage)
        return gold

    def _is_caught(self, defender: Levels, attacker: Levels) -> float:
        margin = evasion_margin(defender.navigation, attacker.navigation, self.evasion_factor)
        return chance((self._fight_lag - float(margin)) * self._fight_sharpness)

    def _stays_ahead(self, advantage: i64) -> float:
        if advantage > 1:
            return 1.0
        return 1.0 - self._shift if advantage else self._shift

    def _gold(self, advantage: i64, most: i64) -> float:
        """Either side may yet gain a point."""
        near = demanded(advantage - 1, most, 0) + demanded(advantage + 1, most, 0)
        usual = demanded(advantage, most, 0)
        return self._shift * float(near) + (1.0 - 2.0 * self._shift) * float(usual)

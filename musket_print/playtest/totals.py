"""What many games add up to. Its size does not grow with their number."""

from collections import Counter, defaultdict

from musket_print.playtest.estimates import Ratio

# A figure's key is its name, then what it is of: ("rounds",), ("ship", "sloop"), ("seat", 0).
Key = tuple[str | int, ...]


class Totals:
    def __init__(self) -> None:
        self.games = 0
        self.refereed = 0
        self.ratios: defaultdict[Key, Ratio] = defaultdict(Ratio)
        self.times: Counter[Key] = Counter()
        self.peaks: dict[str, int] = {}

    def merge(self, other: "Totals") -> None:
        self.games += other.games
        self.refereed += other.refereed
        self.times.update(other.times)
        for key, ratio in other.ratios.items():
            self.ratios[key].merge(ratio)
        for name, peak in other.peaks.items():
            self.peak(name, peak)

    def peak(self, name: str, value: int) -> None:
        if value > self.peaks.get(name, 0):
            self.peaks[name] = value

    def ratio(self, *key: str | int) -> Ratio:
        return self.ratios.get(key) or Ratio()

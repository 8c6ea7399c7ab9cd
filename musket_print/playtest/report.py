"""A run's figures, as report.json has them. docs/playtest.md explains each."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from musket_print.deck.model import Deck
from musket_print.deck.rules import Rule
from musket_print.playtest.counting import (
    ENDINGS,
    GOLD_SOURCES,
    MECHANICS,
    ROUNDS_CHARTED,
    TWELFTHS,
)
from musket_print.playtest.estimates import Estimate, mean_of, proportion
from musket_print.playtest.totals import Totals

FORMAT = 1


@dataclass(frozen=True, slots=True)
class CardFigures:
    strength: Estimate
    played: Estimate
    dealt: int


@dataclass(frozen=True, slots=True)
class GoldStanding:
    """Mean gold after one step, over the games that got as far."""

    round: int
    step: str  # hand-1, hand-2, ..., exchange, auction, combat
    games: int
    winner: Estimate
    others: Estimate


@dataclass(frozen=True, slots=True)
class Coverage:
    """How many times each came up, in the games of standard and of random bots."""

    games: int
    rules: dict[str, int]
    cards: dict[str, int]  # times played
    passives: dict[str, int]  # times fired; for a standing modifier, times it came into play


@dataclass(frozen=True, slots=True)
class Figures:
    """For one player count."""

    games: int
    rounds: Estimate
    first_round_wins: Estimate
    seats: list[Estimate]
    ships: dict[str, Estimate]
    strategies: dict[str, Estimate]
    strategy_games: dict[str, int]
    comebacks: Estimate
    short_deals: Estimate
    minutes: Estimate
    lengths: dict[int, Estimate]  # the share of games that last so many rounds
    endings: dict[str, Estimate]  # the share of games won in each phase
    mechanics: dict[str, Estimate]  # the share of games in which each rule comes up
    gold_sources: dict[str, Estimate]  # gold a player a game
    gold_over_time: list[GoldStanding]
    auction: dict[str, Estimate]  # lots and purchases an auction; price a purchase
    combat: dict[str, Estimate]  # combats, fights and evasions a game; gold a fight not evaded
    cards: dict[str, CardFigures]
    coverage: Coverage
    combat_income: Estimate  # the share of the winner's income that comes during combat
    bloodless: Estimate  # the share of games in which combat pays nobody
    catch_decided: Estimate  # the share of games that one big, late catch decides
    deciding_catches: dict[str, int]  # how many games each decided, the most first
    lots_bought: Estimate  # the share of the lots, catches aside
    winner_gold: Estimate  # at the end
    refereed: int  # of `games`


@dataclass(frozen=True, slots=True)
class Report:
    seed: int
    variant: str | None
    players: dict[int, Figures]
    cards: dict[str, CardFigures]  # over all player counts
    peaks: dict[str, int]  # the most gold and tokens on the table at once; the highest levels

    def as_json(self, more: Mapping[str, object]) -> str:
        document = _rounded({"format": FORMAT, **asdict(self), **more})
        return json.dumps(document, indent=1, ensure_ascii=False) + "\n"

    def card_figures(self, players: int | None) -> dict[str, CardFigures]:
        """Of the cards that were dealt at one player count or, with None, at any."""
        cards = self.players[players].cards if players else self.cards
        return {card: each for card, each in cards.items() if each.dealt}

    def ship_strengths(self, players: int | None) -> dict[str, Estimate]:
        """Ships are dealt at random, so a ship's strength is its win rate less a fair share."""
        edges: dict[str, list[Estimate]] = {}
        for count, figures in self.players.items():
            for ship, wins in figures.ships.items() if players in (None, count) else ():
                if wins != proportion(0, 0):
                    edges.setdefault(ship, []).append(wins.shifted(-1 / count))
        return {ship: mean_of(each) for ship, each in edges.items()}


def figures(
    deck: Deck, players: int, standard: Totals, random: Totals, strategies: Mapping[str, Totals]
) -> Figures:
    ratio = standard.ratio
    lengths = sorted(int(key[1]) for key in standard.times if key[0] == "length")
    return Figures(
        games=standard.games,
        rounds=ratio("rounds").estimate(),
        first_round_wins=ratio("first_round_wins").rate(),
        seats=[ratio("seat", seat).rate() for seat in range(players)],
        ships={ship.id: ratio("ship", ship.id).rate() for ship in deck.ships},
        strategies={name: totals.ratio("wins").rate() for name, totals in strategies.items()},
        strategy_games={name: totals.games for name, totals in strategies.items()},
        comebacks=ratio("comebacks").rate(),
        short_deals=ratio("short_deals").rate(),
        minutes=ratio("seconds").estimate(scale=60),
        lengths={n: proportion(standard.times["length", n], standard.games) for n in lengths},
        endings={ending: ratio("ending", ending).rate() for ending in ENDINGS},
        mechanics={rule.value: ratio("mechanic", rule.value).rate() for rule in MECHANICS},
        gold_sources={source: ratio("gold", source).estimate() for source in GOLD_SOURCES},
        gold_over_time=_course(deck, standard),
        auction={
            name: ratio("auction", name).estimate() for name in ("lots", "purchases", "price")
        },
        combat={
            name: ratio("combat", name).estimate()
            for name in ("combats", "fights", "evasions", "gold")
        },
        cards={
            card.id: card_figures(standard, card.id)
            for card in deck.cards
            if card.copies_for(players)
        },
        coverage=_coverage(deck, players, standard, random),
        combat_income=ratio("combat_income").estimate(bounds=(0, 1)),
        bloodless=ratio("bloodless").rate(),
        catch_decided=ratio("catch_decided").rate(),
        deciding_catches=_deciding_catches(deck, standard),
        lots_bought=ratio("lots_bought").estimate(bounds=(0, 1)),
        winner_gold=ratio("final_gold", "winner").estimate(),
        refereed=standard.refereed,
    )


def card_figures(totals: Totals, card: str) -> CardFigures:
    strength, played = totals.ratio("strength", card), totals.ratio("played", card)
    return CardFigures(strength.estimate(TWELFTHS, bounds=(-1, 1)), played.rate(), played.count)


def _deciding_catches(deck: Deck, totals: Totals) -> dict[str, int]:
    games = Counter({card.id: totals.times["decided_by", card.id] for card in deck.cards})
    return dict((+games).most_common())


def _course(deck: Deck, totals: Totals) -> list[GoldStanding]:
    hands = [f"hand-{number + 1}" for number in range(deck.rules.hands_per_round)]
    course = []
    for number in range(1, ROUNDS_CHARTED + 1):
        for step in (*hands, *ENDINGS[1:]):
            winner = totals.ratio("course", number, step, "winner")
            others = totals.ratio("course", number, step, "others").estimate()
            if winner.games:
                course.append(GoldStanding(number, step, winner.games, winner.estimate(), others))
    return course


def _coverage(deck: Deck, players: int, standard: Totals, random: Totals) -> Coverage:
    times = standard.times + random.times
    cards = [card for card in deck.cards if card.copies_for(players)]
    return Coverage(
        games=standard.games + random.games,
        rules={rule.value: times["rule", rule.value] for rule in Rule},
        cards={card.id: times["played", card.id] for card in cards},
        passives={
            # A standing effect never fires: it counts each time that its card comes into play.
            item.id: times["fired", item.id]
            if any(passive.when for passive in item.passives)
            else times["played", item.id] + times["sailed", item.id]
            for item in (*deck.ships, *cards)
            if item.passives
        },
    )


def _rounded(value: object) -> object:
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    return round(value, 6) if isinstance(value, float) else value

"""The games that gcc watches at install, to learn which of the engine's code runs most."""

from musket_print.bots.roster import measurements
from musket_print.bots.worth import Measured, Measurements
from musket_print.deck.loading import load_deck
from musket_print.deck.model import Deck
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.batches import RANDOM, STANDARD, Batch, BatchPlayer, Series
from musket_print.playtest.schedule import STRATEGIES

# It has the effects that the bundled game lacks. An installed package does not carry it.
_MANY_EFFECTS = BUNDLE / "examples" / "ideas"
_ONE_REFEREED_IN = 20


def play_training_games() -> None:
    """In about the mix of a playtest. Code that they never reach is compiled small, and slow."""
    deck = load_deck(BUNDLE)
    for players in PLAYER_COUNTS:
        measured = measurements(deck, players)
        _play(deck, measured, Series(players, STANDARD, 0, 1_000))
        for bot in (RANDOM, *STRATEGIES):
            _play(deck, measured, Series(players, bot, 0, 20))
    if _MANY_EFFECTS.is_dir():
        deck = load_deck(_MANY_EFFECTS)
        unlearnt = dict.fromkeys(deck.printed, Measured(played=1.0))  # learning it takes too long
        for bot in (STANDARD, RANDOM):
            _play(deck, unlearnt, Series(3, bot, 0, 60))


def _play(deck: Deck, measured: Measurements, series: Series) -> None:
    numbers = range(series.games)
    plain = BatchPlayer(Batch(deck, measured, series, numbers, "none"))
    refereed = BatchPlayer(Batch(deck, measured, series, numbers, "all"))
    for number in numbers:
        player = plain if number % _ONE_REFEREED_IN else refereed
        if not player.play(number):
            raise RuntimeError(f"A training game failed: {player.fault}")

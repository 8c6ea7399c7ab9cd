"""Seats the player, runs the game, and saves its log however it ends."""

import shlex
from contextlib import suppress
from pathlib import Path
from random import Random
from secrets import randbelow

from musket_print.cli.seated.asking import Asker, Quit
from musket_print.cli.seated.match import Match
from musket_print.cli.seated.showing import Shower
from musket_print.cli.storyboard import Storyboard
from musket_print.cli.terminal import stderr
from musket_print.deck.model import Deck
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.project import BUNDLE, DECK_FILE, shown
from musket_print.engine.chance import shuffled_order
from musket_print.engine.game import Game
from musket_print.playtest.log import logged
from musket_print.playtest.log_writing import save_new_log
from musket_print.storage.output import staged
from musket_print.text.locale import Locale
from musket_print.text.story.voice import Voice

_INTERRUPTED = 130


def sit_down(
    deck: Deck,
    locale: Locale,
    rivals: tuple[str, ...],
    out: Path,
    seed: int | None,
    seat: int | None,
    ship: str | None,
) -> int:
    """Gives the command's exit status."""
    players = len(rivals) + 1
    seed = randbelow(1_000_000) if seed is None else seed
    seat = int(Random(f"{seed}/seat").random() * players) if seat is None else seat
    if seat >= players:
        raise UsageError(f"A game of {players} has seats 0 to {players - 1}, and no seat {seat}.")
    if ship is not None and ship not in deck.ship:
        raise UsageError(f'There is no ship "{ship}". {suggestion(ship, deck.ship)}')
    # A folder that cannot be written is better found now than after the game.
    with staged(out, "log"):
        pass
    asker = Asker(Storyboard(), locale)
    try:
        ship = ship or _pick_ship(deck, locale, asker)
    except Quit:
        return 0
    others = [each for each in deck.ship if each != ship]
    ships = [
        others[place] for place in shuffled_order(len(others), f"{seed}/rivals")[: len(rivals)]
    ]
    ships.insert(seat, ship)
    voice = Voice(logged(deck), locale, ships, you=seat)
    bots = (*rivals[:seat], None, *rivals[seat:])
    match = Match(deck, Game(deck, players, seed, ships), bots, voice, asker)
    return _play_and_save(match, deck, out, voice, asker.board)


def _pick_ship(deck: Deck, locale: Locale, asker: Asker) -> str:
    voice, board = Voice(logged(deck), locale), asker.board
    shower = Shower(board, voice, deck)
    asker.asides = {"help": lambda: shower.help("round", ["ship", "quit"])}
    board.write(voice.say("play.welcome", title=deck.game.title), style="bold")
    board.gap()
    for number, ship in enumerate(deck.ships, 1):
        shower.card(ship, f"{number:>4}  ")
    board.gap()
    board.write(voice.say("play.help.ship"), "  ")
    while not (picked := asker.number(asker.ask(most=len(deck.ships)), len(deck.ships))):
        pass
    return deck.ships[picked - 1].id


def _play_and_save(match: Match, deck: Deck, out: Path, voice: Voice, board: Storyboard) -> int:
    try:
        with suppress(Quit):
            match.play()
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        path = save_new_log(match.log, out)
        board.gap()
        board.write(voice.say("play.saved"))
        board.console.print(f"  {_replay_command(deck, path, voice.locale.language)}")
    if fault := match.log.fault:
        stderr.print(fault, style="red")
    return 1 if fault else 0


def _replay_command(deck: Deck, log: Path, language: str) -> str:
    usual = Path(DECK_FILE).absolute() if Path(DECK_FILE).exists() else BUNDLE / DECK_FILE
    named = [] if deck.path == usual else [shown(deck.path)]
    return shlex.join(["musket-print", "replay", *named, "--log", shown(log), "--lang", language])

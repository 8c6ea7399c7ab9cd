"""Gets the game that `replay` is asked for, and tells it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from musket_print.checks.locales import locale_problems
from musket_print.cli.game.printer import StoryPrinter
from musket_print.cli.options import bot_names
from musket_print.cli.terminal import open_deck, show_problems, stderr
from musket_print.deck.loading import load_deck
from musket_print.deck.locale import Locale
from musket_print.deck.model import About, Deck
from musket_print.deck.phrases import plain
from musket_print.deck.problems import DeckError, UsageError, has_errors
from musket_print.deck.project import BUNDLE, DECK_FILE, Project
from musket_print.deck.tree import shortened
from musket_print.engine.events import CutOff, Started, Won
from musket_print.i18n import _, listed
from musket_print.playtest.game import play_game
from musket_print.playtest.log import (
    Log,
    deck_digest,
    logged,
    questions_of,
    read_log,
    with_questions,
)
from musket_print.text.story.blocks import StoryLine
from musket_print.text.story.narrator import Narrator
from musket_print.text.story.phrasebook import Phrasebook


def chosen_locale(deck: Deck, language: str | None, *, lenient: bool = False) -> Locale:
    """Raises DeckError for a locale with mistakes. With `lenient`, they are only warnings."""
    chosen = deck.languages((language,) if language else ())[0]
    locale, problems = Locale(deck.project, chosen), locale_problems(deck, [chosen])
    if has_errors(problems) and not lenient:
        raise DeckError(problems)
    show_problems(replace(problem, severity="warning") for problem in problems)
    return locale


def log_from_seed(
    path: Path | None,
    variant: str | None,
    bots: str | None,
    players: int | None,
    seed: int,
    language: str | None,
) -> tuple[Log, Locale]:
    deck = open_deck(path, variant)
    locale = chosen_locale(deck, language)
    names = bot_names(deck, bots, players, people=0)
    events, fault = play_game(deck.bare, names, seed)
    cause = f"error[{fault.code}] {fault.message}" if fault else None
    if fault and fault.code == "endless-chain":
        cause = endless_chain_fault(Phrasebook(logged(deck), locale), fault.cards)
    events = with_questions(events, questions_of(deck, events))
    return Log(logged(deck), names, events, cause), locale


def endless_chain_fault(book: Phrasebook, cards: Sequence[str]) -> str:
    message = _(
        "The game cannot go on: the effects of these cards set one another off without end: "
        "{cards}. Limit one of them, for instance to once a turn."
    ).format(cards=listed(plain(book.card_name(card)) for card in cards))
    return f"error[endless-chain] {message}"


def log_from_file(path: Path | None, file: Path, language: str | None) -> tuple[Log, Locale]:
    """The deck lends its locale files, and may since have been edited or even broken."""
    log = read_log(file)
    if path is not None and not path.exists():
        load_deck(path)  # says that there is no such file
    path = path or (Path(DECK_FILE) if Path(DECK_FILE).exists() else BUNDLE)
    project = Project((path if path.is_dir() else path.parent).absolute())
    then = Deck(game=About(languages=log.deck.languages), project=project)
    locale = chosen_locale(then, language, lenient=True)
    try:
        is_same = deck_digest(load_deck(path, variant=log.deck.variant)) == log.deck.digest
    except (DeckError, UsageError):
        is_same = False
    if not is_same:
        stderr.print(locale.text("story.deck_changed"), style="yellow")
    return log, locale


def print_story(log: Log, locale: Locale) -> bool:
    """Whether the game was sound: it had no fault, and was not cut off."""
    ships = next(event.ships for event in log.events if isinstance(event, Started))
    book, printer = Phrasebook(log.deck, locale, ships), StoryPrinter()
    printer.show(Narrator(book, log.bots).tell(log.events))
    ending = next((each for each in log.events if isinstance(each, Won | CutOff)), None)
    if ending is None:
        printer.show([StoryLine(book.say("story.unfinished"), 0, "loud")])
    if log.fault:
        stderr.print(shortened(log.fault, 2000), style="red")
    return not log.fault and not isinstance(ending, CutOff)

"""One game between a person and bots: its seating, its loop, and its log, however it ends."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from secrets import randbelow

from musket_print.bots.policy import seat_seed
from musket_print.bots.protocol import Bot
from musket_print.bots.roster import make_bot
from musket_print.cli.game.display import TableDisplay
from musket_print.cli.game.menus import DecisionMenu, Delegate
from musket_print.cli.game.printer import StoryPrinter
from musket_print.cli.game.prompter import GoBack, Prompter, QuitGame
from musket_print.cli.game.replaying import endless_chain_fault
from musket_print.cli.terminal import stderr
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import plain
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.project import BUNDLE, DECK_FILE, shown
from musket_print.engine.actions import PASS, Action
from musket_print.engine.chance import shuffled
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.events import Chose
from musket_print.engine.game import Game
from musket_print.engine.view import Question, View
from musket_print.i18n import _
from musket_print.playtest.log import Log, logged, save_new_log, with_questions
from musket_print.storage.output import staged
from musket_print.storage.shell import command_line
from musket_print.text.story.blocks import RoundStage, StoryHeading
from musket_print.text.story.choices import action_words
from musket_print.text.story.narrator import Narrator
from musket_print.text.story.phrasebook import Phrasebook

_INTERRUPTED = 130
_ROOM_FOR_A_LESSON, _ROOM_FOR_A_PHASE = 14, 8  # in lines
_MOST_TOLD_OF_A_CHAIN = 40  # events


class Match:
    def __init__(
        self,
        deck: Deck,
        game: Game,
        bots: Sequence[str | None],
        book: Phrasebook,
        prompter: Prompter,
    ) -> None:
        self._game, self._names, self._book, self._prompter = game, tuple(bots), book, prompter
        self._seat = self._names.index(None)
        self._bots = {
            seat: make_bot(name, seat_seed(game.seed, seat))
            for seat, name in enumerate(bots)
            if name
        }
        self._narrator, self._display = (
            Narrator(book, bots),
            TableDisplay(prompter.printer, book, deck),
        )
        self._adviser = make_bot("standard")
        self._questions: list[Question | None] = []  # at each choice so far
        self._pieces: list[Action] = []
        self._asked_bots: set[int] = set()
        self._told = 0
        self._stage: RoundStage = "round"
        self._taught: set[RoundStage] = set()
        self._delegated: tuple[object, str] | None = None  # for which turn or phase, and how
        self._fault: str | None = None
        prompter.asides = {"hint": self._hint, "table": self._table, "help": self._help}

    @property
    def log(self) -> Log:
        events = with_questions(self._game.events, self._questions)
        return Log(self._book.deck, self._names, events, self._fault)

    def play(self) -> None:
        """To the end, or until a bot or the deck fails. Raises QuitGame."""
        game, made = self._game, 0
        try:
            while (seat := game.to_move) is not None and not self._fault:
                view, actions = game.view(seat), game.legal_actions()
                choose = self._own_choice if seat == self._seat else self._bot_choice
                if action := choose(view, actions):
                    self._questions.append(view.question)
                    game.apply(action)
        except EndlessChainError as chain:
            self._fault = endless_chain_fault(self._book, chain.cards)
            events = self.log.events
            made = max((at for at, each in enumerate(events) if isinstance(each, Chose)), default=0)
        self._catch_up(until=made + _MOST_TOLD_OF_A_CHAIN if made else None)
        if game.is_over:
            key = "play.you_won" if game.winner == self._seat else "play.you_lost"
            self._prompter.printer.write(self._book.say(key), style="bold")

    def _bot_choice(self, view: View, actions: list[Action]) -> Action | None:
        try:
            action = self._ask_bot(self._bots[view.seat], view, actions)
        except EndlessChainError:
            raise
        # A user's own bot can fail in any way, and the game so far is still worth its log.
        except Exception as failure:
            message = _('The bot "{name}" raised {failure}.')
            message = message.format(name=self._names[view.seat], failure=repr(failure))
        else:
            if action in actions:
                return actions[actions.index(action)]
            message = _('The bot "{name}" chose {action}, which is not legal.')
            message = message.format(name=self._names[view.seat], action=repr(action))
        self._fault = f"error[bot-failed] {message}"
        return None

    def _ask_bot(self, bot: Bot, view: View, actions: list[Action]) -> Action:
        """A bot's first choice may take long, since it learns the deck then."""
        if id(bot) in self._asked_bots:
            return bot.choose(view, actions[:])
        self._asked_bots.add(id(bot))
        with self._prompter.printer.console.status(plain(self._book.say("play.learning"))):
            return bot.choose(view, actions[:])

    def _own_choice(self, view: View, actions: list[Action]) -> Action:
        if self._pieces:
            return self._pieces.pop(0)
        if len(actions) == 1 and (view.question or view.phase == "purchase"):
            return actions[0]
        how = self._delegated[1] if self._delegated and self._delegated[0] == _period(view) else ""
        is_bidding = view.phase == "auction" and not view.question
        if not how or (how == "rest" and not is_bidding):
            self._catch_up(mid_effect=view.question is not None)
            menu = DecisionMenu(self._prompter, self._display, self._book, view, actions)
            try:
                action = menu.ask()
            except Delegate as wish:
                how = wish.how
                self._delegated = _period(view), how
            else:
                self._pieces = menu.pieces
                return action
        return PASS if how == "rest" else self._ask_bot(self._adviser, view, actions)

    def _catch_up(self, *, mid_effect: bool = False, until: int | None = None) -> None:
        events = self.log.events
        blocks = self._narrator.tell(events[self._told : until], mid_effect=mid_effect)
        self._told = len(events)
        for block in blocks:
            if not isinstance(block, StoryHeading):
                self._prompter.pause(2)
                self._prompter.printer.show([block])
                continue
            self._stage = block.stage
            is_new = block.stage not in self._taught
            self._prompter.pause(_ROOM_FOR_A_LESSON if is_new else _ROOM_FOR_A_PHASE)
            self._prompter.printer.show([block])
            if is_new:
                self._taught.add(block.stage)
                self._display.lesson(block.stage)

    def _hint(self) -> None:
        view = self._game.view(self._seat)
        action = self._ask_bot(self._adviser, view, self._game.legal_actions())
        words = self._book.say("play.hint", action=action_words(self._book, view, action))
        self._prompter.printer.write(words, "  ", "green")

    def _table(self) -> None:
        self._display.table(self._game.view(self._seat))
        raise GoBack

    def _help(self) -> None:
        topic = "effect" if self._game.view(self._seat).question else self._stage
        topics = [topic] if self._book.locale.has(f"play.help.{topic}") else []
        self._display.help(self._stage, [*topics, "hint", "auto", "table", "quit", "letters"])
        raise GoBack


def _period(view: View) -> object:
    """The turn or phase that a view belongs to. A purchase is part of its auction."""
    whose_turn = view.waiting[:1] if view.phase == "hand" else ()
    phase = "auction" if view.phase == "purchase" else view.phase
    return view.round, view.hand_number, phase, whose_turn


def play_match(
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
        message = _(
            "In a game of {players}, --seat goes from 0 to {last}: there is no seat {seat}."
        )
        raise UsageError(message.format(players=players, last=players - 1, seat=seat))
    if ship is not None and ship not in deck.ship:
        message = _('There is no ship "{name}".').format(name=ship)
        raise UsageError(f"{message} {suggestion(ship, deck.ship)}")
    # A folder that cannot be written is better found now than after the game.
    with staged(out, "log"):
        pass
    prompter = Prompter(StoryPrinter(), locale)
    try:
        ship = ship or _pick_ship(deck, locale, prompter)
    except QuitGame:
        return 0
    others = tuple(each for each in deck.ship if each != ship)
    ships = list(shuffled(others, f"{seed}/rivals")[: len(rivals)])
    ships.insert(seat, ship)
    book = Phrasebook(logged(deck), locale, ships, you=seat)
    bots = (*rivals[:seat], None, *rivals[seat:])
    match = Match(deck, Game(deck, players, seed, ships), bots, book, prompter)
    return _play_and_save(match, deck, out, book, prompter.printer)


def _pick_ship(deck: Deck, locale: Locale, prompter: Prompter) -> str:
    book, printer = Phrasebook(logged(deck), locale), prompter.printer
    display = TableDisplay(printer, book, deck)
    prompter.asides = {"help": lambda: display.help("round", ["ship", "quit"])}
    printer.write(book.say("play.welcome", title=deck.game.title), style="bold")
    printer.gap()
    for number, ship in enumerate(deck.ships, 1):
        display.card(ship, f"{number:>4}  ")
    printer.gap()
    printer.write(book.say("play.help.ship"), "  ")
    while not (picked := prompter.number(prompter.ask(most=len(deck.ships)), len(deck.ships))):
        pass
    return deck.ships[picked - 1].id


def _play_and_save(
    match: Match, deck: Deck, out: Path, book: Phrasebook, printer: StoryPrinter
) -> int:
    try:
        with suppress(QuitGame):
            match.play()
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        path = save_new_log(match.log, out)
        printer.gap()
        printer.write(book.say("play.saved"))
        printer.console.print(f"  {_replay_command(deck, path, book.locale.language)}")
    if fault := match.log.fault:
        stderr.print(fault, style="red")
    return 1 if fault else 0


def _replay_command(deck: Deck, log: Path, language: str) -> str:
    usual = Path(DECK_FILE).absolute() if Path(DECK_FILE).exists() else BUNDLE / DECK_FILE
    named = [] if deck.path == usual else [shown(deck.path)]
    return command_line(["musket-print", "replay", *named, "--log", shown(log), "--lang", language])

"""One game between a person and bots, told as it goes."""

from collections.abc import Sequence

from musket_print.bots.policy import seat_seed
from musket_print.bots.roster import make_bot
from musket_print.cli.seated.asking import Asker, Back
from musket_print.cli.seated.choosing import Delegate, Question
from musket_print.cli.seated.showing import Shower
from musket_print.deck.model import Deck
from musket_print.engine.actions import PASS, Action
from musket_print.engine.game import Game
from musket_print.engine.view import View
from musket_print.playtest.log import Log
from musket_print.text.story.blocks import Heading, Stage
from musket_print.text.story.choices import action_words
from musket_print.text.story.teller import Teller
from musket_print.text.story.voice import Voice

_ROOM_FOR_A_LESSON, _ROOM_FOR_A_PHASE = 14, 8


class Match:
    def __init__(
        self, deck: Deck, game: Game, bots: Sequence[str | None], voice: Voice, asker: Asker
    ) -> None:
        self._game, self._names, self._voice, self._asker = game, tuple(bots), voice, asker
        self._seat = self._names.index(None)
        self._bots = {
            seat: make_bot(name, seat_seed(game.seed, seat))
            for seat, name in enumerate(bots)
            if name
        }
        self._teller, self._shower = Teller(voice, bots), Shower(asker.board, voice, deck)
        self._told = 0
        self._stage: Stage = "round"
        self._taught: set[Stage] = set()
        self._delegated: tuple[object, str] | None = None  # for which turn or phase, and how
        self._fault: str | None = None
        asker.asides = {"hint": self._hint, "table": self._table, "help": self._help}

    @property
    def log(self) -> Log:
        return Log(self._voice.deck, self._names, self._game.events, self._fault)

    def play(self) -> None:
        """To the end, or until a bot fails. Raises Quit."""
        game = self._game
        while (seat := game.to_move) is not None and not self._fault:
            if seat == self._seat:
                game.apply(self._own_choice())
            else:
                self._bot_moves(seat)
        self._catch_up()
        if game.is_over:
            key = "play.you_won" if game.winner == self._seat else "play.you_lost"
            self._asker.board.write(self._voice.say(key), style="bold")

    def _bot_moves(self, seat: int) -> None:
        game = self._game
        try:
            game.apply(self._bots[seat].choose(game.view(seat), game.legal_actions()))
        # A user's own bot can fail in any way, and the game so far is still worth its log.
        except Exception as failure:
            self._fault = f'error[bot-failed] The bot "{self._names[seat]}" failed: {failure!r}.'

    def _own_choice(self) -> Action:
        view, actions = self._game.view(self._seat), self._game.legal_actions()
        if view.phase == "purchase" and len(actions) == 1:
            return actions[0]
        if self._delegated is None or self._delegated[0] != _spell(view):
            self._catch_up()
            try:
                return Question(self._asker, self._shower, self._voice, view, actions).ask()
            except Delegate as wish:
                self._delegated = _spell(view), wish.how
        if self._delegated[1] == "rest" and PASS in actions:
            return PASS
        return make_bot("standard").choose(view, actions)

    def _catch_up(self) -> None:
        events = self._game.events
        blocks, self._told = self._teller.tell(events[self._told :]), len(events)
        for block in blocks:
            if not isinstance(block, Heading):
                self._asker.pause(2)
                self._asker.board.show([block])
                continue
            self._stage = block.stage
            is_new = block.stage not in self._taught
            self._asker.pause(_ROOM_FOR_A_LESSON if is_new else _ROOM_FOR_A_PHASE)
            self._asker.board.show([block])
            if is_new:
                self._taught.add(block.stage)
                self._shower.lesson(block.stage)

    def _hint(self) -> None:
        view = self._game.view(self._seat)
        action = make_bot("standard").choose(view, self._game.legal_actions())
        words = self._voice.say("play.hint", action=action_words(self._voice, view, action))
        self._asker.board.write(words, "  ", "green")

    def _table(self) -> None:
        self._shower.table(self._game.view(self._seat))
        raise Back

    def _help(self) -> None:
        self._shower.help(self._stage, [self._stage, "hint", "auto", "table", "quit", "letters"])
        raise Back


def _spell(view: View) -> object:
    """The turn or phase that a view belongs to. A purchase is part of its auction."""
    return view.round, view.hand_number, "auction" if view.phase == "purchase" else view.phase

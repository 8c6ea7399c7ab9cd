"""Turns the actions on offer into short menus, and the player's answers into one action."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from musket_print.cli.seated.asking import Answer, Asker, Back
from musket_print.cli.seated.showing import Shower
from musket_print.engine.actions import PASS, Action
from musket_print.engine.view import View
from musket_print.text.phrases import Phrase
from musket_print.text.story.choices import action_words, obstacle
from musket_print.text.story.voice import Voice

_CARD_COMMANDS = ("play", "sell", "stow", "discard")
_ALWAYS = ("hint", "auto", "table", "help", "quit")
_ROOM_FOR_A_QUESTION, _ROOM_FOR_A_CARD = 9, 2  # in lines


class Delegate(Exception):
    """The player hands over the rest of this turn or phase: `auto` to a bot, `rest` to passes."""

    def __init__(self, how: str) -> None:
        self.how = how


class Question:
    """One decision. Every answer that it gives is one of the legal actions."""

    def __init__(
        self, asker: Asker, shower: Shower, voice: Voice, view: View, actions: Sequence[Action]
    ) -> None:
        self._asker, self._shower, self._voice = asker, shower, voice
        self._view, self._actions = view, actions

    def ask(self) -> Action:
        phases = {"hand": self._hand, "exchange": self._exchange, "auction": self._bid}
        lines = _ROOM_FOR_A_QUESTION + _ROOM_FOR_A_CARD * len(self._view.hand)
        while True:
            self._asker.pause(lines)
            self._shower.purse(self._view)
            with suppress(Back):
                return phases.get(self._view.phase, self._purchase)()

    def _hand(self) -> Action:
        view = self._view
        for number, card in enumerate(view.hand, 1):
            self._shower.card(view.deck.card[card], f"{number:>4}  ", view)
        self._asker.board.write(self._voice.say("play.ask.card"), "  ", "dim")
        self._asker.list_commands([*_CARD_COMMANDS, *_ALWAYS])
        while True:
            answer = self._answer(_CARD_COMMANDS)
            numbers = list(dict.fromkeys(answer.numbers))
            if answer.command and not numbers and len(view.hand) == 1:
                numbers = [1]
            if not numbers or not all(1 <= number <= len(view.hand) for number in numbers):
                self._asker.complain("play.wrong.number", most=len(view.hand))
            elif action := self._with_cards(answer.command, [view.hand[n - 1] for n in numbers]):
                return action

    def _with_cards(self, kind: str | None, cards: list[str]) -> Action | None:
        voice = self._voice
        fitting = [
            action
            for action in self._actions
            if kind in (None, action.kind) and Counter(cards) <= Counter(action.cards)
        ]
        if not fitting:
            self._refuse(kind, cards)
            return None
        sales = [action for action in fitting if action.kind == "sell"]
        options: list[tuple[Phrase, Action | None]] = [
            (self._words(action), action)
            for action in fitting
            if action.kind != "sell" or len(sales) == 1
        ]
        if len(sales) > 1:
            options.insert(0, (voice.say("play.action.sell_with", what=voice.cards(cards)), None))
        question = voice.say("play.ask.what", what=voice.cards(cards))
        # A bare number never plays by itself, even when only a discard is left.
        if kind is None and len(options) == 1:
            options.append((voice.say("play.action.back"), PASS))
        chosen = self._asker.pick(question, options)
        if chosen == PASS:
            raise Back
        return chosen or self._narrow({sale.cards: sale for sale in sales}, cards, voice.card)

    def _refuse(self, kind: str | None, cards: list[str]) -> None:
        view = self._view
        if kind == "sell" or kind is None:
            self._asker.complain("play.wrong.sale", count=view.deck.rules.cards_per_gold)
        elif len(cards) > 1:
            self._asker.complain("play.wrong.one_card")
        elif kind == "stow":
            self._asker.complain("play.wrong.hold")
        else:
            why = obstacle(self._voice, view, view.deck.card[cards[0]])
            self._asker.board.write(why, "  ", "red")

    def _exchange(self) -> Action:
        voice = self._voice
        sales = {action.resources: action for action in self._actions if action != PASS}
        count = self._view.deck.rules.resources_per_gold
        sell = voice.say("play.action.sell_tokens", count, gold=voice.gold(1))
        self._asker.menu([self._words(PASS), sell])
        self._asker.list_commands(["pass", "sell", *_ALWAYS])
        if self._option(["pass", "sell"]).command == "pass":
            return PASS
        return self._narrow(sales, [], voice.term)

    def _bid(self) -> Action:
        view, voice = self._view, self._voice
        bids = {action.gold: action for action in self._actions if action != PASS}
        least, most = min(bids), max(bids)
        self._shower.card(view.deck.card[view.lot or ""], "  ", view)
        options = {"pass": self._words(PASS), "bid": self._words(bids[least])}
        if most > least:
            options["more"] = voice.say("play.action.bid_more", most=most)
        options["rest"] = voice.say("play.action.pass_all")
        self._asker.menu(list(options.values()))
        self._asker.list_commands(["pass", "bid", "rest", *_ALWAYS])
        while (answer := self._option(list(options))).command != "pass":
            if answer.command == "rest":
                raise Delegate("rest")
            if answer.command == "more":
                self._asker.board.write(voice.say("play.ask.bid", least=least, most=most), "  ")
                if not (answer := self._asker.ask()).numbers:
                    raise Back
            if (gold := answer.numbers[0] if answer.numbers else least) in bids:
                return bids[gold]
            self._asker.complain("play.wrong.bid", least=least, most=most)
            if answer.command is None:
                raise Back
        return PASS

    def _purchase(self) -> Action:
        options = [(self._words(action), action) for action in self._actions]
        card = self._voice.card(self._view.lot or "")
        return self._asker.pick(self._voice.say("play.ask.bought", what=card), options)

    def _option(self, commands: list[str]) -> Answer:
        """A command, typed or picked by its number in the menu. Enter picks the first."""
        while (answer := self._answer([each for each in commands if each != "more"])).numbers:
            if answer.command:
                return answer
            if number := self._asker.number(answer, len(commands)):
                return Answer(commands[number - 1], ())
        return Answer(answer.command or commands[0], ())

    def _narrow(
        self, sales: dict[tuple[str, ...], Action], picked: list[str], name: Callable[[str], Phrase]
    ) -> Action:
        """Asks for one card or token at a time, until a single sale has them all."""
        while len(left := [each for each in sales if Counter(picked) <= Counter(each)]) > 1:
            more = dict.fromkeys(item for each in left for item in Counter(each) - Counter(picked))
            question = self._voice.say("play.ask.sell", len(picked) + 1, of=len(left[0]))
            picked = [*picked, self._asker.pick(question, [(name(item), item) for item in more])]
        return sales[left[0]]

    def _answer(self, commands: Sequence[str]) -> Answer:
        answer = self._asker.ask([*commands, "auto"])
        if answer.command == "auto":
            raise Delegate("auto")
        return answer

    def _words(self, action: Action) -> Phrase:
        return action_words(self._voice, self._view, action)

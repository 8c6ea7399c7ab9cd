"""Turns the actions on offer into short menus, and the player's answers into one action."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from musket_print.cli.game.display import TableDisplay
from musket_print.cli.game.prompter import GoBack, Prompter, TypedAnswer
from musket_print.deck.phrases import Phrase
from musket_print.engine.actions import PASS, Action
from musket_print.engine.view import Question, View
from musket_print.text.story.choices import (
    action_words,
    question_lines,
    question_words,
    sale_size,
    why_not,
)
from musket_print.text.story.phrasebook import Phrasebook

_CARD_COMMANDS = ("play", "sell", "stow", "discard")
_ALWAYS = ("hint", "auto", "table", "help", "quit")
_SALE_IN_PIECES = Action("sell")
_ROOM_FOR_A_QUESTION, _ROOM_FOR_A_CARD = 9, 2  # in lines


class Delegate(Exception):
    """The player hands over the rest of this turn or phase: `auto` to a bot, `rest` to passes."""

    def __init__(self, how: str) -> None:
        self.how = how


class DecisionMenu:
    """One decision. Every answer that it gives is one of the legal actions."""

    def __init__(
        self,
        prompter: Prompter,
        display: TableDisplay,
        book: Phrasebook,
        view: View,
        actions: Sequence[Action],
    ) -> None:
        self._prompter, self._display, self._book = prompter, display, book
        self._view, self._actions = view, actions
        self.pieces: list[Action] = []  # already named, of a sale that is made a piece at a time

    def ask(self) -> Action:
        phases = {"hand": self._hand, "exchange": self._exchange, "auction": self._bid}
        lines = _ROOM_FOR_A_QUESTION + _ROOM_FOR_A_CARD * len(self._view.hand)
        while True:
            self._prompter.pause(lines)
            self._display.status(self._view)
            with suppress(GoBack):
                if self._view.question:
                    return self._effect(self._view.question)
                return phases.get(self._view.phase, self._purchase)()

    def _effect(self, question: Question) -> Action:
        """A choice that an effect asks for, or one piece of a sale or a payment."""
        view, printer = self._view, self._prompter.printer
        for line in question_lines(self._book, view, question):
            printer.write(line, "  ", hang=2)
        printer.write(question_words(self._book, question), "  ", "bold")
        for number, action in enumerate(self._actions, 1):
            if action.kind == "choose" and action.cards and action.cards[0] in view.deck.card:
                self._display.card(view.deck.card[action.cards[0]], f"{number:>4}  ")
            else:
                printer.write(self._words(action), f"{number:>4}  ")
        return self._numbered(self._actions)

    def _numbered(self, actions: Sequence[Action]) -> Action:
        """One of the actions just listed. Enter picks none, since none is harmless."""
        commands = ["pass"] if PASS in actions else []
        self._prompter.list_commands([*commands, *_ALWAYS])
        while (answer := self._answer(commands, len(actions))).command != "pass":
            if number := self._prompter.number(answer, len(actions)):
                return actions[number - 1]
        return PASS

    def _hand(self) -> Action:
        view = self._view
        if not view.hand:
            self._prompter.printer.write(self._book.say("play.ask.use"), "  ", "bold")
            self._prompter.menu([self._words(action) for action in self._actions])
            return self._numbered(self._actions)
        for number, card in enumerate(view.hand, 1):
            self._display.card(view.deck.card[card], f"{number:>4}  ", view)
        uses = dict(
            enumerate((each for each in self._actions if each.kind == "use"), len(view.hand) + 1)
        )
        for number, action in uses.items():
            self._prompter.printer.write(self._words(action), f"{number:>4}  ")
        commands = [*_CARD_COMMANDS, *(["use"] if uses else [])]
        self._prompter.printer.write(self._book.say("play.ask.card"), "  ", "dim")
        self._prompter.list_commands([*commands, *_ALWAYS])
        while True:
            answer = self._answer(commands)
            numbers = list(dict.fromkeys(answer.numbers))
            if answer.command in (None, "use") and len(numbers) == 1 and numbers[0] in uses:
                return uses[numbers[0]]
            if answer.command == "use":
                options = [(self._words(action), action) for action in uses.values()]
                if not numbers:
                    return self._prompter.pick(self._book.say("play.ask.which_use"), options)
                self._prompter.complain("play.wrong.use")
                continue
            if answer.command and not numbers and len(view.hand) == 1:
                numbers = [1]
            if not numbers or not all(1 <= number <= len(view.hand) for number in numbers):
                most = len(view.hand) + (0 if answer.command else len(uses))
                self._prompter.complain("play.wrong.number", most=most)
            elif move := self._with_cards(answer.command, [view.hand[n - 1] for n in numbers]):
                return move

    def _with_cards(self, kind: str | None, cards: list[str]) -> Action | None:
        book = self._book
        fitting = [
            action
            for action in self._actions
            if kind in (None, action.kind) and self._takes(action, cards)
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
            options.insert(0, (book.say("play.action.sell_with", what=book.cards(cards)), None))
        question = book.say("play.ask.what", what=book.cards(cards))
        # A bare number never plays by itself, even when only a discard is left.
        if kind is None and len(options) == 1:
            options.append((book.say("play.action.back"), PASS))
        chosen = self._prompter.pick(question, options)
        if chosen == PASS:
            raise GoBack
        if chosen == _SALE_IN_PIECES:
            self.pieces = [Action("choose", (card,)) for card in cards]
        return chosen or self._narrow({sale.cards: sale for sale in sales}, cards, book.card_name)

    def _takes(self, action: Action, cards: list[str]) -> bool:
        if action == _SALE_IN_PIECES:
            return len(cards) <= sale_size(self._view)
        # `use` names a card in play, which may have a copy in the hand.
        return action.kind != "use" and Counter(cards) <= Counter(action.cards)

    def _refuse(self, kind: str | None, cards: list[str]) -> None:
        view = self._view
        if kind == "sell" or kind is None:
            self._prompter.complain("play.wrong.sale", count=sale_size(view))
        elif len(cards) > 1:
            self._prompter.complain("play.wrong.one_card")
        elif kind == "stow":
            self._prompter.complain("play.wrong.hold")
        else:
            why = why_not(self._book, view, view.deck.card[cards[0]])
            self._prompter.printer.write(why, "  ", "red")

    def _exchange(self) -> Action:
        book = self._book
        sales = {action.resources: action for action in self._actions if action != PASS}
        count = sale_size(self._view)
        sell = book.say("play.action.sell_tokens", count, gold=book.gold(1))
        self._prompter.menu([self._words(PASS), sell])
        self._prompter.list_commands(["pass", "sell", *_ALWAYS])
        if self._option(["pass", "sell"]).command == "pass":
            return PASS
        return self._narrow(sales, [], book.label)

    def _bid(self) -> Action:
        view, book = self._view, self._book
        bids = {action.gold: action for action in self._actions if action != PASS}
        least, most = min(bids), max(bids)
        self._display.card(view.deck.card[view.lot or ""], "  ", view)
        options = {"pass": self._words(PASS), "bid": self._words(bids[least])}
        if most > least:
            options["more"] = book.say("play.action.bid_more", most=most)
        options["rest"] = book.say("play.action.pass_all")
        self._prompter.menu(list(options.values()))
        self._prompter.list_commands(["pass", "bid", "rest", *_ALWAYS])
        while (answer := self._option(list(options))).command != "pass":
            if answer.command == "rest":
                raise Delegate("rest")
            if answer.command == "more":
                self._prompter.printer.write(book.say("play.ask.bid", least=least, most=most), "  ")
                if not (answer := self._prompter.ask()).numbers:
                    raise GoBack
            if (gold := answer.numbers[0] if answer.numbers else least) in bids:
                return bids[gold]
            self._prompter.complain("play.wrong.bid", least=least, most=most)
            if answer.command is None:
                raise GoBack
        return PASS

    def _purchase(self) -> Action:
        options = [(self._words(action), action) for action in self._actions]
        card = self._book.card(self._view.lot or "")
        return self._prompter.pick(self._book.say("play.ask.bought", what=card), options)

    def _option(self, commands: list[str]) -> TypedAnswer:
        """A command, typed or picked by its number in the menu. Enter picks the first."""
        while (answer := self._answer([each for each in commands if each != "more"])).numbers:
            if answer.command:
                return answer
            if number := self._prompter.number(answer, len(commands)):
                return TypedAnswer(commands[number - 1], ())
        return TypedAnswer(answer.command or commands[0], ())

    def _narrow(
        self, sales: dict[tuple[str, ...], Action], picked: list[str], name: Callable[[str], Phrase]
    ) -> Action:
        """Asks for one card or token at a time, until a single sale has them all."""
        while len(left := [each for each in sales if Counter(picked) <= Counter(each)]) > 1:
            more = dict.fromkeys(item for each in left for item in Counter(each) - Counter(picked))
            question = self._book.say("play.ask.sell", len(picked) + 1, of=len(left[0]))
            picked = [*picked, self._prompter.pick(question, [(name(item), item) for item in more])]
        return sales[left[0]]

    def _answer(self, commands: Sequence[str], most: int = 0) -> TypedAnswer:
        answer = self._prompter.ask([*commands, "auto"], most)
        if answer.command == "auto":
            raise Delegate("auto")
        return answer

    def _words(self, action: Action) -> Phrase:
        return action_words(self._book, self._view, action)

"""What the player is shown of the table. All of it comes from their own view."""

from collections import Counter

from musket_print.cli.storyboard import Storyboard
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine.view import View
from musket_print.text.story.blocks import Stage
from musket_print.text.story.choices import card_effects, card_summary, obstacle
from musket_print.text.story.lessons import lesson
from musket_print.text.story.voice import Voice


class Shower:
    def __init__(self, board: Storyboard, voice: Voice, deck: Deck) -> None:
        self._board, self._voice, self._deck = board, voice, deck

    def card(self, item: Card | Ship, margin: str, view: View | None = None) -> None:
        """With a view, it says why that player cannot play the card."""
        board, voice, indent = self._board, self._voice, " " * len(margin)
        board.write(card_summary(voice, self._deck, item), margin)
        for sentence in card_effects(voice, self._deck, item):
            board.write(sentence, indent, "italic")
        if view and isinstance(item, Card) and (why := obstacle(voice, view, item)):
            board.write(why, indent, "yellow")

    def purse(self, view: View) -> None:
        voice, mine = self._voice, view.players[view.seat]
        levels = {key: getattr(mine, key) for key in ATTRIBUTES}
        goal = self._deck.rules.winning_gold
        self._board.gap()
        self._board.write(
            voice.say("play.purse", who=voice.who(view.seat), gold=mine.gold, goal=goal, **levels),
            "  ",
        )
        self._cargo(view, view.seat, "  ")

    def table(self, view: View) -> None:
        board, voice = self._board, self._voice
        board.show([voice.standings(view.players)])
        for seat, player in enumerate(view.players):
            board.write(voice.who(seat), "  ")
            for sentence in card_effects(voice, self._deck, self._deck.ship[player.ship]):
                board.write(sentence, "    ", "italic")
            for card, copies in Counter(player.aboard).items():
                self.card(self._deck.card[card], f"{copies:>5}× ")
            self._cargo(view, seat, "    ")
        piles = voice.say(
            "play.piles",
            round=view.round,
            who=voice.who(view.lead),
            pile=view.pile_size,
            sales=view.sales_size,
            discards=view.discards_size,
        )
        board.write(piles, "  ", "dim")

    def lesson(self, stage: Stage) -> None:
        for point in lesson(self._voice.locale, self._deck.rules, stage):
            self._board.write((point,), "  * ", "bright_blue")
        self._board.gap()

    def help(self, stage: Stage, keys: list[str]) -> None:
        self._board.gap()
        self.lesson(stage)
        for key in keys:
            self._board.write(self._voice.say(f"play.help.{key}"), "  ", hang=2)

    def _cargo(self, view: View, seat: int, margin: str) -> None:
        voice, player = self._voice, view.players[seat]
        cargo = {
            "resources": voice.cards(player.resources),
            "tokens": voice.tokens(player.tokens),
            "catches": voice.cards(player.catches),
            "hold": voice.cards(view.hold if seat == view.seat else ()),
        }
        parts = [voice.say(f"play.cargo.{key}", what=what) for key, what in cargo.items() if what]
        if parts:
            self._board.write(tuple(piece for part in parts for piece in (" ", *part))[1:], margin)

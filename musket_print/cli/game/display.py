"""What the player is shown of the table. All of it comes from their own view."""

from collections import Counter

from musket_print.cli.game.printer import StoryPrinter
from musket_print.deck.model import Card, Deck, Ship
from musket_print.engine.view import View
from musket_print.text.story.blocks import RoundStage
from musket_print.text.story.choices import (
    card_effects,
    card_summary,
    marked_cards,
    own_text_lines,
    player_summary,
    why_not,
)
from musket_print.text.story.effects import pile_contents
from musket_print.text.story.lessons import lesson
from musket_print.text.story.phrasebook import Phrasebook, spaced


class TableDisplay:
    def __init__(self, printer: StoryPrinter, book: Phrasebook, deck: Deck) -> None:
        self._printer, self._book, self._deck = printer, book, deck

    def card(self, item: Card | Ship, margin: str, view: View | None = None) -> None:
        """With a view, it says why that player cannot play the card."""
        printer, book, indent = self._printer, self._book, " " * len(margin)
        printer.write(card_summary(book, self._deck, item), margin)
        self.card_text(item, indent)
        if view and isinstance(item, Card) and (why := why_not(book, view, item)):
            printer.write(why, indent, "yellow")

    def card_text(self, item: Card | Ship, indent: str) -> None:
        own_lines = own_text_lines(self._book, self._deck, item)
        for sentence in (*card_effects(self._book, self._deck, item), *own_lines):
            self._printer.write(sentence, indent, "italic")
        if own_lines:
            self._printer.write(self._book.say("play.card.unsimulated"), indent, "dim")

    def status(self, view: View) -> None:
        """The player's gold, levels and cargo, and the hidden cards that they have been shown."""
        book = self._book
        self._printer.gap()
        self._printer.write(player_summary(book, view, view.seat), "  ")
        self._cargo(view, view.seat, "  ")
        for owner, place, cards in dict.fromkeys(view.seen):
            rival = () if owner is None else book.who(owner)
            names = pile_contents(book, place, cards)
            self._printer.write(
                book.say(f"play.seen.{place}", rival=rival, cards=names), "  ", hang=2
            )

    def table(self, view: View) -> None:
        printer, book = self._printer, self._book
        printer.show([book.standings(view.players)])
        for seat, player in enumerate(view.players):
            printer.write(book.player_name(seat), "  ")
            self.card_text(self._deck.ship[player.ship], "    ")
            cargo = [self._deck.card[card] for card in player.resources + player.catches]
            with_text = [card.id for card in cargo if card.passives or card.text]
            for card, copies in Counter([*player.aboard, *with_text]).items():
                self.card(self._deck.card[card], f"{copies:>5}× ")
            self._cargo(view, seat, "    ")
        piles = book.say(
            "play.piles",
            round=view.round,
            who=book.who(view.lead),
            pile=view.pile_size,
            sales=view.sales_size,
            discards=view.discards_size,
        )
        printer.write(piles, "  ", "dim")

    def lesson(self, stage: RoundStage) -> None:
        for point in lesson(self._book.locale, self._deck.rules, stage):
            self._printer.write((point,), "  * ", "bright_blue")
        self._printer.gap()

    def help(self, stage: RoundStage, keys: list[str]) -> None:
        self._printer.gap()
        self.lesson(stage)
        for key in keys:
            self._printer.write(self._book.say(f"play.help.{key}"), "  ", hang=2)

    def _cargo(self, view: View, seat: int, margin: str) -> None:
        book, player = self._book, view.players[seat]
        cargo = {
            "resources": book.cards(player.resources, as_list=True),
            "tokens": book.tokens(player.tokens),
            "catches": book.cards(player.catches, as_list=True),
            "hold": book.cards(view.hold if seat == view.seat else (), as_list=True),
            "hand": book.cards(
                view.hand if seat == view.seat and view.question else (), as_list=True
            ),
        }
        parts = [book.say(f"play.cargo.{key}", what=what) for key, what in cargo.items() if what]
        parts += [
            book.say("play.counters", count, card=book.card(card))
            for card, count in view.progress.counters[seat]
            if card in (player.ship, *player.aboard, *player.resources, *player.catches)
        ]
        for key, cards in marked_cards(view, seat).items():
            parts.append(book.say(f"play.marks.{key}", what=book.cards(cards, as_list=True)))
        if parts:
            self._printer.write(spaced(parts), margin)

"""What can stop a game."""

from musket_print.i18n import _, listed


class IllegalActionError(ValueError):
    """The action is not one of `legal_actions()`. The game is as it was."""


class EndlessChainError(ValueError):
    """The deck's effects keep setting one another off. `cards` has their ids."""

    def __init__(self, cards: tuple[str, ...]) -> None:
        super().__init__(cards)
        self.cards = cards

    def __str__(self) -> str:
        message = _("The effects of these cards set one another off without end: {cards}.")
        return message.format(cards=listed(self.cards))


class AuditError(Exception):
    """The game is in a state that no legal play leads to."""

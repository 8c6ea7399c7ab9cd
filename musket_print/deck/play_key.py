"""A key for caching what is worked out from a deck."""

from musket_print.deck.model import Deck


class PlayKey:
    """Equal for decks that play alike. Hashing or comparing a whole deck is slow."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck

    def __hash__(self) -> int:
        return hash(self.deck.play_fingerprint)

    def __eq__(self, other: object) -> bool:
        fingerprint = self.deck.play_fingerprint
        return isinstance(other, PlayKey) and other.deck.play_fingerprint == fingerprint

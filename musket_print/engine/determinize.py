"""Deals the cards that a player cannot see at random, so that a game can be played on."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, in_order
from musket_print.engine.state import GameState

_MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48_271


@final
class Dice:
    """A small seeded generator (Lehmer's) for bots, the same compiled or interpreted."""

    def __init__(self, seed: int) -> None:
        self._last: i64 = 1 + i64(seed % (_MODULUS - 1)) * 2_654_435_761 % (_MODULUS - 1)

    def below(self, limit: i64) -> i64:
        self._last = self._last * _MULTIPLIER % _MODULUS
        return self._last * limit // _MODULUS


def determinize(state: GameState, dice: Dice) -> None:
    """Replaces each unknown card of a concealed state with one that could be there."""
    unseen = _unseen(state)
    for player in state.players:
        hand = _filled(player.hand, unseen, dice)
        player.hand = hand if hand is player.hand else in_order(hand)
        player.hold = _filled(player.hold, unseen, dice)
    state.sales = _filled(state.sales, unseen, dice)
    state.discards = _filled(state.discards, unseen, dice)
    state.pile = _filled(state.pile, unseen, dice)
    state.seed = dice.below(_MODULUS)


def _unseen(state: GameState) -> list[CompiledCard]:
    seen = [0] * len(state.deck.cards)
    places = [state.pile, state.discards, state.sales, state.lot.alone if state.lot else ()]
    for player in state.players:
        places += [player.hand, player.hold, player.aboard, player.resources, player.catches]
    places += state.notes.aside
    for cards in places:
        for card in cards:
            if card.type != c.UNKNOWN:
                seen[card.index] += 1
    unseen: list[CompiledCard] = []
    for card in state.deck.loot[state.count]:
        if seen[card.index]:
            seen[card.index] -= 1
        else:
            unseen.append(card)
    return unseen


def _filled(cards: Cards, unseen: list[CompiledCard], dice: Dice) -> Cards:
    if not any(card.type == c.UNKNOWN for card in cards):
        return cards
    filled = list(cards)
    for place in range(len(filled)):
        if filled[place].type == c.UNKNOWN and unseen:
            drawn = dice.below(len(unseen))
            filled[place], unseen[drawn] = unseen[drawn], unseen[-1]
            unseen.pop()
    return tuple(filled)

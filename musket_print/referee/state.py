"""The table as the rules say that it must be, and the events that are left to read."""

from collections.abc import Sequence
from typing import Final, TypeVar, final

from musket_print.deck.model import Deck
from musket_print.deck.rules import Rule, Rules
from musket_print.engine.actions import Action
from musket_print.engine.events import Chose, Event, Fired
from musket_print.referee.cards import CardFacts, Clause, facts_of
from musket_print.referee.foul import Foul, blame

E = TypeVar("E", bound=Event)
_PLAYED_AS: Final = {
    "resource": "resources_loaded",
    "upgrade": "upgrades_built",
    "catch": "catches_landed",
    "crew": "crew_hired",
}


@final
class CardInPlay:
    """One copy."""

    def __init__(self, card: CardFacts) -> None:
        self.card = card
        self.has_left = False
        self.used: list[Clause] = []

    def has_used_up(self, effect: Clause) -> bool:
        return self.used.count(effect) >= effect.written.times


@final
class Whereabouts:
    """A card, and where it was last known to be. A pile, or the `lot`, has no holder."""

    def __init__(self, card: CardFacts, holder: "Account | None", place: str) -> None:
        self.card = card
        self.holder = holder
        self.place = place
        self.is_lost = place == "deck"  # in a face-down pile, where nobody can vouch for it


@final
class Promise:
    """An effect that a player has without its card: one left for later, or a copied one."""

    def __init__(self, effect: Clause, ends: str) -> None:
        self.effect = effect
        self.ends = ends  # with its `moment`, with the `round`, or with its `use`
        self.opponent: Account | None = None
        self.that: Whereabouts | None = None
        self.uses = 0

    @property
    def is_used(self) -> bool:
        return self.uses >= self.effect.written.times


@final
class Account:
    """All that one player has."""

    def __init__(self, seat: int, ship: CardFacts, rules: Rules) -> None:
        self.seat = seat
        self.ship = CardInPlay(ship)
        self.gold: int = rules.starting_gold
        self.tokens: list[str] = []
        self.hand: list[str] = []
        self.hold: list[str] = []
        self.aside: list[str] = []
        self.aboard: list[CardInPlay] = []  # upgrades and crew, as played
        self.resources: list[CardInPlay] = []
        self.catches: list[CardInPlay] = []
        self.has_turn_to_take = False  # in this hand
        self.passing: list[tuple[str, int, str]] = []  # each modifier, its amount and its `lasts`
        self.record: dict[str, int] = {}  # by measure: what the player has done in this round
        self.counters: dict[str, int] = {}  # by card; they can be counted after it has left
        self.promises: list[Promise] = []
        # The cards that this round has seen the player sell, keep, or have put out of action.
        self.sold: list[str] = []
        self.kept: list[str] = []
        self.disabled: list[str] = []
        # The sums of the modifiers that do not depend on the table, on top of the settings.
        self.modifiers: dict[str, int] = {
            "slots.resource": rules.resource_slots,
            "slots.catch": rules.catch_slots,
            "slots.hold": rules.hold_size,
            "adjust.hand_size": rules.hand_size,
            "adjust.cards_per_gold": rules.cards_per_gold,
            "adjust.resources_per_gold": rules.resources_per_gold,
            "adjust.tribute": rules.tribute,
            "adjust.max_plunder": rules.max_plunder,
            "adjust.winning_gold": rules.winning_gold,
        }

    def modify(self, modifier: str, amount: int) -> None:
        self.modifiers[modifier] = self.modifiers.get(modifier, 0) + amount

    def end_modifiers(self, lasts: str) -> None:
        for each in self.passing.copy():
            if each[2] == lasts:
                self.modify(each[0], -each[1])
                self.passing.remove(each)

    def note(self, measure: str, amount: int = 1) -> None:
        self.record[measure] = self.record.get(measure, 0) + amount

    def note_play(self, card: CardFacts) -> None:
        self.note("cards_played")
        self.note(_PLAYED_AS[card.type])
        if self.passing:
            self.end_modifiers("next_card")
            self.end_modifiers(f"next_{card.type}")

    def in_play(self) -> list[CardInPlay]:
        """In the order in which their effects fire."""
        return self.aboard + self.resources + self.catches

    def row_for(self, card: CardFacts) -> list[CardInPlay]:
        if card.type == "resource":
            return self.resources
        return self.catches if card.type == "catch" else self.aboard

    def copies(self, card: CardFacts) -> list[CardInPlay]:
        row = [self.ship] if card.type == "ship" else self.row_for(card)
        return [copy for copy in row if copy.card is card]

    def cards_in(self, place: str) -> list[str]:
        """The hand, the hold or those set aside; for cards in play, a list of their ids."""
        if place == "hand":
            return self.hand
        if place == "hold":
            return self.hold
        if place == "aside":
            return self.aside
        return [copy.card.id for copy in self.in_play() if copy.card.place == place]

    def units(self) -> list[str]:
        """As tokens and on cards."""
        units = self.tokens.copy()
        for copy in self.resources:
            units += copy.card.units
        return units


@final
class RefereeState:
    def __init__(self, deck: Deck, events: Sequence[Event]) -> None:
        self.deck = deck
        self.facts = facts_of(deck)
        self.card = self.facts.card
        self.rules = deck.rules
        self.wins_at_once: bool = deck.rules.win_check == "at_once"
        self.slots_hold_units: bool = deck.rules.resource_slots_hold == "units"
        self.events = list(events)
        self.events_read = 0

        self.players: list[Account] = []
        self.order: list[Account] = []  # turn order, the lead first
        self.next_lead: Account | None = None  # if an effect has settled it
        self.round = 0
        self.pile: list[str] = []  # top first
        self.discards: list[str] = []  # latest last
        self.sales: list[str] = []
        self.followed: list[Whereabouts] = []  # the cards in piles that effects speak of
        self.lots_in_order = 0  # so many of the sales come first, unshuffled
        self.lot: list[str] = []  # the card on offer, if there is one
        # By modifier: the effects in play that give it depending on the table, and whose they are.
        self.depending: dict[str, list[tuple[Account, Clause]]] = {}
        self.in_exchange = False
        self.fight_cancelled = False
        self.fighters: list[Account] = []  # the attacker and the defender, in a fight

    def keep_track(self, found: Whereabouts | None) -> None:
        if found and found.place in ("discards", "sales"):
            self.followed.append(found)

    def lose_track(self, pile: str, taken: Whereabouts | None = None) -> None:
        """Of the whole pile, or of a card taken in the open. In the discards, of its copies too."""
        for each in self.followed:
            is_copy = taken is not None and pile == "discards" and each.card is taken.card
            if each.place == pile and (taken is None or each is taken or is_copy):
                each.is_lost = True
        self.followed = [each for each in self.followed if not each.is_lost]

    def upcoming(self) -> Event | None:
        return self.events[self.events_read] if self.events_read < len(self.events) else None

    def next_event(self) -> Event | None:
        event = self.upcoming()
        self.events_read += 1
        return event

    def read(self, due: type[E], rule: Rule) -> E:
        """The next event, which `rule` says must be of this kind."""
        event = self.next_event()
        if type(event) is not due:
            raise self.out_of_place(due, rule, event)
        return event

    def expect(self, due: Event, rule: Rule) -> None:
        """The next event must be exactly this one."""
        event = self.next_event()
        if type(event) is not type(due):
            raise self.out_of_place(type(due), rule, event)
        if event != due:
            raise self.foul(rule, f"the rules call for {due}")

    def choice(self, player: Account, rule: Rule) -> Action:
        """What the player chose, now that `rule` gives them a choice."""
        event = self.next_event()
        if not isinstance(event, Chose):
            raise self.out_of_place(Chose, rule, event)
        if event.seat != player.seat:
            raise self.foul(rule, f"it is for seat {player.seat} to choose")
        return event.action

    def choice_among(self, player: Account, options: list[Action], rule: Rule) -> Action:
        action = self.choice(player, rule)
        if action not in options:
            raise self.foul(rule, f"the player must choose among {options}")
        return action

    def foul(self, rule: Rule, reason: str) -> Foul:
        """A foul at the event last read."""
        index = self.events_read - 1
        event = self.events[index]
        if rule is Rule.PASSIVE and isinstance(event, Fired) and event.card in self.deck.ship:
            rule = Rule.SHIP_PASSIVE
        return Foul(rule, index, f"Event {index} is {event}, but {reason}.")

    def out_of_place(self, due: type[Event], rule: Rule, found: Event | None) -> Foul:
        if found is None:
            return Foul(rule, len(self.events), f"The events stop where {due.__name__} is due.")
        return self.foul(blame(due, rule, found, self.in_exchange), f"{due.__name__} is due")

    def give_lead_to(self, player: Account) -> None:
        self.order = [player, *self.rivals(player)]

    def rivals(self, player: Account) -> list[Account]:
        """From this player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def neighbours(self, player: Account) -> list[Account]:
        rivals = self.rivals(player)
        return rivals if len(rivals) == 1 else [rivals[0], rivals[-1]]

    def pile_named(self, place: str) -> list[str]:
        if place == "deck":
            return self.pile
        if place == "lot":
            return self.lot
        return self.discards if place == "discards" else self.sales

    def enter_play(self, player: Account, card: CardFacts) -> CardInPlay:
        copy = player.ship if card.type == "ship" else CardInPlay(card)
        if card.type != "ship":
            player.row_for(card).append(copy)
        if card.has_counters:
            player.counters[card.id] = 0
        if card.id not in player.disabled:
            self.count_modifiers(player, card, 1)
        return copy

    def count_modifiers(self, player: Account, card: CardFacts, sign: int) -> None:
        """Those of one copy begin to hold or, with a sign of -1, stop."""
        for modifier, amount in card.always:
            player.modify(modifier, sign * amount)
        for clause in card.depending:
            for modifier in clause.modifiers:
                name = f"{modifier} against" if clause.rival else modifier
                if sign > 0:
                    self.depending.setdefault(name, []).append((player, clause))
                else:
                    self.depending[name].remove((player, clause))

    def leave_play(self, player: Account, card: CardFacts) -> None:
        """Copies are alike, so it is always the earliest that leaves."""
        copy = player.copies(card)[0]
        player.row_for(card).remove(copy)
        copy.has_left = True
        if player.passing and not player.copies(card):
            player.end_modifiers(f"in_play {card.id}")
        if card.id not in player.disabled:
            self.count_modifiers(player, card, -1)

    def discard_from_play(self, player: Account, card: CardFacts) -> None:
        self.leave_play(player, card)
        self.discards.append(card.id)

    def renew(self, period: str) -> None:
        """A `turn` (or a phase) or a `round` begins, so its effects may be used again."""
        if not self.facts.has_limited_uses:
            return
        for player in self.players:
            for promise in player.promises:
                promise.uses = 0 if promise.effect.once == "turn" else promise.uses
            for row in ([player.ship], player.aboard, player.resources, player.catches):
                for copy in row:
                    if copy.used:
                        copy.used = [
                            each for each in copy.used if each.once not in ("turn", period)
                        ]

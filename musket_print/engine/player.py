"""One player's ship and all that is on it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from musket_print.engine import codes as c
from musket_print.engine.cards import Amount, Cards, CompiledCard, CompiledDeck, Counts, Part


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PlayerNotes:
    """What effects leave on a player, kept together so that a copy takes one field for it."""

    def __init__(self) -> None:
        self.boosts: tuple[Amount, ...] = ()  # modifiers that will end
        self.lasting: tuple[Amount, ...] = ()  # modifiers that an effect gave for good
        self.spent: tuple[Part, ...] = ()  # effects used up, once for each copy
        self.record = c.BLANK_RECORD  # what the player has done in this round, if the deck asks
        self.counters: tuple[Amount, ...] = ()  # by card index; kept until that card comes again


_NO_NOTES: Final = PlayerNotes()


@final
class Player:
    """Every field is replaced whole, never changed, so copies share what they hold."""

    __slots__ = (
        "aboard", "attack", "catches", "crew", "fishing", "gold", "hand", "hold", "navigation",
        "notes", "resources", "seat", "ship", "stats", "tokens",
    )  # fmt: skip

    def __init__(self, deck: CompiledDeck, seat: i64, ship: CompiledCard) -> None:
        self.seat = seat
        self.ship = ship
        self.gold = deck.starting_gold
        self.hand: Cards = ()
        self.hold: Cards = ()
        self.aboard: Cards = ()  # upgrades and crew, in the order played
        self.resources: Cards = ()
        self.catches: Cards = ()
        self.tokens = deck.no_units  # by resource
        self.notes = _NO_NOTES  # shared between copies: only `edit_notes` gives ones to change
        # The sums of the modifiers that hold whatever the table is like. Rules read `stat`.
        self.attack: i64 = 0
        self.navigation: i64 = 0
        self.fishing: i64 = 0
        self.stats = deck.starting_stats
        self.crew: i64 = 0  # among the cards aboard

    def copy_from(self, other: "Player") -> None:
        self.ship = other.ship
        self.gold = other.gold
        self.hand = other.hand
        self.hold = other.hold
        self.aboard = other.aboard
        self.resources = other.resources
        self.catches = other.catches
        self.tokens = other.tokens
        self.notes = other.notes
        self.attack = other.attack
        self.navigation = other.navigation
        self.fishing = other.fishing
        self.stats = other.stats
        self.crew = other.crew

    def edit_notes(self) -> PlayerNotes:
        old, new = self.notes, PlayerNotes()
        new.boosts, new.lasting, new.spent = old.boosts, old.lasting, old.spent
        new.record, new.counters = old.record, old.counters
        self.notes = new
        return new

    def modify(self, stat: i64, amount: i64) -> None:
        if stat == c.ATTACK:
            self.attack += amount
        elif stat == c.NAVIGATION:
            self.navigation += amount
        elif stat == c.FISHING:
            self.fishing += amount
        else:
            self.stats = added(self.stats, stat, amount)

    def end_boosts(self, lasts: i64) -> None:
        """Those that last so long are over."""
        boosts = self.notes.boosts
        for boost in boosts:
            if boost.lasts == lasts:
                self.modify(boost.key, -boost.amount)
        if boosts:
            self.edit_notes().boosts = tuple([boost for boost in boosts if boost.lasts != lasts])

    def end_round(self) -> None:
        self.end_boosts(c.FOR_ROUND)
        notes = self.edit_notes()
        notes.record = c.BLANK_RECORD
        notes.boosts = tuple(
            [Amount(b.key, b.amount) if b.lasts == c.FOR_NEXT_ROUND else b for b in notes.boosts]
        )

    def recorded(self, measure: i64) -> i64:
        return self.notes.record[measure - c.FIRST_RECORD]

    def set_record(self, measure: i64, count: i64) -> None:
        notes = self.edit_notes()
        notes.record = added(notes.record, measure - c.FIRST_RECORD, count - self.recorded(measure))

    def counters_on(self, card_index: i64) -> i64:
        for each in self.notes.counters:
            if each.key == card_index:
                return each.amount
        return 0

    def set_counters(self, card_index: i64, count: i64) -> None:
        others = tuple([each for each in self.notes.counters if each.key != card_index])
        self.edit_notes().counters = (*others, Amount(card_index, count)) if count else others

    def in_play(self) -> Cards:
        """In the order in which their effects fire."""
        if self.resources or self.catches:
            return self.aboard + self.resources + self.catches
        return self.aboard

    def cards_in(self, place: i64) -> Cards:
        if place == c.HAND:
            return self.hand
        if place == c.HOLD:
            return self.hold
        if place == c.RESOURCE:
            return self.resources
        if place == c.CATCH:
            return self.catches
        return tuple([card for card in self.aboard if card.type == place])

    def token_count(self) -> i64:
        count: i64 = 0
        for each in self.tokens:
            count += each
        return count

    def units_of(self, resource: i64) -> i64:
        """On cards and as tokens. A wild unit is of no resource yet."""
        count: i64 = self.tokens[resource]
        for card in self.resources:
            count += card.units[resource]
        return count

    def units_held(self) -> i64:
        count = self.token_count()
        for card in self.resources:
            count += card.total_units
        return count

    def add_units(self, units: Counts, sign: i64) -> None:
        tokens = self.tokens.copy()
        kinds: i64 = len(tokens)
        for resource in range(kinds):
            tokens[resource] = tokens[resource] + sign * units[resource]
        self.tokens = tokens


def added(counts: Counts, place: i64, amount: i64) -> Counts:
    changed = counts.copy()
    changed[place] = counts[place] + amount
    return changed

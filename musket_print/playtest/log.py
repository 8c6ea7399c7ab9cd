"""A game's log: all that it takes to tell it when the deck has changed or gone.

It is saved as JSON, an event a line. docs/play.md gives the format.
"""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, Literal, NoReturn

from pydantic import TypeAdapter, ValidationError

from musket_print.deck.limits import MOST_BYTES
from musket_print.deck.model import Card, CardType, Deck, Ship
from musket_print.deck.passives import ANY, ASIDE, CHOICES, EFFECT, PILES, PLAYER_PLACES
from musket_print.deck.problems import Place, UsageError
from musket_print.deck.project import shown
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS, Rules
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted, refuse, shortened
from musket_print.deck.yaml_writer import fields_of
from musket_print.engine import events as e
from musket_print.engine.codes import HOW_NAMES
from musket_print.engine.combat import demanded
from musket_print.engine.game import Game
from musket_print.engine.view import PlayerView, Question
from musket_print.i18n import _
from musket_print.storage.output import staged

FORMAT = 1


@dataclass(slots=True)
class Asked(e.Event):
    """In a log, it comes before a choice that an effect asked for, or a piece of a move."""

    seat: int
    about: str  # as in the view's question
    card: str | None


# These names are in users' files: one may be added, and none may change.
EVENT_NAMES: dict[type[e.Event], str] = {
    e.Started: "started",
    e.RoundBegan: "round_began",
    e.Reshuffled: "reshuffled",
    e.HandBegan: "hand_began",
    e.Dealt: "dealt",
    e.TurnBegan: "turn_began",
    e.Chose: "chose",
    e.Sold: "sold",
    e.Discarded: "discarded",
    e.Stowed: "stowed",
    e.Played: "played",
    e.Fired: "fired",
    e.Gained: "gained",
    e.Lost: "lost",
    e.Boosted: "boosted",
    e.ExchangeBegan: "exchange_began",
    e.Converted: "converted",
    e.ResourcesSold: "resources_sold",
    e.Cashed: "cashed",
    e.TributePaid: "tribute_paid",
    e.AuctionBegan: "auction_began",
    e.Revealed: "revealed",
    e.Unsold: "unsold",
    e.Bought: "bought",
    e.CombatBegan: "combat_began",
    e.Plundered: "plundered",
    e.Evaded: "evaded",
    e.Tally: "tally",
    e.Won: "won",
    e.CutOff: "cut_off",
    Asked: "asked",
    e.Modified: "modified",
    e.Rolled: "rolled",
    e.Moved: "moved",
    e.Looked: "looked",
    e.Swapped: "swapped",
    e.LeadTaken: "lead_taken",
    e.CalledOff: "called_off",
    e.CountersChanged: "counters_changed",
    e.HandedOver: "handed_over",
    e.TurnedOver: "turned_over",
    e.CardAffected: "card_affected",
    e.Redirected: "redirected",
    e.PutAway: "put_away",
}
_NOT_IN_PLAY = ("art", "flavour", "locked", "illustrator", "frame", "face")
_MOST_LOG_BYTES = 40 * MOST_BYTES  # a hundred rounds with the largest deck
_TYPES = {name: kind for kind, name in EVENT_NAMES.items()}
_SEATS = ("seat", "lead", "attacker", "defender", "to_seat", "owner", "rival", "doer")
_CARDS = (
    *("ship", "ships", "pile", "card", "cards", "traded"),
    *("pay_with", "lots", "aboard", "catches"),
)
_SIGNED = ("seed", "more", "less")
_HIDDEN_PLACES = ("hand", "hold")


@dataclass(frozen=True, slots=True)
class LoggedCard:
    """What the telling needs to know of a loot card or a ship."""

    name: dict[str, str]
    type: CardType | Literal["ship"]
    has_passive: bool = False
    plunder_taken: int = 0
    plunder_suffered: int = 0
    ignores_hold: bool = False  # it can let a ship's passive act with a card in the hold


@dataclass(frozen=True, slots=True)
class LoggedDeck:
    title: str
    version: str
    languages: tuple[str, ...]
    digest: str
    rules: Rules
    resources: dict[str, dict[str, str]]
    cards: dict[str, LoggedCard]
    variant: str | None = None


@dataclass(frozen=True, slots=True)
class Log:
    deck: LoggedDeck
    bots: tuple[str | None, ...]  # by seat; None for a person
    events: Sequence[e.Event]
    fault: str | None = None  # why the game went no further


def logged(deck: Deck) -> LoggedDeck:
    return LoggedDeck(
        title=deck.game.title,
        version=deck.game.version,
        languages=deck.game.languages,
        digest=deck_digest(deck),
        rules=deck.rules,
        resources={name: dict(words) for name, words in deck.resources.items()},
        cards={item.id: _logged_card(item) for item in deck.printed.values()},
        variant=deck.variant,
    )


def deck_digest(deck: Deck) -> str:
    """Of the rules, numbers and names as cards.yaml has them, so a new release leaves it alone."""
    usual = asdict(Rules())
    rules = {key: value for key, value in asdict(deck.rules).items() if value != usual[key]}
    items = [
        {key: value for key, value in fields_of(item).items() if key not in _NOT_IN_PLAY}
        for item in deck.printed.values()
    ]
    return sha256(json.dumps([rules, deck.resources, items], sort_keys=True).encode()).hexdigest()


def _logged_card(item: Card | Ship) -> LoggedCard:
    standing = [effect.plunder for effect in item.passives if effect.when is None]
    parts = [part for effect in item.passives for part in effect.parts()]
    return LoggedCard(
        name=dict(item.name),
        type=item.type if isinstance(item, Card) else "ship",
        has_passive=item.passive is not None,
        plunder_taken=sum(plunder.get("taken", 0) for plunder in standing),
        plunder_suffered=sum(plunder.get("suffered", 0) for plunder in standing),
        ignores_hold=any("ignore_hold" in part.can for part in parts),
    )


def with_questions(
    events: Iterable[e.Event], questions: Iterable[Question | None]
) -> list[e.Event]:
    """`questions` has the view's question at each choice, in order."""
    found: list[e.Event] = []
    asked = iter(questions)
    for event in events:
        if isinstance(event, e.Chose) and (question := next(asked, None)):
            found.append(Asked(event.seat, question.about, question.card))
        found.append(event)
    return found


def questions_of(deck: Deck, events: Sequence[e.Event]) -> list[Question | None]:
    """Plays a game's choices again, to learn what each was an answer to."""
    questions: list[Question | None] = []
    # A game that ended in a fault ends in it again, and has been reported already.
    with suppress(Exception):
        start = next(event for event in events if isinstance(event, e.Started))
        game = Game(deck, len(start.ships), start.seed, start.ships)
        for event in events:
            if isinstance(event, e.Chose):
                questions.append(game.view(event.seat).question)
                game.apply(event.action)
    return questions


# Writing


def log_text(log: Log) -> str:
    head = {"format": FORMAT, "bots": log.bots, "fault": log.fault, "deck": asdict(log.deck)}
    lines = [f' "{key}": {_json(value)},\n' for key, value in head.items()]
    events = ",\n".join(f"  {_json(_written(event))}" for event in log.events)
    return f'{{\n{"".join(lines)} "events": [\n{events}\n ]\n}}\n'


def save_log(log: Log, path: Path) -> None:
    """Raises UsageError rather than replace a file, unless it is this very log."""
    content = log_text(log).encode("utf-8")
    if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
        return
    if path.exists() or path.is_symlink():
        message = _("{file} already exists, and is left as it is. Give a new name.")
        raise UsageError(message.format(file=shown(path)))
    with staged(path.parent, "log") as folder:
        (folder / path.name).write_bytes(content)


def save_new_log(log: Log, out: Path) -> Path:
    """Under the first free name in games/ of an output folder."""
    names = (Path("games", f"game-{number}.json") for number in count(1))
    name = next(name for name in names if not (out / name).exists())
    with staged(out, "log") as folder:
        (folder / name).parent.mkdir()
        (folder / name).write_bytes(log_text(log).encode("utf-8"))
    return out / name


def _written(event: Any) -> dict[str, object]:
    written = {"event": EVENT_NAMES[type(event)], **asdict(event)}
    if isinstance(event, e.Chose):
        written["action"] = {key: value for key, value in event.action._asdict().items() if value}
    elif isinstance(event, e.Tally):
        written["players"] = [player._asdict() for player in event.players]
    elif why := written.get("why"):
        written["why"] = why._asdict()
    if cause := written.pop("cause", None):
        written["cause"] = cause._asdict()
    return written


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


# Reading


@dataclass(frozen=True, slots=True)
class _SavedLog:
    deck: LoggedDeck
    bots: tuple[str | None, ...]
    events: list[dict[str, Any]]
    fault: str | None = None


def read_log(path: Path) -> Log:
    """Raises DeckError for a file that is damaged, newer than this release, or no log."""
    place = Place(shown(path))
    document = _document(path, place)
    if not isinstance(document, dict) or not isinstance(document.get("format"), int | float):
        _refuse(_("This is not the log of a game."), place, "not-a-log")
    if document["format"] > FORMAT:
        message = _("The log is in format {found}, and this version reads {known}.")
        message = message.format(found=document["format"], known=FORMAT)
        refuse("newer-format", message, place, _("Upgrade musket-print."))
    if "events" not in document:
        _refuse(_("This is not the log of a game: it has no events."), place, "not-a-log")
    saved: _SavedLog = _validated(_SavedLog, document, "", place)
    if len(saved.bots) not in PLAYER_COUNTS or not saved.deck.languages:
        _refuse(_("The log is damaged: it needs 2 to 4 seats and a language."), place)
    events = [_event(each, number, saved, place) for number, each in enumerate(saved.events, 1)]
    starts = [number for number, event in enumerate(events) if isinstance(event, e.Started)]
    if starts != [0]:
        _refuse(_('The log is damaged: its first event, and no other, must be "started".'), place)
    return Log(saved.deck, saved.bots, list(_with_reasons(saved.deck, events)), saved.fault)


def _document(path: Path, place: Place) -> object:
    if not path.is_file():
        fix = _("Check the path. `play` saves its logs under games/ in the output folder.")
        refuse("missing-file", _("There is no such file."), place, fix)
    size = path.stat().st_size
    if size > _MOST_LOG_BYTES:
        _refuse(_("The file is over the limit of 200 MB for a log."), place, "too-large")
    try:
        return json.loads(read_text(path) if size <= MOST_BYTES else path.read_bytes())
    except (ValueError, RecursionError) as failure:
        if isinstance(failure, json.JSONDecodeError):
            place = Place(place.file, failure.lineno)
        _refuse(_("The log is damaged: it is cut short, or is not JSON."), place)


def _event(written: dict[str, Any], number: int, saved: _SavedLog, place: Place) -> e.Event:
    name = str(written.get("event"))
    if name not in _TYPES:
        message = _("The log is damaged: event {number} is of an unknown kind, {kind}.")
        _refuse(message.format(number=number, kind=quoted(name)), place)
    where = _("event {number} ({kind})").format(number=number, kind=name) + ", "
    event: e.Event = _validated(_TYPES[name], written, where, place)
    choices = _choices(event, saved)
    may_be_negative = (
        (*_SIGNED, "amount")
        if isinstance(event, e.Boosted | e.Modified | e.CountersChanged)
        else _SIGNED
    )
    for field, value in _values(event, ""):
        if field in choices:
            is_wrong = value is not None and value not in choices[field]
        else:
            is_wrong = isinstance(value, int) and value < 0 and field not in may_be_negative
        if is_wrong:
            _refuse_value(where + field, value, place)
    if isinstance(event, e.Started | e.Tally):
        seats = event.ships if isinstance(event, e.Started) else event.players
        if len(seats) != len(saved.bots):
            message = _(
                "The log is damaged: event {number} has {found} seats in a game of {seats}."
            )
            _refuse(message.format(number=number, found=len(seats), seats=len(saved.bots)), place)
    return event


def _choices(event: e.Event, saved: _SavedLog) -> dict[str, Container[object]]:
    """What each field that names something may hold."""
    deck = saved.deck
    choices: dict[str, Container[object]] = {
        **dict.fromkeys(_SEATS, range(len(saved.bots))),
        # Cards on a ship, and tokens in a sale.
        "resources": deck.cards if isinstance(event, e.Tally) else deck.resources,
        **dict.fromkeys(_CARDS, deck.cards),
        "tokens": deck.resources,
        "change": deck.resources,
        "attribute": ATTRIBUTES,
        "good": (GOLD, *deck.resources),
    }
    match event:
        case e.Moved(_, seat, _, to_seat):
            choices["place"] = (*PILES, "lot") if seat is None else (*PLAYER_PLACES, ASIDE)
            choices["to_place"] = PILES if to_seat is None else (*PLAYER_PLACES, ASIDE)
        case e.CardAffected():
            choices["how"] = HOW_NAMES[1:]
        case e.PutAway():
            choices["place"] = CHOICES["rest"]
        case e.Looked(_, owner):
            choices["place"] = PILES if owner is None else _HIDDEN_PLACES
        case e.Swapped():
            choices["place"] = _HIDDEN_PLACES
        case e.Modified(_, modifier):
            choices["modifier"] = [name for name, effect in EFFECT.items() if effect.standing]
            choices["lasts"] = CHOICES["lasts"]
            if effect := EFFECT.get(modifier):
                goods = (ANY, *deck.resources) if effect.takes_resources else ()
                choices["key"] = (*effect.keys, *goods)
    return choices


def _values(record: Any, field: str) -> Iterator[tuple[str, object]]:
    """Each plain value within, with the name of its field."""
    if is_dataclass(record):
        parts = [(each.name, getattr(record, each.name)) for each in fields(record)]
    elif isinstance(record, tuple):
        parts = list(zip(getattr(record, "_fields", [field] * len(record)), record, strict=True))
    else:
        yield field, record
        return
    for name, part in parts:
        yield from _values(part, name)


def _validated(kind: type, written: object, where: str, place: Place) -> Any:
    try:
        return _adapter(kind).validate_python(written)
    except ValidationError as failure:
        first = failure.errors()[0]
        key = where + shortened(".".join(map(str, first["loc"])))
        if first["type"].startswith("missing"):
            _refuse(_("The log is damaged: {key} is missing.").format(key=key), place)
        _refuse_value(key, first["input"], place)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _refuse_value(key: str, value: object, place: Place) -> NoReturn:
    message = _("The log is damaged: {key} cannot be {value}.")
    _refuse(message.format(key=key, value=quoted(str(value))), place)


def _refuse(message: str, place: Place, code: str = "damaged-log") -> NoReturn:
    refuse(code, message, place, _("Use the file as `play` or `replay --save` wrote it."))


def _with_reasons(deck: LoggedDeck, events: Iterable[e.Event]) -> Iterator[e.Event]:
    """Gives a `why` to the events of a 1.0 log, from the last tally and the changes since.

    In those games no card is played between a tally and a tribute or a fight.
    """
    players: list[PlayerView] = []

    def add(seat: int, key: str, amount: int) -> None:
        if key in (GOLD, *ATTRIBUTES):
            players[seat] = players[seat]._replace(**{key: getattr(players[seat], key) + amount})

    for event in events:
        match event:
            case e.Started(_, ships):
                players[:] = [PlayerView(ship, 0, 0, 0, 0, (), (), (), (), 0, 0) for ship in ships]
            case e.Tally():
                players[:] = event.players
            case e.Boosted(seat, key, amount) | e.Gained(seat, key, amount):
                add(seat, key, amount)
            case e.Lost(seat, key, amount):
                add(seat, key, -amount)
            case e.TributePaid(seat, attribute, _, None):
                levels = [getattr(player, attribute) for player in players]
                event = replace(event, why=e.TributeReason(levels.pop(seat), max(levels)))
            case e.Evaded(attacker, defender, None):
                pursuit, escape = players[attacker].navigation, players[defender].navigation
                reason = e.EvasionReason(pursuit, escape, deck.rules.evasion_factor)
                event = replace(event, why=reason)
            case e.Plundered(attacker, defender, gold, why):
                why = why or _plunder_reason(deck, players[attacker], players[defender], gold)
                event = replace(event, why=why)
                add(attacker, GOLD, gold)
                add(defender, GOLD, -gold)
        yield event


def _plunder_reason(
    deck: LoggedDeck, attacker: PlayerView, defender: PlayerView, gold: int
) -> e.PlunderReason:
    more = sum(deck.cards[card].plunder_taken for card in attacker.aboard)
    less = sum(deck.cards[card].plunder_suffered for card in defender.aboard)
    advantage, most = attacker.attack - defender.attack + more, deck.rules.max_plunder
    capped, short = demanded(advantage, most, 0) < advantage, gold < demanded(advantage, most, less)
    within_reach = max(0, defender.gold)
    return e.PlunderReason(
        attacker.attack, defender.attack, more, most, less, within_reach, capped, short
    )

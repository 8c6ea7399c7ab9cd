"""The vocabulary of effects. docs/passives.md gives each word's exact rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.i18n import N_

Amounts = FrozenDict[str, int]

ANY = "any"  # a resource of the player's choice, unless the deck has a resource of this name
ALL = 1000  # the amount written `all`: one more than the largest number
DIE = "die"
DIE_FACES = 6
PLAIN = ""  # the key of an amount that is of nothing, as in `draw: 2`

Trigger = Literal[
    "round_end",
    "played",
    "sale",
    "catch_cashed",
    "auction_won",
    "attacking",
    "attacked",
    "your_turn",
    "round_start",
    "turn_start",
    "turn_end",
    "auction_start",
    "combat_start",
    "combat_end",
    "card_played",
    "card_stowed",
    "resource_sale",
    "tribute",
    "boarding",
    "defending",
    "evading",
    "evaded",
    "gaining",
    "losing",
    "cashed",
    "sold",
    "discarded",
    "card_discarded",
]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
# These are about the card itself, and the others about its owner.
OWN_TRIGGERS: tuple[Trigger, ...] = ("played", "cashed", "sold", "discarded")

# A player's cards, by where they are; then the table's.
SHIP_PLACES = ("crew", "upgrades", "catches", "resources")
PLAYER_PLACES = ("hand", "hold", *SHIP_PLACES)
PILES = ("deck", "discards", "sales")

# What a player has done in this round. The first four follow the types of card.
ROUND_COUNTS = (
    *("resources_loaded", "upgrades_built", "catches_landed", "crew_hired", "cards_played"),
    *("sales_made", "cards_discarded", "auctions_won", "tributes_taken"),
    *("attacks_made", "attacks_suffered", "gold_plundered"),
)
# What the player's latest `reveal` turned up, by type of card.
REVEALED = ("revealed_resources", "revealed_upgrades", "revealed_catches", "revealed_crew")
LAST_PLUNDER = "last_plunder"  # the gold that changed hands in the player's latest fight
RECORDED = (*ROUND_COUNTS, *REVEALED, LAST_PLUNDER)  # all start each round at 0
COUNTERS = "counters"  # on the card itself

# What `if`, `per` and `needs` can count. So can a resource (its units) and a card (its copies).
MEASURES = (
    *(*ATTRIBUTES, *SHIP_PLACES, GOLD, "hand", "hold", "round", "players", DIE),
    *("resource_kinds", COUNTERS, *RECORDED),
)

Who = Literal[
    "you", "rival", "opponent", "rivals", "neighbours", "everyone", "left", "right", "richest",
    "poorest", "neighbour", "richer", "strongest", "weakest",
]  # fmt: skip
WHO: tuple[Who, ...] = get_args(Who)
CHOSEN_WHO = ("rival", "neighbour", "richer")  # the player picks one of these

Lasts = Literal[
    "round", "game", "turn", "fight", "next_card", "next_upgrade", "next_catch", "next_crew",
    "next_round",
]  # fmt: skip
LASTS: tuple[Lasts, ...] = get_args(Lasts)


@dataclass(frozen=True, slots=True)
class Effect:
    """One key of a passive, and what may be written under it."""

    name: str
    standing: bool  # a modifier: it holds while the card is in play, or for a round after a trigger
    keys: tuple[str, ...]
    takes_resources: bool
    help: str
    spanish: tuple[str, ...] = ()  # what the key may be called instead
    # `flag` is written `true`, `number` is written `2`, and `words` is a list of keys.
    form: Literal["amounts", "flag", "number", "words"] = "amounts"
    default: str | None = None  # the key that a number alone is an amount of
    takes_all: bool = False
    only_all: tuple[str, ...] = ()  # the keys that take no number
    never_negative: tuple[str, ...] = ()  # a modifier's other amounts may be negative
    aimed: tuple[str, ...] = ()  # the keys that need a rival; gold stands for all goods
    received: tuple[str, ...] = ()  # the keys whose cards go where `into` says
    all_too: tuple[str, ...] = ()  # keys that take `all`, although the others do not

    def allows_all(self, key: str) -> bool:
        return self.takes_all or key in self.only_all or key in self.all_too


_NUMBER = (PLAIN,)
_GOODS = (GOLD,)
_UNSEEN = ("hand", "hold")
_SETTINGS = (
    *("hand_size", "cards_per_gold", "resources_per_gold"),
    *("tribute", "max_plunder", "winning_gold"),
)
STAND_INS = (
    *("catch_with_attack", "catch_with_navigation", "fight_with_navigation"),
    *("fight_with_fishing", "evade_with_attack", "evade_with_fishing"),
)
_CAN = (
    *("attack_anyone", "attack_on_ties", "win_tribute_ties", "bid_on_catches", "ignore_hold"),
    *STAND_INS,
    "evade_if_faster",
)
_CANNOT = (
    *("attack", "be_attacked", "evade", "be_evaded", "bid", "take_tribute", "be_robbed"),
    *("play_free", "use_ship"),
)
# The types of card that may have each trait.
TRAITS = {"no_slot": ("resource", "catch"), "stays": ("resource", "catch"), "not_crew": ("crew",)}

# Outcomes happen in this order.
EFFECTS = (
    Effect(
        "discard_this",
        False,
        _NUMBER,
        False,
        N_("This card is discarded."),
        ("descarta_esta", "descartar_esta", "descartas_esta"),
        form="flag",
    ),
    Effect(
        "remove_counters",
        False,
        _NUMBER,
        False,
        N_("Counters taken off this card."),
        ("quita_contadores", "quitar_contadores", "retira_contadores"),
        form="number",
        takes_all=True,
    ),
    Effect(
        "add_counters",
        False,
        _NUMBER,
        False,
        N_("Counters put on this card."),
        ("pon_contadores", "poner_contadores", "añade_contadores"),
        form="number",
    ),
    Effect(
        "cancel",
        False,
        _NUMBER,
        False,
        N_("The fight ends, and no gold is plundered."),
        ("anula", "anular", "anulas", "cancela", "cancelar"),
        form="flag",
    ),
    Effect(
        "lose",
        False,
        _GOODS,
        True,
        N_("Gold or resources given up to the bank."),
        ("pierde", "perder", "pierdes"),
        default=GOLD,
        takes_all=True,
    ),
    Effect(
        "give",
        False,
        _GOODS,
        True,
        N_("Gold or resource tokens given to a rival."),
        ("da", "dar", "das", "regala"),
        default=GOLD,
        takes_all=True,
        aimed=_GOODS,
    ),
    Effect(
        "discard",
        False,
        PLAYER_PLACES,
        False,
        N_("Cards of your own that you discard."),
        ("descarta", "descartar", "descartas"),
        default="hand",
        takes_all=True,
    ),
    Effect(
        "gain",
        False,
        _GOODS,
        True,
        N_("Gold or resource tokens from the bank."),
        ("gana", "ganar", "ganas"),
        default=GOLD,
    ),
    Effect(
        "take",
        False,
        _GOODS,
        True,
        N_("Gold or resource tokens taken from one rival."),
        ("quita", "quitar", "quitas"),
        default=GOLD,
        takes_all=True,
        aimed=_GOODS,
    ),
    Effect(
        "rivals_lose",
        False,
        _GOODS,
        True,
        N_("Gold or tokens that each rival gives up."),
        ("rivales_pierden", "los_rivales_pierden"),
        default=GOLD,
        takes_all=True,
    ),
    Effect(
        "look",
        False,
        (*_UNSEEN, "deck", "sales"),
        False,
        N_("Hidden cards that you see."),
        ("mira", "mirar", "miras"),
        default="deck",
        only_all=(*_UNSEEN, "sales"),
        aimed=_UNSEEN,
    ),
    Effect(
        "steal",
        False,
        PLAYER_PLACES,
        False,
        N_("Cards taken from a rival."),
        ("arrebata", "arrebatar", "arrebatas"),
        default="hand",
        takes_all=True,
        aimed=PLAYER_PLACES,
        received=_UNSEEN,
    ),
    Effect(
        "destroy",
        False,
        PLAYER_PLACES,
        False,
        N_("A rival's cards that you discard."),
        ("destruye", "destruir", "destruyes"),
        takes_all=True,
        aimed=PLAYER_PLACES,
    ),
    Effect(
        "swap",
        False,
        _UNSEEN,
        False,
        N_("Your hand or hold, for a rival's."),
        ("intercambia", "intercambiar", "intercambias"),
        only_all=_UNSEEN,
        aimed=_UNSEEN,
    ),
    Effect(
        "redraw",
        False,
        _NUMBER,
        False,
        N_("Cards of your hand changed for new ones."),
        ("cambia", "cambiar", "cambias"),
        form="number",
        takes_all=True,
    ),
    Effect(
        "draw",
        False,
        _NUMBER,
        False,
        N_("Cards from the top of the deck."),
        ("roba", "robar", "robas"),
        form="number",
        received=_NUMBER,
    ),
    Effect(
        "recover",
        False,
        PILES,
        False,
        N_("Cards that you pick from a pile."),
        ("recupera", "recuperar", "recuperas"),
        default="discards",
        received=PILES,
    ),
    Effect(
        "reveal",
        False,
        _NUMBER,
        False,
        N_("Cards from the top of the deck, shown and discarded."),
        ("destapa", "destapar", "destapas", "revela"),
        form="number",
    ),
    Effect(
        "give_this",
        False,
        _NUMBER,
        False,
        N_("This card moves to a rival's ship."),
        ("pasa_esta", "pasar_esta", "da_esta"),
        form="flag",
        aimed=_NUMBER,
    ),
    Effect(
        "take_lead",
        False,
        _NUMBER,
        False,
        N_("You lead the next round."),
        ("ser_mano", "eres_mano"),
        form="flag",
    ),
    Effect("bonus", True, ATTRIBUTES, False, N_("Attribute points."), ("bonificación", "bono")),
    Effect(
        "slots",
        True,
        ("resource", "catch", "hold"),
        False,
        N_("Extra room on your ship."),
        ("huecos", "espacios"),
    ),
    Effect(
        "discount",
        True,
        _GOODS,
        True,
        N_("Gold off each crew; resources off each upgrade."),
        ("descuento",),
        never_negative=(ANY,),
    ),
    Effect(
        "plunder",
        True,
        ("taken", "suffered", "safe"),
        False,
        N_("Gold taken, or kept, in fights."),
        ("saqueo",),
        never_negative=("safe",),
    ),
    Effect(
        "fight",
        True,
        ("offence", "defence", "escape", "pursuit"),
        False,
        N_("Levels in a fight."),
        ("combate", "lucha", "enfrentamiento"),
    ),
    Effect(
        "auction",
        True,
        ("discount", "priority"),
        False,
        N_("An edge at the auction."),
        ("subasta",),
        all_too=("priority",),
    ),
    Effect(
        "ignore",
        True,
        (*ATTRIBUTES, "crew"),
        False,
        N_("So much less of what cards need."),
        ("ignora", "ignorar", "ignoras"),
        takes_all=True,
    ),
    Effect(
        "adjust",
        True,
        _SETTINGS,
        False,
        N_("Added to one of the game's numbers, for you."),
        ("ajusta", "ajuste", "ajustar"),
    ),
    Effect(
        "can",
        True,
        _CAN,
        False,
        N_("What the rules forbid, and you may do."),
        ("puede", "puedes", "permite"),
        form="words",
    ),
    Effect(
        "cannot",
        True,
        _CANNOT,
        False,
        N_("What does not happen with you."),
        ("no_puede", "no_puedes", "impide"),
        form="words",
    ),
    Effect(
        "trait",
        True,
        tuple(TRAITS),
        False,
        N_("A rule that this card itself is free of."),
        ("rasgo", "rasgos", "traits"),
        form="words",
    ),
)
EFFECT = FrozenDict({effect.name: effect for effect in EFFECTS})
PAID_CARDS = ("hand", "hold", "crew", "upgrades", "catches")  # what `pay` takes, besides goods
PAY = Effect("pay", False, (GOLD, *PAID_CARDS), True, "", default=GOLD)  # read as an outcome is

# The keys of a passive that are neither outcomes nor modifiers.
CLAUSES = {
    "when": N_("What sets the effect off. A ship's is always round_end."),
    "by": N_("Whose doing sets it off: yours, a rival's or anyone's."),
    "of": N_("The type of the card played, bought or discarded."),
    "in_hold": N_("If true, the card is used from the hold, and discarded."),
    "once": N_("It fires at most once a turn, a round or a game."),
    "if": N_("What must hold: behind, richest, poorest, or levels to reach."),
    "may": N_("If true, the player may decline."),
    "pay": N_("The gold, resources or cards that the player may pay to use it."),
    "per": N_("The amounts count once for each of these: crew, attack, die, a resource or a card."),
    "every": N_("With per: they count once for every so many."),
    "most": N_("With per: they count no more times than this."),
    "who": N_("Who does the outcomes, or has the modifiers."),
    "from": N_("The rival who is robbed."),
    "to": N_("The rival who is given something."),
    "among": N_("With recover: the card is picked from so many at the top."),
    "only": N_("With recover: the type of card that is picked."),
    "into": N_("Where the cards that the player gets go: the hold or, with recover, the ship."),
    "lasts": N_("How long a modifier lasts after its trigger, if not for the round."),
    "either": N_("Two or more parts, of which the player picks one."),
    "then": N_("A part that follows the outcomes."),
    "else": N_("A part that happens if the condition fails, or the player declines."),
}
EFFECT_KEYS = ("when", "by", "of", "in_hold", "once")  # an inner part has none of these
CHOICES: dict[str, tuple[str, ...]] = {
    "when": TRIGGERS,
    "by": ("you", "rival", "anyone"),
    "of": ("resource", "upgrade", "catch", "crew"),
    "once": ("turn", "round", "game"),
    "who": WHO,
    "from": tuple(who for who in WHO if who not in ("you", "everyone")),
    "into": ("hold", "ship", "ship_paying"),
    "lasts": LASTS,
}
CHOICES |= {"to": CHOICES["from"], "only": CHOICES["of"]}
CONDITION_WORDS = ("behind", "richest", "poorest")
COMPARISONS = ("leading", "trailing", "more_than_rival", "less_than_rival")  # these name measures
CONDITION_KEYS = ("at_least", "at_most", "rival_has", *COMPARISONS)

# Other ways to write each word of a passive, in any case and with or without accents.
_SPELLINGS = """
when: cuando | by: de_quién, autor | of: tipo | in_hold: en_bodega, desde_bodega
once: una_vez, una_vez_por | if: si | may: opcional, optional, si_quieres
pay: paga, pagar, pagas, cost, coste | per: por, por_cada, for_each | every: cada
most: máximo, max, hasta | who: quién | from: de | to: a | among: entre | only: solo | into: en
lasts: dura, duración | either: elige, elegir, eliges, choose | then: luego, después, entonces
else: si_no, otherwise
round_end: fin_de_ronda, final_de_ronda, end_of_round | played: jugada, se_juega, al_jugarla
sale: venta, vendes | catch_cashed: captura_cobrada, captura_canjeada
auction_won: subasta_ganada | attacking: atacas | attacked: te_atacan, atacado
your_turn: tu_turno, en_tu_turno | round_start: inicio_de_ronda, start_of_round
turn_start: inicio_de_turno, start_of_turn | turn_end: fin_de_turno, final_de_turno, end_of_turn
auction_start: inicio_de_subasta, start_of_auction
combat_start: inicio_de_combate, start_of_combat
combat_end: fin_de_combate, final_de_combate, end_of_combat | card_played: carta_jugada
card_stowed: carta_guardada | resource_sale: venta_de_recursos | tribute: tributo
boarding: abordaje, abordas | defending: defensa, te_defiendes | evading: evades
evaded: te_evaden | gaining: ganas_oro | losing: pierdes_oro | cashed: canjeada, cobrada
sold: vendida | discarded: descartada
you: tú, me, yo | rival: un_rival | anyone: cualquiera | opponent: oponente, ese_rival
rivals: rivales | neighbours: vecinos, neighbors | everyone: todos, all | left: izquierda
right: derecha | richest: más_rico, el_más_rico | poorest: más_pobre, el_más_pobre
behind: por_detrás, vas_por_detrás | at_least: al_menos | at_most: como_mucho, como_máximo
rival_has: rival_tiene | leading: líder_en, primero_en | trailing: último_en
turn: turno | round: ronda, rounds, rondas | game: partida | ship: barco
gold: oro, oros | attack: ataque, atacar | navigation: navegación | fishing: pesca
crew: tripulante, tripulantes, tripulación | upgrades: mejoras, mejora, upgrade
catches: capturas, captura, catch | resources: recursos, recurso, resource
upgrade: mejora, mejoras, upgrades | catch: captura, capturas, catches
resource: recurso, recursos, resources | hand: mano | hold: bodega | deck: mazo
discards: descartes | sales: ventas | players: jugadores, jugador, player | die: dado, dice
any: cualquiera, cualesquiera, recurso, recursos, resource, resources
all: todo, toda, todos, todas | this: esta, esta_carta, this_card
taken: obtenido | suffered: sufrido | safe: a_salvo | offence: al_atacar, offense
defence: al_defender, defensa, defense | escape: huida | pursuit: persecución
priority: prioridad | hand_size: cartas_por_mano, tamaño_de_mano
cards_per_gold: cartas_por_oro | resources_per_gold: recursos_por_oro
max_plunder: saqueo_máximo | winning_gold: oro_para_ganar
attack_anyone: atacar_a_cualquiera | attack_on_ties: atacar_con_empate
win_tribute_ties: tributo_con_empate | bid_on_catches: pujar_por_capturas
ignore_hold: ignorar_bodega | be_attacked: ser_atacado | evade: evadir
be_evaded: ser_evadido | bid: pujar | take_tribute: cobrar_tributo | be_robbed: ser_robado
play_free: jugar_gratis | card_discarded: carta_descartada | ship_paying: barco_pagando
catch_with_attack: pescar_con_ataque | catch_with_navigation: pescar_con_navegación
fight_with_navigation: luchar_con_navegación | fight_with_fishing: luchar_con_pesca
evade_with_attack: evadir_con_ataque | evade_with_fishing: evadir_con_pesca
evade_if_faster: evadir_con_más_navegación | use_ship: usar_barco
no_slot: sin_hueco | stays: se_queda | not_crew: no_es_tripulante
neighbour: vecino, un_vecino, neighbor | richer: uno_más_rico
strongest: más_fuerte, el_más_fuerte | weakest: más_débil, el_más_débil
more_than_rival: más_que_rival | less_than_rival: menos_que_rival
next_card: próxima_carta | next_upgrade: próxima_mejora | next_catch: próxima_captura
next_round: próxima_ronda | next_crew: próximo_tripulante
counters: contadores, contador, counter
resource_kinds: tipos_de_recurso | resources_loaded: recursos_jugados
upgrades_built: mejoras_jugadas | catches_landed: capturas_jugadas
crew_hired: tripulantes_reclutados | cards_played: cartas_jugadas | sales_made: ventas_hechas
cards_discarded: cartas_descartadas | auctions_won: subastas_ganadas
tributes_taken: tributos_cobrados | attacks_made: ataques_hechos
attacks_suffered: ataques_sufridos | gold_plundered: oro_saqueado | last_plunder: último_saqueo
revealed_resources: recursos_destapados | revealed_upgrades: mejoras_destapadas
revealed_catches: capturas_destapadas | revealed_crew: tripulantes_destapados
"""
SPELLINGS: dict[str, tuple[str, ...]] = {
    word.strip(): tuple(others.replace(",", " ").split())
    for entry in _SPELLINGS.strip().replace("\n", "|").split("|")
    for word, others in [entry.split(":")]
} | {effect.name: effect.spanish for effect in EFFECTS}
SPELLINGS |= {
    word: (*others, word.replace("_", " ")) for word, others in SPELLINGS.items() if "_" in word
}


@dataclass(frozen=True, slots=True)
class Passive:
    """Outcomes that follow a trigger, or standing modifiers (`when` is None).

    `either`, `then` and `otherwise` hold further parts, which have no trigger of their own.
    """

    when: Trigger | None = None
    at_least: Amounts = EMPTY  # if: {crew: 2}
    behind: bool = False  # if: behind. Some rival has more gold.
    gain: Amounts = EMPTY
    take: Amounts = EMPTY
    rivals_lose: Amounts = EMPTY
    bonus: Amounts = EMPTY
    slots: Amounts = EMPTY
    discount: Amounts = EMPTY
    plunder: Amounts = EMPTY
    # More about the trigger.
    by: Literal["you", "rival", "anyone"] = "you"
    of: str | None = None  # the type of the card played, stowed or bought
    in_hold: bool = False
    once: Literal["turn", "round", "game"] | None = None
    # More conditions. A limit of 0 in `at_most` counts.
    at_most: Amounts = EMPTY
    rival_has: Amounts = EMPTY
    leading: tuple[str, ...] = ()  # if: richest is leading in gold
    trailing: tuple[str, ...] = ()
    more_than_rival: tuple[str, ...] = ()  # than the opponent; with none, than some rival
    less_than_rival: tuple[str, ...] = ()
    # Choices and amounts.
    may: bool = False
    pay: Amounts = EMPTY  # goods, or cards by their place
    per: str | None = None
    every: int = 1
    most: int = 0  # the most times that `per` counts; 0 is no limit
    # Whom and what the outcomes touch.
    who: Who = "you"
    whom: Who | None = None  # written `from`, or `to` with `give`
    among: int = 0  # `recover` picks from so many at the top; 0 is the whole pile
    only: str | None = None  # the type of card that `recover` picks
    into: Literal["hold", "ship", "ship_paying"] | None = None
    lasts: Lasts = "round"
    # More outcomes and modifiers.
    discard_this: bool = False
    cancel: bool = False
    lose: Amounts = EMPTY
    give: Amounts = EMPTY
    discard: Amounts = EMPTY
    look: Amounts = EMPTY
    steal: Amounts = EMPTY
    destroy: Amounts = EMPTY
    swap: Amounts = EMPTY
    redraw: int = 0
    draw: int = 0
    recover: Amounts = EMPTY
    take_lead: bool = False
    remove_counters: int = 0
    add_counters: int = 0
    reveal: int = 0
    give_this: bool = False
    fight: Amounts = EMPTY
    auction: Amounts = EMPTY
    ignore: Amounts = EMPTY
    adjust: Amounts = EMPTY
    can: Amounts = EMPTY  # each name has the amount 1
    cannot: Amounts = EMPTY
    trait: Amounts = EMPTY
    # Further parts.
    either: tuple["Passive", ...] = ()
    then: "Passive | None" = None
    otherwise: "Passive | None" = None  # written `else`
    also: tuple["Passive", ...] = ()  # the card's further effects, on its first alone

    def effects(self) -> dict[str, Amounts]:
        """The outcomes and modifiers of this part, in order."""
        used = ((effect.name, getattr(self, effect.name)) for effect in EFFECTS)
        return {
            name: FrozenDict({PLAIN: int(value)}) if isinstance(value, int) else value
            for name, value in used
            if value
        }

    def parts(self) -> Iterator["Passive"]:
        """This part and all those within it."""
        yield self
        for part in (*self.either, self.then, self.otherwise):
            if part:
                yield from part.parts()

    def uses(self, trait: Literal["aimed", "received"]) -> list[str]:
        """The outcomes of this part that need a rival, or that bring the player cards."""
        return [
            name
            for name, amounts in self.effects().items()
            if (keys := getattr(EFFECT[name], trait)) and (GOLD in keys or amounts.keys() & keys)
        ]

    @property
    def modifiers(self) -> list[str]:
        return [name for name in self.effects() if EFFECT[name].standing]

    @property
    def conditions(self) -> list[str]:
        """What its `if` measures."""
        named = [*self.at_least, *self.at_most, *self.compared]
        return [GOLD, *named] if self.behind else named

    @property
    def compared(self) -> list[str]:
        """What its `if` measures of the rivals."""
        return [*self.rival_has, *(name for side in COMPARISONS for name in getattr(self, side))]

    @property
    def measures(self) -> list[str]:
        """All that it counts, in `if` and `per`."""
        return [*self.conditions, self.per] if self.per else self.conditions

    @property
    def uses_counters(self) -> bool:
        return bool(self.add_counters or self.remove_counters) or COUNTERS in self.measures

    @property
    def rolls(self) -> bool:
        """Whether this part needs the die."""
        return DIE in (self.per, *self.at_least, *self.at_most)

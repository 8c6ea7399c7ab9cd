"""The vocabulary of effects. docs/passives.md gives each word's exact rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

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
    "hand_start",
    "card_sold",
    "spent",
    "lot",
    "unsold",
]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
# These are about the card itself, and the others about its owner.
OWN_TRIGGERS: tuple[Trigger, ...] = ("played", "cashed", "sold", "discarded", "spent")
# These are about a card, which the effect calls "that card".
CARD_TRIGGERS: tuple[Trigger, ...] = (
    *("card_played", "card_sold", "card_discarded", "catch_cashed", "spent"),
    *("lot", "unsold", "auction_won"),
)
# Under `later`, these come once. Any other trigger is waited for throughout the round.
MOMENTS: tuple[Trigger, ...] = (
    *("round_start", "hand_start", "turn_start", "turn_end", "round_end"),
    *("auction_start", "combat_start", "combat_end"),
)

# A player's cards, by where they are; then the table's.
SHIP_PLACES = ("crew", "upgrades", "catches", "resources")
PLAYER_PLACES = ("hand", "hold", *SHIP_PLACES)
PILES = ("deck", "discards", "sales")
ASIDE = "aside"  # face up by a player's ship, and out of play
THIS, THAT = "this", "that"  # in place of a place: the card itself, and the one last spoken of

# What a player has done in this round. The first four follow the types of card.
ROUND_COUNTS = (
    *("resources_loaded", "upgrades_built", "catches_landed", "crew_hired", "cards_played"),
    *("sales_made", "cards_discarded", "auctions_won", "tributes_taken"),
    *("attacks_made", "attacks_suffered", "gold_plundered", "gold_lost", "catches_cashed"),
)
# What the player's latest `reveal` turned up, by type of card.
REVEALED = ("revealed_resources", "revealed_upgrades", "revealed_catches", "revealed_crew")
LAST_PLUNDER = "last_plunder"  # the gold that changed hands in the player's latest fight
LAST_BID = "last_bid"  # what the player paid for their latest lot
RECORDED = (*ROUND_COUNTS, *REVEALED, LAST_PLUNDER, LAST_BID)  # all start each round at 0
COUNTERS = "counters"  # on the card itself
# Of "that card": its numbers, the attributes first; and what is so of it or not, the types first.
THAT_NUMBERS = (*(f"that_{name}" for name in ATTRIBUTES), "that_gold", "that_cost")
THAT_FACTS = ("that_resource", "that_upgrade", "that_catch", "that_crew", "that_sold_by_you")
THAT_MEASURES = (*THAT_NUMBERS, *THAT_FACTS)
UPGRADES_GIVING = tuple(f"{name}_upgrades" for name in ATTRIBUTES)

# What `if`, `per` and `needs` can count. So can a resource (its units) and a card (its copies).
MEASURES = (
    *(*ATTRIBUTES, *SHIP_PLACES, GOLD, "hand", "hold", "round", "players", DIE),
    *("resource_kinds", "resource_cards", "best_catch", ASIDE, *UPGRADES_GIVING),
    *(COUNTERS, *RECORDED, *THAT_MEASURES),
)

Who = Literal[
    "you", "rival", "opponent", "rivals", "neighbours", "everyone", "left", "right", "richest",
    "poorest", "neighbour", "richer", "strongest", "weakest",
]  # fmt: skip
WHO: tuple[Who, ...] = get_args(Who)
CHOSEN_WHO = ("rival", "neighbour", "richer")  # the player picks one of these

Lasts = Literal[
    "round", "game", "turn", "fight", "next_card", "next_upgrade", "next_catch", "next_crew",
    "next_round", "play", "in_play",
]  # fmt: skip
LASTS: tuple[Lasts, ...] = get_args(Lasts)


@dataclass(frozen=True, slots=True)
class Effect:
    """One key of a passive, and what may be written under it. The locales have its words."""

    name: str
    spanish: tuple[str, ...]  # what the key may be called instead
    keys: tuple[str, ...] = (PLAIN,)
    # `flag` is written `true`, `number` is written `2`, and `words` is a list of keys.
    form: Literal["amounts", "flag", "number", "words"] = "amounts"
    standing: bool = False  # a modifier: it holds while the card is in play, or after a trigger
    takes_resources: bool = False
    default: str | None = None  # the key that a number alone is an amount of
    takes_all: bool = False
    only_all: tuple[str, ...] = ()  # the keys that take no number
    all_too: tuple[str, ...] = ()  # keys that take `all`, although the others do not
    only_one: bool = False  # no other number makes sense
    never_negative: tuple[str, ...] = ()  # a modifier's other amounts may be negative
    aimed: tuple[str, ...] = ()  # the keys that need a rival; gold stands for all goods
    received: tuple[str, ...] = ()  # the keys whose cards go where `into` says
    selects: bool = False  # it is done to cards, which `only` can narrow, and which become "that"

    def allows_all(self, key: str) -> bool:
        return self.takes_all or key in self.only_all or key in self.all_too


_NUMBER = (PLAIN,)
_NAMED = (THIS, THAT, "ship")  # one card each, which nobody chooses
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
    *("play_free", "use_ship", "win"),
)
# The types of card that may have each trait.
TRAITS = {"no_slot": ("resource", "catch"), "stays": ("resource", "catch"), "not_crew": ("crew",)}

# The modifiers that can hold against one rival alone.
AGAINST = {
    "bonus": ("attack", "navigation"),
    "fight": ("offence", "defence", "escape", "pursuit"),
    "plunder": ("taken", "suffered", "safe"),
    "adjust": ("max_plunder",),
    "can": ("attack_anyone", "attack_on_ties", *STAND_INS[2:], "evade_if_faster"),
    "cannot": ("attack", "be_attacked", "evade", "be_evaded"),
}
ATTRIBUTE_PAIRS = ("attack_navigation", "attack_fishing", "navigation_fishing")


def _of_goods(name: str, spanish: tuple[str, ...], **rest: Any) -> Effect:
    return Effect(name, spanish, _GOODS, takes_resources=True, default=GOLD, **rest)


def _of_cards(name: str, spanish: tuple[str, ...], keys: tuple[str, ...], **rest: Any) -> Effect:
    named = tuple(key for key in keys if key in _NAMED)
    return Effect(name, spanish, keys, selects=True, only_all=named, **rest)


def _modifier(name: str, spanish: tuple[str, ...], keys: tuple[str, ...], **rest: Any) -> Effect:
    return Effect(name, spanish, keys, standing=True, **rest)


# Outcomes happen in this order.
EFFECTS = (
    _of_cards("pick", ("escoge", "escoger", "escoges", "muestra", "show"),
              (*PLAYER_PLACES, ASIDE, "discards", "sales"), only_one=True),
    _of_cards("mark", ("señala", "señalar", "señalas"),
              SHIP_PLACES, only_one=True, aimed=SHIP_PLACES),
    Effect("discard_this", ("descarta_esta", "descartar_esta", "descartas_esta"), form="flag"),
    Effect("remove_counters", ("quita_contadores", "quitar_contadores", "retira_contadores"),
           form="number", takes_all=True),
    Effect("add_counters", ("pon_contadores", "poner_contadores", "añade_contadores"),
           form="number"),
    Effect("cancel", ("anula", "anular", "anulas", "cancela", "cancelar"), form="flag"),
    Effect("redirect", ("desvía", "desviar", "desvías"), form="flag"),
    _of_goods("lose", ("pierde", "perder", "pierdes"), takes_all=True),
    _of_goods("give", ("da", "dar", "das", "regala"), takes_all=True, aimed=_GOODS),
    _of_cards("discard", ("descarta", "descartar", "descartas"),
              (*PLAYER_PLACES, ASIDE, THAT), default="hand", takes_all=True),
    _of_cards("hand_over", ("entrega", "entregar", "entregas"),
              (*PLAYER_PLACES, THAT), aimed=(*PLAYER_PLACES, THAT)),
    _of_goods("gain", ("gana", "ganar", "ganas")),
    _of_goods("take", ("quita", "quitar", "quitas"), takes_all=True, aimed=_GOODS),
    _of_goods("rivals_lose", ("rivales_pierden", "los_rivales_pierden"), takes_all=True),
    Effect("look", ("mira", "mirar", "miras"), (*_UNSEEN, "deck", "sales"),
           default="deck", only_all=(*_UNSEEN, "sales"), aimed=_UNSEEN),
    _of_cards("steal", ("arrebata", "arrebatar", "arrebatas"), PLAYER_PLACES,
              default="hand", takes_all=True, aimed=PLAYER_PLACES, received=_UNSEEN),
    _of_cards("destroy", ("destruye", "destruir", "destruyes"),
              PLAYER_PLACES, takes_all=True, aimed=PLAYER_PLACES),
    Effect("swap", ("intercambia", "intercambiar", "intercambias"),
           _UNSEEN, only_all=_UNSEEN, aimed=_UNSEEN),
    Effect("redraw", ("cambia", "cambiar", "cambias"), form="number", takes_all=True),
    Effect("draw", ("roba", "robar", "robas"), form="number", received=_NUMBER),
    _of_cards("recover", ("recupera", "recuperar", "recuperas"),
              PILES, default="discards", received=PILES),
    Effect("reveal", ("destapa", "destapar", "destapas", "revela"), form="number"),
    _of_cards("claim", ("reclama", "reclamar", "reclamas"),
              (THAT, THIS, ASIDE), received=(THAT, THIS, ASIDE)),
    _of_cards("set_aside", ("aparta", "apartar", "apartas"), (*PLAYER_PLACES, THIS, THAT)),
    _of_cards("put_back", ("devuelve", "devolver", "devuelves"),
              (*PLAYER_PLACES, THIS, THAT), default="hand"),
    _of_cards("put_up", ("saca_a_subasta", "sacar_a_subasta", "sacas_a_subasta"),
              (*PLAYER_PLACES, THIS, THAT)),
    Effect("arrange", ("ordena", "ordenar", "ordenas"), ("deck", "sales"),
           default="deck", only_all=("sales",)),
    _of_cards("keep", ("conserva", "conservar", "conservas"), ("catches", "resources", THIS, THAT)),
    _of_cards("cash", ("canjea", "canjear", "canjeas"), ("catches", THIS, THAT), default="catches"),
    _of_cards("copy", ("copia", "copiar", "copias"), ("crew", "upgrades", "ship", THAT),
              only_one=True, aimed=("crew", "upgrades", "ship")),
    _of_cards("disable", ("inutiliza", "inutilizar", "inutilizas"),
              ("crew", "upgrades", THIS, THAT), aimed=("crew", "upgrades")),
    Effect("give_this", ("pasa_esta", "pasar_esta", "da_esta"), form="flag", aimed=_NUMBER),
    Effect("take_lead", ("ser_mano", "eres_mano"), form="flag"),
    Effect("swap_levels", ("intercambia_niveles",), ATTRIBUTE_PAIRS, form="words"),
    _modifier("bonus", ("bonificación", "bono"), ATTRIBUTES),
    _modifier("slots", ("huecos", "espacios"), ("resource", "catch", "hold")),
    _modifier("discount", ("descuento",), _GOODS, takes_resources=True, never_negative=(ANY,)),
    _modifier("plunder", ("saqueo",), AGAINST["plunder"], never_negative=("safe",)),
    _modifier("fight", ("combate", "lucha", "enfrentamiento"), AGAINST["fight"]),
    _modifier("auction", ("subasta",), ("discount", "priority"), all_too=("priority",)),
    _modifier("ignore", ("ignora", "ignorar", "ignoras"), (*ATTRIBUTES, "crew"), takes_all=True),
    _modifier("adjust", ("ajusta", "ajuste", "ajustar"), _SETTINGS),
    _modifier("can", ("puede", "puedes", "permite"), _CAN, form="words"),
    _modifier("cannot", ("no_puede", "no_puedes", "impide"), _CANNOT, form="words"),
    # After the modifiers, so that a discount beside it counts.
    _of_cards("play", ("juega", "jugar", "juegas"),
              (*_UNSEEN, ASIDE, THAT), default="hand", received=(*_UNSEEN, ASIDE, THAT)),
    _modifier("trait", ("rasgo", "rasgos", "traits"), tuple(TRAITS), form="words"),
)  # fmt: skip
EFFECT = FrozenDict({effect.name: effect for effect in EFFECTS})
# What `pay` takes besides goods, and from which place. To `pay`, `resources` are any resources.
PAID_CARDS = {place: place for place in PLAYER_PLACES[:-1]} | {"resource_cards": "resources"}
PAY = Effect("pay", (), (GOLD, *PAID_CARDS), takes_resources=True, default=GOLD)

# The keys of a passive that are neither outcomes nor modifiers.
CLAUSES = {
    "when": N_("What sets the effect off. A ship's is always round_end."),
    "by": N_("Whose doing sets it off: yours, a rival's or anyone's."),
    "of": N_("Which cards set it off: a type, what they give, or what they cost."),
    "in_hold": N_("If true, the card is used from the hold, and discarded."),
    "once": N_("It fires at most once a turn, a round or a game."),
    "times": N_("With once: it fires up to so many times instead."),
    "if": N_("What must hold: behind, richest, poorest, or levels to reach."),
    "may": N_("If true, the player may decline."),
    "pay": N_("The gold, resources or cards that the player may pay to use it."),
    "target": N_("The rival who is the opponent from here on."),
    "against": N_("The rival against whom alone the modifiers hold."),
    "per": N_("The amounts count once for each of these: crew, attack, die, a resource or a card."),
    "whose": N_("With per: the rivals whose things are counted, in place of yours."),
    "beyond": N_("With per: so many are left out of the count."),
    "every": N_("With per: they count once for every so many."),
    "most": N_("With per: they count no more times than this."),
    "who": N_("Who does the outcomes, or has the modifiers."),
    "from": N_("The rival who is robbed."),
    "to": N_("The rival who is given something."),
    "among": N_("The card is picked from so many at the top of a pile, or from all of a hand."),
    "rest": N_("With among: where the other cards from the top of the deck go."),
    "only": N_("Which cards may be picked: a type, what they give, or what they cost."),
    "into": N_("Where the cards that the player gets go: the hold, or the ship."),
    "lasts": N_("How long a modifier lasts after its trigger, if not for the round."),
    "either": N_("Two or more parts, of which the player picks one."),
    "then": N_("A part that follows the outcomes, or a list of steps in order."),
    "later": N_("An effect, with its own trigger, that waits for the player."),
    "else": N_("A part that happens if the condition fails, or the player declines."),
}
EFFECT_KEYS = (
    "when",
    "by",
    "of",
    "in_hold",
    "once",
    "times",
)  # among inner parts, only for `later`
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
CHOICES |= {
    "to": CHOICES["from"],
    "only": CHOICES["of"],
    "target": tuple(who for who in CHOICES["from"] if who != "opponent"),
    "against": CHOICES["from"],
    "whose": tuple(who for who in CHOICES["from"] if who not in CHOSEN_WHO),
    "rest": ("discards", "bottom"),
}
# What `only` and `of` take, if they are more than a type.
FILTER_KEYS = ("type", "gives", "min_cost", "max_cost")
CONDITION_WORDS = ("behind", "richest", "poorest")
COMPARISONS = ("leading", "trailing", "more_than_rival", "less_than_rival")  # these name measures
CONDITION_KEYS = ("at_least", "at_most", "rival_has", "rival_at_most", *COMPARISONS)
NOT = "not"  # under `if`: conditions of which none may hold

# Other ways to write each word of a passive, in any case and with or without accents.
_SPELLINGS = """
when: cuando | by: de_quién, autor | of: tipo | in_hold: en_bodega, desde_bodega
once: una_vez, una_vez_por | if: si | may: opcional, optional, si_quieres
pay: paga, pagar, pagas, cost, coste | per: por, por_cada, for_each | every: cada
most: máximo, max, hasta | who: quién | from: de | to: a | among: entre | only: solo | into: en
lasts: dura, duración | either: elige, elegir, eliges, choose
then: luego, después, entonces, pasos, do, steps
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
target: objetivo | against: contra | whose: de_quiénes | rest: resto | later: más_tarde
bottom: fondo, debajo | type: tipo | gives: da, aporta | min_cost: coste_mínimo
max_cost: coste_máximo | rival_at_most: rival_como_mucho | that: esa, esa_carta, that_card, it
hand_start: inicio_de_mano, start_of_hand | card_sold: carta_vendida | spent: gastada
lot: lote | unsold: sin_pujas | win: ganar | gold_lost: oro_perdido | last_bid: última_puja
catches_cashed: capturas_canjeadas | resource_cards: cartas_de_recurso | best_catch: mejor_captura
that_attack: ataque_de_esa | that_navigation: navegación_de_esa | that_fishing: pesca_de_esa
that_gold: oro_de_esa | that_cost: coste_de_esa | that_resource: esa_es_recurso
that_upgrade: esa_es_mejora | that_catch: esa_es_captura | that_crew: esa_es_tripulante
that_sold_by_you: esa_la_vendiste | attributes: atributos | attack_navigation: ataque_navegación
attack_fishing: ataque_pesca | navigation_fishing: navegación_pesca
times: veces | beyond: por_encima_de | in_play: en_juego | attack_upgrades: mejoras_de_ataque
navigation_upgrades: mejoras_de_navegación | fishing_upgrades: mejoras_de_pesca
aside: apartadas, apartada | not: no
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
class CardFilter:
    """What a card must be, besides its type. Its cost is its gold and resources, added up."""

    gives: str | None = None  # an attribute, gold or a resource
    min_cost: int = 0
    max_cost: int | None = None


@dataclass(frozen=True, slots=True)
class Passive:
    """Outcomes that follow a trigger, or standing modifiers (`when` is None).

    Further parts have no trigger of their own, but for `later`.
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
    of: str | None = None  # the type of the card that sets it off
    in_hold: bool = False
    once: Literal["turn", "round", "game"] | None = None
    times: int = 1  # in that turn, round or game
    # More conditions. A limit of 0 in `at_most` counts.
    at_most: Amounts = EMPTY
    rival_has: Amounts = EMPTY
    rival_at_most: Amounts = EMPTY
    leading: tuple[str, ...] = ()  # if: richest is leading in gold
    trailing: tuple[str, ...] = ()
    more_than_rival: tuple[str, ...] = ()  # than the opponent; with none, than some rival
    less_than_rival: tuple[str, ...] = ()
    negated: tuple["Passive", ...] = ()  # `not`: each is one comparison with rivals, and must fail
    # Choices and amounts.
    may: bool = False
    pay: Amounts = EMPTY  # goods, or cards by their place
    per: str | None = None
    whose: Who | None = None
    beyond: int = 0
    every: int = 1
    most: int = 0  # the most times that `per` counts; 0 is no limit
    # Whom and what the outcomes touch.
    target: Who | None = None
    against: Who | None = None  # as `target`, and the modifiers hold against that rival alone
    who: Who = "you"
    whom: Who | None = None  # written `from`, or `to` with `give`
    among: int = 0  # `recover` picks from so many at the top; 0 is the whole pile
    rest: Literal["discards", "bottom"] | None = None
    only: str | None = None  # the type of card that may be picked
    which: CardFilter | None = None  # the rest of what `only` says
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
    redirect: bool = False
    pick: Amounts = EMPTY
    mark: Amounts = EMPTY
    hand_over: Amounts = EMPTY
    claim: Amounts = EMPTY
    set_aside: Amounts = EMPTY
    put_back: Amounts = EMPTY
    put_up: Amounts = EMPTY
    arrange: Amounts = EMPTY
    keep: Amounts = EMPTY
    cash: Amounts = EMPTY
    copy: Amounts = EMPTY
    disable: Amounts = EMPTY
    swap_levels: Amounts = EMPTY
    play: Amounts = EMPTY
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
    steps: tuple["Passive", ...] = ()  # written as a list under `then`
    later: "Passive | None" = None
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
        for part in (*self.either, self.then, *self.steps, self.later, self.otherwise):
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
    def goes_on(self) -> bool:
        """Whether further parts follow its outcomes."""
        return bool(self.either or self.then or self.steps or self.later)

    @property
    def selections(self) -> list[tuple[str, str]]:
        """Each outcome for which cards are chosen, with their place."""
        return [
            (name, key)
            for name, amounts in self.effects().items()
            for key in amounts
            if EFFECT[name].selects and key not in _NAMED
        ]

    @property
    def filtered(self) -> str | None:
        """What `only` narrows: `recover`, the outcome of cards, `pay`, or else the `modifiers`."""
        if not (self.only or self.which):
            return None
        if self.selections:
            return "recover" if self.recover else self.selections[0][0]
        return "pay" if self.pay else "modifiers"

    @property
    def speaks_of_that(self) -> bool:
        named = (
            key for name, held in self.effects().items() if EFFECT[name].selects for key in held
        )
        return THAT in named or any(name in THAT_MEASURES for name in self.measures)

    @property
    def tests_rival(self) -> bool:
        """Whether its `if` is one that some rivals meet and others do not."""
        tests = self.rival_has, self.rival_at_most, self.more_than_rival, self.less_than_rival
        return any(tests)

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
        compared = (name for side in COMPARISONS for name in getattr(self, side))
        negated = (name for each in self.negated for name in each.conditions)
        return [*self.rival_has, *self.rival_at_most, *compared, *negated]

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


def single_conditions(part: Passive) -> Iterator[Passive]:
    """Each of its comparisons with rivals, as a part of its own."""
    if part.behind:
        yield Passive(behind=True)
    for test in ("rival_has", "rival_at_most", *COMPARISONS):
        held = getattr(part, test)
        for name in held:
            one: Any = (name,) if test in COMPARISONS else FrozenDict({name: held[name]})
            yield Passive(**{test: one})


def negated_test(condition: Passive) -> str:
    """The key of one of `Passive.negated`."""
    return next(test for test in ("behind", *CONDITION_KEYS) if getattr(condition, test))

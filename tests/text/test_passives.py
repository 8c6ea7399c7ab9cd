"""What effects print, and that it reads back."""

import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.locale import Locale
from musket_print.deck.model import About, TradeIn
from musket_print.deck.passive_faults import DEEDS, faults
from musket_print.deck.passive_scope import normalized
from musket_print.deck.passives import (
    ALL,
    CHOICES,
    COMPARISONS,
    EFFECTS,
    LASTS,
    MEASURES,
    REVEALED,
    THAT,
    THAT_MEASURES,
    TRAITS,
    TRIGGERS,
    WHO,
    CardFilter,
    single_conditions,
)
from musket_print.deck.phrases import Icon, join, plain
from musket_print.deck.project import Project
from musket_print.text import amounts, passives
from tests.decks import card, deck, passive, trade_in
from tests.effects import DECK, locale_of, outcome, read, said
from tests.random_effects import random_passive
from tests.referee.misreadings import TRIGGER_FOR

LANGUAGES = ("es", "en")
FORMER = Path(__file__).parent / "locales-1.0"
each_language = pytest.mark.parametrize("language", LANGUAGES)


def locale(language):
    return locale_of(Project(), language)


def with_locale(folder, language, text):
    (folder / "templates/locales").mkdir(parents=True)
    (folder / f"templates/locales/{language}.yaml").write_text(text, "utf-8")
    names = {key: FrozenDict({language: each["es"]}) for key, each in DECK.resources.items()}
    resources = DECK.resources if language in LANGUAGES else FrozenDict(names)
    game = About(languages=(language,))
    return replace(DECK, project=Project(folder), game=game, resources=resources)


def every_word():
    gold = {"gold": 1}
    yield from (passive(when, gain=gold) for when in TRIGGERS)
    yield from (passive(when, by=by, gain=gold) for when in DEEDS for by in ("rival", "anyone"))
    for measure in (*MEASURES, "rope", "cannon"):
        yield passive("sale", per=measure, gain=gold)
        yield from (
            passive("sale", gain=gold, **{side: {measure: 3}}) for side in ("at_least", "at_most")
        )
        yield passive("sale", gain=gold, at_most={measure: 0})
    for measure in THAT_MEASURES:
        yield passive("lot", per=measure, gain=gold)
        for side, count in product(("at_least", "at_most"), (0, 1, 2)):
            if count or side == "at_most":
                yield passive("lot", gain=gold, **{side: {measure: count}})
    for key, rest in (
        ("target", {"give": gold}),
        ("against", {"bonus": {"attack": 1}}),
        ("whose", {"per": "crew", "gain": gold}),
    ):
        yield from (passive("attacked", **{key: who}, **rest) for who in CHOICES[key])
    for when, who in product(TRIGGERS, ("you", "left")):
        yield passive("played", who=who, later=passive(when, gain=gold))
    for which in (CardFilter("attack"), CardFilter("rope", 1, 2), CardFilter(max_cost=0)):
        yield from (
            passive("sale", which=which, **{name: {"crew": 2}}) for name in ("steal", "put_up")
        )
        yield passive("sale", pay={"hand": 1}, only="catch", which=which, gain=gold)
    for measure, count in product(REVEALED, (1, 2)):
        yield passive("sale", reveal=2, then=passive(None, at_least={measure: count}, gain=gold))
    for side, by in product(("more_than_rival", "less_than_rival"), ("you", "rival")):
        yield from (passive("sale", by=by, gain=gold, **{side: (m,)}) for m in ("gold", "crew"))
    for measure in (*MEASURES, *THAT_MEASURES):
        yield passive("lot", gain=gold, at_least={measure: 2}, at_most={measure: 2})
    compared = passive(None, behind=True, rival_has=gold, rival_at_most={"crew": 0, "rope": 1})
    for one in single_conditions(replace(compared, **dict.fromkeys(COMPARISONS, ("crew",)))):
        part = replace(passive(None, gain=gold), negated=(one,))
        yield from (replace(part, when="sale", by=by) for by in ("you", "rival"))
        yield passive("sale", who="left", then=part)
    yield passive("played", who="left", later=passive("combat_end", give_this=True))
    for lasts, when, who in product(LASTS, ("sale", "defending"), ("you", "left")):
        yield passive(when, who=who, lasts=lasts, bonus={"attack": 1})
        yield passive(when, who=who, lasts=lasts, bonus={"attack": 1}, slots={"hold": 1})
    for who in WHO:
        yield from (passive("sale", who=who, gain=gold), passive("sale", whom=who, take=gold))
    yield from (passive(None, trait={trait: 1}) for trait in TRAITS)
    for effect in EFFECTS:
        for key in (*effect.keys, *(("rope", "any") if effect.takes_resources else ())):
            for count in (1, 2, -2, ALL) if effect.form in ("amounts", "number") else (1,):
                value = {"flag": True, "number": count}.get(effect.form, {key: count})
                when = "lot" if key == THAT else TRIGGER_FOR.get(effect.name, "sale")
                for who in ("you", "left") if count in (1, ALL) else ("you",):
                    yield passive(when, who=who, **{effect.name: value})


@each_language
def test_every_word_has_a_sentence_of_its_own_that_reads_back(language):
    owners = {
        each: next((kind for kind in ("crew", "catch") if not any(faults(each, kind))), "resource")
        for each in map(normalized, every_word())
    }
    sound = {each: owner for each, owner in owners.items() if not any(faults(each, owner))}
    assert {name for each in sound for name in each.effects()} == {each.name for each in EFFECTS}
    for effect, owner in sound.items():
        sentence = said(effect, language, owner)
        assert re.fullmatch(r"[A-Z][^{}[\]|A-Z]+\.", re.sub("Ca[ñn]", "", sentence)), sentence
        assert not re.search(r" [ ,.;)]", sentence), sentence
        assert read(sentence, owner) == effect, sentence


@each_language
def test_any_mix_of_the_parts_reads_back(language):
    random = Random(12)
    game = replace(DECK, game=About(languages=(language,)))
    for _effect in range(120):
        owner = random.choice(["ship", "crew", "upgrade", "catch", "resource"])
        effect = random_passive(random, owner, game.resources, game.card)
        sentence = said(effect, language, owner)
        assert read(sentence, owner, game) == effect, sentence
        assert not re.search(r"(?i)\bsi [^,;:]+, si ", sentence), sentence


@pytest.mark.parametrize(
    ("keys", "spanish", "english"),
    [
        (
            "{when: attacking, take: {gold: 1}, gain: {rope: 2}}",
            "Si tu ataque no es evadido, ganas 2 cabos y robas 1 de oro a ese rival.",
            "After you attack and are not evaded, gain 2 ropes and take 1 gold from that rival.",
        ),
        (
            "{when: played, if: {cannon: 2}, take: {iron: all}}",
            "Al jugar esta carta, si tienes al menos 2 Cañones en juego, "
            "robas todos los hierros al rival que más tenga (solo fichas).",
            "When you play this card, if you have at least 2 Cannons in play, "
            "take all iron from the rival who has most (tokens only).",
        ),
        (
            "{when: played, who: rivals, either: [{give: {gold: 1}}, {discard: {crew: 1}}]}",
            "Al jugar esta carta, cada rival elige: te da 1 de oro, "
            "o descarta 1 tripulante de su barco.",
            "When you play this card, each rival chooses one: gives you 1 gold, "
            "or discards 1 crew member from their ship.",
        ),
        (
            "[{slots: {catch: 2}}, {when: your_turn, pay: {wood: 1}, draw: 1}]",
            "Tienes 2 huecos más de captura.\n"
            "Una vez en tu turno, puedes pagar 1 madera para robar 1 carta.",
            "You have 2 more catch slots.\nOnce on your turn, you may pay 1 wood to draw 1 card.",
        ),
        (
            "{when: played, who: left, later: {when: your_turn, once: round, give: this}}",
            "Al jugar esta carta, el jugador de tu izquierda, una vez en lo que queda de ronda, "
            "en su turno, puede pasar esta carta a tu barco.",
            "When you play this card, the player on your left, once in the rest of this round, "
            "on their turn, may pass this card to your ship.",
        ),
        (
            "{when: your_turn, can: catch_with_attack, ignore: {fishing: 1}, play: hand,"
            " only: catch}",
            "Una vez en tu turno, puedes jugar 1 captura de tu mano, "
            "como si tuvieras 1 de pesca más y con tu ataque en lugar de tu pesca.",
            "Once on your turn, you may play 1 catch from your hand, "
            "as if you had 1 fishing more and with your attack in place of your fishing.",
        ),
        (
            "{ignore: {fishing: 1}, only: {gives: gold}}",
            "Para jugar cualquier carta que dé oro, necesitas 1 de pesca menos.",
            "To play any card that gives gold, you need 1 fishing less.",
        ),
        (
            "{if: {counters: 1, at_most: {counters: 1, iron: 0}}, bonus: {attack: 1}}",
            "Si hay exactamente 1 contador en esta carta y no tienes ningún hierro, "
            "tienes +1 de ataque.",
            "If this card has exactly 1 counter and you have no iron, you have +1 attack.",
        ),
        (
            "{when: attacked, if: {less_than_rival: gold}, who: opponent, lose: 1}",
            "Tras sufrir un ataque, si tienes menos oro que ese rival, "
            "este último pierde 1 de oro.",
            "After an attack that you do not evade, if you have less gold than that rival, "
            "the latter loses 1 gold.",
        ),
        (
            "{when: played, disable: crew, only: {min_cost: 1, max_cost: 2}}",
            "Al jugar esta carta, inutilizas 1 tripulante (que cueste entre 1 y 2) de un rival "
            "el resto de la ronda.",
            "When you play this card, put 1 crew member (that costs 1 to 2) belonging to a rival "
            "out of action for the rest of the round.",
        ),
        (
            "{if: {not: [behind, {crew: 2}]}, bonus: {attack: 1}}",
            "Si tienes 1 tripulante o menos y nadie tiene más oro que tú, tienes +1 de ataque.",
            "If you have at most 1 crew member and nobody has more gold than you, "
            "you have +1 attack.",
        ),
    ],
)
def test_sentences(keys, spanish, english):
    effect = read(keys, yaml=True)
    assert (said(effect, "es"), said(effect, "en")) == (spanish, english)
    assert read(spanish) == read(english) == effect


@each_language
def test_what_2_0_printed_is_read_as_it_was_meant(language):
    for line in (Path(__file__).parent / "sentences-2.0.jsonl").read_text("utf-8").splitlines():
        stored = json.loads(line)
        meant = read(json.dumps(stored["keys"]), stored["owner"], yaml=True)
        assert read(stored[language], stored["owner"]) == meant, stored[language]


@pytest.mark.parametrize(
    ("negated", "plainly"),
    [
        ("{crew: 2}", "{at_most: {crew: 1}}"),
        ("{at_most: {die: 2}}", "{die: 3}"),
        ("{that: crew}", "{at_most: {that_crew: 0}}"),
    ],
)
def test_the_opposite_of_a_limit_is_a_limit(negated, plainly):
    keys = "{when: lot, if: ?, gain: 1}"
    for word in ("not", "no"):
        written = keys.replace("?", f"{{{word}: {negated}}}")
        assert read(written, yaml=True) == read(keys.replace("?", plainly), yaml=True)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("if: {not: {not: richest}}, gain: 1", 'inside "not"'),
        ("if: [richest, {not: richest}], gain: 1", "can never hold"),
        ("give: this, later: {when: combat_end, claim: this}", "cannot find this card"),
        ("then: [{set_aside: this}, {put_up: this}]", "cannot find this card"),
    ],
)
def test_what_could_never_happen_is_refused(keys, message):
    _effect, [problem] = outcome(f"{{when: played, {keys}}}", yaml=True)
    assert problem.severity == "error" and message in problem.message


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Al jugar esta carta: ganas 1 oro", "{when: played, gain: {gold: 1}}"),
        ("al jugarla obten DOS monedas", "{when: played, gain: {gold: 2}}"),
        ("Ganas una madera al final de la ronda.", "{when: round_end, gain: {wood: 1}}"),
        ("+1 navegacion por cada canon", "{per: cannon, bonus: {navigation: 1}}"),
        ("Cada vez que ataques, ganas 1 de oro", "{when: attacking, gain: {gold: 1}}"),
        ("+1 espacio de captura", "{slots: {catch: 1}}"),
        ("when played: draw 2", "{when: played, draw: 2}"),
        (
            "Al jugarla, roba 2 cartas y descarta 1 carta",
            "{when: played, draw: 2, then: {discard: 1}}",
        ),
        (
            "Al jugarla, cada rival pierde 1 de oro y roba 1 carta",
            "{when: played, who: rivals, lose: {gold: 1}, draw: 1}",
        ),
        (
            "Al jugarla, cada rival pierde 1 de oro y robas 1 carta",
            "{when: played, rivals_lose: {gold: 1}, draw: 1}",
        ),
        (
            "Al vender, si tienes 0 de oro, ganas 2 oros.\nSi no, pierdes 1 cabo.",
            "{when: sale, if: {at_most: {gold: 0}}, gain: {gold: 2}, else: {lose: {rope: 1}}}",
        ),
    ],
)
def test_ordinary_variations_read(words, keys):
    assert read(words) == read(keys, yaml=True)


@pytest.mark.parametrize(
    "words",
    [
        "Al jugar esta carta, canta una canción",
        "Al jugar esta carta, ganas 1,5 de oro",
        "Al jugar esta carta, no ganas 1 de oro",
        "Al jugar esta carta, ganas 1 de oro o 50% más",
        "Al jugar esta carta, cada jugador pierde 1 de oro y ganas 1 de oro",
        "+1 de ataque esta ronda",
        "Roba 2 cartas",
        "(" * 900,
    ],
    ids=lambda words: words[:70],
)
def test_what_cannot_be_read_is_an_error_that_offers_text(words):
    effect, [problem] = outcome(words)
    assert (effect, problem.severity) == (None, "error") and '"text"' in problem.fix


def test_an_error_says_where_the_reading_stopped():
    _effect, [problem] = outcome("Al jugar esta carta, ganas 1 de oro y cantas una canción.")
    assert 'from "cantas una canción." on' in problem.message


def test_two_readings_are_a_warning():
    words = "Al jugarla, si vas por detrás, gana 1 oro y luego si no tienes cabos, gana 1 cabo"
    words += ", si no, gana 2 oros"
    effect, [problem] = outcome(words)
    assert problem.code == "ambiguous-passive" and said(effect, "es") in problem.message


def first_version_passives():
    yield from (passive(when, take={"gold": 1}) for when in TRIGGERS[:7])
    yield passive("sale", behind=True, at_least={"crew": 1, "fishing": 2}, gain={"rope": 2})
    yield passive(
        "played", take={"gold": 1, "wood": 2}, rivals_lose={"iron": 1}, bonus={"attack": 1}
    )
    yield passive("round_end", at_least={"resources": 2}, bonus={"attack": 1})
    yield passive(
        slots={"resource": 1, "hold": 2},
        discount={"gold": 1, "wood": 1},
        plunder={"taken": 1, "suffered": 2},
    )


@each_language
def test_a_locale_from_1_0_prints_as_it_did_and_its_sentences_read_anywhere(tmp_path, language):
    game = with_locale(tmp_path, language, (FORMER / f"{language}.cards.yaml").read_text("utf-8"))
    sentences = [said(each, language, deck=game) for each in first_version_passives()]
    assert sentences == (FORMER / f"{language}.txt").read_text("utf-8").splitlines()
    assert [read(each) for each in sentences] == list(first_version_passives())


def test_a_locale_from_1_0_keeps_its_words_and_falls_back_for_new_ones(tmp_path):
    text = "cards: {trigger: {played: En la jouant}, effect: {gain: 'gagnez {amounts}'}}"
    game = with_locale(tmp_path, "fr", text)
    effect = passive("played", gain={"rope": 2}, draw=1)
    assert said(effect, "fr", deck=game) == "En la jouant, gagnez 2 Cabo and draw 1 card."
    assert read(said(effect, "fr", deck=game), deck=game) == effect


def test_a_designers_wordings_and_plurals_are_printed_and_read(tmp_path):
    text = "effects: {does: {gain: 'te embolsas {amounts}'}}\nnames: {wood: {plural: '-'}}"
    game, effect = with_locale(tmp_path, "es", text), passive("played", gain={"wood": 2})
    assert said(effect, "es", deck=game) == "Al jugar esta carta, te embolsas 2 de madera."
    assert read(said(effect, "es", deck=game), deck=game) == effect


@pytest.mark.parametrize(
    ("language", "name", "expected"),
    [
        ("es", "Brújula", "la Brújula, una Brújula, 1 brújula, 2 brújulas"),
        ("es", "Cañón largo", "el Cañón largo, un Cañón largo, 1 cañón largo, 2 cañones largos"),
        ("es", "Sardinas", "las Sardinas, unas Sardinas, 1 sardina, 2 sardinas"),
        ("es", "Ancla", "el Ancla, un Ancla, 1 ancla, 2 anclas"),
        ("es", "Red de Cuba", "la Red de Cuba, una Red de Cuba, 1 red de Cuba, 2 redes de Cuba"),
        ("es", "Pez", "el Pez, un Pez, 1 pez, 2 peces"),
        ("es", "Vigía", "el Vigía, un Vigía, 1 vigía, 2 vigías"),
        ("es", "Ron", "el Ron, Ron, 1 de ron, 2 de ron"),
        ("en", "Anchor", "the Anchor, an Anchor, 1 anchor, 2 anchors"),
        ("en", "Keg of nails", "the Keg of nails, a Keg of nails, 1 keg of nails, 2 kegs of nails"),
        ("en", "Compass", "the Compass, a Compass, 1 compass, 2 compasses"),
        ("en", "Rubies", "the Rubies, some Rubies, 1 ruby, 2 rubies"),
    ],
)
def test_names_get_articles_and_plurals(language, name, expected):
    words = FrozenDict({language: name})
    game = replace(deck(card("it", "crew", name=words)), resources=FrozenDict(stuff=words))
    found = [each(game, locale(language), "it") for each in (amounts.definite, amounts.indefinite)]
    found += [amounts.amounts_phrase(game, locale(language), {"stuff": count}) for count in (1, 2)]
    assert ", ".join(map(plain, found)) == expected


def test_a_designer_corrects_a_gender(tmp_path):
    game = with_locale(tmp_path, "es", "names: {cannon: {article: las}}")
    assert plain(amounts.indefinite(game, Locale(game.project, "es"), "cannon")) == "unas Cañón"


@pytest.mark.parametrize(
    ("last", "either", "expected"),
    [
        ("Ídolo", False, "a, b e Ídolo"),
        ("hilo", False, "a, b e hilo"),
        ("Hierro", False, "a, b y Hierro"),
        ("Oro", True, "a, b u Oro"),
        ("8 de Oro", True, "a, b u 8 de Oro"),
        ("110 de Oro", True, "a, b o 110 de Oro"),
    ],
)
def test_spanish_conjunctions_change_before_their_own_sound(last, either, expected):
    assert plain(join(locale("es"), [("a",), ("b",), (last,)], either=either)) == expected


@pytest.mark.parametrize(
    ("trade", "expected"),
    [
        (trade_in("compass"), "Gratis si descartas tu Brújula."),
        (trade_in("compass", any=2), "Cuesta 2 recursos cualesquiera si descartas tu Brújula."),
        (TradeIn("cannon", only=True), "Solo se juega descartando tu Cañón."),
    ],
)
def test_trade_ins(trade, expected):
    upgrade = card("it", "upgrade", trade_in=trade)
    assert plain(amounts.trade_in_sentence(DECK, locale("es"), upgrade)) == expected


def test_a_sentence_says_the_needs_that_the_corner_does_not():
    catch = card("it", "catch", needs={"fishing": 2, "cannon": 1, "round": 2})
    assert amounts.corner_needs(DECK, catch) == {"fishing": 2}
    assert plain(amounts.needs_sentence(DECK, locale("en"), catch)) == (
        "Play only if you have at least 1 Cannon in play and it is round 2 or later."
    )


def test_a_resource_with_one_of_our_names_stays_a_resource():
    game = deck(resources=("lead", "any", "hand"))
    item = card("it", "crew", passive=passive("sale", pay={"hand": 1}, gain={"lead": 1, "any": 2}))
    sentence = passives.passive_sentence(game, locale("en"), item)
    assert [each.name for each in sentence if isinstance(each, Icon)] == [
        f"resources/{name}" for name in ("hand", "lead", "any")
    ]
    assert read(plain(sentence), deck=game) == item.passive


def test_an_option_is_said_to_the_player_who_picks_it():
    effect = read("{when: played, who: rivals, either: [{give: 1}, {discard: 1}]}", yaml=True)
    options = [passives.option_sentence(DECK, locale("es"), effect, each) for each in effect.either]
    assert list(map(plain, options)) == [
        "Das 1 de oro a ese rival.",
        "Descartas 1 carta de tu mano.",
    ]


def test_only_what_a_deck_uses_is_explained():
    def headings(keys):
        game = deck(card("it", "crew", passive=read(keys, yaml=True)))
        found = passives.explanations(game, locale("en"))
        return [plain(heading) for heading, _text in found], passives.uses_die(game)

    assert headings("{slots: {hold: 1}}") == (["Effects"], False)
    assert headings("{when: turn_end, may: true, then: {if: {die: 4}, draw: 1}}") == (
        ["Effects", "The die", "Cards that you get"],
        True,
    )

"""Runs templates/rulebook/<language>.md.j2. docs/rulebook.md lists what a template is given."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from markupsafe import Markup

from musket_print.deck.model import Deck
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook import diagrams, facts, figures
from musket_print.render.rulebook.anatomy import anatomy
from musket_print.render.rulebook.blocks import (
    Aside,
    Blocks,
    Book,
    Contents,
    Heading,
    Listing,
    Paragraph,
    Span,
    runs_of,
)
from musket_print.render.rulebook.examples.auction import auction_scene
from musket_print.render.rulebook.examples.combat import combat_scene
from musket_print.render.rulebook.examples.exchange import exchange_scene
from musket_print.render.rulebook.examples.hand import hand_scene
from musket_print.render.rulebook.examples.scene import Scene
from musket_print.render.rulebook.examples.telling import Teller
from musket_print.render.rulebook.examples.voice import Voice
from musket_print.render.rulebook.markdown import Inserts, escaped, parse
from musket_print.render.rulebook.marks import Figure
from musket_print.render.rulebook.reference import entry
from musket_print.render.templating import render_template
from musket_print.text.amounts import GAME_ICONS, resource_icon, words_in
from musket_print.text.phrases import Icon

SCENES: dict[str, Callable[[Deck], Scene | None]] = {
    "hand": hand_scene,
    "exchange": exchange_scene,
    "auction": auction_scene,
    "combat": combat_scene,
}
_KINDS = ("ship", "resource", "upgrade", "catch", "crew")


def template_name(language: str) -> str:
    return f"rulebook/{language}.md.j2"


def read_book(painter: CardPainter) -> Book:
    """Raises DeckError for a missing or broken template."""
    inserts = Inserts()
    context = _facts(painter) | _helpers(painter, inserts)
    name = template_name(painter.locale.language)
    source = render_template(painter.deck.project, name, context, finalize=escaped)
    return parse(normalize("NFC", source), inserts)


def _facts(painter: CardPainter) -> dict[str, object]:
    deck, locale = painter.deck, painter.locale
    variant = deck.variants[deck.variant] if deck.variant else None
    loot = {n: sum(card.copies_for(n) for card in deck.cards) for n in PLAYER_COUNTS}
    return {
        "game": deck.game,
        "rules": deck.rules,
        "variant": words_in(locale, variant.name, deck.variant or "") if variant else "",
        "variants": facts.variants(deck, locale),
        "uses": facts.words_used(deck),
        "loot": loot,
        "ships": len(deck.ships),
        "fonts": locale.join(painter.fonts.credits),
        "bundled_art": facts.bundled_art(deck),
    }


def _helpers(painter: CardPainter, inserts: Inserts) -> dict[str, object]:
    deck, locale = painter.deck, painter.locale
    annotated, parts = anatomy(painter)
    drawings: dict[str, Callable[[], Figure | None]] = {
        "cards": partial(figures.cards_in_the_box, painter),
        "extras": partial(figures.extras_in_the_box, painter),
        "round": partial(figures.round_chart, painter),
        "table": partial(diagrams.table_layout, painter),
        "seating": partial(diagrams.seating, painter),
        "anatomy": lambda: annotated,
        **{kind: partial(figures.card_row, painter, kind) for kind in _KINDS},
    }

    def figure(name: str) -> Markup:
        drawn = drawings[_known("figure", name, tuple(drawings))]()
        return inserts.add((drawn,) if drawn else ())

    def reference(kind: str) -> Markup:
        items = figures.of_kind(painter, _known("kind of card", kind, _KINDS))
        return inserts.add(tuple(entry(deck, locale, item) for item in items))

    def count(number: int, noun: str) -> str:
        if not locale.has(key := f"rulebook.count.{noun}"):
            raise ValueError(f"the locale has no entry {key}")
        return locale.text(key, count=number)

    resources = [
        inserts.add(Icon(resource_icon(key))) + escaped(words_in(locale, name, key))
        for key, name in deck.resources.items()
    ]
    return {
        "n": count,
        "icon": lambda name: inserts.add(Icon(_known("icon", name, GAME_ICONS))),
        "figure": figure,
        "example": lambda name: inserts.add(_example(painter, name)),
        "reference": reference,
        "contents": lambda: inserts.add((Contents(),)),
        "parts": parts,
        "resources": Markup(", ").join(resources),
    }


def _known(what: str, name: str, names: tuple[str, ...]) -> str:
    if name not in names:
        raise ValueError(f'there is no {what} "{name}" (use one of: {", ".join(names)})')
    return name


def _example(painter: CardPainter, name: str) -> Blocks:
    deck, locale = painter.deck, painter.locale
    play = SCENES[_known("example", name, tuple(SCENES))]
    # An example seats up to three players, each with a ship.
    if len(deck.ships) < 3 or (scene := play(deck)) is None:
        return ()
    teller = Teller(Voice(deck, locale), scene)
    blocks: Blocks = (
        Heading(4, (Span(locale.text(f"rulebook.example.{name}")),), f"example-{name}"),
        Paragraph(runs_of(teller.opening())),
        *diagrams.position(painter, scene),
        Listing(tuple((Paragraph(runs_of(step)),) for step in teller.steps()), 1),
        Paragraph(runs_of(teller.closing())),
    )
    return (Aside(blocks, "cream"),)

"""A small project whose games are real ones, for `replay`, `play` and `preview`."""

from tests.small_game import paint_back

CARDS = """\
format: 1
game: {title: Voyage, version: "1.0", languages: [es, en]}
rules: {winning_gold: 10}
variants:
  long: {name: {es: Larga, en: Long}, rules: {winning_gold: 14}}
resources:
  wood: {es: Madera, en: Wood}
  iron: {es: Hierro, en: Iron}
ships:
  - {id: sloop, name: {es: Balandra, en: Sloop}, passive: {gain: {wood: 2, iron: 2}}}
  - {id: junk, name: {es: Junco, en: Junk}, passive: {bonus: {navigation: 2}}}
  - {id: galley, name: {es: Galera, en: Galley}, passive: {take: {gold: 1}}}
  - {id: whaler, name: {es: Ballenero, en: Whaler}, passive: {gain: {gold: 1}}}
cards:
  - id: timber
    type: resource
    name: {es: Tablones, en: Timber}
    art: timber.svg
    gives: {wood: 2, iron: 1}
    copies: 14
  - id: gun
    type: upgrade
    name: {es: Cañón, en: Gun}
    gives: {attack: 1}
    cost: {wood: 1}
    copies: 14
  - id: mortar
    type: upgrade
    name: {es: Mortero, en: Mortar}
    gives: {attack: 3}
    cost: {iron: 2}
    trade_in: {card: gun, cost: {iron: 1}}
    copies: {4: 4}
  - id: cod
    type: catch
    name: {es: Bacalao, en: Cod}
    gives: {gold: 2}
    copies: 10
  - id: pilot
    type: crew
    name: {es: Práctico, en: Pilot}
    gives: {navigation: 1}
    cost: {gold: 1}
    copies: 16
"""


def svg(colour):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 50">'
        f'<rect width="50" height="50" fill="{colour}"/></svg>'
    )


def voyage(folder):
    for kind in ("loot", "ship"):
        paint_back(folder, kind, "#0000c0")
    (folder / "art/timber.svg").write_text(svg("#00ff00"), encoding="utf-8")
    (folder / "cards.yaml").write_text(CARDS, encoding="utf-8")
    return folder

"""A project of seven loot cards and four ships, with art that is quick to draw.

In every layout, one of its sheets holds both loot and ships, and the last is part-filled.
"""

from musket_print import load_deck

CARDS = """\
format: 1
game: {title: Skiff, version: "1.0", languages: [es, en]}
resources:
  wood: {es: Madera, en: Wood}
ships:
  - {id: sloop, name: {es: Balandra, en: Sloop}, passive: {gain: {wood: 1}}}
  - {id: junk, name: {es: Junco, en: Junk}, passive: {gain: {wood: 2}}}
  - {id: galley, name: {es: Galera, en: Galley}, passive: {gain: {gold: 1}}}
  - {id: whaler, name: {es: Ballenero, en: Whaler}, passive: {gain: {gold: 2}}}
cards:
  - id: timber
    type: resource
    name: {es: Tablones, en: Timber}
    gives: {wood: 2}
    copies: {2: 2, 3: 1, 4: 1}
  - id: gun
    type: upgrade
    name: {es: Cañón, en: Gun}
    gives: {attack: 1}
    cost: {wood: 1}
    copies: 2
  - id: cod
    type: catch
    name: {es: Bacalao, en: Cod}
    gives: {gold: 3}
"""
SHIPS = {"sloop": 1, "junk": 1, "galley": 1, "whaler": 1}
COPIES = {"timber": 4, "gun": 2, "cod": 1} | SHIPS


def paint_back(folder, kind, colour):
    """With a flag in one corner, so that it looks right only one way round."""
    (folder / "art/backs").mkdir(parents=True, exist_ok=True)
    (folder / f"art/backs/{kind}.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">'
        f'<rect width="50" height="70" fill="{colour}"/>'
        '<rect x="4" y="4" width="20" height="25" fill="#fff"/></svg>',
        encoding="utf-8",
    )


def small_game(folder, card_size=None):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cards.yaml").write_text(CARDS, encoding="utf-8")
    paint_back(folder, "loot", "#0000c0")
    paint_back(folder, "ship", "#f08000")
    if card_size:
        (folder / "templates").mkdir()
        (folder / "templates/theme.yaml").write_text(f"card_size: {card_size}\n", encoding="utf-8")
    return load_deck(folder)


def edit(folder, old, new):
    text = (folder / "cards.yaml").read_text(encoding="utf-8")
    assert old in text
    (folder / "cards.yaml").write_text(text.replace(old, new), encoding="utf-8")

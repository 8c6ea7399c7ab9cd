"""A small project with one ship far too good, and few numbers to try."""

from musket_print import load_deck

CARDS = """\
# A comment at the top.
format: 1
game: {title: Skew, version: "1.0", languages: [en]}
rules: {winning_gold: 8, hands_per_round: 2}
targets: {ship_gap: 8%}
resources: {wood: {en: Wood}}
ships:
  - {id: ark, name: {en: Ark}, passive: {gain: {gold: 1}}}
  - {id: brig, name: {en: Brig}, passive: {gain: {gold: 1}}, locked: true}
  - {id: cog, name: {en: Cog}, passive: {gain: {gold: 1}}, locked: true}
  - id: dhow
    name: {en: Dhow}
    passive: {gain: {gold: 5}}   # surely fine
cards:
  - {id: cod, type: catch, name: {en: Cod}, gives: {gold: 2}, copies: 8, locked: true}
  - {id: timber, type: resource, name: {en: Timber}, gives: {wood: 1}, copies: 40, locked: true}
"""
FAIR = CARDS.replace("gold: 5", "gold: 1")


def skewed(folder, text=CARDS):
    (folder / "cards.yaml").write_text(text, encoding="utf-8")
    return load_deck(folder)

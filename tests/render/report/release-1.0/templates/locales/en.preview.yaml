# The live preview.
preview:
  title: Preview
  live: Live
  stopped: Stopped
  search: Search names, effects, ids…
  all_types: All types
  backs: Backs
  back: {loot: Loot back, ships: Ship back}
  all_players: Any player count
  players: "{count} players"
  side_by_side: Languages side by side
  guides: Trim and safe lines
  trim: Trim
  safe: Safe area
  cards: {one: "{count} card", other: "{count} cards"}
  in_all: {one: "{count} copy", other: "{count} copies"}
  copies: "Copies for 2 / 3 / 4 players: {copies}"
  no_match: No card matches.
  no_cards: The cards will appear once the mistakes below are mended.
  changed: "Just changed:"
  errors: {one: "{count} mistake", other: "{count} mistakes"}
  outdated: showing the last good cards
  warnings: {one: "{count} warning", other: "{count} warnings"}
  new: new
  games:
    stale: Bots are playing these cards…
    rough: Strength from {count} games so far…
    done: Strength from {count} games between bots
    failed: The games could not be played. Run “musket-print validate” to see why.
  strength: "{value} ({low} to {high})"
  strength_in_full: Strength {value} points ({low} to {high})
  strength_help: A card’s strength is what being dealt it does to the chance of winning, in percentage points, with its 95% interval. A ship’s is its win rate less a fair share. It is in colour when the interval leaves out zero, which chance alone does to one card in twenty.
  played: played {rate} of the times dealt
  previous: Previous card
  next: Next card
  close: Close

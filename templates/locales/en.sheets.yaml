# The small print on the card sheets.
sheets:
  title: "{title} {version}: cards"
  version: version {version}
  number: sheet {number} of {total}
  actual_size: print at 100%
  flip:
    long: two-sided, flip on the long edge
    short: two-sided, flip on the short edge
  fold: fold on the dashed line, glue, then cut
  scale: "{length} mm"

# Labels on the virtual tables.
tabletop:
  ships: Ships
  discards: Discards
  sales: Sales
  lot: At auction
  aboard: Upgrades and crew
  buttons: {shuffle: Shuffle, deal: Deal, reveal: Next lot, new_round: New round}
  marked: "{players}+ players"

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

# Labels in Tabletop Simulator.
tabletop:
  ships: Ships
  marked: "{players}+ players"

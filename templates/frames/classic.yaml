# A picture over a name plate, the rules on paper, and a strip for the cost, in a dark border.
# Regions are drawn in this order, each over the last. Lengths are millimetres on a poker card,
# and grow or shrink with the card. To change a little, write a frame with `extends: classic`.
format: 1
edge: ink
back: classic-back

regions:
  # Its gold line lies 1 mm inside the safe line, where a straying cut shows less.
  panel: {in: safe, left: 1, right: 1, top: 1, bottom: 1, fill: paper, low_ink: bare}

  # It takes the room that the rules leave.
  picture: {in: panel, top: 0, bottom: rules.top + 6.4, show: art, keep: true}
  rays: {in: picture, unless: art, fill: type 50% paper}
  beams: {in: rays, shape: rays, fill: type 36% paper}
  emblem:
    in: rays
    unless: art
    width: 21
    height: 21
    padding: 4
    icon: type
    fill: type 12% paper
    line: type
    line_width: 1
  horizon: {in: picture, bottom: 0, height: 0, line: ink}

  footer:
    in: panel
    left: -1
    right: -1
    bottom: -1
    top: price.top - 0.8
    fill: "type 22% #fbf6eb"
    line: type
    line_width: 0.32
    low_ink: bare
  credit:
    in: panel
    left: 1.6
    right: 1.6
    bottom: 0
    padding: [0, 0, 0.6, 0]
    show: illustrator
    font: italic
    size: 7
    line_height: 1
  badge:
    in: panel
    right: 1.7
    bottom: credit.top + 0.9
    width: 6.2
    height: 6.2
    padding: 1.05
    icon: type
    fill: type 12% paper
    line: type
    line_width: 0.46
  type:
    in: panel
    right: 1.5
    bottom: badge.top + 0.4
    min_width: 12.6
    show: type
    font: bold
    size: 7.5
    line_height: 1
    align: right
  # On the copies that a game of fewer players leaves out.
  mark:
    in: panel
    right: badge.left + 0.9
    bottom: credit.top + 1.55
    width: 4.9
    height: 4.9
    min_width: 10pt
    min_height: 10pt
    show: mark
    font: title
    size: 11.5
    line_height: 1
    shape: ellipse
    fill: ink
  price:
    in: panel
    left: 1.6
    right: type.left + 0.6
    bottom: credit.top + 1.1
    min_height: type.height + 6.4
    max_height: 40%
    show: [cost, needs]
    keep: true
    font: title
    size: 16
    gap: 0.85
    align: left
    valign: bottom
    fields:
      # What is paid is solid and square. What is only needed is open and round.
      cost: {label: "{cards.label.cost}", fill: ink, line: ink, corners: 0.8, icon_fill: paper}
      needs:
        label: "{cards.label.needs}"
        icon_size: 80%
        fill: paper
        line: ink
        line_width: 0.28
        dash: 0.67
        corners: 50%
        low_ink: bare
  free: {in: price, padding: [0, 0.8], show: free, font: bold_italic, align: left}

  rules:
    in: panel
    bottom: footer.top
    min_height: 39% - footer.height - 6.4
    max_height: 79% - footer.height - 7.5
    padding: [0.3, 1.3, 1.5, 1.3]
    show: [passive, trade_in, text, flavour]
    gap: 1.05
    fields:
      flavour: {font: italic, size: 8.8, colour: ink 85% paper, gap: 2, divider: type}

  # Down the left edge, where a fanned hand shows it.
  gives:
    in: picture
    left: 1.4
    top: -0.9
    min_width: 10
    max_width: 45%
    max_height: 100% - 2
    padding: [1.5, 1.6, 3, 1.6]
    show: gives
    font: title
    size: 28
    direction: down
    icon_at: below
    icon_size: 72%
    negative: red
    gap: 0.6
    divider: type
    fill: type
    line: ink
    inner_fill: paper
  set:
    in: picture
    right: 1.2
    top: 4.4
    width: 6.4
    height: 6.4
    min_width: 15pt
    min_height: 15pt
    padding: 1
    show: set
    font: title
    size: 11
    line_height: 1
    shape: ellipse
    fill: gold
    line: ink
    inset: 0.6
    inner_fill: paper

  border: {in: panel, corners: 1.4, outside: ink, line: sand, line_width: 0.32}
  version:
    in: panel
    right: -0.3
    top: -0.3
    max_width: 50%
    min_height: 9pt
    padding: [0, 0.8, 0.3, 2.2]
    show: version
    size: 7
    line_height: 1
    edges: {left: slant 1.5}
    fill: ink
    low_ink: bare
  version_slant: {in: version, left: 0.15, top: 0.3, bottom: 0, width: 1.35, shape: [[0, 0], [1, 1]], line: sand, line_width: 0.32}
  version_rule: {in: version, left: 1.5, right: 0.3, bottom: 0, height: 0, line: sand, line_width: 0.32}

  name:
    in: panel
    left: 1.2
    right: 1.2
    bottom: rules.top + 0.9
    height: 7.6
    min_height: 16pt
    padding: [0.3, 2.4]
    show: name
    font: title
    size: 14.5
    line_height: 1
    fill: type
    line: ink
  studs:
    in: name
    left: 1.3
    width: 0.9
    height: 0.9
    mirror: across
    shape: ellipse
    fill: gold
    line: ink
    line_width: 0.18

# Each type has its own shapes, so that no one needs colour to tell them apart.
types:
  resource: # sawn timber
    studs: {left: 1.1, top: 1.4, mirror: both}
    badge: {padding: 0.95}
  upgrade: # cogged iron
    name: {shape: chamfered, corners: 2.1}
    gives: {shape: chamfered, corners: [0, 0, 2.5, 2.5]}
    footer: {edges: {top: teeth 12}}
    badge: {shape: cog, width: 6.7, height: 6.7, padding: 1.25, right: 1.5, bottom: credit.top + 0.6}
    type: {bottom: badge.top + 0.2}
    emblem: {shape: cog, width: 24, height: 24, padding: 4.5}
  catch: # waves, and its gold on a flag
    name: {edges: {top: waves 6, bottom: waves 6}}
    studs: none
    gives:
      left: 1.6
      top: 2.6
      max_width: 70%
      padding: [1, 4.6, 0.4, 2]
      direction: across
      icon_at: right
      icon_size: 45% # a coin as tall as the figure would read as a nought
      size: 30
      edges: {top: waves 1, bottom: waves 1, right: notch 2.8}
    pole: {in: gives, left: -0.45, top: -0.7, bottom: -4.6, width: 0.9, corners: 50%, fill: wood, line: ink, line_width: 0.28}
    knob: {in: pole, top: -1.2, width: 1.7, height: 1.7, shape: ellipse, fill: gold, line: ink, line_width: 0.28}
    footer: {edges: {top: waves 9}, top: price.top - 1.1}
    badge: {shape: diamond, width: 7.1, height: 7.1, padding: 1.6, right: 1.3, bottom: credit.top + 0.5}
    type: {bottom: badge.top - 0.1}
    emblem: {shape: diamond, width: 25, height: 25, padding: 5.8}
  crew: # round-cut cloth
    picture: {focus: [50%, 30%]} # their heads
    name: {corners: 50%, inset: 0.7, inner_line: gold}
    studs: none
    gives: {corners: [0, 0, 50%, 50%], padding: [1.5, 1.6, 3.3, 1.6]}
    footer: {edges: {top: scallops 12}, top: price.top - 0.5}
    badge: {shape: ellipse, width: 6.4, height: 6.4, bottom: credit.top + 0.7}
    emblem: {shape: ellipse, width: 23, height: 23}
  ship:
    name: {edges: {left: point 2.8, right: point 2.8}}
    studs: {left: 1.4}
    emblem: {shape: hexagon, width: 25, height: 25, padding: 5}
    badge: {in: picture, unless: gives, left: 0.9, top: 1.2, width: 10, height: 10, padding: 2, shape: hexagon, line_width: 0.7}
    type: none
    price:
      right: 0
      left: 0
      min_height: none
      show: places
      divider: type
      fields:
        places: {fill: paper, line: ink, line_width: 0.21, corners: 0.6, low_ink: bare}

# On a card that lies on its side, the picture is on the left and the words are on the right.
landscape:
  regions:
    picture: {left: 0, width: 40%, bottom: 0, focus: [45%, 50%]}
    gives: {size: 20, min_width: 8.5}
    horizon: {left: 100%, width: 0, top: 0, bottom: 0}
    footer: {left: picture.right}
    credit: {left: picture.right + 1.6}
    price: {left: picture.right + 1.6}
    name: {left: picture.right - 1.5, top: 3.6, min_height: 14.7pt}
    rules: {left: picture.right, right: 0, top: name.bottom, min_height: none, max_height: none, padding: [0.4, 1, 0.9, 1]}
    set: {top: 1.2}
  types:
    ship:
      picture: {width: 33%}
      price: {left: picture.right}

# Black on white, for trying cards out: little ink, and room to sketch or write changes in pencil.
format: 1
edge: white
back: plain-back
icons: grey
omits: [art, illustrator]

regions:
  panel: {in: safe, left: 1, right: 1, top: 1, bottom: 1, corners: 2, line: black, line_width: 0.3}
  # At the top, where a fanned hand shows it.
  gives:
    in: panel
    left: 0
    top: 0
    min_width: 10
    max_width: 45%
    max_height: 100% - footer.height - rules.height - 1
    padding: [0.8, 1.5, 1.6, 1.5]
    show: gives
    font: title
    size: 24
    colour: black
    direction: down
    icon_at: below
    icon_size: 75%
    gap: 0.6
    divider: black 40%
    corners: [2, 0, 2, 0]
    line: black
    line_width: 0.3
  name:
    in: panel
    left: gives.right
    right: 0
    top: 0
    min_height: 9.5
    max_height: 24pt + 2
    padding: [0.4, 1.5]
    show: name
    font: title
    size: 14
    line_height: 1
    colour: black
  name_rule: {in: name, bottom: 0, height: 0, line: black, line_width: 0.3}
  set:
    in: panel
    right: 1.2
    top: version.bottom + 0.4
    width: 6
    height: 6
    min_width: 15pt
    min_height: 15pt
    padding: 0.9
    show: set
    font: title
    size: 11
    line_height: 1
    colour: black
    shape: ellipse
    line: black
    line_width: 0.25

  # The room between the name and the rules is left bare.
  rules:
    in: panel
    bottom: footer.top
    min_height: 0
    max_height: 74% - footer.height
    padding: [1.1, 1.3]
    show: [passive, trade_in, text, flavour]
    size: 10.5
    gap: 1.05
    colour: black
    fields:
      flavour: {font: italic, size: 8.8, gap: 1.6}
  rules_rule: {in: rules, left: 3, right: 3, top: 0, height: 0, line: black 50%, line_width: 0.2, dash: 0.9}

  footer: {in: panel, bottom: 0, top: price.top - 0.9}
  footer_rule: {in: footer, top: 0, height: 0, line: black, line_width: 0.3}
  badge: {in: panel, right: 1.6, bottom: 1.1, width: 5.8, height: 5.8, icon: type}
  type:
    in: panel
    right: 1.5
    bottom: badge.top + 0.6
    min_width: 12.6
    show: type
    font: bold
    size: 7.5
    line_height: 1
    colour: black
    align: right
  mark:
    in: panel
    right: badge.left + 1
    bottom: 1.55
    width: 4.9
    height: 4.9
    min_width: 10pt
    min_height: 10pt
    show: mark
    font: title
    size: 11.5
    line_height: 1
    colour: black
    shape: ellipse
    line: black
    line_width: 0.3
  price:
    in: panel
    left: 1.6
    right: type.left + 0.3
    bottom: 1.1
    min_height: type.height + 6.4
    max_height: 40%
    show: [cost, needs]
    keep: true
    font: title
    size: 16
    colour: black
    gap: 0.85
    align: left
    valign: bottom
    fields:
      cost: {label: "{cards.label.cost}", icon_size: 80%, line: black, line_width: 0.3, corners: 0.6}
      needs: {label: "{cards.label.needs}", icon_size: 80%, line: black, line_width: 0.25, dash: 0.67, corners: 50%}
  free: {in: price, padding: [0, 0.8], show: free, font: bold_italic, colour: black, align: left}
  version:
    in: panel
    right: 1.2
    top: name.bottom + 0.4
    max_width: 50%
    show: version
    size: 7
    colour: black

types:
  ship:
    badge: {unless: gives, left: 1.6, top: 1.6, width: 6.3, height: 6.3}
    name: {padding: [0.4, 7.5]}
    type: none
    price:
      left: 0
      right: 0
      min_height: none
      show: places
      divider: black 40%
      fields:
        places: {fill: white, line: black, line_width: 0.21, corners: 0.6}

landscape:
  regions:
    gives: {max_height: 100% - footer.height - 1}
    rules: {left: 13, right: 0, max_height: 100% - footer.height - name.height - 4}

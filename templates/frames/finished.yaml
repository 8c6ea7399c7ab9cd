# For a card with a `face`: its picture is the whole card.
format: 1
edge: ink

regions:
  face: {show: face, fit: finished}
  # Only on the copies that a game of fewer players leaves out.
  mark:
    in: safe
    right: 1
    bottom: 1
    width: 14pt
    height: 14pt
    show: mark
    font: title
    size: 11.5
    line_height: 1
    shape: ellipse
    fill: ink
    line: paper

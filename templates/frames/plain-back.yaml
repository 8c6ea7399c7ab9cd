# The game's title and one icon, in black on white.
format: 1
edge: white
icons: grey

regions:
  border: {left: 7mm, right: 7mm, top: 7mm, bottom: 7mm, corners: 3, line: black, line_width: 0.5, inset: 1, inner_line: black}
  title: {in: border, left: 3, right: 3, top: 50% + 1, height: 24%, show: title, font: title, size: 28, line_height: 1, colour: black}
  emblem: {in: border, bottom: title.top, width: 18, height: 18, icon: type}

types:
  ship:
    border: {shape: chamfered, corners: 5}

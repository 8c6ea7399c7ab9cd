# The picture runs to the card's edges and on into the bleed. The words lie on a plate over it.
# An upright picture covers the card. A wide one fills what the plate leaves in sight, and the
# type's colour fills the rest.
format: 1
extends: classic

regions:
  panel: {fill: none}
  border: none
  horizon: none
  picture: {in: bleed, left: 0, right: 0, top: 0, bottom: 0, clear: window, fill: type 55% ink, low_ink: bare}
  # The part of the picture that nothing hides.
  window: {in: bleed, top: 0, bottom: rules.top + 0.9}
  rays: {in: window, top: 0, bottom: 0}
  plate:
    in: panel
    under: footer
    top: rules.top - 4.7
    bottom: 0
    corners: 2.2
    fill: paper
    line: ink
    low_ink: bare
  footer: {left: 0.2, right: 0.2, bottom: 0.2, corners: [0, 0, 2, 2], line: none}
  rules: {min_height: 50% - 34, max_height: 75% - footer.height - 7.5}
  name: {left: 2.2, right: 2.2, padding: [0.3, 2.6]}
  gives: {in: panel, left: 0, top: 0, max_height: window.height - 6.35mm - 10, padding: [1.4, 1.6, 2, 1.6], corners: 2}
  set: {in: panel, right: 0, top: version.bottom + 1}
  version: {right: 0, top: 0, padding: [0, 1.2], edges: none, corners: 50%}
  version_slant: none
  version_rule: none

types:
  resource:
    gives: {corners: 0}
  crew:
    gives: {corners: 50%, padding: [2, 1.6, 3.3, 1.6]}
  upgrade:
    gives: {corners: 2.2, padding: [1.4, 1.6, 2.6, 1.6]}
  catch:
    gives: {left: 0.6, top: 1.8, corners: 0, padding: [1, 4.6, 0.4, 2]}
  ship:
    badge: {in: panel, left: -0.6, top: 0}

landscape:
  regions:
    window: {left: 0, right: plate.left - 4, top: 0, bottom: 0}
    plate: {left: 42%, right: 0, top: 3.8}
    footer: {left: 42% + 0.2}
    credit: {left: 42% + 1.6}
    price: {left: 42% + 1.6}
    name: {left: 42% + 2, right: 2, top: 0}
    rules: {left: 42%, min_height: none, max_height: none}
    gives: {max_height: 100% - 8}
    version: {left: 0, bottom: 0, top: none, right: none}
    set: {right: plate.left + 1, top: none, bottom: 0}
  types:
    ship:
      price: {left: 42%}

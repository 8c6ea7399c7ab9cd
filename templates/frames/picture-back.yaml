# art/backs/loot or art/backs/ship, whole, with nothing over it.
format: 1
edge: ink

regions:
  # A home printer may put a back 3 or 4 mm off its face, and this much border hides that.
  picture: {left: 5mm, right: 5mm, top: 5mm, bottom: 5mm, show: back, fit: contain}

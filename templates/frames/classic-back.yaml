# art/backs/loot or art/backs/ship, with the game's title on the dark band near its foot.
format: 1
extends: picture-back
orientation: portrait # as the bundled pictures are, whichever way the faces lie

regions:
  title:
    in: picture
    left: 11%
    right: 11%
    bottom: 11.2%
    height: 14%
    show: title
    font: title
    size: 30
    line_height: 1
    colour: gold

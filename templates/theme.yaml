# How the game looks. A project's templates/theme.yaml needs only the keys that it changes.
format: 1

# poker, bridge, mini or tarot; or width and height: 63 x 88 (millimetres), 2.5 x 3.5 in.
# For cards that lie on their side: poker landscape
card_size: poker

# The cards' layout: classic, full-art, plain, or a file of yours in templates/frames.
# It can differ by type: {default: classic, ship: full-art}
frame: classic
# Each frame comes with a back. For your own picture with no title over it:
# back: picture-back

# An installed fontpkg family, or a font file in the project: fonts/MyFont.ttf
# `fallback` lists fonts for the letters that these lack.
# `bold`, `italic` and `bold_italic` follow `body` unless they are set too.
fonts:
  title: DM Serif Display
  body: Crimson Text

# Keep the quotes: in YAML, a bare # starts a comment.
palette:
  ink: "#1d2b3a"      # text, outlines and the border
  paper: "#f6ecd2"    # behind the text
  # One for each kind of card. Names are set on them in `paper` or `ink`, whichever reads better.
  resource: "#8a5730"
  upgrade: "#525f6c"
  catch: "#26707f"
  crew: "#b83a2c"
  ship: "#24476b"
  # Trimmings, on the cards and in the rulebook and extras.
  navy: "#24476b"
  sea: "#2f7f8f"
  aqua: "#8cc5c0"
  foam: "#dcebe0"
  cream: "#f6ecd2"
  sand: "#e6c992"
  gold: "#e8ab35"
  orange: "#d9772f"
  red: "#b83a2c"
  wine: "#74262b"
  wood: "#a06a3c"
  umber: "#5f3d28"
  green: "#5c8a4d"
  pine: "#2f5a45"
  steel: "#8996a0"
  slate: "#525f6c"

# How the game looks. A project's templates/theme.yaml needs only the keys that it changes.
format: 1

# poker, bridge, mini, tarot, or width and height in millimetres: 63 x 88
card_size: poker

# An installed fontpkg family, or a TrueType file in the project: fonts/MyFont.ttf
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

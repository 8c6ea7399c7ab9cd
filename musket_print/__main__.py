"""Where the command starts."""

import gc
import sys


def main() -> None:
    """The imports take a moment, and Ctrl-C within it ends the command as quietly as later."""
    gc.set_threshold(50_000)  # at the usual 700, collecting takes a seventh of the drawing
    try:
        from musket_print.cli import app

        app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()

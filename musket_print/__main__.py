"""Where the command starts."""

import sys


def main() -> None:
    """The imports take a moment, and Ctrl-C within it ends the command as quietly as later."""
    try:
        from musket_print.cli import app

        app.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()

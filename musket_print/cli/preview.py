"""`musket-print preview`"""

from contextlib import suppress
from typing import Annotated

from typer import Option

from musket_print.cli.options import DeckPath, VariantName

Port = Annotated[
    int,
    Option(
        "--port", min=0, max=65535, metavar="N", help="If it is busy, the next free one is used."
    ),
]
NoOpen = Annotated[bool, Option("--no-open", help="Do not open a browser.")]


def preview(
    deck: DeckPath = None, port: Port = 8000, variant: VariantName = None, no_open: NoOpen = False
) -> None:
    """Show every card on a local page that follows each save."""
    import webbrowser
    from threading import Thread

    from musket_print.cli.terminal import deck_path, show_problems, stdout
    from musket_print.deck.problems import has_errors
    from musket_print.preview.live import live_preview

    with suppress(KeyboardInterrupt), live_preview(deck_path(deck), variant, port) as live:
        if port not in (0, live.server.port):
            stdout.print(f"Port {port} is not free: using {live.server.port}.")
        stdout.print(f"The preview is at {live.server.url} (Ctrl-C ends it).")
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(live.server.url,), daemon=True).start()
        show_problems(reported := live.studio.problems)
        for problems in live.follow_saves():
            if problems != reported:
                show_problems(problems)
            if has_errors(reported) and not has_errors(problems):
                stdout.print("Mended: the cards are up to date.")
            reported = problems

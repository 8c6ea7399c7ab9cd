"""`musket-print preview`"""

from contextlib import suppress
from typing import Annotated

from typer import Option

from musket_print.cli.options import DeckPath, VariantName
from musket_print.i18n import N_, _

Port = Annotated[
    int,
    Option(
        "--port",
        min=0,
        max=65535,
        metavar="N",
        help=N_("If it is busy, the next free one is used."),
    ),
]
NoOpen = Annotated[bool, Option("--no-open", help=N_("Do not open a browser."))]


def preview(
    deck: DeckPath = None, port: Port = 8000, variant: VariantName = None, no_open: NoOpen = False
) -> None:
    """Show every card on a local page that follows each save."""
    import webbrowser
    from threading import Thread

    from musket_print.cli.terminal import deck_path, show_problems, stdout
    from musket_print.deck.problems import has_errors
    from musket_print.preview.server import live_preview

    with suppress(KeyboardInterrupt), live_preview(deck_path(deck), variant, port) as live:
        if port not in (0, live.server.port):
            stdout.print(
                _("Port {busy} is not free: using {port}.").format(busy=port, port=live.server.port)
            )
        stdout.print(_("The preview is at {url} (Ctrl-C ends it).").format(url=live.server.url))
        if not no_open:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(live.server.url,), daemon=True).start()
        show_problems(reported := live.state.problems)
        for problems in live.follow_saves():
            if problems != reported:
                show_problems(problems)
            if has_errors(reported) and not has_errors(problems):
                stdout.print(_("Mended: the cards are up to date."))
            reported = problems

"""A running preview: the files are watched, and the page is served."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Thread

from musket_print.deck.loading import load_deck
from musket_print.deck.problems import Problem
from musket_print.deck.project import DECK_FILE
from musket_print.preview.quick_run import STAGES
from musket_print.preview.server import Server, listen
from musket_print.preview.studio import Studio
from musket_print.preview.watching import Watcher


@dataclass(frozen=True)
class Preview:
    studio: Studio
    server: Server
    watcher: Watcher
    stop: Event = field(default_factory=Event)

    def follow_saves(self) -> Iterator[list[Problem]]:
        """Updates the page after each save, and gives that save's problems, until `stop`."""
        for changed in self.watcher.saves(self.stop):
            self.studio.reload(changed)
            yield self.studio.problems


@contextmanager
def live_preview(
    path: Path, variant: str | None, port: int, stages: Sequence[int] = STAGES
) -> Iterator[Preview]:
    """A deck with mistakes is previewed all the same. One that is not there raises DeckError."""
    deck_file = (path / DECK_FILE if path.is_dir() else path).absolute()
    if not deck_file.is_file():
        load_deck(deck_file)
    studio = Studio(deck_file, variant, stages)
    watcher = Watcher(deck_file, studio.named_files)
    with ExitStack() as leaving:
        leaving.callback(studio.close)
        studio.reload()
        server = leaving.enter_context(listen(port, studio))
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        leaving.callback(server.shutdown)
        yield Preview(studio, server, watcher)

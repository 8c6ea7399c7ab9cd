"""What the preview knows of a project: its last good cards, its mistakes and its games."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from threading import RLock

from musket_print.checks.games import game_problems
from musket_print.checks.locales import locale_problems
from musket_print.checks.playable import deck_faults
from musket_print.deck.loading import SHEET_KINDS, load_deck
from musket_print.deck.problems import DeckError, Place, Problem, UsageError, error, has_errors
from musket_print.deck.project import Project, inside, shown
from musket_print.deck.text_file import read_text
from musket_print.playtest.run import Run
from musket_print.preview import listing
from musket_print.preview.bulletin import Bulletin
from musket_print.preview.edition import Edition, Picture, lay_out
from musket_print.preview.quick_run import QuickRun
from musket_print.render.web import page_style

_MOST_PICTURES_KEPT = 1000


class Studio:
    """One lock guards it all, since reportlab's fonts are shared between threads."""

    def __init__(self, deck_file: Path, variant: str | None, stages: Sequence[int]) -> None:
        self.bulletin = Bulletin()
        self.style = ""
        self.problems: list[Problem] = []  # of the latest save
        self.quick_run: QuickRun | None = None
        self._deck_file, self._variant, self._stages = deck_file, variant, stages
        self._lock = RLock()
        self._shown: Edition | None = None
        self._is_good = False  # whether what is shown had no errors
        self._looks_changed = True  # since what is shown was laid out
        self._pictures: dict[str, Picture] = {}
        self._drawn: dict[tuple[str, str], bytes] = {}
        self._run: Run | None = None
        self._game_problems: list[Problem] = []
        self._seen: set[listing.ProblemKey] | None = None  # with the last good deck
        self._known: set[listing.ProblemKey] | None = None  # with the one before it

    def reload(self, changed: Iterable[Path] = ()) -> None:
        with self._lock:
            self._looks_changed |= any(
                path != self._deck_file and path.suffix.lower() not in SHEET_KINDS
                for path in changed
            )
            edition, self.problems = self._read()
            is_good = not has_errors(self.problems)
            if is_good:
                self._known, self._seen = self._seen, set()
            if self._shown is None or (edition and (is_good or not self._is_good)):
                self._show(edition)
                self._is_good = is_good
            if is_good:
                self._play()
            self._post_problems()

    def picture(self, key: str, size: str) -> bytes | None:
        with self._lock:
            if (key, size) not in self._drawn and key in self._pictures:
                self._drawn[key, size] = self._pictures[key].jpeg(size)
                if len(self._drawn) > _MOST_PICTURES_KEPT:
                    del self._drawn[next(iter(self._drawn))]
            return self._drawn.get((key, size))

    def named_files(self) -> set[Path]:
        """The project's spreadsheet and fonts, and each file that a problem is in."""
        folder = self._deck_file.parent
        files = {Path(problem.file).absolute() for problem in self.problems}
        if self._shown and self._shown.deck.sheet:
            files.add(self._shown.deck.sheet)
        if picture := next(iter(self._pictures.values()), None):
            files.update(font.path for font in picture.painter.theme.fonts.values())
        return {path for path in files if path.is_relative_to(folder) and inside(folder, str(path))}

    def close(self) -> None:
        with self._lock:
            running, self.quick_run = self.quick_run, None
        if running:
            running.cancel()
            running.wait()
        self.bulletin.close()

    def _read(self) -> tuple[Edition | None, list[Problem]]:
        try:
            deck = load_deck(self._deck_file, variant=self._variant)
            is_reusable = self._is_good and not self._looks_changed
            edition = lay_out(deck, self._shown if is_reusable else None)
            found = [*deck.warnings, *locale_problems(deck, deck.game.languages), *edition.problems]
            return edition, list(dict.fromkeys([*found, *deck_faults(deck)]))
        except DeckError as failure:
            return None, list(failure.problems)
        except OSError as failure:
            place = Place(shown(Path(failure.filename or self._deck_file)))
            message = f"The file cannot be read: {failure.strerror}."
            return None, [error("unreadable-file", message, place, "Save it again.")]
        except UsageError as failure:
            if self._shown is None and not self.problems:
                raise
            fix = "Put the variant back, or start the preview again without it."
            return None, [
                error("unknown-variant", str(failure), Place(shown(self._deck_file)), fix)
            ]
        # A file may be saved again halfway through this reading. That save brings another.
        except Exception as failure:
            message = f"The cards could not be laid out: {failure!r}."
            fix = "Save again. If this stays, it is a fault in musket-print: please report it."
            return None, [error("preview-failed", message, Place(shown(self._deck_file)), fix)]

    def _show(self, edition: Edition | None) -> None:
        if self._looks_changed:
            self.style = _style(Project(self._deck_file.parent))
        style = sha256(self.style.encode()).hexdigest()[:24]
        news: dict[str, object] = {"words": listing.page_words(edition), "style": style}
        if edition:
            self._shown, self._looks_changed = edition, False
            drawable = (each for side in edition.pictures.values() for each in side.values())
            self._pictures = {picture.key: picture for picture in drawable}
            news["deck"] = listing.cards_listing(edition)
        self.bulletin.post(news)

    def _play(self) -> None:
        assert self._shown
        deck = self._shown.deck
        if self.quick_run and self.quick_run.fingerprint == deck.play_fingerprint:
            # The same games, but their problems may be on other lines now.
            self._game_problems = game_problems(deck, self._run) if self._run else []
            return
        if self.quick_run:
            self.quick_run.cancel()
        self._run, self._game_problems = None, []
        self.bulletin.post({"playing": "stale"})
        self.quick_run = QuickRun(deck, self._stages, self._played)

    def _played(self, source: QuickRun, run: Run | None) -> None:
        with self._lock:
            if source is not self.quick_run or not self._shown:
                return
            if run is None:
                self.bulletin.post({"playing": "done" if self._run else "failed"})
                return
            deck, self._run = self._shown.deck, run
            self._game_problems = game_problems(deck, run)
            self.bulletin.post({"playing": "rough", "run": listing.games_listing(deck, run)})
            self._post_problems()

    def _post_problems(self) -> None:
        is_broken = has_errors(self.problems)
        problems = self.problems if is_broken else self.problems + self._game_problems
        if self._seen is not None and not is_broken:
            self._seen.update(map(listing.problem_key, problems))
        listed = listing.problems_listing(problems, self._seen if is_broken else self._known)
        self.bulletin.post({"problems": listed, "outdated": is_broken and self._is_good})


def _style(project: Project) -> str:
    try:
        own = project.template("pages/preview.css")
        return f"{page_style(project)}\n{read_text(own) if own else ''}"
    except (DeckError, OSError):
        return _style(Project()) if project != Project() else ""

"""What the preview knows of a project: its last good cards, its mistakes and its games."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from threading import RLock

from musket_print.checks.games import game_problems
from musket_print.checks.locales import locale_problems
from musket_print.checks.playable import deck_faults
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.loading import SHEET_KINDS, load_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, UsageError, error, has_errors
from musket_print.deck.project import Project, inside, shown
from musket_print.deck.text_file import read_text
from musket_print.i18n import _, language, os_reason, speaking
from musket_print.playtest.alarms import USUAL_LIMITS, alarms, overwhelms
from musket_print.playtest.schedule import Run
from musket_print.playtest.targets import Check, checks, target_changes
from musket_print.preview import payloads
from musket_print.preview.background_games import BackgroundGames, strategies_needed
from musket_print.preview.deck_layout import CardPicture, DeckLayout, lay_out
from musket_print.preview.updates import UpdateStream
from musket_print.render.web import page_style

_MOST_PICTURES_KEPT = 1000
_IDLE_CARD = ("never-played", "never-fired")


class PreviewState:
    """One lock guards it all, since reportlab's fonts are shared between threads."""

    def __init__(self, deck_file: Path, variant: str | None, stages: Sequence[int]) -> None:
        self.updates = UpdateStream()
        self.style = ""
        self.problems: list[Problem] = []  # of the latest save, in the terminal's language
        self.games: BackgroundGames | None = None
        self._deck_file, self._variant, self._stages = deck_file, variant, stages
        self._lock = RLock()
        self._shown: DeckLayout | None = None
        self._languages = payloads.page_languages(None)
        self._is_good = False  # whether what is shown had no errors
        self._files_changed = True  # art or templates, since the last layout
        self._sound_locales: tuple[str, ...] = ()
        self._pictures: dict[str, CardPicture] = {}
        self._drawn: dict[tuple[str, str, bool], bytes] = {}
        self._translated: dict[str, list[Problem]] = {}  # `problems`, for each page language
        self._seen: set[payloads.ProblemKey] | None = None  # the problems of the last good deck
        self._known: set[payloads.ProblemKey] | None = None  # those of the good deck before it
        self._spare: BackgroundGames | None = None  # for the next save
        self._played: Deck | None = None  # the deck that `games` play
        self._basis: Deck | None = None  # the deck on which the bots learnt every effect
        self._run: Run | None = None
        self._checks: list[Check] | None = None  # of `_run`
        self._checks_before: list[Check] | None = None  # before the last edit to the numbers
        self._has_dominant_card = False  # whether one card overwhelms the games
        self._edits = 0  # to the numbers or the targets

    def reload(self, changed: Collection[Path] = ()) -> None:
        with self._lock:
            if any("locales" in path.parts for path in changed):
                self._sound_locales = ()
            self._files_changed |= any(
                path != self._deck_file and path.suffix.lower() not in SHEET_KINDS
                for path in changed
            )
            is_reusable = self._is_good and not self._files_changed
            layout, self.problems = self._read(self._shown if is_reusable else None)
            is_good = not has_errors(self.problems)
            if is_good:
                self._known, self._seen = self._seen, set()
            if self._shown is None or (layout and (is_good or not self._is_good)):
                self._show(layout)
                self._is_good = is_good
            if is_good and layout:
                self._play(layout.deck)
            self._translate_problems(layout)
            self._post_problems()

    def picture(self, key: str, size: str, *, outlines: bool = False) -> bytes | None:
        with self._lock:
            if (key, size, outlines) not in self._drawn and key in self._pictures:
                self._drawn[key, size, outlines] = self._pictures[key].jpeg(size, outlines=outlines)
                if len(self._drawn) > _MOST_PICTURES_KEPT:
                    del self._drawn[next(iter(self._drawn))]
            return self._drawn.get((key, size, outlines))

    def named_files(self) -> set[Path]:
        """The project's spreadsheet and fonts, and each file that a problem is in."""
        folder = self._deck_file.parent
        files = {Path(problem.file).absolute() for problem in self.problems}
        if self._shown and self._shown.deck.sheet:
            files.add(self._shown.deck.sheet)
        if picture := next(iter(self._pictures.values()), None):
            fonts = picture.painter.theme.fonts.values()
            files.update(each.path for font in fonts for each in (font, *font.fallbacks))
        return {path for path in files if path.is_relative_to(folder) and inside(folder, str(path))}

    def close(self) -> None:
        with self._lock:
            running, self.games, self._spare = (self.games, self._spare), None, None
        for games in filter(None, running):
            games.cancel()
            games.wait()
        self.updates.close()

    def _read(self, earlier: DeckLayout | None) -> tuple[DeckLayout | None, list[Problem]]:
        here = Place(shown(self._deck_file))
        try:
            deck = load_deck(self._deck_file, variant=self._variant)
            layout = lay_out(deck, earlier)
            found = [*deck.warnings, *self._locale_problems(deck), *layout.problems]
            return layout, list(dict.fromkeys([*found, *deck_faults(deck)]))
        except DeckError as failure:
            return None, list(failure.problems)
        except OSError as failure:
            place = Place(shown(Path(failure.filename or self._deck_file)))
            message = _("The file cannot be read: {reason}.").format(reason=os_reason(failure))
            return None, [error("unreadable-file", message, place, _("Save it again."))]
        except UsageError as failure:
            if self._shown is None and not self.problems:
                raise
            fix = _("Put the variant back, or start the preview again without it.")
            return None, [error("unknown-variant", str(failure), here, fix)]
        # A file may be saved again halfway through this reading. That save brings another.
        except Exception as failure:
            message = _("The cards could not be laid out: {cause}.").format(cause=repr(failure))
            fix = _("Save again. If this stays, it is a fault in musket-print: please report it.")
            return None, [error("preview-failed", message, here, fix)]

    def _locale_problems(self, deck: Deck) -> list[Problem]:
        """Checking takes a tenth of a second, so valid locales are checked again only on a save."""
        languages = deck.game.languages
        problems = [] if languages == self._sound_locales else locale_problems(deck, languages)
        self._sound_locales = () if problems else languages
        return problems

    def _translate_problems(self, layout: DeckLayout | None) -> None:
        """A message is worded when it is made, so the checks run again in each other language."""
        worded = {language(): self.problems}
        for wanted in self._languages:
            with speaking(wanted):
                if language() not in worded:
                    worded[language()] = self._read(layout)[1] if self.problems else []
                self._translated[wanted] = worded[language()]

    def _show(self, layout: DeckLayout | None) -> None:
        if self._files_changed:
            self.style = _style(Project(self._deck_file.parent))
        self._languages = payloads.page_languages(layout)
        parts: dict[str, object] = {
            "words": payloads.words_payload(self._languages),
            "style": sha256(self.style.encode()).hexdigest()[:24],
        }
        if layout:
            self._shown, self._files_changed = layout, False
            drawable = (each for side in layout.pictures.values() for each in side.values())
            self._pictures = {picture.key: picture for picture in drawable}
            parts["deck"] = payloads.deck_payload(layout, self._languages)
        self.updates.post(parts)

    def _play(self, deck: Deck) -> None:
        old, self._played = self._played, deck
        same_games = old is not None and _games_key(old) == _games_key(deck)
        if old and not (same_games and old.targets == deck.targets):
            self._checks_before, self._edits = self._checks or self._checks_before, self._edits + 1
        if same_games:
            self._post_games()  # names, targets or texts may have changed
            return
        if self.games:
            self.games.cancel()
        self._run = self._checks = None
        self.updates.post({"playing": "stale", "changes": None})
        self.games, self._spare = self._spare or BackgroundGames(), None
        if self._basis is None or self._basis.rules != deck.rules:
            self._basis = deck
        self.games.play(deck, self._basis, self._stages, self._receive)

    def _receive(self, source: BackgroundGames, run: Run | None) -> None:
        with self._lock:
            if source is not self.games:
                return
            if run:
                self._run = run
                self._post_games("rough")
                self._post_problems()
                self._spare = self._spare or BackgroundGames()
            else:
                is_sound = self._run and not self._run.faults
                self.updates.post({"playing": "done" if is_sound else "failed"})

    def _post_games(self, playing: str | None = None) -> None:
        if not (deck := self._played) or not self._run or self._run.faults:
            return
        report, changes = self._run.report(deck), None
        raised = alarms(deck, report)
        self._has_dominant_card = any(map(overwhelms, raised.missed + raised.concerns))
        self._checks = checks(
            replace(deck, targets=deck.targets or FrozenDict(USUAL_LIMITS)), report
        )
        if self._checks_before is not None:
            found = target_changes(self._checks_before, self._checks)
            changes = {
                "edit": self._edits,
                "targets": payloads.changes_payload(found, self._languages),
            }
        parts = {"run": payloads.games_payload(deck, report, self._languages), "changes": changes}
        self.updates.post(parts | ({"playing": playing} if playing else {}))

    def _post_problems(self) -> None:
        is_broken = has_errors(self.problems)

        def with_games(problems: list[Problem]) -> list[Problem]:
            if is_broken or not (self._played and self._run):
                return problems
            found = game_problems(self._played, self._run)
            # A dominant card ends games early, so other cards going unplayed is no news.
            return problems + [
                p for p in found if not (self._has_dominant_card and p.code in _IDLE_CARD)
            ]

        problems, known = with_games(self.problems), self._seen if is_broken else self._known
        if self._seen is not None and not is_broken:
            self._seen.update(map(payloads.problem_key, problems))
        translated = {}
        for wanted, words in self._languages.items():
            with speaking(wanted):
                worded = with_games(self._translated[wanted])
                translated[wanted] = payloads.problems_payload(worded, known, words)
        self.updates.post(
            {
                "problems": payloads.problems_payload(problems, known),
                "translated": translated,
                "outdated": is_broken and self._is_good,
            }
        )


def _games_key(deck: Deck) -> object:
    return deck.play_fingerprint, strategies_needed(deck)


def _style(project: Project) -> str:
    """A project's preview.css lies over the bundle's, which knows every part of today's page."""
    with suppress(DeckError, OSError):
        sheets = reversed(project.find_all("templates/pages/preview.css"))
        return "\n".join([page_style(project), *map(read_text, sheets)])
    return _style(Project()) if project != Project() else ""

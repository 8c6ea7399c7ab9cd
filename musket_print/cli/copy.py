"""`musket-print copy`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.cli.options import DeckPath
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.project import BUNDLE, Project, shown
from musket_print.i18n import N_, _

Name = Annotated[
    str | None,
    Argument(
        metavar=N_("[NAME]"),
        help=N_("What to copy, such as classic, theme or rulebook/es. Default: list them all."),
    ),
]
NewName = Annotated[
    str | None, Option("--as", metavar=N_("NAME"), help=N_("Another name for a frame's copy."))
]
_FRAMES = "templates/frames"


def copy(name: Name = None, deck: DeckPath = None, new_name: NewName = None) -> None:
    """Copy a bundled frame or template into the project, to edit. No file is ever overwritten."""
    from musket_print.cli.terminal import deck_path, stdout
    from musket_print.deck.starter import create_file

    if name is None:
        stdout.print(_("You can copy these, or a bundled picture such as art/backs/loot.svg:"))
        folders: dict[Path, list[str]] = {}
        for short, source in _templates().items():
            folders.setdefault(source.parent, []).append(short)
        for names in folders.values():
            stdout.print(f"  {', '.join(names)}")
        return
    source, project = _bundled(name), Project(deck_path(deck).parent)
    relative = source.relative_to(BUNDLE)
    is_frame = relative.parent.as_posix() == _FRAMES
    if new_name is not None:
        stem = new_name.removesuffix(".yaml")
        if not is_frame:
            raise UsageError(_("--as is for frames. Other files are found by their own names."))
        if not stem.strip() or not all(letter.isalnum() or letter in " -_" for letter in stem):
            raise UsageError(_("A frame's name may have letters, digits, spaces and hyphens."))
        relative = relative.with_stem(stem.strip())
    target = project.folder / relative
    # Names are matched loosely, so Classic.yaml counts as classic.yaml.
    own = [each for each in project.find_all(relative.as_posix()) if each != BUNDLE / relative]
    if own or target.exists() or target.is_symlink():
        message = _("{file} already exists, and is left as it is. Move it away to get a new copy.")
        raise UsageError(message.format(file=shown(own[0] if own else target)))
    create_file(target, source.read_bytes())
    stdout.print(_("Copied to {file}").format(file=shown(target)))
    if is_frame and target.stem not in ("classic", "classic-back", "finished"):
        line = f"{'back' if source.stem.endswith('-back') else 'frame'}: {target.stem}"
        advice = _('To use it, write "{line}" in templates/theme.yaml.')
        stdout.print(advice.format(line=line))
    stdout.print(_("Edit it: `musket-print preview` redraws the cards each time you save."))


def _templates() -> dict[str, Path]:
    """By short name: a frame's own, or a path under templates/, less its usual ending."""
    files = sorted(path for path in (BUNDLE / "templates").rglob("*") if path.is_file())
    names = (path.relative_to(BUNDLE / "templates").as_posix() for path in files)
    return {
        name.removeprefix("frames/").removesuffix(".yaml").removesuffix(".md.j2"): path
        for name, path in zip(names, files, strict=True)
    }


def _bundled(name: str) -> Path:
    """The file with this short name or path, with or without its ending."""
    wanted, templates = name.replace("\\", "/").strip().lower(), _templates()
    if wanted in templates:
        return templates[wanted]
    matches = []
    for path in (*templates.values(), *sorted((BUNDLE / "art").rglob("*.svg"))):
        whole = f"/{path.relative_to(BUNDLE).as_posix()}".lower()
        forms = whole, whole.rpartition(".")[0], whole.partition(".")[0]
        if any(form.endswith(f"/{wanted}") for form in forms):
            matches.append(path)
    if len(matches) == 1:
        return matches[0]
    if matches:
        message = _('Several files are called "{name}". Name one of them: {files}.')
        files = ", ".join(path.relative_to(BUNDLE).as_posix() for path in matches)
        raise UsageError(message.format(name=name, files=files))
    message = _('There is no bundled frame or template called "{name}".').format(name=name)
    raise UsageError(f"{message} {suggestion(wanted, templates)}")

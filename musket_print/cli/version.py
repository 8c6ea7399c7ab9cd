"""Which version this is, whether its engine is compiled, and if not, why and how to mend that."""

import sys

from musket_print import __version__, compiled
from musket_print.i18n import _


def version_text() -> str:
    form = _("compiled") if compiled.is_compiled() else _("interpreted")
    python = "{}.{}.{}".format(*sys.version_info)
    return "\n".join([f"musket-print {__version__} ({form}, Python {python})", *_explanation()])


def mention_if_interpreted() -> None:
    """Said once for each install and cause. `--version` repeats it."""
    if compiled.status() in ("compiled", "forced"):
        return
    from musket_print.storage.cache import cached

    def mention() -> None:
        slow = _("The engine is not compiled, so games are slower and fewer are played by default.")
        print(slow, *_explanation(), sep="\n", file=sys.stderr)

    cached(
        "notices",
        repr((compiled.PACKAGE, compiled.status(), compiled.read_record())).encode(),
        mention,
    )


def _explanation() -> list[str]:
    status = compiled.status()
    if status == "compiled":
        return []
    if status == "forced":
        return [_("{variable} is set.").format(variable=compiled.FORCE_SOURCE)]
    lines = []
    if status == "stale":
        lines.append(_("Its code has changed since it was compiled."))
    elif status == "failed":
        failed = _("Compiling it failed. The reason is in {file}")
        refused = _("The system would not load it. An antivirus may have blocked {file}")
        if "failure" in compiled.read_record():
            lines.append(failed.format(file=compiled.FOLDER / compiled.RECORD))
        else:
            lines.append(refused.format(file=compiled.FOLDER))
        tools = {
            "win32": "Microsoft C++ Build Tools",
            "darwin": "xcode-select --install",
        }.get(sys.platform, "gcc, python3-dev")
        lines.append(_("First install a C compiler ({tools}).").format(tools=tools))
    if (compiled.PACKAGE.parent / "run.py").is_file():
        launcher = "py" if sys.platform == "win32" else "python3"
        cure = _("To compile it, run this in {folder}: {launcher} run.py compile")
        return [*lines, cure.format(folder=compiled.PACKAGE.parent, launcher=launcher)]
    return [*lines, _("To compile it, uninstall musket-print and install it again, with no cache.")]

"""Sets up .venv in this checkout if it needs it, then runs musket-print or the tests.

    python3 run.py build [OPTIONS]    or any other musket-print command
    python3 run.py test [OPTIONS]     the options go to pytest
    python3 run.py compile            compiles the engine again, after a failure

It needs Python 3.11 or later, with pip, and nothing else. On Windows, type py for python3.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path
from typing import NoReturn

NEEDED_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
PIP = SCRIPTS / ("pip.exe" if os.name == "nt" else "pip")
STAMP = VENV / "installed.txt"  # a digest of what was asked for, then the extras installed

# The catalogues cannot be read until the set-up is done, so these have their Spanish here.
USE = (
    __doc__,
    """Prepara .venv en esta carpeta si hace falta, y ejecuta musket-print o sus pruebas.

    python3 run.py build [OPCIONES]    o cualquier otra orden de musket-print
    python3 run.py test [OPCIONES]     las opciones son para pytest
    python3 run.py compile             vuelve a compilar el motor, tras un fallo

Solo necesita Python 3.11 o posterior, con pip. En Windows, escribe py en vez de python3.
""",
)
SETTING_UP = (
    "Setting up {venv}. This happens once, and can take a minute.",
    "Preparando {venv}. Solo ocurre una vez, y puede tardar un minuto.",
)
COMPILING = (
    "Compiling the engine. This happens when its code is new, and takes a few minutes.",
    "Compilando el motor. Ocurre cuando su código es nuevo, y tarda unos minutos.",
)
SET_UP_FAILED = (
    "The set-up failed: {failure}\nIt needs Python's venv module (Debian: python3-venv), a "
    "network, and leave to write here. If it keeps failing, delete {venv} and try again.",
    "La preparación ha fallado: {failure}\nNecesita el módulo venv de Python (en Debian, "
    "python3-venv), conexión a internet y permiso para escribir aquí. Si sigue fallando, borra "
    "{venv} y prueba otra vez.",
)


def main(arguments: list[str]) -> NoReturn:
    if sys.version_info < NEEDED_PYTHON:
        found = sys.version.split()[0]
        sys.exit(
            f"musket-print needs Python 3.11 or later. This is {found}.\n"
            f"musket-print necesita Python 3.11 o posterior. Este es el {found}."
        )
    if not arguments:
        say(USE)
        sys.exit(2)
    on_cluster = any(each.partition("=")[0] == "--cluster" for each in arguments)
    set_up({"dev"} if arguments[0] == "test" else {"cluster"} if on_cluster else set())
    if arguments[0] == "compile":
        sys.exit(compile_engine())
    if needs_compiling():
        compile_engine()  # if that fails, the command runs interpreted and says so
    if arguments[0] == "test":
        os.chdir(ROOT)
        hand_over(["-m", "pytest", *arguments[1:]])
    # -P: a project's own files must not stand in for a library.
    hand_over(["-P", "-m", "musket_print", *arguments])


def say(message: tuple[str, str], **parts: object) -> None:
    from musket_print.i18n import language

    print(message[language() == "es"].format(venv=VENV, **parts), file=sys.stderr)


def set_up(extras: set[str]) -> None:
    """Installs the checkout, unless it is there already as pyproject.toml now describes it."""
    # The install points at this folder, so a checkout that has moved needs a new one.
    digest = sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = STAMP.read_text(encoding="utf-8").split() if STAMP.exists() else []
    has_venv = PYTHON.exists() and PIP.exists()
    if has_venv and stamp[:1] == [digest] and extras <= set(stamp[1:]):
        return
    wanted = sorted(extras | set(stamp[1:]))
    say(SETTING_UP)
    try:
        if not has_venv:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip_install("-e", f".[{','.join(wanted)}]" if wanted else ".").check_returncode()
        STAMP.write_text(" ".join([digest, *wanted]), encoding="utf-8")
    except (OSError, subprocess.CalledProcessError) as failure:
        say(SET_UP_FAILED, failure=failure)
        sys.exit(1)


def needs_compiling() -> bool:
    """A compile that failed is tried again only when the sources change."""
    from musket_print import compiled

    return not compiled.source_is_forced() and not compiled.sources_match(compiled.read_record())


def compile_engine() -> int:
    """The tools stay in .venv, so that the next compile needs no network."""
    from musket_print.compiler import requirements

    say(COMPILING)
    pip_install(*requirements())
    command = [str(PYTHON), "-P", "-m", "musket_print.compiler"]
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr)


def pip_install(*wanted: str) -> subprocess.CompletedProcess[bytes]:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # The build hook is told not to compile: pip would hide that step, and its errors.
    environment = {**os.environ, "MUSKET_PRINT_INTERPRETED": "1"}
    # Standard output is the command's own: it may be JSON.
    return subprocess.run([*command, *wanted], cwd=ROOT, env=environment, stdout=sys.stderr)


def hand_over(arguments: list[str]) -> NoReturn:
    """The command gets Ctrl-C, and its exit status is ours."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)

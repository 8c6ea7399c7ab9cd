"""Sets up .venv in this checkout if it needs it, then runs musket-print or the tests.

    python3 run.py build [OPTIONS]    or any other musket-print command
    python3 run.py test [OPTIONS]     the options go to pytest

It needs Python 3.11 or later, with pip, and nothing else.
"""

import os
import signal
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

NEEDED_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
PIP = SCRIPTS / ("pip.exe" if os.name == "nt" else "pip")
STAMP = VENV / "installed.txt"  # a digest of what was asked for, then the extras installed


def main(arguments):
    if sys.version_info < NEEDED_PYTHON:
        sys.exit(f"musket-print needs Python 3.11 or later. This is {sys.version.split()[0]}.")
    if not arguments:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    if arguments[0] == "test":
        set_up({"dev"})
        os.chdir(ROOT)
        hand_over(["-m", "pytest", *arguments[1:]])
    else:
        on_cluster = any(each.partition("=")[0] == "--cluster" for each in arguments)
        set_up({"cluster"} if on_cluster else set())
        # -P: a project's own files must not stand in for a library.
        hand_over(["-P", "-m", "musket_print", *arguments])


def set_up(extras):
    """Installs the checkout, unless it is there already as pyproject.toml now describes it."""
    # The install points at this folder, so a checkout that has moved needs a new one.
    digest = sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = STAMP.read_text(encoding="utf-8").split() if STAMP.exists() else []
    has_venv = PYTHON.exists() and PIP.exists()
    if has_venv and stamp[:1] == [digest] and extras <= set(stamp[1:]):
        return
    extras = sorted(extras | set(stamp[1:]))
    print(f"Setting up {VENV}. This happens once, and can take a minute.", file=sys.stderr)
    try:
        if not has_venv:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        wanted = f".[{','.join(extras)}]" if extras else "."
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", wanted]
        # Standard output is the command's own: it may be JSON.
        subprocess.run([str(PYTHON), *install], cwd=ROOT, stdout=sys.stderr, check=True)
        STAMP.write_text(" ".join([digest, *extras]), encoding="utf-8")
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(
            f"The set-up failed: {failure}\n"
            "It needs Python's venv module (Debian: python3-venv), a network, and leave to write "
            f"here. If it keeps failing, delete {VENV} and try again."
        )


def hand_over(arguments):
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

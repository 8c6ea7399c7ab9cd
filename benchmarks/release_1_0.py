"""Release 1.0, taken from git's history, for the benchmarks that run beside it."""

import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import CHECKOUT

COMMIT = "1161cd4"


@contextmanager
def release_1_0() -> Iterator[Path]:
    """A folder with its code and its deck. Put it on PYTHONPATH to run that code."""
    archive = subprocess.run(
        ["git", "archive", COMMIT], cwd=CHECKOUT, capture_output=True, check=True
    )
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def importable_1_0() -> Iterator[Path]:
    """The same, with its package importable as `musket_print_1_0`, beside this code."""
    with release_1_0() as folder:
        package = (folder / "musket_print").rename(folder / "musket_print_1_0")
        for file in package.rglob("*.py"):
            text = file.read_text(encoding="utf-8")
            file.write_text(text.replace("musket_print", package.name), encoding="utf-8")
        sys.path.append(str(folder))
        yield folder

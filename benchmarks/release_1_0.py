"""Release 1.0, taken from git's history, for the benchmarks that run beside it."""

import subprocess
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

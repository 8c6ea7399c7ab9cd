"""Runs Python in a new process, for its time and memory. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

CHECKOUT = Path(__file__).resolve().parent.parent
_BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float  # on the clock
    cpu_seconds: float  # its workers' too
    megabytes: float  # the peak of its largest process, workers included
    output: str


def measure(*arguments, cache, **variables):
    command = [sys.executable, *map(str, arguments)]
    environment = os.environ | {"MUSKET_PRINT_CACHE": str(cache), **variables}
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    seconds, cpu_seconds = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return Cost(seconds, cpu_seconds, usage.ru_maxrss * _BYTES_A_UNIT / 1e6, output)

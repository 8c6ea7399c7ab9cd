"""`--cluster`, with a real dask scheduler and worker processes on loopback."""

import os
import socket
import subprocess
import sys

import pytest

from tests.voyage import voyage

CLUSTER = """
import sys
from distributed import LocalCluster

if __name__ == "__main__":
    here = "127.0.0.1"
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host=here,
        dashboard_address=f"{here}:0",
        worker_dashboard_address=f"{here}:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=".",
    ) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdin.read()
"""
PLAYTEST = ("playtest", "--games", "6", "--lang", "en")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    (folder / "cluster.py").write_text(CLUSTER, encoding="utf-8")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "cluster.py"], cwd=folder, **pipes) as cluster:
        yield cluster.stdout.readline().strip()


def command(folder, before, *arguments):
    """In a process of its own, since a dask client leaves threads behind."""
    script = (
        "from musket_print.playtest import batches, workers\n"
        f"from musket_print.cli.app import main\n{before}\nmain()"
    )
    return subprocess.run(
        [sys.executable, "-c", script, *arguments],
        cwd=voyage(folder),
        env=os.environ | {"MUSKET_PRINT_CACHE": str(folder / "cache")},
        capture_output=True,
        text=True,
    )


def test_a_cluster_gives_the_same_report(address, tmp_path, cli):
    # With no game playable here, every one must have been played there.
    far = command(tmp_path, "batches.BatchPlayer = None", *PLAYTEST, "--cluster", address)
    assert far.returncode == 0, far.stderr
    assert cli(*PLAYTEST, tmp_path, "--jobs", 1, "--out", tmp_path / "near").status == 0
    reports = [(tmp_path / name / "report.json").read_bytes() for name in ("output", "near")]
    assert reports[0] == reports[1]


def test_a_cluster_with_other_code_is_refused(address, tmp_path):
    newer = "workers.code_digest = lambda *_: 'newer'"
    result = command(tmp_path, newer, *PLAYTEST, "--cluster", address)
    assert result.returncode == 2
    assert "another version of the code" in result.stderr
    assert not (tmp_path / "output").exists()


def test_an_address_where_nothing_answers_is_wrong_usage(tmp_path):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        silent = f"127.0.0.1:{ours.getsockname()[1]}"
        result = command(
            tmp_path, "workers._SECONDS_TO_CONNECT = 0.1", *PLAYTEST, "--cluster", silent
        )
    assert result.returncode == 2
    assert result.stderr.startswith(f"Error: No dask scheduler answers at {silent}")


def test_without_dask_the_error_says_what_to_install(tmp_path, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = cli("validate", voyage(tmp_path), "--cluster", "unused")
    assert result.status == 2
    assert '".[cluster]"' in result.err

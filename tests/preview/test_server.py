import signal
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest


def status(port, path, host=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers={"Host": host or f"127.0.0.1:{port}"})
        with connection.getresponse() as response:
            return response.status


def test_it_answers_only_to_its_own_name_and_serves_no_file(start):
    server = start().server
    port = server.port
    assert server.socket.getsockname() == ("127.0.0.1", port)
    assert status(port, "/") == status(port, "/", f"localhost:{port}") == 200
    for host in (f"example.test:{port}", f"localhost.example.test:{port}", "127.0.0.1"):
        assert status(port, "/", host) == status(port, "/news", host) == 403
    paths = ["/cards.yaml", "/art/timber.svg", "/../cards.yaml", f"/pictures/small/{'0' * 24}.jpg"]
    assert {status(port, path) for path in paths} == {404}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_command_moves_on_from_a_busy_port_and_ends_cleanly_on_ctrl_c(here):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        command = [sys.executable, "-m", "musket_print", "preview", "--no-open", f"--port={busy}"]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command,
            stdout=pipe,
            stderr=pipe,
            encoding="utf-8",
            # A test run in the background inherits a Ctrl-C that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        ) as preview:
            try:
                said = preview.stdout.readline()
                assert said.startswith(f"Port {busy} is not free: using ")
                assert status(int(said.split()[-1].rstrip(".")), "/") == 200
            finally:
                preview.send_signal(signal.SIGINT)
            assert (preview.communicate(timeout=30)[1], preview.returncode) == ("", 0)


def test_a_deck_that_is_not_there_is_an_error(cli, here):
    result = cli("preview", "nowhere", "--no-open", "--port", 0)
    assert (result.status, "missing-file" in result.err) == (1, True)

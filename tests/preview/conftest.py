from collections import deque
from contextlib import ExitStack
from threading import Thread

import pytest

from musket_print.preview.server import live_preview
from tests.voyage import voyage


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    return tmp_path


@pytest.fixture
def start(here):
    """Starts a preview of the project on a free port, with no games unless `stages` are given."""
    with ExitStack() as leaving:

        def run(port=0, stages=()):
            live = leaving.enter_context(live_preview(here, None, port, stages))
            follower = Thread(target=deque, args=(live.follow_saves(), 0))
            follower.start()
            leaving.callback(follower.join)
            leaving.callback(live.stop.set)
            return live

        yield run

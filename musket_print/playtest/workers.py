"""Where batches of work run: here, on this machine's cores, or on a dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _, in_this_language
from musket_print.storage.cache import code_digest

Task = TypeVar("Task")
Result = TypeVar("Result")
_QUEUED_FOR_EACH = 4
_SECONDS_TO_CONNECT = 10
_MOST_ON_WINDOWS = 61  # its process pools raise past this
_WORKER_DIED = N_(
    "A worker process died. It may have run out of memory: try fewer --jobs. In a script of your "
    'own, call musket_print under `if __name__ == "__main__":`.'
)


@dataclass(frozen=True)
class Workers:
    executor: Executor | None = None  # without one, work runs in this process
    count: int = 1

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in the order of the tasks. Few are under way at once, so memory stays flat."""
        if self.executor is None:
            yield from map(work, tasks)
            return
        # None is ever cancelled: in Python 3.11, a pool that is then stopped prints a traceback.
        under_way: deque[Future[Result]] = deque()
        for task in tasks:
            under_way.append(self.executor.submit(in_this_language(work), task))
            if len(under_way) >= _QUEUED_FOR_EACH * self.count:
                yield under_way.popleft().result()
        while under_way:
            yield under_way.popleft().result()


@contextmanager
def start_workers(jobs: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    if cluster:
        with _cluster(cluster) as workers:
            yield workers
        return
    if jobs is not None and jobs < 1:
        raise UsageError(_("The number of jobs must be 1 or more, not {jobs}.").format(jobs=jobs))
    count = jobs or cores()
    if sys.platform == "win32":
        count = min(count, _MOST_ON_WINDOWS)
    if count == 1:
        yield Workers()
        return
    # Forking starts at once and needs no `__main__` guard, but is safe only without threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(count, context, _start_worker) as pool:
        try:
            yield Workers(pool, count)
        except BrokenExecutor:
            raise ChildProcessError(_(_WORKER_DIED)) from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            # Or the pool would wait for ever for the rest of a result that was half sent.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]
            raise


def playing_code() -> str:
    """All that a game's result depends on, besides its deck, bots and seed."""
    python = "{}.{}".format(*sys.version_info)
    return f"{python} {code_digest('deck', 'engine', 'referee', 'bots', 'playtest')}"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start_worker() -> None:
    """Ctrl-C is for the parent to handle, and a worker never outlives its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        message = _("--cluster needs dask's distributed. In the checkout, run: {command}")
        raise UsageError(message.format(command='pip install ".[cluster]"')) from None
    # A lost connection is told below in one line, where dask would log its tracebacks.
    logging.getLogger("distributed.client").disabled = True
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, RuntimeError) as failure:
        message = _("No dask scheduler answers at {address}: {failure}")
        raise UsageError(message.format(address=address, failure=failure)) from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            message = _("The scheduler at {address} has no workers. Start some first.")
            raise UsageError(message.format(address=address))
        fix = _("Install the same Python and musket-print on the scheduler and every worker.")
        try:
            theirs = {client.run_on_scheduler(playing_code), *client.run(playing_code).values()}
        # What comes back is whatever the far end raised on importing us.
        except Exception as failure:
            message = _("The cluster cannot run musket-print: {failure}. {fix}")
            raise UsageError(message.format(failure=repr(failure), fix=fix)) from None
        # Other code would play other games, and the cache would keep them as ours.
        if theirs != {playing_code()}:
            raise UsageError(
                _("The cluster has another version of the code. {fix}").format(fix=fix)
            )
        try:
            yield Workers(client.get_executor(pure=False), threads)
        except (KilledWorker, CancelledError, CommClosedError) as failure:
            lost = _(
                "The cluster at {address} was lost, or its workers died ({cause}). See its logs."
            )
            cause = type(failure).__name__
            raise ChildProcessError(lost.format(address=address, cause=cause)) from None

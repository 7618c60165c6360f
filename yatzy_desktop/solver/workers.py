"""Sharing batches of states between threads. NumPy lets go of the interpreter while it works."""

import ctypes
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from threading import Event, RLock, Thread

from .batch import Batch
from .lattice import Floats
from .states import States

Progress = Callable[[float], None]

_MOST_THREADS = 2  # more would mostly queue for the interpreter, and make the window queue with them
_WAITING_SECONDS = 0.05

_long_work = RLock()


@contextmanager
def one_at_a_time(progress: Progress | None) -> Iterator[None]:
    """Around any work that takes seconds, so that the memory of several never adds up.

    `progress` is called while waiting, so that it can cancel.
    """
    while not _long_work.acquire(timeout=_WAITING_SECONDS):
        if progress:
            progress(0.0)
    try:
        return_freed_memory()
        yield
    finally:
        return_freed_memory()
        _long_work.release()


def return_freed_memory() -> None:
    """The GNU C library keeps what a thread has freed for that thread, and the next job is another's."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Workers:
    """Counts its work towards `total` states, and reports to `progress` on the caller's thread."""

    def __init__(self, states: States, table: Floats, total: int, progress: Progress | None) -> None:
        self._batches = [Batch(states, table) for _ in range(min(os.cpu_count() or 1, _MOST_THREADS))]
        self._total, self._progress, self._done = total, progress, 0

    def run(self, job: Callable[[Batch, slice], None], count: int, size: int) -> None:
        """Call `job` for slices of at most `size` that cover `count`. An exception stops every thread."""
        waiting: SimpleQueue[slice] = SimpleQueue()
        for start in range(0, count, size):
            waiting.put(slice(start, start + size))
        stop = Event()
        failures: list[BaseException] = []

        def work(batch: Batch) -> None:
            try:
                while not stop.is_set():
                    part = waiting.get_nowait()
                    job(batch, part)
                    if self._progress and batch is self._batches[0]:
                        self._progress((self._done + part.start) / self._total)
            except Empty:
                pass
            except BaseException as failure:
                failures.append(failure)
                stop.set()

        # Daemons, so that a build that nobody waits for cannot hold up the exit.
        others = [Thread(target=work, args=(batch,), daemon=True) for batch in self._batches[1:]]
        for thread in others:
            thread.start()
        work(self._batches[0])
        for thread in others:
            thread.join()
        if failures:
            raise failures[0]
        self._done += count
        if self._progress and count:  # the other threads may have done it all
            self._progress(self._done / self._total)


def part_of(progress: Progress | None, start: float, end: float) -> Progress | None:
    """A callback for one stage of a longer job."""
    return progress and (lambda done: progress(start + (end - start) * done))

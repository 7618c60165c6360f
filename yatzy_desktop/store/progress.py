"""How long work on the whole library reports to whoever waits for it."""

from collections.abc import Callable

# Told how many games are done, of how many. It may raise to stop the work, and then nothing changes.
Progress = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    """For when nobody is waiting."""

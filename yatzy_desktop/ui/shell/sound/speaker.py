"""Keeps the audio device open while there is something to hear, in a thread that ends with it."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from .clips import load_clips
from .mixer import Cue, Mixer

Stream = Callable[[Callable[[int], bytes]], AbstractContextManager[object]]

_CLOSING_PATIENCE = 0.5
_HEAD_START = 0.002  # the window's thread, which is starting this one, gets the interpreter back first


def system_stream(render: Callable[[int], bytes]) -> AbstractContextManager[object]:
    # Without the lock for late imports: only this thread needs it, and a sound must not wait for NumPy.
    from .device import stream

    return stream(render)


class Speaker:
    """The device closes after `linger` to twice that many seconds of silence.

    One that is missing is not asked for again for `retry_after` seconds.
    """

    def __init__(self, mixer: Mixer, stream: Stream, linger: float = 2.5, retry_after: float = 30) -> None:
        self._mixer = mixer
        self._stream = stream
        self._linger = linger
        self._retry_after = retry_after
        self._next_try = 0.0
        self._closing = threading.Event()
        self._lock = threading.Lock()  # never held across a call to the device
        self._thread: threading.Thread | None = None
        self._asked = self._heard = False

    def play(self, cues: list[Cue]) -> None:
        with self._lock:
            if self._closing.is_set() or time.monotonic() < self._next_try:
                return
            self._mixer.add(cues)
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if thread := self._thread:
            thread.join(_CLOSING_PATIENCE)

    def _run(self) -> None:
        self._closing.wait(_HEAD_START)
        while True:
            try:
                self._play_until_silent()
            except (OSError, ImportError):
                with self._lock:
                    self._next_try = time.monotonic() + self._retry_after
                    self._mixer.clear()
            with self._lock:  # a sound may have come while the device was closing
                if self._closing.is_set() or not self._mixer.busy:
                    self._thread = None
                    return

    def _play_until_silent(self) -> None:
        clips = load_clips()

        def render(frames: int) -> bytes:
            self._asked = True
            self._heard |= self._mixer.busy
            return self._mixer.render(clips, frames)

        with self._stream(render):
            while True:
                self._asked = self._heard = False
                if self._closing.wait(self._linger) or (self._asked and not self._heard):
                    return
                if not self._asked:  # unplugged, or the server has gone: the next sound looks afresh
                    break
        self._mixer.clear()

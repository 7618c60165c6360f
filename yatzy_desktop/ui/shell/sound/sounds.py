"""What the table asks to hear, turned into timed cues."""

import random
import time

from PySide6.QtCore import QObject, Slot

from ..settings import LiveSettings
from ..view_model import ViewModel
from .mixer import Cue, Mixer
from .speaker import Speaker, system_stream

_FLOURISHES = ("yatzy", "bonus", "lead", "end", "win")
_FLOURISH_GAP = 0.45  # seconds: the notes of one are struck before the next begins
_LATENCY = 0.03  # about what the device adds
_SHORTEST_RATTLE = 0.05
_LANDING = 0.06  # dice that land at once are still heard one by one
_LANDING_DICE = 5


class Sounds(ViewModel):
    def __init__(self, settings: LiveSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._volume = settings.now.volume
        self._chance = random.Random()
        self._speaker = Speaker(Mixer(time.perf_counter, self._chance), system_stream)
        self._throw: list[Cue] = []
        self._flourish = Cue("", -_FLOURISH_GAP, 0)
        settings.changed.connect(self._sample_volume)

    @Slot(str)
    def play(self, name: str) -> None:
        """One of roll, hold, score and the flourishes, which take turns if asked for together."""
        if name == "roll":
            self._land([1] * _LANDING_DICE)
            return
        cue = Cue(name, time.perf_counter(), 1)
        if name in _FLOURISHES:
            free = self._flourish.due + _FLOURISH_GAP
            if name == self._flourish.name and cue.due < free:
                return
            cue.due = max(cue.due, free)
            self._flourish = cue
        self._send([cue])

    @Slot(list)
    def roll(self, impacts: list[list[float]]) -> None:
        """A throw. Each bounce of each die is [milliseconds from now, strength from 0 to 1]."""
        self._cancel_throw()
        now = time.perf_counter()
        if any(delay / 1000 > _SHORTEST_RATTLE for delay, _ in impacts):
            self._throw = [
                Cue("rattle", now, self._chance.uniform(0.75, 1)),
                *(self._impact(now + max(delay / 1000 - _LATENCY, 0), force) for delay, force in impacts),
            ]
            self._send(self._throw)
        else:
            self._land([force for _, force in impacts])

    @Slot()
    def settle(self) -> None:
        """The tumble was cut short: the dice still in the air land now."""
        now = time.perf_counter()
        falling = [cue for cue in self._throw if cue.due > now]
        self._cancel_throw()
        self._land([0.6] * len(falling))

    @Slot()
    def close(self) -> None:
        self._speaker.close()

    def _cancel_throw(self) -> None:
        now = time.perf_counter()
        for cue in self._throw:
            cue.cancelled = cue.name == "rattle" or cue.due > now
        self._throw = []

    def _land(self, forces: list[float]) -> None:
        now, step = time.perf_counter(), _LANDING / _LANDING_DICE
        self._send(
            [
                self._impact(now + step * (index + self._chance.random()), force)
                for index, force in enumerate(sorted(forces, reverse=True)[:_LANDING_DICE])
            ]
        )

    def _impact(self, due: float, force: float) -> Cue:
        """A hard bounce is brighter than a soft one, as well as louder."""
        return Cue("die" if force > 0.45 else "tap", due, (0.2 + 0.8 * force) * self._chance.uniform(0.8, 1))

    def _send(self, cues: list[Cue]) -> None:
        now = self._settings.now
        if cues and now.volume and not now.muted:
            for cue in cues:
                cue.gain *= (now.volume / 100) ** 2  # so that the slider's steps sound even
            self._speaker.play(cues)

    @Slot()
    def _sample_volume(self) -> None:
        if self._volume != self._settings.now.volume:
            self._volume = self._settings.now.volume
            self._land([1, 0.4])

"""Adds up the sounds that are due, a block at a time.

The window's thread only appends to a deque, and the device's thread does the rest, so neither waits.
"""

import math
import random
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .clips import FULL_SCALE, RATE, Clips

_TOO_LATE = 0.3  # seconds: a sound that a slow device missed by more belongs to nothing on the screen
_FADE = RATE // 50
_KNEE = 0.7


@dataclass
class Cue:
    name: str
    due: float  # on the mixer's clock
    gain: float
    cancelled: bool = False


@dataclass
class _Voice:
    cue: Cue
    samples: Sequence[int]
    position: int  # negative until it begins
    fading: bool = False

    def add_to(self, block: list[float]) -> None:
        if self.cue.cancelled and not self.fading:
            self._fade()
        part = self.samples[max(self.position, 0) : max(self.position + len(block), 0)]
        start, gain = max(-self.position, 0), self.cue.gain / FULL_SCALE
        span = slice(start, start + len(part))
        block[span] = [mixed + gain * sample for mixed, sample in zip(block[span], part, strict=True)]
        self.position += len(block)

    def _fade(self) -> None:
        """Stopping dead would click."""
        rest = self.samples[self.position : self.position + _FADE] if self.position > 0 else ()
        self.samples = [sample * (_FADE - index) // _FADE for index, sample in enumerate(rest)]
        self.position, self.fading = 0, True


class Mixer:
    def __init__(self, clock: Callable[[], float], chance: random.Random) -> None:
        self._clock = clock
        self._chance = chance
        self._arrivals: deque[list[Cue]] = deque()
        self._voices: list[_Voice] = []
        self._last_variant: dict[str, int] = {}

    @property
    def busy(self) -> bool:
        return bool(self._arrivals or self._voices)

    def add(self, cues: Iterable[Cue]) -> None:
        """Cues added together keep their spacing to the sample."""
        self._arrivals.append(list(cues))

    def clear(self) -> None:
        """Only while no device is rendering."""
        self._arrivals.clear()
        self._voices.clear()

    def render(self, clips: Clips, frames: int) -> bytes:
        """The next `frames` samples, as 32-bit floats."""
        while self._arrivals:
            cues, now = self._arrivals.popleft(), self._clock()
            self._voices += [
                _Voice(cue, self._variant(cue.name, clips), min(round((now - cue.due) * RATE), 0))
                for cue in cues
                if now - cue.due < _TOO_LATE
            ]
        if not self._voices:
            return bytes(4 * frames)
        block = [0.0] * frames
        for voice in self._voices:
            voice.add_to(block)
        self._voices = [voice for voice in self._voices if voice.position < len(voice.samples)]
        return array("f", map(_limited, block) if max(map(abs, block)) > _KNEE else block).tobytes()

    def _variant(self, name: str, clips: Clips) -> Sequence[int]:
        """Never the same one twice running, which the ear catches at once."""
        others = [index for index in range(len(clips[name])) if index != self._last_variant.get(name)]
        self._last_variant[name] = index = self._chance.choice(others or [0])
        return clips[name][index]


def _limited(sample: float) -> float:
    excess, room = abs(sample) - _KNEE, 0.98 - _KNEE
    return sample if excess <= 0 else math.copysign(_KNEE + room * math.tanh(excess / room), sample)

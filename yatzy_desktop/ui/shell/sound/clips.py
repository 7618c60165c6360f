"""The recordings that scripts/make-sounds wrote: mono, 16 bits."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from .... import assets

RATE = 32_000
FULL_SCALE = 32_768

Clips = dict[str, list[Sequence[int]]]


@cache
def load_clips() -> Clips:
    """The variants of each sound: die-1.wav and die-2.wav are both "die"."""
    import wave

    clips: Clips = defaultdict(list)
    for path in sorted((assets.RESOURCES / "sounds").glob("*.wav")):
        with path.open("rb") as file, wave.open(file) as recording:
            clips[path.stem.partition("-")[0]].append(array("h", recording.readframes(-1)))
    return dict(clips)

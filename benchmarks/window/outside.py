"""What can be measured from outside a program: its pixels, its memory and its processor time."""

import mmap
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.end_to_end.screen import PATIENCE

_SAMPLE = slice(4097, None, 4 * 499)  # past the file's header, the green of every 499th pixel
_COMPLETE = 0.99  # of the final picture
_STILL_SECONDS = 0.6
_IDLE_SECONDS = 10
_FRAME_MESSAGES = {"QT_LOGGING_RULES": "qt.scenegraph.time.renderloop.debug=true"}


class Start(NamedTuple):
    seconds: float
    megabytes: float


def megabytes(pid):
    """Resident memory."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def _processor_seconds(pid):
    return (
        sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def _differences(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True))


@contextmanager
def _started(screen, command, environment, output=subprocess.DEVNULL):
    """Gives the process once its picture is still, and how long it took to draw that picture."""
    with screen.pixels_file.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels:
        blank, began = pixels[_SAMPLE], time.perf_counter()
        pictures = [(0.0, blank)]
        with subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
            try:
                while True:
                    time.sleep(0.002)
                    now, picture = time.perf_counter() - began, pixels[_SAMPLE]
                    if picture != pictures[-1][1]:
                        pictures.append((now, picture))
                    elif now - pictures[-1][0] > _STILL_SECONDS and _differences(picture, blank) > 100:
                        break
                    if process.poll() is not None or now > PATIENCE:
                        raise SystemExit(f"{command} drew no window.")
                allowed = (1 - _COMPLETE) * _differences(picture, blank)
                yield process, next(when for when, each in pictures if _differences(each, picture) <= allowed)
            finally:
                process.kill()
        while pixels[_SAMPLE] != blank:
            time.sleep(0.01)


def start(screen, command, environment):
    with _started(screen, command, environment) as (process, seconds):
        return Start(seconds, megabytes(process.pid))


def idle(screen, command, environment):
    """The frames that a program draws when left alone, and the share of a core that it uses."""
    with (
        tempfile.NamedTemporaryFile() as output,
        _started(screen, command, environment | _FRAME_MESSAGES, output) as (process, _seconds),
    ):

        def frames():
            return Path(output.name).read_text().count("Frame rendered")

        time.sleep(2)
        drawn, used = frames(), _processor_seconds(process.pid)
        if not drawn:
            raise SystemExit("Qt no longer reports its frames in the words that are looked for.")
        time.sleep(_IDLE_SECONDS)
        return frames() - drawn, (_processor_seconds(process.pid) - used) / _IDLE_SECONDS

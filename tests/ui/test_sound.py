import os
import random
import subprocess
import sys
import threading
from array import array
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest

from yatzy_desktop.assets import RESOURCES
from yatzy_desktop.store.settings import SettingsFile
from yatzy_desktop.ui.shell.settings import LiveSettings
from yatzy_desktop.ui.shell.sound import sounds as sounds_module
from yatzy_desktop.ui.shell.sound.clips import FULL_SCALE, RATE, load_clips
from yatzy_desktop.ui.shell.sound.mixer import Cue, Mixer
from yatzy_desktop.ui.shell.sound.speaker import Speaker

HALF = {"half": [[FULL_SCALE // 2] * RATE]}
THROW = [[200, 1], [230, 0.9], [400, 0.4], [520, 0.2]]


def new_mixer(*cues):
    mixer = Mixer(lambda: 0, random.Random(1))
    mixer.add(cues)
    return mixer


def heard(mixer, frames, clips=HALF, block=100):
    return array("f", b"".join(mixer.render(clips, block) for _ in range(frames // block)))


def test_cues_begin_on_their_sample_and_add_up_across_blocks():
    mixer = new_mixer(Cue("half", 150 / RATE, 0.5), Cue("half", 270 / RATE, 0.25))
    assert list(heard(mixer, 400)) == [0] * 150 + [0.25] * 120 + [0.375] * 130
    assert heard(mixer, RATE)[-1] == 0
    assert not mixer.busy


def test_a_pile_of_sounds_does_not_clip():
    assert 0.9 < max(heard(new_mixer(*[Cue("half", 0, 1)] * 9), 100)) < 1


def test_a_cancelled_sound_fades_or_never_begins():
    playing, waiting = Cue("half", 0, 1), Cue("half", 0.01, 1)
    mixer = new_mixer(playing, waiting)
    heard(mixer, 100)
    playing.cancelled = waiting.cancelled = True
    rest = list(heard(mixer, 1000))
    assert (rest[0], rest[-1]) == (0.5, 0)
    assert all(0 <= before - after < 0.001 for before, after in pairwise(rest))


def test_a_sound_long_overdue_is_dropped():
    assert set(heard(new_mixer(Cue("half", -1, 1), Cue("half", -0.05, 0.5)), 100)) == {0.25}


def test_no_variant_comes_twice_running():
    mixer = new_mixer(*(Cue("die", index / RATE, 1) for index in range(100)))
    samples = heard(mixer, 100, {"die": [[1], [2], [3]]})
    assert len(set(samples)) == 3
    assert all(samples[index] != samples[index + 1] for index in range(99))


def test_every_clip_has_headroom_and_starts_and_ends_in_silence():
    clips = load_clips()
    assert set(clips) == {"die", "tap", "rattle", "hold", "score", "yatzy", "bonus", "lead", "end", "win"}
    for samples in (variant for variants in clips.values() for variant in variants):
        assert 0.2 < max(map(abs, samples)) / FULL_SCALE < 0.7
        assert samples[0] == samples[-1] == 0
        assert abs(sum(samples)) / len(samples) / FULL_SCALE < 0.005


def test_the_script_makes_the_sounds_that_ship(tmp_path):
    root = Path(__file__).parents[2]
    environment = os.environ | {"PYTHONPATH": str(root)}
    subprocess.run([sys.executable, root / "scripts/make-sounds", tmp_path], check=True, env=environment)
    shipped = sorted((RESOURCES / "sounds").iterdir())
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    for path in shipped:
        old, new = (array("h", file.read_bytes()) for file in (path, tmp_path / path.name))
        assert max(abs(a - b) for a, b in zip(old, new, strict=True)) <= 1  # rounding differs by machine


class FakeDevice:
    def __init__(self, state="working"):
        self.state = state
        self.tries = 0
        self.output = array("f")
        self.while_closing = []

    @contextmanager
    def __call__(self, render):
        assert threading.current_thread() is not threading.main_thread()
        self.tries += 1
        if self.state == "missing":
            raise OSError
        closed = threading.Event()

        def pull():
            while not closed.wait(0.001) and self.state == "working":
                self.output.frombytes(render(RATE // 10))

        thread = threading.Thread(target=pull, name="sound")
        thread.start()
        yield
        closed.set()
        thread.join()
        while self.while_closing:
            self.while_closing.pop()()


def all_quiet():
    return not any(thread.name == "sound" for thread in threading.enumerate())


def click(speaker):
    speaker.play([Cue("hold", 0, 1)])


def test_the_device_opens_for_sounds_and_closes_after_them(qtbot):
    device = FakeDevice()
    speaker = Speaker(new_mixer(), device, linger=0.2)
    assert all_quiet()
    click(speaker)
    click(speaker)
    qtbot.waitUntil(all_quiet)
    assert device.tries == 1
    assert max(map(abs, device.output)) > 0.1


def test_a_sound_that_comes_while_the_device_closes_opens_it_again(qtbot):
    device = FakeDevice()
    speaker = Speaker(new_mixer(), device, linger=0.1)
    device.while_closing.append(lambda: click(speaker))
    click(speaker)
    qtbot.waitUntil(all_quiet)
    assert device.tries == 2


@pytest.mark.parametrize(
    ("state", "retry_after", "tries"), [("missing", 600, 1), ("missing", 0, 3), ("unplugged", 600, 3)]
)
def test_a_device_that_fails_is_let_go_and_not_pestered(qtbot, state, retry_after, tries):
    device, mixer = FakeDevice(state), new_mixer()
    speaker = Speaker(mixer, device, linger=0.01, retry_after=retry_after)
    for _ in range(3):
        click(speaker)
        qtbot.waitUntil(all_quiet)
    assert device.tries == tries
    assert not mixer.busy


def test_closing_ends_the_stream_for_good(qtbot):
    device = FakeDevice()
    speaker = Speaker(new_mixer(), device, linger=600)
    click(speaker)
    speaker.close()
    qtbot.waitUntil(all_quiet)
    click(speaker)
    assert all_quiet()
    assert device.tries == 1


@pytest.fixture
def table(qapp, tmp_path, monkeypatch):
    """Sounds on a clock that stands still, with the cues kept instead of played."""
    table = SimpleNamespace(now=0.0, cues=[], settings=LiveSettings(SettingsFile(tmp_path)))
    monkeypatch.setattr(sounds_module, "time", SimpleNamespace(perf_counter=lambda: table.now))
    monkeypatch.setattr(Speaker, "play", lambda _, cues: table.cues.extend(cues))
    table.sounds = sounds_module.Sounds(table.settings)
    return table


def test_a_throw_rattles_then_follows_the_bounces(table):
    table.sounds.roll(THROW)
    assert [cue.name for cue in table.cues] == ["rattle", "die", "die", "tap", "tap"]
    assert [cue.due for cue in table.cues] == pytest.approx([0, 0.17, 0.2, 0.37, 0.49])
    assert table.cues[1].gain > table.cues[3].gain > table.cues[4].gain


def test_without_animation_the_dice_just_land_one_by_one(table):
    table.sounds.roll([[0, 1], [0, 0.4], [0, 0.1]] * 5)
    assert [cue.name for cue in table.cues] == ["die"] * 5
    assert len({cue.due for cue in table.cues if cue.due < 0.1}) == 5


def test_settling_lands_only_the_dice_still_in_the_air(table):
    table.sounds.roll(THROW)
    table.now = 0.3
    table.sounds.settle()
    table.sounds.settle()
    assert [cue.cancelled for cue in table.cues] == [True, False, False, True, True, False, False]
    assert all(0.3 <= cue.due < 0.4 for cue in table.cues[5:])


def test_flourishes_take_turns_and_the_pencil_does_not_wait(table):
    for name in ("bonus", "bonus", "score", "win"):
        table.sounds.play(name)
    assert [(cue.name, cue.due) for cue in table.cues] == [("bonus", 0), ("score", 0), ("win", 0.45)]


def test_the_volume_is_sampled_and_applied_and_silence_reaches_no_device(table):
    table.settings.update(volume=50)
    assert [cue.name for cue in table.cues] == ["die", "tap"]
    table.sounds.play("hold")
    assert table.cues[-1].gain == 0.25
    for silence in ({"volume": 0}, {"volume": 80, "muted": True}):
        table.settings.update(**silence)
        table.sounds.play("win")
        table.sounds.roll(THROW)
    assert len(table.cues) == 3


PROGRAM = """
import sys, threading, pathlib
from yatzy_desktop.store.settings import SettingsFile
from yatzy_desktop.ui.shell.settings import LiveSettings
from yatzy_desktop.ui.shell.sound.sounds import Sounds
sounds = Sounds(LiveSettings(SettingsFile(pathlib.Path(sys.argv[1]))))
assert not {"_miniaudio", "numpy", "wave"} & set(sys.modules) and threading.active_count() == 1
sounds.play("yatzy")
for thread in threading.enumerate()[1:]:
    thread.join(20)
assert "_miniaudio" in sys.modules and "numpy" not in sys.modules and threading.active_count() == 1
"""


@pytest.mark.skipif(sys.platform != "linux", reason="hides the device from ALSA and PulseAudio")
def test_with_no_device_nothing_is_loaded_early_printed_or_left_running(tmp_path):
    (tmp_path / "alsa.conf").touch()
    hidden = {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    command = [sys.executable, "-c", PROGRAM, tmp_path]
    run = subprocess.run(command, env=os.environ | hidden, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "", "")

"""A stream to the system's audio device, through miniaudio.

This calls the package's compiled binding. Its Python wrapper imports NumPy, urllib and ssl, which
would make the first roll late and the program much larger, for nothing that is used here.
"""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import Any

from _miniaudio import ffi, lib  # type: ignore[import-not-found]

from .clips import RATE

# Not the null backend, which pretends to play, nor JACK, which complains aloud when it has no server.
_BACKENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa", "sndio", "oss")
_PERIOD_MS = 20


@ffi.def_extern(name="_internal_data_callback")  # type: ignore[untyped-decorator]
def _fill(device: Any, output: Any, _input: Any, frames: int) -> None:
    block = ffi.from_handle(device.pUserData)(frames)
    ffi.memmove(output, block, len(block))


@cache
def _prepare() -> object:
    """Once. What it returns must stay alive, which the cache sees to."""
    lib.init_miniaudio()
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):  # without a sound card ALSA prints a page of errors
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore


def _check(result: int) -> None:
    if result != lib.MA_SUCCESS:
        raise OSError(f"miniaudio error {result}")


@contextmanager
def stream(render: Callable[[int], bytes]) -> Iterator[None]:
    """Play what `render(frames)` gives, as mono floats. Raises `OSError` if there is no device."""
    _prepare()
    name, handle = ffi.new("char[]", b"Yatzy Desktop"), ffi.new_handle(render)
    context, device = ffi.new("ma_context *"), ffi.new("ma_device *")
    backends = [getattr(lib, f"ma_backend_{backend}") for backend in _BACKENDS]
    context_config = lib.ma_context_config_init()
    context_config.pulse.pApplicationName = name

    config = lib.ma_device_config_init(lib.ma_device_type_playback)
    config.sampleRate = RATE
    config.playback.channels = 1
    config.playback.format = lib.ma_format_f32
    config.periodSizeInMilliseconds = _PERIOD_MS
    config.dataCallback = lib._internal_data_callback
    config.pUserData = handle

    with ExitStack() as opened:
        _check(lib.ma_context_init(backends, len(backends), ffi.addressof(context_config), context))
        opened.callback(lib.ma_context_uninit, context)
        _check(lib.ma_device_init(context, ffi.addressof(config), device))
        opened.callback(lib.ma_device_uninit, device)
        _check(lib.ma_device_start(device))
        yield

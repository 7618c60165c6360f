"""Chooses software drawing where OpenGL cannot start, or is itself only an imitation in software."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext

_GL_RENDERER = 0x1F01
_OLDEST_OPENGL = (2, 0)
# These redraw the whole window for each frame, where Qt's software backend redraws what has changed.
_IMITATIONS = ("llvmpipe", "softpipe", "swrast", "software rasterizer")
_CHOSEN_BY_USER = ("QT_QUICK_BACKEND", "QSG_RHI_BACKEND")
# How Linux reaches a graphics card: most, Nvidia's own driver, WSL, and the usual ones on Arm boards.
_DEVICES = ("dri", "nvidiactl", "dxg", "mali0", "nvmap", "kgsl-3d0", "galcore")


def choose_backend() -> None:
    """Call before the first window is made. Windows and macOS do not use OpenGL, and need no help."""
    uses_opengl = QGuiApplication.platformName().startswith(("xcb", "wayland"))
    if uses_opengl and not any(map(os.environ.get, _CHOSEN_BY_USER)):
        log_handler = qInstallMessageHandler(lambda *_: None)  # a refusal is an answer, not a fault
        renderer = _renderer().lower() if _may_have_a_card() else ""
        qInstallMessageHandler(log_handler)
        if not renderer or any(name in renderer for name in _IMITATIONS):
            os.environ["QT_QUICK_BACKEND"] = "software"


def _may_have_a_card() -> bool:
    """Without one, asking OpenGL would only load its imitation, which is large and slow to start."""
    return sys.platform != "linux" or any(Path("/dev", name).exists() for name in _DEVICES)


def _renderer() -> str:
    """The name of what draws OpenGL here; empty if nothing usable does."""
    context = QOpenGLContext()
    if not context.create():
        return ""
    surface = QOffscreenSurface()
    surface.setFormat(context.format())
    surface.create()
    if not context.makeCurrent(surface):
        return ""
    form = context.format()
    usable = (form.majorVersion(), form.minorVersion()) >= _OLDEST_OPENGL
    name = context.functions().glGetString(_GL_RENDERER)
    context.doneCurrent()
    return str(name) if usable and name else ""

"""Sending for the solver without holding up a page that is opening."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ...core import Rules
from .context import Context

if TYPE_CHECKING:
    from ...solver import Strategy

_HEAD_START_MS = 150


def request_later(context: Context, rules: Rules, then: Callable[[Strategy], object], owner: QObject) -> None:
    """The solver's thread competes for the interpreter, so the page gets drawn first."""
    timer = QTimer(owner, singleShot=True, interval=_HEAD_START_MS)
    timer.timeout.connect(lambda: context.strategies.request(rules, then, owner))
    timer.start()

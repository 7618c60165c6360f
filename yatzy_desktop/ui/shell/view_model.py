"""The base of every view model: take a snapshot, then signal what changed."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache

from PySide6.QtCore import Property, QObject, Slot
from PySide6.QtQml import QQmlPropertyMap

_PLAIN = frozenset({str, int, float, bool})


@cache
def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def for_qml(value: object) -> object:
    """A value that QML can read: dataclasses and mappings become objects with camelCase keys."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, (list, tuple)):
        return [for_qml(item) for item in value]
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, Mapping):
        return {_camel_case(key): for_qml(item) for key, item in value.items()}
    return value


def child(attribute: str) -> Property:
    """A constant QML property for the QObject kept in `attribute`."""
    return Property(QObject, lambda self: getattr(self, attribute), constant=True)


class ViewModel(QObject):
    """QML reads `view.state.someName` after `show(some_name=...)`, and calls the view's slots.

    Every name must be shown once before QML first reads it. A method that a signal is connected to must
    be a `Slot`: otherwise PySide gives the instance a meta-object of its own, which QML caches by address
    and later takes for another object's.
    """

    state = child("_state")

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state = QQmlPropertyMap.create(self)
        self.shown: dict[str, object] = {}

    def show(self, **values: object) -> None:
        for name, value in values.items():
            if name not in self.shown or self.shown[name] != value:
                self.shown[name] = value
                self._state.insert(_camel_case(name), for_qml(value))

    @Slot()
    def refresh(self) -> None:
        """Show everything afresh. Pages get this call when the language or another preference changes."""

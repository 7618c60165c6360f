"""The base of every view model: take a snapshot, then signal what changed."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, get_origin, overload

from PySide6.QtCore import Property, QObject, QUrl, Signal, Slot
from PySide6.QtQml import qmlRegisterUncreatableType

QML_MODULE = "Yatzy"

Child = TypeVar("Child", bound=QObject)

_PLAIN = frozenset({str, int, float, bool})


@cache
def camel_case(name: str) -> str:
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
        return {camel_case(key): for_qml(item) for key, item in value.items()}
    return value


class _Declaration(NamedTuple):
    kind: Any


@overload
def shown(kind: type[Child]) -> Child: ...
@overload
def shown(kind: object) -> Any: ...
def shown(kind: object) -> Any:
    """Declare a property that QML can read.

    `kind` is str, int, float, bool, QUrl, a dataclass, a list of one of those, or a QObject class. A view
    model that must not be imported yet is given by its name. Only a QObject is for Python to read back.
    """
    return _Declaration(kind)


def _members(name: str, kind: Any) -> dict[str, object]:
    """The Qt property for a declaration, and its signal."""
    is_child = isinstance(kind, str) or (isinstance(kind, type) and issubclass(kind, QObject))
    if kind in _PLAIN or kind is QUrl:
        qt_type, empty = kind, kind()
    elif get_origin(kind) is list:
        qt_type, empty = "QVariantList", []
    else:
        qt_type, empty = QObject if is_child else "QVariant", None
    changed = Signal()

    def read(view: "ViewModel") -> object:
        return view._for_qml.get(name, empty)

    return {
        **({name: property(read)} if is_child else {}),
        camel_case(name): Property(qt_type, read, notify=changed),
        f"{camel_case(name)}Changed": changed,
    }


if TYPE_CHECKING:
    _QObjectType = type
else:
    _QObjectType = type(QObject)


class _Registering(_QObjectType):
    """Turns a class's declarations into Qt properties, and registers it as a QML type."""

    def __new__(mcs, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        own = {key: value.kind for key, value in namespace.items() if isinstance(value, _Declaration)}
        for key, kind in own.items():
            del namespace[key]
            namespace |= _members(key, kind)
        namespace["declared"] = {**getattr(bases[0], "declared", {}), **own}
        view_model: Any = super().__new__(mcs, name, bases, namespace)
        qmlRegisterUncreatableType(view_model, QML_MODULE, 1, 0, name, "made by Python")  # type: ignore[arg-type]
        return view_model


class ViewModel(QObject, metaclass=_Registering):
    """Declare `some_name = shown(int)` and call `show(some_name=3)`; QML reads `view.someName`.

    After `import Yatzy as Model` each subclass is the QML type `Model.ClassName`, which qmllint checks.

    A method that a signal is connected to must be a `Slot`: otherwise PySide gives the instance a
    meta-object of its own, which QML caches by address and later takes for another object's.
    """

    declared: ClassVar[dict[str, Any]]

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.shown: dict[str, object] = {}
        self._for_qml: dict[str, object] = {}

    def show(self, **values: object) -> None:
        """QML hears of what changed only once all of it is in place."""
        news = [name for name, value in values.items() if name not in self.shown or self.shown[name] != value]
        for name in news:
            self.shown[name] = values[name]
            self._for_qml[name] = for_qml(values[name])
        for name in news:
            getattr(self, f"{camel_case(name)}Changed").emit()

    @Slot()
    def refresh(self) -> None:
        """Show everything afresh. Pages get this call when the language or another preference changes."""

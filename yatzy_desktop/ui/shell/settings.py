"""The settings, as the window reads and changes them."""

from msgspec.structs import asdict
from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QGuiApplication, QStyleHints

from ...store.errors import StoreError
from ...store.settings import Settings, SettingsFile
from .view_model import ViewModel, shown


def _plain(settings: Settings) -> dict[str, object]:
    return {name: value for name, value in asdict(settings).items() if isinstance(value, (str, int))}


class LiveSettings(ViewModel):
    """Shows every plain setting by its name. A change applies at once, even if it cannot be written."""

    vars().update({name: shown(type(value)) for name, value in _plain(Settings()).items()})
    motionless = shown(bool)

    changed = Signal()

    def __init__(self, file: SettingsFile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = file
        self.save_error: StoreError | None = None
        self._style: QStyleHints | None = None
        self.refresh()

    @Slot()
    def allowMotion(self) -> None:
        """Called after the first frame, which shows everything in its place."""
        self._style = QGuiApplication.styleHints()  # kept, or PySide invalidates the hints that it owns
        self._style.accessibility().motionPreferenceChanged.connect(self.refresh)
        self.refresh()

    @property
    def still(self) -> bool:
        """Whether nothing may move, by a preference here or by the desktop's."""
        if self._style is None:
            return True
        desktop_asks = self._style.accessibility().motionPreference().name == "ReducedMotion"
        return self.now.animation == "off" or desktop_asks

    @property
    def now(self) -> Settings:
        return self._file.settings

    def update(self, **changes: object) -> None:
        if all(getattr(self.now, name) == value for name, value in changes.items()):
            return
        try:
            self._file.update(**changes)
            self.save_error = None
        except StoreError as error:
            self.save_error = error
        if not set(changes) <= {"window", "question"}:  # nothing that is shown depends on these
            self.refresh()
            self.changed.emit()

    @Slot(str, "QVariant")
    def change(self, name: str, value: object) -> None:
        self.update(**{name: round(value) if isinstance(value, float) else value})

    def retry_saving(self) -> None:
        if self.save_error:
            try:
                self._file.flush()
                self.save_error = None
            except StoreError as error:
                self.save_error = error

    def refresh(self) -> None:
        self.show(motionless=self.still, **_plain(self.now))

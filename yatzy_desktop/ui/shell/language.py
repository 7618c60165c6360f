"""Follows the system's language or the chosen one, live."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal, Slot

from ... import assets
from .settings import LiveSettings

# Each language by its own name.
LANGUAGES = {
    "en": "English",
    "sv": "Svenska",
    "da": "Dansk",
    "nb": "Norsk bokmål",
    "fi": "Suomi",
    "de": "Deutsch",
}
SERVED_BY = {"no": "nb", "nn": "nb"}


def best_language(wishes: Iterable[str]) -> str:
    """The first of some language tags, such as `sv-FI`, that the program speaks."""
    codes = (wish.replace("_", "-").split("-")[0].lower() for wish in wishes)
    return next((code for code in (SERVED_BY.get(code, code) for code in codes) if code in LANGUAGES), "en")


class Language(QObject):
    switched = Signal()

    def __init__(self, settings: LiveSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._translators: list[QTranslator] = []
        self.code = ""
        # Connected before any view model, so that they all refresh in the new language.
        settings.changed.connect(self._follow)
        self._follow()

    def uninstall(self) -> None:
        for translator in self._translators:
            QCoreApplication.removeTranslator(translator)
        self._translators = []

    @Slot()
    def _follow(self) -> None:
        system = QLocale.system()
        code = best_language([self._settings.now.language, *system.uiLanguages()])
        if code == self.code:
            return
        self.code = code
        self.uninstall()
        # The system's locale knows the region's numbers and dates, if it is the same language.
        QLocale.setDefault(system if system.name().startswith(f"{code}_") else QLocale(code))
        qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase", qt), ("qtdeclarative", qt), ("yatzy", str(assets.TRANSLATIONS))):
            translator = QTranslator()
            if translator.load(f"{name}_{code}.qm", folder):
                QCoreApplication.installTranslator(translator)
                self._translators.append(translator)
        self.switched.emit()

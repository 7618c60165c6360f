"""The one place that finds resources and translations, in a checkout or installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

QML = _PACKAGE / "ui" / "qml"
RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"
LICENCES = _PACKAGE / "licences"  # only in a bundle; elsewhere each library is installed with its own

FONT_FAMILY = "Nunito"  # as in Theme.qml


def icon(size: int) -> Path:
    return RESOURCES / "icon" / f"{size}.png"

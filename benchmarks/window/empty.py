"""The yardstick: an empty PySide6 QML window, of the size that the game opens at."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine

application = QGuiApplication([])
engine = QQmlApplicationEngine()
engine.loadData(b'import QtQuick\nWindow { width: 1280; height: 800; visible: true; color: "#1B6B5A" }')
application.exec()

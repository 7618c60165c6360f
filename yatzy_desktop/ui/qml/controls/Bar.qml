import QtQuick
import ".."

// A bar or a dot of a chart: softer than the accent, so that lines show against it.
Rectangle {
    property bool lit: false

    color: lit ? Theme.accent : Qt.tint(Theme.paper, Qt.alpha(Theme.accent, 0.72))
}

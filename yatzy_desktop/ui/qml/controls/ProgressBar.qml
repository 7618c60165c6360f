import QtQuick
import ".."

Rectangle {
    id: bar

    // From 0 to 1.
    property real value
    property bool onFelt: false

    implicitWidth: Theme.px(160)
    implicitHeight: Theme.px(7)
    radius: height / 2
    color: onFelt ? Theme.feltHover : Qt.alpha(Theme.edge, 0.3)
    Accessible.role: Accessible.ProgressBar

    Rectangle {
        width: bar.value > 0 ? Math.max(height, bar.width * Math.min(1, bar.value)) : 0
        height: bar.height
        radius: bar.radius
        color: bar.onFelt ? Theme.gold : Theme.accent
    }
}

import QtQuick
import ".."

Rectangle {
    property bool onFelt: false
    property real around: Theme.radius

    anchors.fill: parent
    anchors.margins: -Theme.px(3)
    radius: around + Theme.px(3)
    color: "transparent"
    border.width: Theme.stroke
    border.color: onFelt ? Theme.feltInk : Theme.ink
}

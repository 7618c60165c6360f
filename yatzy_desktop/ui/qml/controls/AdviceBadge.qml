import QtQuick
import ".."

// The coach's mark on a die or a box.
Rectangle {
    id: badge

    required property int size

    objectName: "advised"
    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Theme.gold
    border.width: Theme.hairline
    border.color: Theme.goldInk

    Icon {
        anchors.centerIn: parent
        name: "lightbulb"
        size: badge.size * 0.64
        color: Theme.goldInk
    }
}

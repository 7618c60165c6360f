import QtQuick
import ".."

// A sheet of paper with its shadow.
Rectangle {
    color: Theme.paper
    radius: Theme.radiusLarge
    border.width: Theme.dark ? Theme.hairline : 0
    border.color: Theme.contrast ? Theme.edge : Theme.line

    BorderImage {
        z: -1
        anchors.fill: parent
        anchors.margins: -26
        anchors.topMargin: -18
        anchors.bottomMargin: -36
        source: Theme.texture("shadow")
        border.left: 47
        border.right: 47
        border.top: 47
        border.bottom: 47
        opacity: 0.5
    }
}

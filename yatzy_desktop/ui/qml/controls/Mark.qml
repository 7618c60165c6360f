import QtQuick
import ".."

// A word that sets a game or a score apart.
Rectangle {
    id: mark

    property alias text: word.text
    property bool lit: false

    implicitWidth: word.implicitWidth + Theme.px(16)
    implicitHeight: word.implicitHeight
    radius: height / 2
    color: lit ? Theme.highlight : Theme.sunken

    Caption {
        id: word
        anchors.centerIn: parent
        color: mark.lit ? Theme.ink : Theme.muted
        font.pixelSize: Theme.small
    }
}

import QtQuick
import ".."
import "../controls"

// A small note that points at what to do. It takes no input.
Rectangle {
    id: note

    required property string text
    // What it points at, from above or below, and the width that it must stay within.
    required property point tip
    required property bool pointsDown
    required property real room
    required property bool onPaper

    objectName: "firstHint"
    x: Math.round(Math.max(Theme.gapSmall, Math.min(tip.x - width / 2, room - width - Theme.gapSmall)))
    y: Math.round(pointsDown ? tip.y - height - Theme.gapSmall : tip.y + Theme.gapSmall)
    width: words.width + 2 * Theme.gapWide
    height: words.height + 2 * Theme.gapSnug
    radius: Theme.radius
    color: onPaper ? Theme.ink : Theme.feltInk

    Rectangle {
        x: note.tip.x - note.x - width / 2
        y: (note.pointsDown ? note.height - 1 : 1) - width / 2
        width: Theme.gap
        height: width
        rotation: 45
        antialiasing: true
        color: note.color
    }
    Label {
        id: words
        anchors.centerIn: parent
        width: Math.min(implicitWidth, note.room - 2 * (Theme.gapWide + Theme.gapSmall))
        color: note.onPaper ? Theme.paper : Theme.feltDeep
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.note
        text: note.text
    }
}

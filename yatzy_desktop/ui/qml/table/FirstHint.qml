import QtQuick
import ".."
import "../controls"

// A small note that points at what to do. It takes no input.
// On the felt it stands above its target. On the card it stands beside it, where it covers none of that player's boxes.
Rectangle {
    id: note

    required property string text
    required property rect target
    required property size room
    required property bool onPaper

    readonly property int reach: Theme.gapMedium
    readonly property real roomBefore: target.x - Theme.sp(135)
    readonly property real roomAfter: room.width - target.right - Theme.gapSmall
    readonly property bool before: roomBefore > roomAfter
    readonly property real widest: onPaper ? Math.max(Theme.sp(130), Math.max(roomBefore, roomAfter) - reach) : room.width - 2 * Theme.gap
    readonly property point centre: Qt.point(target.x + target.width / 2, target.y + target.height / 2)

    objectName: "firstHint"
    x: Math.round(!onPaper ? centre.x - width / 2 : before ? target.x - reach - width : Math.min(target.right + reach, room.width - width))
    y: Math.round(onPaper ? Math.max(0, Math.min(centre.y - height / 2, room.height - height)) : target.y - height - Theme.gapSnug)
    width: words.width + 2 * Theme.gap
    height: words.height + 2 * Theme.gapSmall
    radius: Theme.radius
    color: onPaper ? Theme.ink : Theme.feltInk

    Rectangle {
        objectName: "hintPoint"
        x: (!note.onPaper ? note.width / 2 : note.before ? note.width - 1 : 1) - width / 2
        y: (note.onPaper ? note.centre.y - note.y : note.height - 1) - width / 2
        width: Theme.gap
        height: width
        rotation: 45
        antialiasing: true
        color: note.color
    }
    Label {
        id: words
        anchors.centerIn: parent
        width: Math.min(implicitWidth, note.widest - 2 * Theme.gap)
        color: note.onPaper ? Theme.paper : Theme.feltDeep
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.note
        text: note.text
    }
}

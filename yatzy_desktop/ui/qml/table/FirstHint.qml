import QtQuick
import ".."
import "../controls"

// A small note that points at what to do. It takes no input.
Rectangle {
    id: note

    required property string hint
    required property real greatestWidth

    objectName: "firstHint"
    width: words.width + 2 * Theme.px(16)
    height: words.height + 2 * Theme.px(8)
    radius: Theme.radius
    color: Theme.feltInk

    Rectangle {
        x: (note.hint === "score" ? note.width - 1 : note.width / 2) - width / 2
        y: (note.hint === "roll" ? 1 : note.hint === "hold" ? note.height - 1 : note.height / 2) - width / 2
        width: Theme.px(12)
        height: width
        rotation: 45
        antialiasing: true
        color: note.color
    }
    Label {
        id: words
        anchors.centerIn: parent
        width: Math.min(implicitWidth, note.greatestWidth - Theme.px(44))
        color: Theme.feltDeep
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Theme.sp(14)
        text: note.hint === "roll" ? qsTr("Click here or press Space to roll.") : note.hint === "hold" ? qsTr("Click the dice you want to keep.") : qsTr("Click a box on the card to score it.")
    }
}

import QtQuick
import "../.."
import "../../controls"

// One day of the week, with its total if it was played.
Item {
    id: tile

    required property var day
    readonly property bool played: day.total !== ""

    implicitHeight: face.y + face.height
    Accessible.role: Accessible.StaticText
    Accessible.name: day.spoken

    Caption {
        id: name
        width: parent.width
        height: Theme.sp(22)
        text: tile.day.name
        strong: tile.day.today
        color: tile.day.today ? Theme.feltGold : Theme.feltMuted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignHCenter
    }
    Rectangle {
        id: face
        y: name.height
        width: parent.width
        height: Theme.sp(44)
        radius: Theme.radius
        color: tile.played ? Theme.dieFace : Theme.feltPanel
        border.width: tile.day.today ? Theme.stroke : tile.played ? 0 : Theme.hairline
        border.color: tile.day.today ? Theme.gold : Theme.feltLine

        Caption {
            anchors.fill: parent
            anchors.margins: Theme.stroke
            text: tile.day.total || (tile.day.today ? "?" : "–")
            strong: true
            color: tile.played ? Theme.pip : tile.day.today ? Theme.feltGold : Theme.feltMuted
            horizontalAlignment: Text.AlignHCenter
        }
    }
}

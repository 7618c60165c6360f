import QtQuick
import "../.."
import "../../controls"

// One day of the week, with its total if it was played.
Item {
    id: tile

    required property string name
    required property string total
    required property bool today
    required property string spoken
    readonly property bool played: total !== ""

    implicitHeight: face.y + face.height
    Accessible.role: Accessible.StaticText
    Accessible.name: spoken

    Caption {
        id: caption
        width: parent.width
        height: Theme.sp(22)
        text: tile.name
        strong: tile.today
        color: tile.today ? Theme.feltGold : Theme.feltMuted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignHCenter
    }
    Rectangle {
        id: face
        y: caption.height
        width: parent.width
        height: Theme.sp(44)
        radius: Theme.radius
        color: tile.played ? Theme.dieFace : Theme.feltPanel
        border.width: tile.today ? Theme.stroke : tile.played ? 0 : Theme.hairline
        border.color: tile.today ? Theme.gold : Theme.feltLine

        Caption {
            anchors.fill: parent
            anchors.margins: Theme.stroke
            text: tile.total || (tile.today ? "?" : "–")
            strong: true
            color: tile.played ? Theme.pip : tile.today ? Theme.feltGold : Theme.feltMuted
            horizontalAlignment: Text.AlignHCenter
        }
    }
}

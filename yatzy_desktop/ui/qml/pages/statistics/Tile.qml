import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// One large figure, with its name and something to compare it with.
Rectangle {
    id: tile

    required property string name
    required property string figure
    required property string note

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    color: Theme.tint
    Accessible.role: Accessible.StaticText
    Accessible.name: [name, figure, note].join(" ")

    Column {
        id: column
        x: Theme.gap
        y: Theme.px(10)
        width: tile.width - x - Theme.gapSmall

        Caption {
            width: parent.width
            text: tile.name
            strong: true
            font.pixelSize: Theme.note
        }
        Caption {
            width: parent.width
            text: tile.figure
            strong: true
            color: Theme.accent
            font.pixelSize: Theme.sp(30)
        }
        Label {
            width: parent.width
            text: tile.note
            color: Theme.muted
            wrapMode: Text.Wrap
            font.pixelSize: Theme.tiny
            Accessible.ignored: true
        }
    }
}

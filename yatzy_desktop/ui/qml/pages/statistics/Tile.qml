import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// One large figure, with its name and something to compare it with.
Rectangle {
    id: tile

    required property var modelData

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: column.implicitHeight + 2 * column.y
    radius: Theme.radius
    color: Theme.tint
    Accessible.role: Accessible.StaticText
    Accessible.name: [modelData.name, modelData.figure, modelData.note].join(" ")

    Column {
        id: column
        x: Theme.gap
        y: Theme.px(10)
        width: tile.width - x - Theme.gapSmall

        Caption {
            width: parent.width
            text: tile.modelData.name
            strong: true
            font.pixelSize: Theme.sp(14)
        }
        Caption {
            width: parent.width
            text: tile.modelData.figure
            strong: true
            color: Theme.accent
            font.pixelSize: Theme.sp(30)
        }
        Label {
            width: parent.width
            text: tile.modelData.note
            color: Theme.muted
            wrapMode: Text.Wrap
            font.pixelSize: Theme.sp(12)
            Accessible.ignored: true
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

Cell {
    id: player

    Accessible.role: Accessible.ColumnHeader

    Column {
        anchors.centerIn: parent
        width: parent.width - Theme.px(6)
        spacing: -Theme.sp(3)

        Caption {
            id: name
            width: parent.width
            height: Theme.sp(24)
            text: player.cell.text
            strong: true
            color: player.cell.marked || player.cell.look === "won" ? Theme.accent : Theme.ink
            font.pixelSize: Theme.sp(17)
            horizontalAlignment: Text.AlignHCenter
        }
        Caption {
            width: parent.width
            height: Theme.sp(17)
            text: player.cell.note
            color: Theme.muted
            font.pixelSize: Theme.sp(12)
            horizontalAlignment: Text.AlignHCenter
        }
    }
    HoverHandler {
        id: hover
    }
    Loader {
        anchors.fill: parent
        active: hover.hovered
        sourceComponent: Tip {
            text: player.cell.spoken
        }
    }
}

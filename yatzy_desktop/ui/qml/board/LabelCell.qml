pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

Cell {
    id: label

    // How far the card is scrolled sideways. The labels stay in view, over the other columns.
    required property real scrolled

    onZChanged: z = 2 // TableView puts every cell at 1
    transform: Translate {
        x: label.scrolled
    }
    Accessible.role: Accessible.RowHeader

    Rectangle {
        anchors.fill: parent
        visible: label.scrolled > 0
        color: Theme.paper
    }
    HoverHandler {
        onHoveredChanged: label.hovering(hovered)
    }
    Loader {
        id: picture
        x: Theme.px(8)
        anchors.verticalCenter: parent.verticalCenter
        active: label.cell.face > 0
        sourceComponent: SmallDie {
            face: label.cell.face
            size: Theme.sp(20)
            border.color: Theme.edge
        }
    }
    Caption {
        x: picture.x + (picture.active ? picture.width + Theme.px(9) : 0)
        width: chance.x - x - Theme.px(label.cell.note ? 6 : 2)
        height: parent.height
        text: label.cell.text
        strong: label.cell.row !== "box"
        font.pixelSize: label.cell.row === "total" ? Theme.large : Theme.body
    }
    Caption {
        id: chance
        x: parent.width - width - Theme.px(text ? 6 : 0)
        width: Math.min(implicitWidth, parent.width - Theme.px(16))
        height: parent.height - (label.cell.row === "header" ? Theme.px(4) : 0)
        verticalAlignment: label.cell.row === "header" ? Text.AlignBottom : Text.AlignVCenter
        text: label.cell.note
        color: Theme.accent
        font.pixelSize: Theme.small
    }
}

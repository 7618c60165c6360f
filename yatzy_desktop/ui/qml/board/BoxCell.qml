pragma ComponentBehavior: Bound
import QtQuick

// One player's box: open, offering points, filled, or given up.
Cell {
    id: box

    required property size mark
    property bool clickable: false

    readonly property string look: cell.look
    readonly property bool offered: look === "preview" || look === "zero"
    property bool complete: false

    signal clicked

    objectName: `box ${cell.seat} ${cell.box}`
    Accessible.role: clickable ? Accessible.Button : Accessible.Cell
    Accessible.selected: cell.marked
    Accessible.onPressAction: clicked()
    Component.onCompleted: complete = true

    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: box.clickable ? Qt.PointingHandCursor : Qt.ArrowCursor
        onContainsMouseChanged: box.hovering(containsMouse)
        onClicked: box.clicked()
    }
    Loader {
        anchors.centerIn: parent
        active: box.look === "filled" || box.look === "struck"
        sourceComponent: WrittenScore {
            width: box.mark.width * 0.8
            height: box.mark.height * 0.9
            text: box.look === "filled" ? box.cell.text : ""
            last: box.cell.last
            Component.onCompleted: box.complete && write()
        }
    }
    Loader {
        readonly property bool wanted: box.offered || box.cell.marked || box.clickable && box.look === "open" && pointer.containsMouse

        anchors.centerIn: parent
        // Kept once made: it comes and goes with every roll.
        active: false
        visible: wanted
        onWantedChanged: active = true
        sourceComponent: Offer {
            width: box.mark.width
            height: box.mark.height
            text: box.cell.text
            pays: box.look === "preview"
            marked: box.cell.marked
            armed: box.cell.armed
            advised: box.cell.advised
            hovered: pointer.containsMouse
        }
    }
}

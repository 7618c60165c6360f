import QtQuick
import ".."
import "../controls"

// What lies over the cells: the pointer's box, the keyboard's, and the coach's.
Item {
    id: marks

    required property CardGrid grid
    // The seat and row of the box that a click would act on; the row is -1 if there is none.
    required property point pointed

    Offer {
        visible: row >= 0
        grid: marks.grid
        seat: marks.pointed.x
        row: marks.pointed.y
    }
    Offer {
        id: mark
        objectName: "mark"
        visible: row >= 0
        grid: marks.grid
        seat: marks.grid.board.markedSeat
        row: marks.grid.board.markedRow
        marked: true
        armed: marks.grid.board.armed
        typed: marks.grid.board.typed
    }
    Rectangle {
        visible: marks.grid.board.advisedRow >= 0
        x: marks.grid.leafLeft(marks.grid.board.advisedRow) + marks.grid.left(marks.grid.board.turn) + (marks.grid.seatWidth - width) / 2
        y: marks.grid.top(marks.grid.board.advisedRow) + (marks.grid.rowHeight - height) / 2
        width: mark.width
        height: mark.height
        radius: mark.radius
        color: "transparent"
        border.width: Theme.px(3)
        border.color: Theme.gold

        AdviceBadge {
            x: -width / 3
            anchors.verticalCenter: parent.verticalCenter
            size: Theme.sp(20)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// One player's boxes and sums. A cell is a single text: whatever else it needs is there once for the column.
Item {
    id: seat

    required property int index
    required property CardGrid grid
    required property Model.CardColumn column
    required property list<string> clickable

    readonly property list<string> texts: column.texts
    readonly property list<string> looks: column.looks
    readonly property list<string> spoken: column.spoken
    readonly property bool away: column.away
    readonly property int rowHeight: grid.rowHeight
    readonly property int textSize: grid.textSize
    readonly property int smallSize: Math.min(Theme.tiny, width / 4.4)
    readonly property list<point> places: grid.places
    readonly property int sumRow: grid.kinds.indexOf("sum")

    signal pressed(int row)

    x: grid.left(index)
    width: grid.seatWidth

    Rectangle {
        visible: seat.column.lastRow >= 0
        x: seat.grid.leafLeft(seat.column.lastRow) + (seat.width - width) / 2
        y: seat.grid.top(seat.column.lastRow) + (seat.rowHeight - height) / 2
        width: seat.grid.markWidth * 0.8
        height: seat.grid.markHeight * 0.9
        radius: Theme.radiusSmall
        color: Theme.highlight

        Rectangle {
            x: parent.radius
            y: parent.height - height
            width: parent.width - 2 * x
            height: Theme.stroke
            color: Theme.goldDeep
        }
    }
    Repeater {
        model: seat.grid.rows

        Label {
            required property int index
            readonly property string look: seat.looks[index] ?? ""

            objectName: `box ${seat.index} ${seat.grid.boxes[index]}`
            x: seat.places[index]?.x ?? 0
            y: seat.places[index]?.y ?? 0
            width: seat.width
            height: seat.rowHeight
            text: seat.texts[index] ?? ""
            strong: !["open", "preview", "zero", "lost"].includes(look)
            color: look === "preview" || look === "won" ? Theme.accent : strong && !seat.away ? Theme.ink : Theme.muted
            font.pixelSize: look === "lost" ? seat.smallSize : seat.textSize
            rotation: look === "struck" ? -16 : 0
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: false
            Accessible.role: seat.clickable.includes(look) ? Accessible.Button : Accessible.Cell
            Accessible.name: seat.spoken[index] ?? ""
            Accessible.onPressAction: seat.pressed(index)
        }
    }
    Caption {
        x: seat.width / 2 + Theme.sp(12)
        y: seat.grid.top(seat.sumRow)
        height: seat.rowHeight
        visible: seat.width >= Theme.sp(66)
        text: seat.column.par
        color: seat.column.behind ? Theme.danger : Theme.accent
        font.pixelSize: Theme.tiny
    }
    ProgressBar {
        visible: seat.column.progress >= 0
        x: (seat.width - width) / 2
        y: seat.grid.top(seat.sumRow + 1) + (seat.rowHeight - height) / 2
        width: Math.min(Theme.px(76), seat.width - Theme.gapWide)
        value: seat.column.progress
        Accessible.ignored: true
    }
}

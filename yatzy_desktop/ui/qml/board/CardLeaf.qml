pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// What stays in view around the scores of a card, or of one leaf of a folded card: labels, lines, names and totals.
Item {
    id: leaf

    required property int index
    required property CardGrid grid
    // The part of the card that is scrolled into view.
    required property rect view
    required property bool live
    readonly property int first: index * grid.leafRows

    signal namePressed(int seat)

    x: grid.leafLeft(first)

    Rectangle {
        x: leaf.view.x
        y: leaf.grid.headHeight
        width: leaf.grid.labelWidth
        height: leaf.grid.leafRows * leaf.grid.rowHeight
        color: Theme.paper

        CardLabels {
            anchors.fill: parent
            grid: leaf.grid
            first: leaf.first
        }
    }
    Repeater {
        model: leaf.grid.leafRows - 1

        Rectangle {
            required property int index
            readonly property string above: leaf.grid.kinds[leaf.first + index] ?? ""

            x: Theme.gapSmall
            y: leaf.grid.top(index + 1)
            width: leaf.grid.leafWidth - 2 * x
            height: Theme.hairline
            color: above !== leaf.grid.kinds[leaf.first + index + 1] && ["box", "bonus"].includes(above) ? Theme.edge : Theme.line
        }
    }
    CardBand {
        y: leaf.view.y
        height: leaf.grid.headHeight
        grid: leaf.grid
        scrolled: leaf.view.x
        ruleY: height

        seat: SeatHead {
            required property int index

            x: leaf.grid.left(index)
            width: leaf.grid.seatWidth
            height: leaf.grid.headHeight
            objectName: `name ${index}`
            clickable: leaf.live && index < leaf.grid.board.players
            phone: leaf.grid.board.phones.includes(index)
            onPressed: leaf.namePressed(index)
            column: leaf.grid.columns[index] ?? leaf.grid.columns[0]
            Accessible.ignored: leaf.index > 0
        }

        Caption {
            anchors.fill: parent
            anchors.margins: Theme.gapTiny
            anchors.leftMargin: Theme.control
            text: leaf.grid.board.chances.length ? qsTr("chance of making it") : ""
            color: Theme.accent
            font.pixelSize: Theme.small
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignRight
            verticalAlignment: Text.AlignBottom
        }
    }
    CardBand {
        id: totals
        visible: leaf.index === leaf.grid.leaves - 1
        y: leaf.view.bottom - height
        height: leaf.grid.totalHeight
        grid: leaf.grid
        scrolled: leaf.view.x
        ruleY: 0

        seat: Caption {
            required property int index
            readonly property Model.CardColumn column: leaf.grid.columns[index] ?? leaf.grid.columns[0]

            objectName: `total ${index}`
            x: leaf.grid.left(index)
            width: leaf.grid.seatWidth
            height: totals.height
            text: column.texts[leaf.grid.rows] ?? ""
            strong: true
            font.pixelSize: Math.min(Theme.heading, totals.height * 0.9)
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: false
            Accessible.role: Accessible.Cell
            Accessible.name: column.spoken[leaf.grid.rows] ?? ""
        }

        Label {
            x: Theme.gapSnug
            height: parent.height
            text: leaf.grid.board.labels[leaf.grid.rows] ?? ""
            strong: true
            font.pixelSize: Math.min(Theme.large, totals.height * 0.85)
            Accessible.role: Accessible.RowHeader
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// The paper card of a Board. Where it has to scroll, the names, the labels and the totals stay in view.
Paper {
    id: card

    required property Model.Board board
    // Whether empty boxes can be clicked too, as on a score pad.
    property bool everyBoxClickable: false
    // Whether scores and names can, as at the table.
    property bool live: false
    // What lies in the corner beside the names.
    property alias corner: corner.data

    readonly property list<string> clickable: ["preview", "zero", ...(live || everyBoxClickable ? ["filled", "struck"] : []), ...(everyBoxClickable ? ["open"] : [])]
    readonly property int active: board.active
    readonly property int followed: markedRow < 0 ? active : board.markedSeat
    readonly property int markedRow: board.markedRow
    readonly property bool tumbling: board.tumbling
    readonly property list<string> offers: lines.columns[active]?.looks ?? []
    // The seat and the row under the pointer. The labels are seat -1, and the names row -1.
    property point pointed: nowhere
    readonly property point nowhere: Qt.point(-1, -1)
    readonly property bool pointing: pointed.x < board.players && clickable.includes(lines.columns[pointed.x]?.looks[pointed.y] ?? "")
    // Nothing is drawn over the cells in the first frame.
    property bool marksWanted: false

    signal boxClicked(int seat, string box)
    signal nameClicked(int seat)

    function cellAt(x: real, y: real): point {
        const seat = x - table.contentX < lines.labelWidth ? -1 : Math.floor((x - lines.labelWidth) / lines.seatWidth);
        const row = y < heads.y + heads.height ? -1 : y >= totals.y ? lines.rows : Math.floor((y - lines.headHeight) / lines.rowHeight);
        return Qt.point(Math.min(seat, lines.seats - 1), row);
    }
    function press(seat: int, row: int): void {
        pointed = nowhere;
        if (seat >= 0 && row < 0)
            nameClicked(seat);
        else if (seat >= 0 && lines.boxes[row])
            boxClicked(seat, lines.boxes[row]);
    }
    // Where a cell lies on the paper. The last row is the total.
    function cellRect(seat: int, row: int): rect {
        const top = row < lines.rows ? lines.top(row) : totals.y;
        return Qt.rect(table.x + lines.left(seat) - table.contentX, table.y + top - table.contentY, lines.seatWidth, lines.rowHeight);
    }
    function scroll(pages: int): void {
        table.contentY = Math.max(0, Math.min(table.contentY + pages * table.height * 0.6, table.contentHeight - table.height));
    }
    function followPlay(): void {
        pointed = nowhere;
        const leftmost = lines.left(followed + 1) - table.width;
        table.contentX = Math.max(0, Math.min(Math.max(table.contentX, leftmost), followed * lines.seatWidth, table.contentWidth - table.width));
        const lowest = lines.top(markedRow + 1) + lines.totalHeight - table.height;
        table.contentY = Math.max(0, Math.min(Math.max(table.contentY, lowest), markedRow * lines.rowHeight, table.contentHeight - table.height));
    }

    implicitWidth: Theme.sp(Math.max(470, 214 + lines.seats * (lines.seats > 6 ? 72 : lines.seats > 4 ? 80 : 104)))
    onMarkedRowChanged: followPlay()
    onFollowedChanged: followPlay()
    onTumblingChanged: followPlay()
    onWidthChanged: Qt.callLater(followPlay)
    onHeightChanged: Qt.callLater(followPlay)
    onPointedChanged: pointed.y < 0 ? help.active = false : help.active && board.explain(pointed.y)

    CardGrid {
        id: lines
        board: card.board
        width: table.width
        height: table.height
    }
    Flickable {
        id: table
        objectName: "scorecard"
        // Not by anchors, which would size it only after its cells have been laid out once.
        x: lines.rows > 20 ? Theme.gapSmall : Theme.gapMedium
        y: x
        width: card.width - 2 * x
        height: card.height - 2 * x
        clip: interactive
        interactive: contentWidth > width + 1 || contentHeight > height + 1
        contentWidth: lines.left(lines.seats)
        contentHeight: lines.top(lines.rows) + lines.totalHeight
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Scorecard")

        Rectangle {
            id: inPlay
            visible: card.active >= 0
            x: lines.left(card.active)
            width: lines.seatWidth
            height: table.contentHeight
            radius: Theme.radius
            color: lines.tint

            Repeater {
                model: lines.rows

                Rectangle {
                    required property int index

                    visible: card.offers[index] === "preview"
                    x: (inPlay.width - width) / 2
                    y: lines.top(index) + (lines.rowHeight - height) / 2
                    width: lines.markWidth
                    height: lines.markHeight
                    radius: height / 2
                    color: Theme.raised
                    border.width: Theme.hairline
                    border.color: Theme.accent
                }
            }
        }
        Repeater {
            model: lines.seats

            SeatColumn {
                grid: lines
                column: lines.columns[index] ?? lines.columns[0]
                clickable: index < card.board.players ? card.clickable : []
                onPressed: row => card.press(index, row)
            }
        }
        Loader {
            active: card.marksWanted || card.pointing || card.markedRow >= 0 || card.board.advisedRow >= 0
            onLoaded: Qt.callLater(() => card.marksWanted = true)
            Component.onCompleted: setSource("CardMarks.qml", {
                "grid": lines,
                "pointed": Qt.binding(() => card.pointing ? card.pointed : card.nowhere)
            })
        }
        Rectangle {
            x: table.contentX
            y: lines.headHeight
            width: lines.labelWidth
            height: lines.rows * lines.rowHeight
            color: Theme.paper

            CardLabels {
                anchors.fill: parent
                grid: lines
            }
        }
        Repeater {
            model: lines.rows - 1

            Rectangle {
                required property int index

                x: Theme.gapSmall
                y: lines.top(index + 1)
                width: table.contentWidth - 2 * x
                height: Theme.hairline
                color: lines.kinds[index] !== lines.kinds[index + 1] && ["box", "bonus"].includes(lines.kinds[index]) ? Theme.edge : Theme.line
            }
        }
        CardBand {
            id: heads
            y: table.contentY
            height: lines.headHeight
            grid: lines
            scrolled: table.contentX
            ruleY: height

            seat: SeatHead {
                required property int index

                x: lines.left(index)
                width: lines.seatWidth
                height: heads.height
                objectName: `name ${index}`
                clickable: card.live && index < card.board.players
                onPressed: card.press(index, -1)
                column: lines.columns[index] ?? lines.columns[0]
            }

            Item {
                id: corner
                anchors.fill: parent
            }
            Caption {
                anchors.fill: parent
                anchors.margins: Theme.gapTiny
                anchors.leftMargin: Theme.control
                text: card.board.chances.length ? qsTr("chance of making it") : ""
                color: Theme.accent
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignRight
                verticalAlignment: Text.AlignBottom
            }
        }
        CardBand {
            id: totals
            y: table.contentY + table.height - height
            height: lines.totalHeight
            grid: lines
            scrolled: table.contentX
            ruleY: 0

            seat: Label {
                required property int index
                readonly property Model.CardColumn column: lines.columns[index] ?? lines.columns[0]

                objectName: `total ${index}`
                x: lines.left(index)
                width: lines.seatWidth
                height: totals.height
                text: column.texts[lines.rows] ?? ""
                strong: true
                font.pixelSize: Theme.heading
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.Cell
                Accessible.name: column.spoken[lines.rows] ?? ""
            }

            Label {
                x: Theme.gapSnug
                height: parent.height
                text: card.board.labels[lines.rows]
                strong: true
                font.pixelSize: Theme.large
                Accessible.role: Accessible.RowHeader
            }
        }
        MouseArea {
            z: -1
            anchors.fill: parent
            hoverEnabled: true
            cursorShape: card.pointing || card.live && card.pointed.x >= 0 && card.pointed.y < 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
            onPositionChanged: mouse => card.pointed = card.cellAt(mouse.x, mouse.y)
            onExited: card.pointed = card.nowhere
            onClicked: mouse => {
                const cell = card.cellAt(mouse.x, mouse.y);
                card.press(cell.x, cell.y);
            }
        }
    }
    // What is not in the first frame is named by its file, which is then not even read until it is wanted.
    Loader {
        anchors.fill: parent
        active: table.interactive
        Component.onCompleted: setSource("CardScrollBars.qml", {
            "table": table
        })
    }

    Timer {
        interval: Theme.helpDelay
        running: card.pointed.y >= 0 && !help.active
        onTriggered: {
            card.board.explain(card.pointed.y);
            help.active = true;
        }
    }
    // It lies over the labels, below or above its row, where it covers neither dice nor points.
    Loader {
        id: help

        readonly property real rowTop: card.cellRect(0, card.pointed.y).y

        x: table.x
        width: Math.max(Theme.sp(180), Math.min(Theme.sp(280), lines.labelWidth))
        y: Math.max(0, Math.min(card.height - height, rowTop > card.height / 2 ? rowTop - height : rowTop + lines.rowHeight))
        active: false
        Component.onCompleted: setSource("BoxHelp.qml", {
            "board": Qt.binding(() => card.board)
        })
    }
    Loader {
        x: table.x + lines.left(card.pointed.x) - table.contentX
        width: lines.seatWidth
        height: table.y + lines.headHeight
        active: card.pointed.x >= 0 && card.pointed.y < 0
        sourceComponent: Tip {
            text: lines.columns[card.pointed.x]?.about ?? ""
        }
    }
}

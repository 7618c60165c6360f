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
    // A long card is folded into two leaves, if they fit in this width.
    property real roomToFold: 0

    readonly property int foldedWidth: Theme.px(2 * (208 + Math.max(96, lines.seats * (lines.seats > 2 ? 56 : 74))))
    readonly property bool folded: lines.rows >= 20 && foldedWidth <= roomToFold
    readonly property list<string> clickable: ["preview", "zero", ...(live || everyBoxClickable ? ["filled", "struck"] : []), ...(everyBoxClickable ? ["open"] : [])]
    readonly property int active: board.active
    readonly property int followed: markedRow < 0 ? active : board.markedSeat
    readonly property int markedRow: board.markedRow
    readonly property int followedRow: [markedRow, board.advisedRow, board.bestRow].find(row => row >= 0) ?? -1
    readonly property bool tumbling: board.tumbling
    readonly property list<string> offers: lines.columns[active]?.looks ?? []
    // The seat and the row under the pointer. The labels are seat -1, and the names row -1.
    property point pointed: nowhere
    readonly property point nowhere: Qt.point(-1, -1)
    readonly property bool pointing: clickableIn(pointed.x).includes(lines.columns[pointed.x]?.looks[pointed.y] ?? "")
    readonly property real totalsY: table.contentY + table.height - lines.totalHeight
    // Nothing is drawn over the cells in the first frame.
    property bool marksWanted: false

    signal boxClicked(int seat, string box)
    signal nameClicked(int seat)

    component Leaf: CardLeaf {
        grid: lines
        view: Qt.rect(table.contentX, table.contentY, table.width, table.height)
        live: card.live
        onNamePressed: seat => card.press(seat, -1)
    }

    // A guest's card is only read, and a computer's scores are not moved.
    function clickableIn(seat: int): list<string> {
        return seat < board.players && (everyBoxClickable || !lines.columns[seat]?.level) ? clickable : [];
    }
    function cellAt(x: real, y: real): point {
        const first = x < lines.leafLeft(lines.rows) || !folded ? 0 : lines.leafRows;
        const within = x - lines.leafLeft(first);
        const seat = within - table.contentX < lines.labelWidth ? -1 : Math.floor((within - lines.labelWidth) / lines.seatWidth);
        const row = y < table.contentY + lines.headHeight ? -1 : y >= totalsY ? lines.rows : first + Math.floor((y - lines.headHeight) / lines.rowHeight);
        return Qt.point(Math.min(seat, lines.seats - 1), row);
    }
    function press(seat: int, row: int): void {
        pointed = nowhere;
        if (seat >= 0 && row < 0)
            nameClicked(seat);
        else if (seat >= 0 && lines.boxes[row])
            boxClicked(seat, lines.boxes[row]);
    }
    // Where the outline of a box lies on the paper.
    function markRect(seat: int, row: int): rect {
        const x = table.x + lines.leafLeft(row) + lines.left(seat) + (lines.seatWidth - lines.markWidth) / 2;
        return Qt.rect(x - table.contentX, table.y + lines.top(row) - table.contentY, lines.markWidth, lines.rowHeight);
    }
    function scrollTo(x: real, y: real): void {
        table.contentX = Math.max(0, Math.min(x, table.contentWidth - table.width));
        table.contentY = Math.max(0, Math.min(y, table.contentHeight - table.height));
    }
    function scroll(across: int, down: int): void {
        scrollTo(table.contentX + across * (table.width - lines.labelWidth) * 0.8, table.contentY + down * table.height * 0.6);
    }
    // Scrolls no further than it must to show the seat in play and the marked box, or else the one that scores most.
    function followPlay(): void {
        pointed = nowhere;
        const x = Math.min(Math.max(table.contentX, lines.left(followed + 1) - table.width), followed * lines.seatWidth);
        // Half of the next row shows too, so that the box is clear of the shade at the edge.
        const top = lines.top(followedRow) - lines.rowHeight / 2, lowest = top + 2 * lines.rowHeight + lines.totalHeight - table.height;
        scrollTo(x, followedRow < 0 ? table.contentY : Math.min(Math.max(table.contentY, lowest), top - lines.headHeight));
    }

    implicitWidth: folded ? foldedWidth : Theme.px(Math.max(490, 234 + lines.seats * (lines.seats > 6 ? 72 : lines.seats > 4 ? 80 : 98)))
    onFollowedRowChanged: followPlay()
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
        leaves: card.folded ? 2 : 1
    }
    Flickable {
        id: table
        objectName: "scorecard"
        // Not by anchors, which would size it only after its cells have been laid out once.
        x: lines.leafRows >= 20 ? Theme.gapSmall : Theme.gapMedium
        y: x
        width: card.width - 2 * x
        height: card.height - 2 * x
        clip: interactive
        interactive: contentWidth > width + 1 || contentHeight > height + 1
        contentWidth: lines.leafLeft(lines.rows) + lines.leafWidth
        contentHeight: lines.headHeight + lines.leafRows * lines.rowHeight + lines.totalHeight
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Scorecard")

        Repeater {
            model: lines.leaves

            Rectangle {
                required property int index

                visible: card.active >= 0
                x: lines.leafLeft(index * lines.leafRows) + lines.left(card.active)
                width: lines.seatWidth
                height: table.contentHeight
                radius: Theme.radius
                color: lines.tint
            }
        }
        Repeater {
            model: lines.rows

            Rectangle {
                required property int index

                visible: card.offers[index] === "preview"
                x: lines.leafLeft(index) + lines.left(card.active) + (lines.seatWidth - width) / 2
                y: lines.top(index) + (lines.rowHeight - height) / 2
                width: lines.markWidth
                height: lines.markHeight
                radius: height / 2
                color: Theme.raised
                border.width: Theme.hairline
                border.color: Theme.accent
            }
        }
        Repeater {
            model: lines.seats

            SeatColumn {
                grid: lines
                column: lines.columns[index] ?? lines.columns[0]
                clickable: card.clickableIn(index)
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
        Leaf {
            index: 0
        }
        // Once built, it stays: its cells would go on reading the board for a moment after it had gone.
        Loader {
            visible: card.folded
            active: false
            onVisibleChanged: active = active || visible
            Component.onCompleted: active = visible
            sourceComponent: Leaf {
                index: 1
            }
        }
        Item {
            id: corner
            x: table.contentX
            y: table.contentY
            width: lines.labelWidth
            height: lines.headHeight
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
        id: edges
        anchors.fill: parent
        active: table.interactive
        Component.onCompleted: setSource("CardEdges.qml", {
            "table": table,
            "grid": lines
        })
    }
    Connections {
        target: edges.item

        function onScrolled(across: int, down: int): void {
            card.scroll(across, down);
        }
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

        readonly property real rowTop: card.pointed.y < lines.rows ? card.markRect(0, card.pointed.y).y : card.height

        x: table.x + lines.leafLeft(card.pointed.y)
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

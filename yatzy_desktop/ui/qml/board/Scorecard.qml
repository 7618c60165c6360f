pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// The paper card of a Board. Rows share the height, and it scrolls only when they no longer fit.
Paper {
    id: card

    required property var board
    // Whether filled and empty boxes can be clicked too, as on a score pad.
    property bool everyBoxClickable: false

    readonly property var rows: board.state.rows
    readonly property int seats: board.state.seats
    readonly property int inset: Theme.px(10)
    readonly property real leastLabelWidth: Theme.sp(150)
    readonly property real leastSeatWidth: Theme.sp(58)
    readonly property int seatWidth: Math.max(leastSeatWidth, Math.min(Theme.sp(150), (table.width - Theme.sp(seats > 4 ? 168 : 196)) / seats))
    readonly property int labelWidth: Math.max(leastLabelWidth, table.width - seats * seatWidth)
    readonly property int rowHeight: Math.max(Theme.smallestTarget, Theme.sp(26), table.height / (rows.length + 0.6))
    readonly property int headerHeight: Math.max(Theme.sp(40), table.height - (rows.length - 1) * rowHeight)
    readonly property size mark: Qt.size(Math.min(Theme.sp(70), seatWidth - Theme.px(8)), Math.min(Theme.sp(29), rowHeight - Theme.px(5)))
    readonly property int markedRow: board.state.markedRow
    readonly property int turn: board.state.turn
    readonly property bool tumbling: board.state.tumbling
    property Cell hovered: null

    signal boxClicked(int seat, string box)

    function hover(cell: Cell, over: bool): void {
        if (over || hovered === cell)
            hovered = over ? cell : null;
    }
    function scroll(pages: int): void {
        table.contentY = Math.max(0, Math.min(table.contentY + pages * table.height * 0.8, table.contentHeight - table.height));
    }
    function followPlay(): void {
        hovered = null; // a pointer left lying on the card must not keep the dice covered
        const left = labelWidth + Math.max(0, turn) * seatWidth;
        table.contentX = Math.max(0, left + seatWidth - table.width);
        if (markedRow < 0) {
            table.contentY = 0;
        } else {
            const bottom = headerHeight + markedRow * rowHeight;
            table.contentY = Math.min(Math.max(table.contentY, bottom - table.height), bottom - rowHeight);
        }
    }

    implicitWidth: Theme.sp(Math.max(400, 214 + seats * (seats > 4 ? 80 : 100)))
    onSeatWidthChanged: Qt.callLater(table.forceLayout)
    onLabelWidthChanged: Qt.callLater(table.forceLayout)
    onRowHeightChanged: Qt.callLater(table.forceLayout)
    onHeaderHeightChanged: Qt.callLater(table.forceLayout)
    onMarkedRowChanged: followPlay()
    onTurnChanged: followPlay()
    onTumblingChanged: followPlay()
    onWidthChanged: Qt.callLater(followPlay)
    onHoveredChanged: Qt.callLater(() => help.active = help.active && hovered !== null)

    TableView {
        id: table
        objectName: "scorecard"
        anchors.fill: parent
        anchors.margins: card.inset
        model: card.board.card
        clip: interactive
        interactive: contentWidth > width + 1 || contentHeight > height + 1
        contentWidth: card.labelWidth + card.seats * card.seatWidth
        contentHeight: card.headerHeight + (card.rows.length - 1) * card.rowHeight
        boundsBehavior: Flickable.StopAtBounds
        keyNavigationEnabled: false
        pointerNavigationEnabled: false
        activeFocusOnTab: false
        reuseItems: false
        columnWidthProvider: column => column ? card.seatWidth : card.labelWidth
        rowHeightProvider: row => row ? card.rowHeight : card.headerHeight
        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("Scorecard")
        // In the card's margin, where they cover no score.
        T.ScrollBar.vertical: ScrollBar {
            parent: card
            x: card.width - width
            y: table.y
            height: table.height
        }
        T.ScrollBar.horizontal: ScrollBar {
            parent: card
            x: table.x
            y: card.height - height
            width: table.width
        }

        Rectangle {
            z: -1
            visible: card.turn >= 0
            x: card.labelWidth + Math.max(0, card.turn) * card.seatWidth
            width: card.seatWidth
            height: table.contentHeight
            radius: Theme.radius
            color: Theme.tint

            Behavior on x {
                enabled: Theme.moving && table.visible
                NumberAnimation {
                    duration: Theme.gentle
                    easing.type: Easing.OutCubic
                }
            }
        }
        Repeater {
            model: card.rows.length - 1

            Rectangle {
                required property int index
                readonly property bool heavy: card.rows[index] !== card.rows[index + 1] && ["header", "box", "bonus"].includes(card.rows[index]) || card.rows[index + 1] === "total"

                z: table.contentX > 0 ? 3 : 0
                x: Theme.gapSmall
                y: card.headerHeight + index * card.rowHeight
                width: table.contentWidth - 2 * x
                height: Theme.hairline
                color: heavy ? Theme.edge : Theme.line
            }
        }

        delegate: DelegateChooser {
            role: "kind"

            DelegateChoice {
                roleValue: "label"
                LabelCell {
                    scrolled: table.contentX
                    onHovering: over => card.hover(this, over)
                }
            }
            DelegateChoice {
                roleValue: "player"
                PlayerCell {}
            }
            DelegateChoice {
                roleValue: "figure"
                FigureCell {}
            }
            DelegateChoice {
                roleValue: "box"
                BoxCell {
                    mark: card.mark
                    clickable: offered || card.everyBoxClickable
                    onClicked: card.boxClicked(cell.seat, cell.box)
                    onHovering: over => card.hover(this, over)
                }
            }
        }
    }

    Timer {
        interval: Theme.helpDelay
        running: card.hovered !== null && !help.active
        onTriggered: help.active = true
    }
    Loader {
        id: help
        active: false
        sourceComponent: BoxHelp {
            help: card.hovered ? card.board.help(card.hovered.cell.row, card.hovered.cell.box) : undefined
            x: -width - Theme.gap
            y: Math.max(0, Math.min(card.height - height, (card.hovered?.mapToItem(card, 0, card.rowHeight / 2).y ?? 0) - height / 2))
        }
    }
}

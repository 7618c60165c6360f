pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// The sheet itself, with heads that stay in view. Only the cells in view exist, however large it is.
Item {
    id: grid

    required property Model.SheetPreview preview
    readonly property string keys: qsTr("Arrow keys move. Enter says what the column is, and Shift+Enter what the row is.")
    readonly property string sheet: preview.sheet
    readonly property int cellWidth: Theme.sp(112)
    readonly property int cellHeight: Math.max(Theme.smallestTarget, Theme.sp(28))
    readonly property int headWidth: Theme.sp(150)
    readonly property int firstRow: Math.max(0, view.contentY / cellHeight)
    readonly property int firstColumn: Math.max(0, view.contentX / cellWidth)
    readonly property int rowsInView: Math.max(0, Math.min(preview.rows, Math.ceil(view.height / cellHeight) + 1))
    readonly property int columnsInView: Math.max(0, Math.min(preview.columns, Math.ceil(view.width / cellWidth) + 1))
    property int row: 0
    property int column: 0
    property string changing

    function moveTo(toRow: int, toColumn: int): void {
        row = Math.max(0, Math.min(toRow, preview.rows - 1));
        column = Math.max(0, Math.min(toColumn, preview.columns - 1));
        view.contentY = Math.min(row * cellHeight, Math.max(view.contentY, (row + 1) * cellHeight - view.height));
        view.contentX = Math.min(column * cellWidth, Math.max(view.contentX, (column + 1) * cellWidth - view.width));
    }
    function change(axis: string, under: Item): void {
        const head = preview.head(axis, axis === "row" ? row : column, 0);
        changing = axis;
        if (head.words !== "" && preview.rows > 0)
            menu.offer(under, preview.roles(axis), head.role);
    }
    function spoken(axis: string, index: int): string {
        const head = preview.head(axis, index, preview.edition);
        return `${head.place}: ${head.words}`;
    }

    objectName: "sheetGrid"
    activeFocusOnTab: true
    clip: true
    onSheetChanged: moveTo(0, 0)
    Accessible.role: Accessible.Table
    Accessible.name: [preview.text(row, column, preview.edition), spoken("column", column), spoken("row", row)].join(". ")
    Accessible.description: keys

    Keys.onPressed: event => {
        const page = rowsInView - 2;
        const step = ({
                [Qt.Key_Up]: [-1, 0],
                [Qt.Key_Down]: [1, 0],
                [Qt.Key_Left]: [0, -1],
                [Qt.Key_Right]: [0, 1],
                [Qt.Key_PageUp]: [-page, 0],
                [Qt.Key_PageDown]: [page, 0],
                [Qt.Key_Home]: [-row, -column],
                [Qt.Key_End]: [preview.rows, 0]
            })[event.key];
        const opens = [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key);
        event.accepted = opens || step !== undefined;
        if (opens)
            change(event.modifiers & Qt.ShiftModifier ? "row" : "column", cursor);
        else if (step)
            moveTo(row + step[0], column + step[1]);
    }

    component Head: T.AbstractButton {
        id: head

        required property string axis
        required property int at
        readonly property var taken: grid.preview.head(axis, at, grid.preview.edition)
        readonly property color ink: taken.refused ? Theme.danger : taken.used ? Theme.accent : Theme.muted

        objectName: `${axis} ${taken.mark}`
        visible: at < (axis === "row" ? grid.preview.rows : grid.preview.columns)
        height: grid.cellHeight
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        text: `${taken.place}: ${taken.words}`
        onClicked: {
            axis === "row" ? grid.row = at : grid.column = at;
            grid.change(axis, head);
        }
        Accessible.role: axis === "row" ? Accessible.RowHeader : Accessible.ColumnHeader
        Accessible.name: text

        background: SheetCell {
            color: head.hovered ? Theme.tint : Theme.sunken
        }
        contentItem: Row {
            leftPadding: Theme.gapSmall
            spacing: Theme.gapSmall

            Label {
                id: mark
                height: head.height
                text: head.taken.mark
                color: Theme.muted
                font.pixelSize: Theme.tiny
                Accessible.ignored: true
            }
            Caption {
                width: head.width - mark.width - 3 * Theme.gapSmall
                height: head.height
                text: head.taken.refused ? qsTr("Left out") : head.taken.words
                color: head.ink
                strong: head.taken.used
                font.pixelSize: Theme.small
            }
        }
    }

    Item {
        x: view.x
        width: view.width
        height: view.y
        clip: true

        Repeater {
            model: grid.columnsInView

            Head {
                required property int index

                axis: "column"
                at: grid.firstColumn + index
                x: at * width - view.contentX
                width: grid.cellWidth
            }
        }
    }
    Item {
        y: view.y
        width: view.x
        height: view.height
        clip: true

        Repeater {
            model: grid.rowsInView

            Head {
                required property int index

                axis: "row"
                at: grid.firstRow + index
                y: at * height - view.contentY
                width: grid.headWidth
            }
        }
    }
    Flickable {
        id: view
        x: grid.headWidth
        y: grid.cellHeight
        width: grid.width - x
        height: grid.height - y
        contentWidth: grid.preview.columns * grid.cellWidth
        contentHeight: grid.preview.rows * grid.cellHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ScrollBar {}
        T.ScrollBar.horizontal: ScrollBar {}

        Repeater {
            model: grid.rowsInView

            Item {
                id: line

                required property int index
                readonly property int at: grid.firstRow + index
                readonly property var taken: grid.preview.head("row", at, grid.preview.edition)

                visible: at < grid.preview.rows
                y: at * grid.cellHeight

                Repeater {
                    model: grid.columnsInView

                    SheetCell {
                        id: cell

                        required property int index
                        readonly property int at: grid.firstColumn + index
                        readonly property var taken: grid.preview.head("column", at, grid.preview.edition)
                        readonly property bool isUsed: taken.used && line.taken.used

                        visible: at < grid.preview.columns
                        x: at * width
                        width: grid.cellWidth
                        height: grid.cellHeight
                        text: grid.preview.text(line.at, at, grid.preview.edition)
                        strong: isUsed && [taken.role, line.taken.role].includes("heading")
                        color: strong ? Theme.tint : isUsed ? Theme.raised : Theme.paper
                        ink: line.taken.refused ? Theme.danger : isUsed ? Theme.ink : Theme.muted

                        TapHandler {
                            onTapped: {
                                grid.moveTo(line.at, cell.at);
                                grid.forceActiveFocus();
                            }
                        }
                    }
                }
            }
        }
        Rectangle {
            id: cursor
            x: grid.column * width
            y: grid.row * height
            width: grid.cellWidth
            height: grid.cellHeight
            opacity: grid.activeFocus ? 1 : 0
            color: "transparent"
            border.width: Theme.stroke
            border.color: Theme.ink
        }
    }
    OptionMenu {
        id: menu
        onPicked: role => grid.preview.take(grid.changing, grid.changing === "row" ? grid.row : grid.column, role)
    }
}

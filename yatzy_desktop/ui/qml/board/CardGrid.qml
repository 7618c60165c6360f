import QtQuick
import Yatzy as Model
import ".."

// Where the rows and columns of a card lie. Rows share the height, and shrink no further than a fair target.
QtObject {
    required property Model.Board board
    required property real width
    required property real height

    // Copies, since every reading of a view model's list converts it anew.
    readonly property list<string> kinds: board.kinds
    readonly property list<string> boxes: board.boxes
    readonly property list<Model.CardColumn> columns: board.columns

    readonly property int seats: columns.length
    // The total has a band of its own, and is not counted.
    readonly property int rows: kinds.length - 1
    readonly property int seatWidth: Math.max(Theme.sp(50), Math.min(Theme.sp(seats > 2 ? 150 : 220), (width - Theme.sp(seats > 4 ? 168 : 210)) / seats))
    readonly property int labelWidth: Math.max(Theme.sp(150), width - seats * seatWidth)
    readonly property int rowHeight: Math.max(Theme.smallestTarget, Theme.sp(24), Math.min(height / (rows + 2.7), (height - Theme.sp(42)) / (rows + 1)))
    readonly property int totalHeight: Math.max(rowHeight, Math.min(1.25 * rowHeight, height - rows * rowHeight - Theme.sp(44)))
    readonly property int headHeight: Math.max(Theme.sp(42), height - rows * rowHeight - totalHeight)
    readonly property int markWidth: Math.min(Theme.sp(70), seatWidth - Theme.px(8))
    readonly property int markHeight: Math.min(Theme.sp(29), rowHeight - Theme.px(3))
    readonly property color tint: Theme.contrast ? Theme.tint : Qt.tint(Theme.paper, Qt.alpha(Theme.tokens[columns[board.active]?.colour ?? 0], Theme.dark ? 0.12 : 0.24))

    function left(seat: int): int {
        return labelWidth + seat * seatWidth;
    }
    function top(row: int): int {
        return headHeight + row * rowHeight;
    }
}

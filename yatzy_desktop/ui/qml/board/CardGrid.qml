import QtQuick
import Yatzy as Model
import ".."

// Where the rows and columns of a card lie. Rows share the height, and shrink no further than a fair target.
// A folded card has two leaves side by side, each with half of the rows and with every seat.
QtObject {
    required property Model.Board board
    required property real width
    required property real height
    required property int leaves

    // Copies, since every reading of a view model's list converts it anew.
    readonly property list<string> kinds: board.kinds
    readonly property list<string> boxes: board.boxes
    readonly property list<Model.CardColumn> columns: board.columns

    readonly property int seats: columns.length
    // The total has a band of its own, and is not counted.
    readonly property int rows: kinds.length - 1
    readonly property int leafRows: Math.ceil(rows / leaves)
    readonly property int fold: leaves > 1 ? Theme.gapWide : 0
    readonly property int leafRoom: (width - fold) / leaves
    readonly property int leastLabel: leaves > 1 ? Math.min(Theme.sp(150), Theme.px(190)) : Theme.sp(150)
    readonly property int seatWidth: {
        const labels = Math.max(leastLabel, Theme.px(seats > 4 || leaves > 1 ? 168 : 210));
        return Math.max(Theme.px(50), Theme.sp(leaves > 1 ? 0 : 42), Math.min(Theme.px(seats > 2 ? 150 : 220), (leafRoom - labels) / seats));
    }
    readonly property int labelWidth: Math.max(leastLabel, leafRoom - seats * seatWidth)
    readonly property int leafWidth: labelWidth + seats * seatWidth
    readonly property int rowHeight: Math.max(Theme.smallestTarget, Theme.sp(17), Math.min(height / (leafRows + 3.3), (height - leastHead) / (leafRows + 1.1)))
    readonly property int leastHead: Theme.sp(20) + Theme.px(24)
    readonly property int totalHeight: Math.max(rowHeight, Math.min(1.25 * rowHeight, height - leafRows * rowHeight - leastHead))
    readonly property int headHeight: Math.max(leastHead, height - leafRows * rowHeight - totalHeight)
    readonly property int textSize: Math.min(Theme.body, rowHeight * 0.78)
    readonly property int markWidth: Math.min(Theme.sp(70), seatWidth - Theme.px(6))
    readonly property int markHeight: Math.min(Theme.sp(29), rowHeight - Theme.px(3))
    readonly property color tint: Theme.contrast ? Theme.tint : Qt.tint(Theme.paper, Qt.alpha(Theme.tokens[columns[board.active]?.colour ?? 0], Theme.dark ? 0.12 : 0.24))
    // Each row's corner, worked out once for all the seats.
    readonly property list<point> places: kinds.map((_, row) => Qt.point(leafLeft(row), top(row)))

    // The left edge of a seat, within its leaf.
    function left(seat: int): int {
        return labelWidth + seat * seatWidth;
    }
    // The left edge of the leaf that has a row.
    function leafLeft(row: int): int {
        return row < leafRows ? 0 : (leaves - 1) * (leafWidth + fold);
    }
    function top(row: int): int {
        return headHeight + row % leafRows * rowHeight;
    }
}

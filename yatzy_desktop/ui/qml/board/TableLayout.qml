import QtQuick
import ".."

// Felt on the left, for the children, and the card of a Board on the right.
FocusScope {
    id: layout

    required property var board
    default property alias felt: feltArea.data
    readonly property alias card: card
    readonly property alias feltArea: feltArea

    readonly property int margin: Theme.px(width < Theme.px(1150) ? 14 : 22)
    // On a very wide window the two stay together in the middle.
    readonly property int side: Math.max(margin, (width - Theme.sp(1560)) / 2)

    Item {
        id: feltArea
        x: layout.side + layout.margin * 0.8
        y: layout.margin
        width: card.x - x - layout.margin * 1.6
        height: card.height
    }
    Scorecard {
        id: card
        board: layout.board
        x: layout.width - layout.side - width
        y: layout.margin
        width: Math.min(implicitWidth, layout.width - Math.max(Theme.px(440), layout.width * 0.4))
        height: layout.height - 2 * y
    }
}

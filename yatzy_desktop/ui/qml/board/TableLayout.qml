import QtQuick
import Yatzy as Model
import ".."

// Felt on the left, for the children, and the card of a Board on the right.
// No width here depends on the size of text, so that larger text never takes room from the dice.
FocusScope {
    id: layout

    required property Model.Board board
    default property alias felt: feltArea.data
    readonly property alias card: paper
    readonly property alias feltArea: feltArea

    readonly property int margin: Theme.gap
    // The card takes what it needs, and up to a third more of what the dice can spare.
    readonly property int wanted: Math.max(paper.implicitWidth, Math.min(paper.implicitWidth * 1.33, width - Theme.px(750)))
    // Dice need no more felt than this. In a wider window the two stay together in the middle.
    readonly property int side: Math.max(margin, (width - paper.width - Theme.px(860)) / 2)

    Item {
        id: feltArea
        x: layout.side + layout.margin
        y: layout.margin
        width: paper.x - x - Theme.gapLarge
        height: paper.height
    }
    Scorecard {
        id: paper
        board: layout.board
        x: layout.width - layout.side - width
        y: layout.margin
        width: Math.min(layout.wanted, layout.width - Math.max(Theme.px(440), layout.width * 0.38))
        height: layout.height - 2 * y
        roomToFold: layout.width - Theme.px(540)
    }
}

import QtQuick
import ".."

// A row that stays in view over the scrolling card: the names, or the totals. Its children lie by the labels.
Rectangle {
    id: band

    required property CardGrid grid
    required property real scrolled
    required property real ruleY
    property alias seat: seats.delegate
    default property alias label: corner.data

    width: grid.leafWidth
    color: Theme.paper

    Rectangle {
        visible: band.grid.board.active >= 0
        x: band.grid.left(band.grid.board.active)
        width: band.grid.seatWidth
        height: band.height
        topLeftRadius: band.ruleY ? Theme.radius : 0
        topRightRadius: topLeftRadius
        bottomLeftRadius: Theme.radius - topLeftRadius
        bottomRightRadius: bottomLeftRadius
        color: band.grid.tint
    }
    Repeater {
        id: seats
        model: band.grid.seats
    }
    Rectangle {
        id: corner
        x: band.scrolled
        width: band.grid.labelWidth
        height: band.height
        color: Theme.paper
    }
    Rectangle {
        x: Theme.gapSmall
        y: band.ruleY
        width: band.width - 2 * x
        height: Theme.hairline
        color: Theme.edge
    }
}

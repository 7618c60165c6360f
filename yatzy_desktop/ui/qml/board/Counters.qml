pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// Saved rolls, as a small pile of counters with their number on top.
Item {
    id: pile

    required property int count
    required property int size
    property int drawn: Math.min(count, 3)

    visible: count > 0
    width: size + (drawn - 1) * size / 5
    height: size

    Repeater {
        model: pile.drawn

        Rectangle {
            required property int index

            x: index * pile.size / 5
            width: pile.size
            height: width
            radius: width / 2
            color: Theme.goldLight
            border.width: Theme.hairline
            border.color: Theme.goldInk
        }
    }
    Label {
        x: pile.width - (pile.size + width) / 2
        height: pile.size
        text: pile.count
        strong: true
        color: Theme.goldInk
        font.pixelSize: Math.max(1, pile.size * (pile.count > 9 ? 0.55 : 0.68))
        Accessible.ignored: true
    }
}

import QtQuick
import QtQuick.Templates as T
import "../controls"

// In the card's margin, where they cover no score.
Item {
    id: bars

    required property Flickable table

    Component.onCompleted: {
        table.T.ScrollBar.vertical = down;
        table.T.ScrollBar.horizontal = across;
    }

    ScrollBar {
        id: down
        x: bars.width - width
        y: bars.table.y
        height: bars.table.height
    }
    ScrollBar {
        id: across
        x: bars.table.x
        y: bars.height - height
        width: bars.table.width
    }
}

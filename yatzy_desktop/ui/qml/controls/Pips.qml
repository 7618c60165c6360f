pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The spots of one face, filling this item.
Item {
    id: pips

    required property int face
    property real diameter: width * 0.2
    property real reach: width * 0.26

    // Places on a three by three grid, counted along its rows.
    readonly property var places: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][face]

    Repeater {
        model: pips.face

        Rectangle {
            required property int index
            readonly property int place: pips.places[index] ?? 4

            x: (pips.width - width) / 2 + (place % 3 - 1) * pips.reach
            y: (pips.height - width) / 2 + (Math.floor(place / 3) - 1) * pips.reach
            width: pips.diameter
            height: width
            radius: width / 2
            color: Theme.pip
        }
    }
}

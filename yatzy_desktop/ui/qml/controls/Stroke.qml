pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A line through some points, whole or dashed. It is not a Shape, because the software
// renderer draws one of those over everything once it is scrolled out of sight.
Item {
    id: stroke

    required property color color
    required property list<point> points
    property bool dashed: false

    Repeater {
        model: Math.max(0, stroke.points.length - 1)

        Item {
            id: piece

            required property int index
            readonly property point from: stroke.points[index] ?? Qt.point(0, 0)
            readonly property point to: stroke.points[index + 1] ?? from
            readonly property real length: Math.hypot(to.x - from.x, to.y - from.y)
            readonly property int dash: Theme.px(5)

            x: from.x
            y: from.y
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI

            Repeater {
                model: stroke.dashed ? Math.ceil(piece.length / piece.dash / 2) : 1

                Rectangle {
                    required property int index

                    x: 2 * index * piece.dash
                    y: -height / 2
                    width: stroke.dashed ? Math.min(piece.dash, piece.length - x) : piece.length + 0.5
                    height: Theme.stroke
                    color: stroke.color
                    antialiasing: true
                }
            }
        }
    }
}

import QtQuick
import QtQuick.Shapes
import "../.."

// A line in one seat's colour and dashes, ending in its own shape.
Shape {
    id: line

    required property int seat
    required property var points
    property real weight: Theme.stroke

    readonly property color ink: Theme.series[seat]
    readonly property list<real> dashes: [[], [4, 2.5], [0.1, 2], [6, 2.5, 0.1, 2.5], [1.5, 2.5], [4, 2, 0.1, 2, 0.1, 2]][seat]
    // A disc, a square, a triangle, a diamond, a star and a triangle on its point.
    readonly property var corners: {
        const [count, turn, inner] = [[16, 0, 1], [4, 0.5, 1], [3, 0, 1], [4, 0, 1], [10, 0, 0.45], [3, 0.5, 1]][seat];
        const end = points[points.length - 1];
        return Array.from(Array(count + 1).keys(), corner => {
            const angle = 2 * Math.PI * (corner + turn) / count;
            const reach = Theme.px(seat ? 7 : 5) * (corner % 2 ? inner : 1);
            return Qt.point(end.x + reach * Math.sin(angle), end.y - reach * Math.cos(angle));
        });
    }

    preferredRendererType: Shape.CurveRenderer

    ShapePath {
        fillColor: "transparent"
        strokeColor: line.ink
        strokeWidth: line.weight
        strokeStyle: line.dashes.length ? ShapePath.DashLine : ShapePath.SolidLine
        dashPattern: line.dashes
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin

        PathPolyline {
            path: line.points
        }
    }
    ShapePath {
        fillColor: line.ink
        strokeColor: "transparent"

        PathPolyline {
            path: line.corners
        }
    }
}

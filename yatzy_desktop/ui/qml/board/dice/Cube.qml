pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import "../.."
import "../../controls"

// A die with rounded edges, in parallel projection: its outline, and the three faces turned this way.
Item {
    id: cube

    // The face that is up when `pose` does not rotate it; 0 shows `letter` there instead.
    required property int face
    required property string letter
    required property matrix4x4 pose

    readonly property real rounding: width * 0.19
    // The faces along x, y and z. Opposite ones add up to seven.
    readonly property var faces: [[0, 0, 0], [2, 3, 1], [3, 1, 2], [1, 2, 3], [2, 1, 4], [1, 3, 5], [3, 2, 6]][face]
    readonly property var axes: [0, 1, 2].map(axis => pose.column(axis).toVector3d())

    // A rounded cube casts the outline of a smaller sharp one, widened by the rounding.
    readonly property var outline: {
        const half = width / 2 - rounding;
        const edges = axes.map(axis => axis.times(axis.y < 0 ? -half : half));
        edges.sort((a, b) => Math.atan2(Math.abs(a.y), a.x) - Math.atan2(Math.abs(b.y), b.x));
        let corner = edges[0].plus(edges[1]).plus(edges[2]).times(-1);
        const points = [Qt.point(corner.x, corner.y)];
        for (let side = 0; side < 6; ++side) {
            corner = corner.plus(edges[side % 3].times(side < 3 ? 2 : -2));
            points.push(Qt.point(corner.x, corner.y));
        }
        return points;
    }

    height: width

    Shape {
        x: cube.width / 2
        y: x
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            fillColor: Theme.dieBody
            strokeColor: Theme.dieBody
            strokeWidth: 2 * cube.rounding
            joinStyle: ShapePath.RoundJoin
            capStyle: ShapePath.RoundCap

            PathPolyline {
                path: cube.outline
            }
        }
    }

    Repeater {
        model: 3

        Rectangle {
            id: side

            required property int index
            readonly property bool front: cube.axes[index].z >= 0
            readonly property vector3d normal: cube.axes[index].times(front ? 1 : -1)
            readonly property int number: front || !cube.face ? cube.faces[index] : 7 - cube.faces[index]

            visible: normal.z > 0.2
            width: cube.width * 0.92
            height: width
            radius: width * 0.22
            antialiasing: true
            // A face pales as it turns up, and melts into the body as it turns away.
            color: Qt.tint(Theme.dieBody, Qt.alpha(Theme.dieFace, Math.max(0, Math.min(1, 1.25 * normal.z - 0.2 - 0.3 * normal.y))))
            z: normal.z
            transform: Matrix4x4 {
                matrix: {
                    const u = cube.axes[(side.index + 1) % 3];
                    const v = cube.axes[(side.index + 2) % 3];
                    const lift = cube.width * 0.43;
                    const half = side.width / 2;
                    const x = cube.width / 2 + side.normal.x * lift - (u.x + v.x) * half;
                    const y = cube.width / 2 + side.normal.y * lift - (u.y + v.y) * half;
                    return Qt.matrix4x4(u.x, v.x, 0, x, u.y, v.y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1);
                }
            }

            Pips {
                anchors.fill: parent
                face: side.number
                stock: Theme.moving ? 6 : side.visible ? side.number : 0
                diameter: 2 * Math.round(width * 0.0975)
                reach: width * 0.255
                opacity: Math.min(1, side.normal.z * 3 - 0.6)
            }
        }
    }

    Caption {
        z: 1
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -cube.width * 0.07
        visible: !cube.face
        text: cube.letter
        strong: true
        color: Theme.felt
        font.pixelSize: Math.max(1, cube.width * 0.58)
    }
}

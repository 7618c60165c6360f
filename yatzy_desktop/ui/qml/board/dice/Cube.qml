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

    readonly property real faceWidth: width * 0.92
    // Each face's spots as a path. Their places are on a three by three grid, counted along its rows.
    readonly property var spots: [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map(places => places.map(place => {
            const radius = faceWidth * 0.1, at = step => faceWidth * (0.5 + (step - 1) * 0.255), arc = `a${radius} ${radius} 0 1 0`;
            return `M${at(place % 3) - radius} ${at(Math.floor(place / 3))}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
        }).join(""))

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

    function shade(light: real): color {
        return Qt.tint(Theme.dieBody, Qt.alpha(Theme.dieFace, Math.max(0, Math.min(1, light))));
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
            readonly property vector3d axis: cube.axes[index]
            readonly property bool front: axis.z >= 0
            readonly property real slope: Math.abs(axis.z)
            readonly property int number: front || !cube.face ? cube.faces[index] : 7 - cube.faces[index]

            visible: slope > 0.2
            width: cube.faceWidth
            height: width
            radius: width * 0.22
            antialiasing: true
            // A face pales as it turns up, and melts into the body as it turns away.
            color: cube.shade(1.25 * slope - 0.2 - 0.3 * (front ? axis.y : -axis.y))
            z: slope
            transform: Matrix4x4 {
                matrix: {
                    const u = cube.axes[(side.index + 1) % 3];
                    const v = cube.axes[(side.index + 2) % 3];
                    const normal = cube.axes[side.index];
                    const lift = cube.width * (normal.z >= 0 ? 0.43 : -0.43);
                    const half = side.width / 2;
                    const x = cube.width / 2 + normal.x * lift - (u.x + v.x) * half;
                    const y = cube.width / 2 + normal.y * lift - (u.y + v.y) * half;
                    return Qt.matrix4x4(u.x, v.x, 0, x, u.y, v.y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1);
                }
            }

            Shape {
                opacity: Math.min(1, side.slope * 3 - 0.6)
                preferredRendererType: Shape.CurveRenderer

                ShapePath {
                    fillColor: Theme.pip
                    strokeWidth: -1

                    PathSvg {
                        path: cube.spots[side.number]
                    }
                }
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

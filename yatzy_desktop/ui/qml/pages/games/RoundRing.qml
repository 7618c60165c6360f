import QtQuick
import QtQuick.Shapes
import "../.."
import "../../controls"

// How far a game has come: its round in a ring that fills, or a flag once it is over.
Rectangle {
    id: ring

    required property bool over
    required property int round
    required property real progress

    implicitWidth: Theme.sp(42)
    implicitHeight: implicitWidth
    radius: width / 2
    color: over ? Theme.sunken : Theme.raised
    border.width: over ? 0 : Theme.px(4)
    border.color: Theme.line

    Shape {
        anchors.fill: parent
        visible: !ring.over && ring.progress > 0
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeColor: Theme.accent
            strokeWidth: Theme.px(4)
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap

            PathAngleArc {
                centerX: ring.radius
                centerY: ring.radius
                radiusX: ring.radius - Theme.px(4) / 2
                radiusY: radiusX
                startAngle: -90
                sweepAngle: 360 * ring.progress
            }
        }
    }
    Caption {
        anchors.centerIn: parent
        visible: !ring.over
        text: ring.round
        strong: true
    }
    Icon {
        anchors.centerIn: parent
        visible: ring.over
        name: "flag"
        color: Theme.muted
    }
}

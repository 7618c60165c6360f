pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// How far a game has come: its round in a ring with a dot for each, or a flag once it is over.
Rectangle {
    id: ring

    required property bool over
    required property int round
    required property int rounds

    implicitWidth: Theme.sp(42)
    implicitHeight: implicitWidth
    radius: width / 2
    color: over ? Theme.sunken : "transparent"

    Repeater {
        model: ring.over ? 0 : ring.rounds

        Rectangle {
            required property int index
            readonly property real angle: 2 * Math.PI * index / ring.rounds
            readonly property real reach: ring.radius - Theme.sp(3)

            x: ring.radius + reach * Math.sin(angle) - radius
            y: ring.radius - reach * Math.cos(angle) - radius
            width: Theme.sp(index < ring.round ? 6 : 3)
            height: width
            radius: width / 2
            color: index < ring.round ? Theme.accent : Theme.edge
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

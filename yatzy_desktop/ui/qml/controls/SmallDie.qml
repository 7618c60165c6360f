import QtQuick
import ".."

// A flat picture of a die.
Rectangle {
    id: die

    required property int face
    property int size: Theme.sp(26)

    implicitWidth: size
    implicitHeight: size
    radius: size * 0.22
    color: Theme.dieFace
    border.width: Theme.hairline
    border.color: Theme.dieShade

    Pips {
        anchors.fill: parent
        face: die.face
        // Whole pixels keep small spots round and evenly spaced.
        diameter: Math.round(die.size * 0.2) + (Math.round(die.size * 0.2) + die.size) % 2
        reach: Math.round(die.size * 0.25)
    }
}

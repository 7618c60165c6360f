pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Some faces in a row.
Row {
    id: strip

    required property var faces
    property int size: Theme.sp(26)

    spacing: Math.round(size * 0.16)
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Dice: %1").arg(Array.from(faces).join(", "))

    Repeater {
        model: strip.faces

        SmallDie {
            required property int modelData
            face: modelData
            size: strip.size
        }
    }
}

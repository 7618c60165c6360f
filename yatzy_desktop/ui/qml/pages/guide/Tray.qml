pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// Dice on a patch of felt. Held ones are raised and ringed; those that do not count are small and faint.
Rectangle {
    id: tray

    required property list<int> faces
    property list<int> held: []
    property list<int> idle: []
    property int size: Theme.px(30)

    implicitWidth: row.implicitWidth + Math.round(size * 0.6)
    implicitHeight: Math.round(size * 1.55)
    radius: Theme.radius
    color: Theme.felt
    border.width: Theme.dark ? Theme.hairline : 0
    border.color: Theme.feltLine
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTranslate("DiceStrip", "Dice: %1").arg(faces.join(", "))

    Row {
        id: row
        anchors.centerIn: parent
        spacing: Math.round(tray.size * 0.18)

        Repeater {
            model: tray.faces

            SmallDie {
                id: die

                required property int index
                required property int modelData
                readonly property bool held: tray.held.includes(index)
                readonly property bool idle: tray.idle.includes(index)

                y: held ? -Theme.px(3) : 0
                face: modelData
                size: tray.size
                scale: idle ? 0.82 : 1
                opacity: idle ? 0.6 : 1

                FocusRing {
                    visible: die.held
                    around: die.radius
                    border.color: Theme.gold
                }
            }
        }
    }
}

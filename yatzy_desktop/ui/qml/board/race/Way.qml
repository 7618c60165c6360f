pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// One player's rolls in a turn, and the box that they went to.
ColumnLayout {
    id: column

    required property var way

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    spacing: Theme.gapTiny

    Paragraph {
        text: column.way.name
        strong: true
        Accessible.ignored: true
    }
    Repeater {
        model: column.way.throws

        Item {
            id: roll

            required property list<int> dice
            required property list<bool> kept
            readonly property int step: Math.min(Theme.sp(28), width / dice.length)

            Layout.fillWidth: true
            implicitHeight: Theme.sp(24)

            Repeater {
                model: roll.dice.length

                SmallDie {
                    required property int index

                    x: index * roll.step
                    size: Math.max(0, roll.step * 0.86)
                    face: roll.dice[index]
                    opacity: roll.kept[index] ? 1 : Theme.disabled
                    border.color: roll.kept[index] ? Theme.edge : Theme.dieShade
                }
            }
        }
    }
    Paragraph {
        text: column.way.outcome
        font.pixelSize: Theme.note
        Accessible.ignored: true
    }
}

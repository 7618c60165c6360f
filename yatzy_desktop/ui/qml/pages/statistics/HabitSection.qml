pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Section {
    id: section

    required property Model.Habits habits
    property bool cramped: false

    objectName: "habits"
    visible: habits.lines.length > 0
    title: qsTr("Habits that cost most")
    glyph: "lightbulb"

    GridLayout {
        columns: section.cramped ? 1 : 3
        uniformCellWidths: true
        columnSpacing: Theme.gapMedium
        rowSpacing: Theme.gapMedium

        Repeater {
            model: section.habits.lines

            HabitCard {
                onDrilled: section.habits.drill(kind)
            }
        }
    }
}

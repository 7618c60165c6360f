pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Turns with the same dice, mine beside theirs, roll by roll. Dice that were rolled again are pale.
ColumnLayout {
    id: list

    required property list<var> pairs

    Layout.fillWidth: true
    spacing: Theme.gapSnug

    Repeater {
        model: list.pairs

        Rectangle {
            id: pair

            required property string title
            required property string swingText
            required property bool parted
            required property var mine
            required property var theirs

            Layout.fillWidth: true
            implicitHeight: grid.implicitHeight + 2 * Theme.gap
            radius: Theme.radius
            color: Theme.sunken
            Accessible.role: Accessible.StaticText
            Accessible.name: [title, mine.spoken, theirs.spoken, swingText].join(". ")

            GridLayout {
                id: grid
                anchors.fill: parent
                anchors.margins: Theme.gap
                columns: 2
                uniformCellWidths: true
                columnSpacing: Theme.gap
                rowSpacing: Theme.gapTiny

                Caption {
                    Layout.fillWidth: true
                    text: pair.title
                    color: Theme.muted
                    font.pixelSize: Theme.note
                }
                Paragraph {
                    text: pair.swingText || (pair.parted ? "" : qsTr("played alike"))
                    strong: pair.swingText !== ""
                    color: pair.swingText ? Theme.accent : Theme.muted
                    font.pixelSize: Theme.note
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
                Way {
                    way: pair.mine
                }
                Way {
                    way: pair.theirs
                }
            }
        }
    }
}

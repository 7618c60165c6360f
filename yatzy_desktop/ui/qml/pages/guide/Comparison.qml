pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Two cards side by side, each chosen at the head of its column.
ColumnLayout {
    id: table

    required property Model.GuidePage guide
    readonly property int columns: guide.compared.length

    readonly property int inset: Theme.gap
    readonly property int columnWidth: (parent.width - 2 * inset - columns * Theme.gap) / (columns + 1)

    spacing: 0

    Row {
        Layout.leftMargin: table.inset + table.columnWidth + Theme.gap
        Layout.bottomMargin: Theme.gapSmall
        spacing: Theme.gap

        Repeater {
            model: table.columns

            Picker {
                required property int index

                objectName: `compared ${index}`
                width: table.columnWidth
                name: qsTr("Card %1 to compare").arg(index + 1)
                choices: table.guide.cards
                value: table.guide.compared[index]?.value ?? ""
                onPicked: key => table.guide.compare(index, key)
                popup.width: Theme.sp(340)
            }
        }
    }
    Paragraph {
        visible: table.guide.differences.length === 0
        text: qsTr("These two count the same.")
        horizontalAlignment: Text.AlignHCenter
    }
    Repeater {
        model: table.guide.differences

        Panel {
            id: line

            required property int index
            required property string title
            required property var cells
            required property list<int> dice

            color: index % 2 ? "transparent" : Theme.sunken
            border.width: 0
            Accessible.name: title
            Accessible.description: cells.map((cell, card) => `${table.guide.compared[card]?.text}: ${cell.value}. ${cell.note}`).join(" ")

            Row {
                spacing: Theme.gap

                Column {
                    spacing: Theme.gapTiny

                    Paragraph {
                        width: table.columnWidth
                        text: line.title
                        strong: true
                    }
                    DiceStrip {
                        visible: faces.length > 0
                        faces: line.dice
                        size: Theme.px(24)
                    }
                }
                Repeater {
                    model: line.cells

                    Column {
                        id: cell

                        required property string value
                        required property string note

                        Paragraph {
                            width: table.columnWidth
                            text: cell.value
                            strong: true
                            color: Theme.accent
                        }
                        Paragraph {
                            visible: text !== ""
                            width: table.columnWidth
                            text: cell.note
                            color: Theme.muted
                            font.pixelSize: Theme.small
                        }
                    }
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The two cards side by side.
ColumnLayout {
    id: table

    required property var cards
    required property var differences

    readonly property int inset: Theme.gap
    readonly property int columnWidth: (parent.width - 2 * inset - cards.length * Theme.gap) / (cards.length + 1)

    spacing: 0

    Row {
        Layout.leftMargin: table.inset + table.columnWidth + Theme.gap
        Layout.bottomMargin: Theme.gapSmall
        spacing: Theme.gap

        Repeater {
            model: table.cards

            Caption {
                required text
                width: table.columnWidth
                strong: true
                font.pixelSize: Theme.large
            }
        }
    }
    Repeater {
        model: table.differences

        Panel {
            id: line

            required property int index
            required property string title
            required property var cells
            required property list<int> dice

            padding: table.inset
            color: index % 2 ? "transparent" : Theme.sunken
            border.width: 0
            Accessible.name: title
            Accessible.description: cells.map((cell, card) => `${table.cards[card].text}: ${cell.value}. ${cell.note}`).join(" ")

            Row {
                spacing: Theme.gap

                Column {
                    spacing: Theme.px(4)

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

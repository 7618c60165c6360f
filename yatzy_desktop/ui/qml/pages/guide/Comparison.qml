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
                required property var modelData
                width: table.columnWidth
                text: modelData.text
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
            required property var modelData

            padding: table.inset
            color: index % 2 ? "transparent" : Theme.sunken
            border.width: 0
            Accessible.name: modelData.title
            Accessible.description: modelData.cells.map((cell, card) => `${table.cards[card].text}: ${cell.value}. ${cell.note}`).join(" ")

            Row {
                spacing: Theme.gap

                Column {
                    spacing: Theme.px(4)

                    Paragraph {
                        width: table.columnWidth
                        text: line.modelData.title
                        strong: true
                    }
                    DiceStrip {
                        visible: faces.length > 0
                        faces: line.modelData.dice
                        size: Theme.px(24)
                    }
                }
                Repeater {
                    model: line.modelData.cells

                    Column {
                        id: cell

                        required property var modelData

                        Paragraph {
                            width: table.columnWidth
                            text: cell.modelData.value
                            strong: true
                            color: Theme.accent
                        }
                        Paragraph {
                            visible: text !== ""
                            width: table.columnWidth
                            text: cell.modelData.note
                            color: Theme.muted
                            font.pixelSize: Theme.small
                        }
                    }
                }
            }
        }
    }
}

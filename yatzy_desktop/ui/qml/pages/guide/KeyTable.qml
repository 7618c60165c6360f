pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The keys, in groups.
GridLayout {
    id: table

    required property var groups

    columns: parent.width >= Theme.sp(620) ? 2 : 1
    uniformCellWidths: true
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap

    Repeater {
        model: table.groups

        Panel {
            id: group

            required property string title
            required property string glyph
            required property var shortcuts

            Layout.fillHeight: true
            Accessible.name: title
            Accessible.description: shortcuts.map(each => `${each.text}: ${each.spoken}.`).join(" ")

            Section {
                title: group.title
                glyph: group.glyph
                spacing: Theme.gapSmall

                Repeater {
                    model: group.shortcuts

                    RowLayout {
                        id: shortcut

                        required property string text
                        required property list<string> caps

                        Paragraph {
                            text: shortcut.text
                            font.pixelSize: Theme.label
                        }
                        Repeater {
                            model: shortcut.caps

                            Chip {
                                required property string modelData

                                text: glyph ? "" : modelData
                                glyph: modelData in Icons.glyphs ? modelData : ""
                                ink: Theme.ink
                                color: Theme.sunken
                                radius: Theme.radiusSmall
                                border.width: Theme.hairline
                                border.color: Theme.edge
                            }
                        }
                    }
                }
            }
        }
    }
}

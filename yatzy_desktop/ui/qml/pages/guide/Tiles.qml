pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A group of tiles under an optional heading.
ColumnLayout {
    id: group

    required property string title
    required property var tiles
    required property bool paired

    spacing: Theme.gapSnug

    Paragraph {
        visible: text !== ""
        text: group.title
        strong: true
        font.pixelSize: Theme.large
        Accessible.role: Accessible.Heading
    }
    GridLayout {
        columns: group.paired && group.parent?.width >= Theme.sp(620) ? 2 : 1
        uniformCellWidths: true
        columnSpacing: Theme.gapMedium
        rowSpacing: Theme.gapMedium

        Repeater {
            model: group.tiles

            Tile {
                compact: group.paired
            }
        }
    }
}

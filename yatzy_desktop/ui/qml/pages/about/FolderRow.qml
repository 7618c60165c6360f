import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

RowLayout {
    id: row

    required property string name
    required property string path

    signal chosen

    spacing: Theme.gap

    ColumnLayout {
        spacing: 0

        Paragraph {
            text: row.name
        }
        Paragraph {
            text: row.path
            color: Theme.muted
            font.pixelSize: Theme.small
        }
    }
    Button {
        text: qsTr("Open the folder: %1").arg(row.name)
        glyph: "external-link"
        kind: "quiet"
        iconOnly: true
        onClicked: row.chosen()
    }
}

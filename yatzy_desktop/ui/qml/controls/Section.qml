import QtQuick
import QtQuick.Layouts
import ".."

// A heading and what belongs under it.
ColumnLayout {
    id: section

    required property string title
    property string glyph

    Layout.fillWidth: true
    Layout.fillHeight: false
    Layout.alignment: Qt.AlignTop
    spacing: Theme.gapMedium

    RowLayout {
        spacing: Theme.gapSnug

        Icon {
            visible: section.glyph !== ""
            name: section.glyph
            size: Theme.large
            color: Theme.accent
        }
        Paragraph {
            text: section.title
            strong: true
            font.pixelSize: Theme.large
            Accessible.role: Accessible.Heading
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A piece of advice, the verdict on it, and the positions that show why.
Panel {
    id: saying

    required property var modelData

    padding: Theme.px(16)
    Accessible.name: `${modelData.title}: ${modelData.verdictText}`
    Accessible.description: modelData.text

    RowLayout {
        spacing: Theme.gap

        Paragraph {
            text: saying.modelData.title
            strong: true
            font.pixelSize: Theme.large
            Accessible.role: Accessible.Heading
        }
        Chip {
            readonly property var look: ({
                    "right": ["circle-check", Theme.tint, Theme.accent],
                    "half": ["scale", Theme.highlight, Theme.ink],
                    "wrong": ["x", Theme.danger, Theme.paper]
                })[saying.modelData.verdict]

            Layout.alignment: Qt.AlignTop
            text: saying.modelData.verdictText
            glyph: look[0]
            color: look[1]
            ink: look[2]
        }
    }
    Paragraph {
        text: saying.modelData.text
        color: Theme.muted
        font.pixelSize: Theme.sp(15)
    }
    GridLayout {
        Layout.topMargin: Theme.gapSmall
        columns: saying.width >= Theme.sp(680) ? saying.modelData.exhibits.length : 1
        uniformCellWidths: true
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: saying.modelData.exhibits

            Exhibit {}
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A piece of advice, the verdict on it, and the positions that show why.
Panel {
    id: saying

    required property string title
    required property string text
    required property string verdict
    required property string verdictText
    required property var exhibits

    padding: Theme.gapWide
    Accessible.name: verdict ? `${title}: ${verdictText}` : title
    Accessible.description: text

    RowLayout {
        spacing: Theme.gap

        Paragraph {
            text: saying.title
            strong: true
            font.pixelSize: Theme.large
            Accessible.role: Accessible.Heading
        }
        Chip {
            readonly property var look: ({
                    "right": ["circle-check", Theme.tint, Theme.accent],
                    "half": ["scale", Theme.highlight, Theme.ink],
                    "wrong": ["x", Theme.danger, Theme.paper]
                })[saying.verdict || "right"]

            visible: saying.verdict !== ""
            Layout.alignment: Qt.AlignTop
            text: saying.verdictText
            glyph: look[0]
            color: look[1]
            ink: look[2]
        }
    }
    Paragraph {
        text: saying.text
        color: Theme.muted
        font.pixelSize: Theme.label
    }
    GridLayout {
        Layout.topMargin: Theme.gapSmall
        columns: saying.width >= Theme.sp(680) ? saying.exhibits.length : 1
        uniformCellWidths: true
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Repeater {
            model: saying.exhibits

            Exhibit {}
        }
    }
}

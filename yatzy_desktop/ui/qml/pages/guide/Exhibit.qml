pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A position, and what the solver makes of a few choices in it.
Panel {
    id: exhibit

    required property var modelData

    Layout.fillHeight: true
    padding: Theme.px(10)
    spacing: Theme.px(2)
    color: Theme.paper
    Accessible.name: tray.visible ? `${tray.Accessible.name}. ${modelData.caption} ${modelData.note}` : modelData.measure
    Accessible.description: modelData.rows.map(row => row.spoken).join(". ")

    RowLayout {
        visible: exhibit.modelData.dice.length > 0
        spacing: Theme.px(10)

        Tray {
            id: tray
            faces: exhibit.modelData.dice
            size: Theme.sp(25)
        }
        Paragraph {
            text: exhibit.modelData.caption
            font.pixelSize: Theme.small
        }
    }
    Paragraph {
        Layout.rightMargin: Theme.px(8)
        text: exhibit.modelData.measure
        color: Theme.muted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignRight
    }
    Repeater {
        model: exhibit.modelData.rows

        ExhibitRow {}
    }
    Paragraph {
        Layout.margins: Theme.px(8)
        Layout.bottomMargin: 0
        visible: text !== ""
        text: exhibit.modelData.note
        font.pixelSize: Theme.small
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A position, and what the solver makes of a few choices in it.
Panel {
    id: exhibit

    required property list<int> dice
    required property string caption
    required property string measure
    required property var rows
    required property string note

    Layout.fillHeight: true
    padding: Theme.gapMedium
    spacing: Theme.gapHair
    color: Theme.paper
    Accessible.name: tray.visible ? `${tray.Accessible.name}. ${caption} ${note}` : measure
    Accessible.description: rows.map(row => row.spoken).join(". ")

    RowLayout {
        visible: exhibit.dice.length > 0
        spacing: Theme.gapMedium

        Tray {
            id: tray
            faces: exhibit.dice
            size: Theme.sp(25)
        }
        Paragraph {
            text: exhibit.caption
            font.pixelSize: Theme.small
        }
    }
    Paragraph {
        Layout.rightMargin: Theme.gapSnug
        text: exhibit.measure
        color: Theme.muted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignRight
    }
    Repeater {
        model: exhibit.rows

        ExhibitRow {}
    }
    Paragraph {
        Layout.margins: Theme.gapSnug
        Layout.bottomMargin: 0
        visible: text !== ""
        text: exhibit.note
        font.pixelSize: Theme.small
    }
}

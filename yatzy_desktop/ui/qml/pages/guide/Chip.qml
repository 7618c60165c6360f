import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A few words on a coloured pill.
Rectangle {
    id: chip

    required property string text
    property string glyph
    property color ink: Theme.accent

    implicitWidth: row.implicitWidth + 2 * Theme.gapMedium
    implicitHeight: Theme.sp(26)
    radius: height / 2
    color: Theme.tint

    RowLayout {
        id: row
        anchors.centerIn: parent
        spacing: Theme.gapTiny

        Icon {
            visible: chip.glyph !== ""
            name: chip.glyph
            size: Theme.sp(15)
            color: chip.ink
        }
        Label {
            visible: text !== ""
            text: chip.text
            strong: true
            color: chip.ink
            font.pixelSize: Theme.small
        }
    }
}

import QtQuick
import "../.."
import "../../controls"

// A cell of a spreadsheet.
Rectangle {
    id: cell

    property alias text: caption.text
    property alias ink: caption.color
    property bool strong: false

    implicitHeight: Theme.sp(28)
    color: strong ? Theme.tint : Theme.raised
    border.width: Theme.hairline
    border.color: Theme.line

    Caption {
        id: caption
        anchors.fill: parent
        anchors.leftMargin: Theme.gapSmall
        anchors.rightMargin: Theme.gapSmall
        strong: cell.strong
        font.pixelSize: Theme.note
    }
}

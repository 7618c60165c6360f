import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// A card in the summary that opens a roll on the table.
T.AbstractButton {
    id: button

    property color color: Theme.raised

    Layout.fillWidth: true
    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: Theme.gap
    verticalPadding: Theme.gapSnug
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Keys.onReturnPressed: click()
    Accessible.role: Accessible.Button

    background: Rectangle {
        radius: Theme.radiusMedium
        color: button.color
        border.width: Theme.hairline
        border.color: button.hovered ? Theme.accent : Theme.line

        FocusRing {
            visible: button.visualFocus
            around: parent.radius
        }
    }
}

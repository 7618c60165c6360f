import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A card around a column. Tab stops on it, so that a screen reader can go through a topic in order.
Rectangle {
    id: panel

    default property alias content: column.data
    property alias spacing: column.spacing
    property int padding: Theme.gap

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * padding
    radius: Theme.radius
    color: Theme.raised
    border.width: Theme.hairline
    border.color: Theme.line
    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping

    FocusRing {
        visible: panel.activeFocus
    }
    ColumnLayout {
        id: column
        x: panel.padding
        y: panel.padding
        width: panel.width - 2 * panel.padding
        spacing: Theme.gapSmall
    }
}

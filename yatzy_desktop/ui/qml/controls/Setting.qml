import QtQuick
import QtQuick.Layouts
import ".."

// A name, the control that is its child, and perhaps an explanation.
ColumnLayout {
    id: setting

    required property string name
    property string explanation
    default property alias control: grid.data
    readonly property bool stacked: label.implicitWidth + (grid.children[1]?.implicitWidth ?? 0) + Theme.gap > room
    // Followed late, since a layout must not rearrange itself while it is being given its width.
    property real room: Infinity

    function measure(): void {
        room = width;
    }

    Layout.fillWidth: true
    spacing: Theme.gapTiny
    onWidthChanged: Qt.callLater(measure)

    GridLayout {
        id: grid
        columns: setting.stacked ? 1 : 2
        rowSpacing: Theme.gapTiny

        Caption {
            id: label
            Layout.fillWidth: true
            text: setting.name
        }
    }
    Paragraph {
        visible: text !== ""
        text: setting.explanation
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}

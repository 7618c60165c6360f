import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// One move on the felt, as its dice or its box. Children stand at its right.
T.AbstractButton {
    id: line

    required property string label
    required property list<int> faces
    required property bool best
    required property bool own
    property int size: Theme.sp(28)
    default property alias figures: row.data
    readonly property bool narrow: width < Theme.sp(250)

    Layout.fillWidth: true
    implicitHeight: Math.max(size, implicitContentHeight)
    horizontalPadding: Theme.gapSnug
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Keys.onReturnPressed: click()
    Accessible.role: enabled ? Accessible.Button : Accessible.ListItem

    background: Rectangle {
        radius: Theme.radius
        color: line.best || line.hovered ? Theme.feltHover : "transparent"
        border.width: line.visualFocus ? Theme.stroke : line.hovered || line.own ? Theme.hairline : 0
        border.color: Theme.feltInk
    }
    contentItem: RowLayout {
        id: row
        spacing: Theme.gapSmall

        Icon {
            visible: line.best
            name: "lightbulb"
            size: Theme.sp(15)
            color: Theme.feltGold
        }
        Caption {
            Layout.fillWidth: line.faces.length === 0
            visible: text !== "" && !(line.faces.length && line.narrow)
            text: line.label
            color: Theme.feltInk
            font.pixelSize: Theme.label
            wrapMode: line.faces.length ? Text.NoWrap : Text.Wrap
        }
        DiceStrip {
            Layout.fillWidth: true
            Layout.minimumWidth: implicitWidth
            visible: faces.length > 0
            faces: line.faces
            size: Math.min(line.size * 0.78, line.width / (2 * Math.max(faces.length, 3) + 4))
            Accessible.ignored: true
        }
    }
}

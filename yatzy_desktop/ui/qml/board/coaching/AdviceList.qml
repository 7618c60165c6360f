pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// The best few choices, on the felt.
ColumnLayout {
    id: list

    required property Model.Remarks remarks
    property bool playable: true

    signal chosen(int row)

    spacing: Theme.gapHair

    Repeater {
        model: list.remarks.rows

        T.AbstractButton {
            id: line

            required property string label
            required property list<int> faces
            required property bool best
            required property string cost
            required property string value
            required property string spoken
            required property int index

            objectName: `advice ${index}`
            Layout.fillWidth: true
            implicitHeight: Theme.sp(34)
            horizontalPadding: Theme.gapMedium
            enabled: list.playable
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: list.chosen(index)
            Keys.onReturnPressed: click()
            Accessible.role: list.playable ? Accessible.Button : Accessible.ListItem
            Accessible.name: spoken

            background: Rectangle {
                radius: Theme.radius
                color: line.best || line.hovered ? Theme.feltHover : "transparent"
                border.width: line.visualFocus ? Theme.stroke : line.hovered ? Theme.hairline : 0
                border.color: Theme.feltInk
            }
            contentItem: RowLayout {
                spacing: Theme.gapMedium

                Caption {
                    Layout.fillWidth: line.faces.length === 0
                    text: line.label
                    color: Theme.feltInk
                    font.pixelSize: Theme.label
                }
                DiceStrip {
                    Layout.fillWidth: true
                    visible: faces.length > 0
                    faces: line.faces
                    size: Math.min(Theme.sp(24), list.width / 14)
                    Accessible.ignored: true
                }
                Caption {
                    text: line.cost
                    color: line.best ? Theme.feltGold : Theme.feltMuted
                    font.pixelSize: Theme.note
                }
                Caption {
                    Layout.minimumWidth: Theme.sp(52)
                    text: line.value
                    strong: true
                    color: Theme.feltInk
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}

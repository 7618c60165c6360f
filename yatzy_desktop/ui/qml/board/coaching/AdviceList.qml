pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// The best few choices, on the felt. Each row is an AdviceRow of advice_words.py.
ColumnLayout {
    id: list

    required property var rows
    property bool playable: true

    signal chosen(int row)

    spacing: Theme.px(2)

    Repeater {
        model: list.rows

        T.AbstractButton {
            id: line

            required property var modelData
            required property int index

            objectName: `advice ${index}`
            Layout.fillWidth: true
            implicitHeight: Theme.sp(34)
            horizontalPadding: Theme.px(10)
            enabled: list.playable
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: list.chosen(index)
            Keys.onReturnPressed: click()
            Accessible.role: list.playable ? Accessible.Button : Accessible.ListItem
            Accessible.name: modelData.spoken

            background: Rectangle {
                radius: Theme.radius
                color: line.modelData.best || line.hovered ? Theme.feltHover : "transparent"
                border.width: line.visualFocus ? Theme.stroke : line.hovered ? Theme.hairline : 0
                border.color: Theme.feltInk
            }
            contentItem: RowLayout {
                spacing: Theme.px(10)

                Caption {
                    Layout.fillWidth: line.modelData.faces.length === 0
                    text: line.modelData.label
                    color: Theme.feltInk
                    font.pixelSize: Theme.sp(15)
                }
                DiceStrip {
                    Layout.fillWidth: true
                    visible: faces.length > 0
                    faces: line.modelData.faces
                    size: Math.min(Theme.sp(24), list.width / 14)
                    Accessible.ignored: true
                }
                Caption {
                    text: line.modelData.cost
                    color: line.modelData.best ? Theme.feltGold : Theme.feltMuted
                    font.pixelSize: Theme.sp(14)
                }
                Caption {
                    Layout.minimumWidth: Theme.sp(52)
                    text: line.modelData.value
                    strong: true
                    color: Theme.feltInk
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}

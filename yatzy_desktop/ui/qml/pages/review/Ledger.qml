pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// Every player's sum on one line. It is the chart's key too, and picks whose game is shown.
ColumnLayout {
    id: ledger

    required property Model.ReviewPage view

    component Figure: Caption {
        Layout.preferredWidth: Theme.sp(58)
        font.pixelSize: Theme.label
        horizontalAlignment: Text.AlignRight
    }

    spacing: Theme.gapHair
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Players")

    RowLayout {
        Layout.alignment: Qt.AlignRight
        Layout.fillWidth: false
        Layout.rightMargin: Theme.gapMedium
        spacing: Theme.gapTiny

        Repeater {
            model: [qsTr("Start"), qsTr("Luck"), qsTr("Given away"), qsTr("Total"), qsTr("Accuracy")]

            Figure {
                required property string modelData

                Layout.alignment: Qt.AlignBottom
                Layout.preferredHeight: Theme.sp(34)
                text: modelData
                color: Theme.muted
                font.pixelSize: Theme.tiny
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.sp(9)
                wrapMode: Text.WordWrap
                verticalAlignment: Text.AlignBottom
            }
        }
    }
    Repeater {
        model: ledger.view.sums

        T.AbstractButton {
            id: line

            required property int colour
            required property string token
            required property string name
            required property string start
            required property string luck
            required property string givenAway
            required property string total
            required property string accuracy
            required property string spoken
            required property int index
            readonly property bool chosen: index === ledger.view.seat

            objectName: `player ${index}`
            Layout.fillWidth: true
            implicitHeight: Theme.sp(ledger.view.sums.length > 4 ? 30 : 36)
            horizontalPadding: Theme.gapMedium
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: ledger.view.select(index)
            Keys.onReturnPressed: click()
            Accessible.role: Accessible.RadioButton
            Accessible.name: spoken
            Accessible.checkable: true
            Accessible.checked: chosen

            background: Rectangle {
                radius: Theme.radius
                color: line.chosen ? Theme.tint : line.hovered ? Theme.hover : "transparent"
                border.width: line.chosen ? Theme.hairline : 0
                border.color: Theme.accent

                FocusRing {
                    visible: line.visualFocus
                }
            }
            contentItem: RowLayout {
                spacing: Theme.gapTiny

                Token {
                    Layout.rightMargin: Theme.gapTiny
                    colour: line.colour
                    token: line.token
                }
                Caption {
                    Layout.fillWidth: true
                    text: line.name
                    strong: line.chosen
                }
                Repeater {
                    model: [line.start, line.luck, line.givenAway, line.total, line.accuracy]

                    Figure {
                        required property string modelData
                        required property int index

                        text: modelData
                        strong: index === 3
                    }
                }
            }
        }
    }
}

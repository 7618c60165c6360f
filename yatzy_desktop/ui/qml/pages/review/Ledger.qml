pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// Every player's sum on one line. It is the chart's key too, and picks whose game is shown.
ColumnLayout {
    id: ledger

    required property var sums
    required property int seat

    signal picked(int seat)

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
        model: ledger.sums

        T.AbstractButton {
            id: line

            required property var modelData
            required property int index
            readonly property bool chosen: index === ledger.seat

            objectName: `player ${index}`
            Layout.fillWidth: true
            implicitHeight: Theme.sp(ledger.sums.length > 4 ? 30 : 36)
            horizontalPadding: Theme.gapMedium
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: ledger.picked(index)
            Keys.onReturnPressed: click()
            Accessible.role: Accessible.RadioButton
            Accessible.name: modelData.spoken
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

                SeatLine {
                    Layout.preferredWidth: Theme.px(44)
                    Layout.preferredHeight: line.height
                    layer.enabled: GraphicsInfo.api === GraphicsInfo.Software // as for the chart in SummaryPage
                    seat: line.index
                    points: [Theme.px(2), Theme.px(34)].map(x => Qt.point(x, line.height / 2))
                }
                Caption {
                    Layout.fillWidth: true
                    text: line.modelData.name
                    strong: line.chosen
                }
                Repeater {
                    model: ["start", "luck", "givenAway", "total", "accuracy"]

                    Figure {
                        required property string modelData

                        text: line.modelData[modelData]
                        strong: modelData === "total"
                    }
                }
            }
        }
    }
}

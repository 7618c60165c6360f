pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// A bar for each part of the best move's gain in points.
ColumnLayout {
    id: bars

    required property Model.Remarks remarks

    Layout.topMargin: Theme.gapHair
    Layout.leftMargin: Theme.gapSnug
    Layout.rightMargin: Theme.gapSnug
    spacing: Theme.gapTiny

    RowLayout {
        objectName: "parts"
        visible: bars.remarks.parts.length > 0
        uniformCellSizes: true
        spacing: Theme.gap
        Accessible.role: Accessible.Chart
        Accessible.name: bars.remarks.partsTitle
        Accessible.description: bars.remarks.parts.map(part => `${part.name} ${part.figure}`).join(", ")

        Repeater {
            model: bars.remarks.parts

            ColumnLayout {
                id: part

                required property string name
                required property string figure
                required property real share

                spacing: Theme.gapHair

                Paragraph {
                    Layout.fillHeight: true
                    verticalAlignment: Text.AlignBottom
                    Accessible.ignored: true
                    Layout.preferredWidth: 0
                    text: `${part.name} ${part.figure}`
                    strong: Math.abs(part.share) === 1
                    color: part.share === 1 ? Theme.feltGold : Theme.feltMuted
                    font.pixelSize: Theme.tiny
                    horizontalAlignment: Text.AlignHCenter
                }
                Rectangle {
                    Layout.fillWidth: true
                    implicitHeight: Theme.px(7)
                    radius: height / 2
                    color: Theme.feltHover

                    Rectangle {
                        x: parent.width / 2 * (1 + Math.min(0, part.share))
                        width: parent.width / 2 * Math.abs(part.share)
                        height: parent.height
                        color: part.share > 0 ? Theme.feltGold : Theme.feltMuted
                    }
                    Rectangle {
                        anchors.centerIn: parent
                        width: Theme.hairline
                        height: parent.height + Theme.gapTiny
                        color: Theme.feltInk
                    }
                }
            }
        }
    }
    Paragraph {
        visible: text !== ""
        text: bars.remarks.partsTitle
        color: Theme.feltMuted
        font.pixelSize: Theme.tiny
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}

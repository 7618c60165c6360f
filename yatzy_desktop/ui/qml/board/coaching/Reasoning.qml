pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Why the best move is better: in words, and as a bar for each part of its gain in points.
ColumnLayout {
    id: reasoning

    required property Model.Remarks remarks

    Layout.topMargin: Theme.gapHair
    Layout.leftMargin: Theme.gapMedium
    Layout.rightMargin: Theme.gapMedium
    spacing: Theme.gapTiny

    Paragraph {
        objectName: "reason"
        visible: text !== ""
        text: reasoning.remarks.reason
        color: Theme.feltInk
        font.pixelSize: Theme.note
    }
    RowLayout {
        objectName: "parts"
        visible: reasoning.remarks.parts.length > 0
        uniformCellSizes: true
        spacing: Theme.gap
        Accessible.role: Accessible.Chart
        Accessible.name: reasoning.remarks.partsTitle
        Accessible.description: reasoning.remarks.parts.map(part => `${part.name} ${part.figure}`).join(", ")

        Repeater {
            model: reasoning.remarks.parts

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
        text: reasoning.remarks.partsTitle
        color: Theme.feltMuted
        font.pixelSize: Theme.tiny
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }
}

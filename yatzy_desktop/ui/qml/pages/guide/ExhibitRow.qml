import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Rectangle {
    id: row

    required property var modelData

    readonly property bool barred: modelData.share >= 0

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.sp(32), cells.implicitHeight + Theme.gapSmall)
    radius: Theme.px(7)
    color: modelData.best ? Theme.tint : "transparent"

    RowLayout {
        id: cells
        x: Theme.px(8)
        width: row.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(8)

        ColumnLayout {
            spacing: 0

            RowLayout {
                spacing: Theme.px(8)

                Paragraph {
                    Layout.maximumWidth: row.barred || !dice.visible ? Infinity : Math.ceil(implicitWidth)
                    text: row.modelData.label
                    font.pixelSize: Theme.sp(15)
                }
                DiceStrip {
                    id: dice
                    visible: faces.length > 0
                    faces: row.modelData.faces
                    size: Theme.sp(21)
                }
                Item {
                    Layout.fillWidth: true
                    visible: dice.visible && !row.barred
                }
            }
            Paragraph {
                visible: row.modelData.advised
                text: qsTr("as the advice says")
                color: Theme.muted
                font.pixelSize: Theme.small
            }
        }
        ProgressBar {
            visible: row.barred
            implicitWidth: row.width * 0.3
            value: row.modelData.share
            Accessible.ignored: true
        }
        Label {
            text: row.modelData.cost
            strong: row.modelData.best
            color: row.modelData.best ? Theme.accent : Theme.muted
            font.pixelSize: Theme.small
        }
        Label {
            Layout.minimumWidth: Theme.sp(46)
            text: row.modelData.value
            strong: true
            horizontalAlignment: Text.AlignRight
        }
    }
}

import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Rectangle {
    id: row

    required property string label
    required property list<int> faces
    required property string value
    required property string cost
    required property bool best
    required property bool advised
    required property real share

    readonly property bool barred: share >= 0

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.sp(32), cells.implicitHeight + Theme.gapSmall)
    radius: Theme.radius
    color: best ? Theme.tint : "transparent"

    RowLayout {
        id: cells
        x: Theme.gapSnug
        width: row.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gapSnug

        ColumnLayout {
            spacing: 0

            RowLayout {
                spacing: Theme.gapSnug

                Paragraph {
                    Layout.maximumWidth: row.barred || !dice.visible ? Infinity : Math.ceil(implicitWidth)
                    text: row.label
                    font.pixelSize: Theme.label
                }
                DiceStrip {
                    id: dice
                    visible: faces.length > 0
                    faces: row.faces
                    size: Theme.sp(21)
                }
                Item {
                    Layout.fillWidth: true
                    visible: dice.visible && !row.barred
                }
            }
            Paragraph {
                visible: row.advised
                text: qsTr("as the advice says")
                color: Theme.muted
                font.pixelSize: Theme.small
            }
        }
        ProgressBar {
            visible: row.barred
            implicitWidth: row.width * 0.3
            value: row.share
            Accessible.ignored: true
        }
        Label {
            text: row.cost
            strong: row.best
            color: row.best ? Theme.accent : Theme.muted
            font.pixelSize: Theme.small
        }
        Label {
            Layout.minimumWidth: Theme.sp(46)
            text: row.value
            strong: true
            horizontalAlignment: Text.AlignRight
        }
    }
}

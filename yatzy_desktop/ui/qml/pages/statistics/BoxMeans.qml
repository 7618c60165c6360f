pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Each box's mean as a bar, with a tick where perfect play's is.
ColumnLayout {
    id: means

    required property var rows
    required property bool hasPerfect

    component Figure: Caption {
        Layout.preferredWidth: Theme.sp(40)
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.sp(14)
    }

    spacing: Theme.px(4)

    Flow {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.px(2)

        Key {
            color: Theme.accent
            look: "band"
            text: qsTr("Mean")
        }
        Key {
            color: Theme.series[1]
            look: "tick"
            text: means.hasPerfect ? qsTr("Perfect play") : qsTr("Working out perfect play…")
        }
    }
    Repeater {
        model: means.rows

        RowLayout {
            id: row

            required property var modelData

            spacing: Theme.px(4)
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.spoken

            Caption {
                Layout.preferredWidth: Theme.sp(112)
                text: row.modelData.box
                font.pixelSize: Theme.sp(14)
            }
            Item {
                Layout.fillWidth: true
                implicitHeight: Theme.px(16)

                Bar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(row.modelData.length * parent.width)
                    height: Theme.px(9)
                    topRightRadius: Theme.px(3)
                    bottomRightRadius: Theme.px(3)
                }
                Rectangle {
                    visible: row.modelData.mark >= 0
                    x: Math.round(row.modelData.mark * parent.width - width / 2)
                    width: Theme.px(3)
                    height: parent.height
                    color: Theme.series[1]
                }
            }
            Figure {
                text: row.modelData.mean
                strong: true
                color: Theme.accent
            }
            Figure {
                text: row.modelData.perfect
                color: Theme.series[1]
            }
            Figure {
                text: row.modelData.difference
                color: Theme.muted
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Each box's mean as a bar, with a tick where perfect play's is.
ColumnLayout {
    id: means

    required property Model.StatisticsPage view

    component Figure: Caption {
        Layout.preferredWidth: Theme.sp(40)
        horizontalAlignment: Text.AlignRight
        font.pixelSize: Theme.note
    }

    spacing: Theme.gapTiny

    Flow {
        Layout.fillWidth: true
        Layout.bottomMargin: Theme.gapHair

        Key {
            color: Theme.accent
            look: "band"
            text: qsTr("Mean")
        }
        Key {
            color: Theme.series[1]
            look: "tick"
            text: means.view.estimated ? qsTr("About what perfect play makes") : means.view.hasPerfect ? qsTr("Perfect play") : qsTr("Working out perfect play…")
        }
    }
    Repeater {
        model: means.view.boxes

        RowLayout {
            id: row

            required property string box
            required property string mean
            required property string perfect
            required property string difference
            required property real length
            required property real mark
            required property string spoken

            spacing: Theme.gapTiny
            Accessible.role: Accessible.StaticText
            Accessible.name: spoken

            Caption {
                Layout.preferredWidth: Theme.sp(112)
                text: row.box
                font.pixelSize: Theme.note
            }
            Item {
                Layout.fillWidth: true
                implicitHeight: Theme.px(16)

                Bar {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.round(row.length * parent.width)
                    height: Theme.px(9)
                    topRightRadius: Theme.px(3)
                    bottomRightRadius: Theme.px(3)
                }
                Rectangle {
                    visible: row.mark >= 0
                    x: Math.round(row.mark * parent.width - width / 2)
                    width: Theme.px(3)
                    height: parent.height
                    color: Theme.series[1]
                }
            }
            Figure {
                text: row.mean
                strong: true
                color: Theme.accent
            }
            Figure {
                text: row.perfect
                color: Theme.series[1]
            }
            Figure {
                text: row.difference
                color: Theme.muted
            }
        }
    }
}

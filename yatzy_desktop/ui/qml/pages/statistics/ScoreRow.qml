pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Rectangle {
    id: row

    required property int index
    required property var modelData
    readonly property bool isRecord: modelData.place === 1

    signal reviewed

    Layout.fillWidth: true
    implicitHeight: line.implicitHeight + Theme.px(8)
    radius: Theme.radius
    color: isRecord ? Theme.highlight : "transparent"

    Divider {
        y: -Theme.px(2)
        width: row.width
        visible: row.index > 1 || (row.index === 1 && !row.modelData.place)
    }
    RowLayout {
        id: line
        x: row.modelData.place ? Theme.px(10) : 0
        width: row.width - x - Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.px(10)

        Rectangle {
            visible: row.modelData.place > 0
            implicitWidth: Theme.sp(28)
            implicitHeight: implicitWidth
            radius: width / 2
            color: row.isRecord ? Theme.gold : row.modelData.place <= 3 ? Theme.tint : "transparent"

            Label {
                anchors.centerIn: parent
                text: row.modelData.place
                strong: true
                color: row.isRecord ? Theme.goldInk : row.modelData.place <= 3 ? Theme.accent : Theme.muted
                font.pixelSize: Theme.sp(14)
            }
        }
        ColumnLayout {
            spacing: 0

            Paragraph {
                text: row.modelData.name
                strong: true
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.gapSmall

                Label {
                    text: row.modelData.date
                    color: row.isRecord ? Theme.ink : Theme.muted
                    font.pixelSize: Theme.small
                }
                Repeater {
                    model: row.modelData.marks

                    Mark {
                        required property string modelData

                        text: modelData
                        Accessible.role: Accessible.StaticText
                        Accessible.name: text
                    }
                }
            }
        }
        Label {
            text: row.modelData.total
            strong: true
            color: row.isRecord ? Theme.ink : row.modelData.place ? Theme.accent : Theme.muted
            font.pixelSize: Theme.sp(22)
        }
        Item {
            implicitWidth: Theme.control
            implicitHeight: Theme.control

            Button {
                visible: row.modelData.game !== ""
                text: qsTr("Review")
                glyph: "chart-line"
                kind: "quiet"
                iconOnly: true
                onClicked: row.reviewed()
                Accessible.description: `${row.modelData.name} ${row.modelData.total}`
            }
        }
    }
}

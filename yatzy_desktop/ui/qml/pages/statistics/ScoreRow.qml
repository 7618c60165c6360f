pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Rectangle {
    id: row

    required property int index
    required property int place
    required property string name
    required property string total
    required property string date
    required property list<string> marks
    required property string game
    readonly property bool isRecord: place === 1

    signal reviewed

    Layout.fillWidth: true
    implicitHeight: line.implicitHeight + Theme.px(8)
    radius: Theme.radius
    color: isRecord ? Theme.highlight : "transparent"

    Divider {
        y: -Theme.px(2)
        width: row.width
        visible: row.index > 1 || (row.index === 1 && !row.place)
    }
    RowLayout {
        id: line
        x: row.place ? Theme.px(10) : 0
        width: row.width - x - Theme.px(4)
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.gapMedium

        Rectangle {
            visible: row.place > 0
            implicitWidth: Theme.sp(28)
            implicitHeight: implicitWidth
            radius: width / 2
            color: row.isRecord ? Theme.gold : row.place <= 3 ? Theme.tint : "transparent"

            Label {
                anchors.centerIn: parent
                text: row.place
                strong: true
                color: row.isRecord ? Theme.goldInk : row.place <= 3 ? Theme.accent : Theme.muted
                font.pixelSize: Theme.note
            }
        }
        ColumnLayout {
            spacing: 0

            Paragraph {
                text: row.name
                strong: true
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.gapSmall

                Label {
                    text: row.date
                    color: row.isRecord ? Theme.ink : Theme.muted
                    font.pixelSize: Theme.small
                }
                Repeater {
                    model: row.marks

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
            text: row.total
            strong: true
            color: row.isRecord ? Theme.ink : row.place ? Theme.accent : Theme.muted
            font.pixelSize: Theme.heading
        }
        Item {
            implicitWidth: Theme.control
            implicitHeight: Theme.control

            Button {
                visible: row.game !== ""
                text: qsTr("Review")
                glyph: "chart-line"
                kind: "quiet"
                iconOnly: true
                onClicked: row.reviewed()
                Accessible.description: `${row.name} ${row.total}`
            }
        }
    }
}

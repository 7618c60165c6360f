pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Cards side by side. The best figure of a row is ringed.
Column {
    id: grid

    required property var table
    required property int rowHeight
    readonly property real labelWidth: Math.min(Theme.sp(200), width * 0.34)
    readonly property real cellWidth: (width - labelWidth) / Math.max(1, table.heads.length)

    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Compare results")

    Row {
        leftPadding: grid.labelWidth
        bottomPadding: Theme.gapSmall

        Repeater {
            model: grid.table.heads

            Column {
                id: head

                required property var modelData

                width: grid.cellWidth

                Label {
                    width: parent.width
                    padding: Theme.px(2)
                    text: head.modelData.name
                    strong: true
                    color: head.modelData.leads ? Theme.accent : Theme.ink
                    font.pixelSize: grid.cellWidth < Theme.sp(100) ? Theme.small : Theme.body
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                }
                Note {
                    width: parent.width
                    text: head.modelData.note
                    font.pixelSize: Theme.small
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Repeater {
        model: grid.table.lines

        Rectangle {
            id: line

            required property var modelData
            readonly property bool sum: modelData.kind !== "box"
            readonly property int size: modelData.kind === "total" ? Theme.large : Theme.sp(15)

            width: grid.width
            height: Math.max(grid.rowHeight, size * 1.5)
            color: sum ? Theme.sunken : "transparent"

            Divider {
                width: parent.width
            }
            RowLayout {
                x: Theme.px(8)
                width: grid.labelWidth - x
                height: parent.height
                spacing: Theme.px(8)

                SmallDie {
                    visible: face > 0
                    face: line.modelData.face
                    size: Theme.sp(17)
                }
                Caption {
                    Layout.fillWidth: true
                    text: line.modelData.label
                    strong: line.sum
                    font.pixelSize: line.size
                }
            }
            Repeater {
                model: line.modelData.figures

                Rectangle {
                    id: figure

                    required property var modelData
                    required property int index

                    x: grid.labelWidth + (index + 0.5) * grid.cellWidth - width / 2
                    y: Theme.stroke + Theme.hairline
                    width: Math.min(grid.cellWidth - Theme.stroke, Theme.sp(60))
                    height: line.height - y - Theme.stroke
                    radius: height / 2
                    color: modelData.best ? Theme.highlight : "transparent"
                    border.width: modelData.best ? Theme.hairline : 0
                    border.color: Theme.goldDeep
                    Accessible.role: Accessible.Cell
                    Accessible.name: modelData.spoken

                    Caption {
                        anchors.fill: parent
                        text: figure.modelData.text
                        strong: line.sum || figure.modelData.best
                        font.pixelSize: line.size
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }
}

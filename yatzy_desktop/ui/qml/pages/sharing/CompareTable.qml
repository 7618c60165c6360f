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

                required property string name
                required property string note
                required property bool leads
                required property int colour
                required property string token

                width: grid.cellWidth

                Token {
                    anchors.horizontalCenter: parent.horizontalCenter
                    colour: head.colour
                    token: head.token
                }
                Label {
                    width: parent.width
                    padding: Theme.gapHair
                    text: head.name
                    strong: true
                    color: head.leads ? Theme.accent : Theme.ink
                    font.pixelSize: grid.cellWidth < Theme.sp(100) ? Theme.small : Theme.body
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                }
                Note {
                    width: parent.width
                    text: head.note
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

            required property string label
            required property string kind
            required property int face
            required property list<var> figures
            readonly property bool sum: kind !== "box"
            readonly property int size: kind === "total" ? Theme.large : Theme.label

            width: grid.width
            height: Math.max(grid.rowHeight, size * 1.5)
            color: sum ? Theme.sunken : "transparent"

            Divider {
                width: parent.width
            }
            RowLayout {
                x: Theme.gapSnug
                width: grid.labelWidth - x
                height: parent.height
                spacing: Theme.gapSnug

                SmallDie {
                    visible: face > 0
                    face: line.face
                    size: Theme.sp(17)
                }
                Caption {
                    Layout.fillWidth: true
                    text: line.label
                    strong: line.sum
                    font.pixelSize: line.size
                }
            }
            Repeater {
                model: line.figures

                Rectangle {
                    id: figure

                    required property string text
                    required property bool best
                    required property string spoken
                    required property int index

                    x: grid.labelWidth + (index + 0.5) * grid.cellWidth - width / 2
                    y: Theme.stroke + Theme.hairline
                    width: Math.min(grid.cellWidth - Theme.stroke, Theme.sp(60))
                    height: line.height - y - Theme.stroke
                    radius: height / 2
                    color: best ? Theme.highlight : "transparent"
                    border.width: best ? Theme.hairline : 0
                    border.color: Theme.goldDeep
                    Accessible.role: Accessible.Cell
                    Accessible.name: spoken

                    Caption {
                        anchors.fill: parent
                        text: figure.text
                        strong: line.sum || figure.best
                        font.pixelSize: line.size
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }
}

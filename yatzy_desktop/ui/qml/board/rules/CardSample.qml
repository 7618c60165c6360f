pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A small card filled in with example dice.
Rectangle {
    id: sample

    required property string title
    // A list of box_help.Help.
    required property var lines
    property string subtitle

    Layout.fillWidth: true
    Layout.alignment: Qt.AlignTop
    implicitHeight: column.height + 2 * column.y
    radius: Theme.radius
    color: Theme.raised
    border.width: Theme.hairline
    border.color: Theme.line
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Column {
        id: column
        x: Theme.gap
        y: Theme.gap
        width: sample.width - 2 * x

        Paragraph {
            width: column.width
            bottomPadding: Theme.gapSmall
            text: sample.title
            strong: true
            color: Theme.accent
        }
        Paragraph {
            width: column.width
            visible: text !== ""
            bottomPadding: Theme.gapSmall
            text: sample.subtitle
            color: Theme.muted
            font.pixelSize: Theme.small
        }
        Repeater {
            model: sample.lines

            Item {
                id: line

                required property string title
                required property string text
                required property list<int> dice
                required property list<int> idle
                required property string worth

                width: column.width
                height: name.height
                Accessible.role: Accessible.StaticText
                Accessible.name: `${title}: ${text}`

                Divider {
                    width: line.width
                }
                Caption {
                    id: name
                    width: (example.visible ? example.x : points.x) - Theme.gapSmall
                    height: Theme.sp(32)
                    text: line.title
                    font.pixelSize: Theme.note
                }
                Row {
                    id: example

                    // The dice give way to a long name or worth, which matter more.
                    readonly property real die: Math.min(Theme.sp(19), line.width / 14, (points.x - name.implicitWidth - Theme.gapSmall - 1) / line.dice.length - spacing)

                    visible: die >= Theme.px(10)
                    anchors.right: points.left
                    anchors.verticalCenter: name.verticalCenter
                    spacing: Theme.gapHair

                    Repeater {
                        model: line.dice

                        SmallDie {
                            required property int index
                            required property int modelData

                            face: modelData
                            size: Math.max(1, Math.floor(example.die))
                            opacity: line.idle.includes(index) ? Theme.disabled : 1
                        }
                    }
                }
                Caption {
                    id: points
                    objectName: `sample ${line.title}`
                    anchors.right: parent.right
                    width: Math.max(Theme.sp(34), implicitWidth + Theme.gapSmall)
                    height: name.height
                    text: line.worth
                    strong: true
                    color: Theme.accent
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }
}

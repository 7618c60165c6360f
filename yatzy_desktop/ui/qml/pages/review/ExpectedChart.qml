pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// Each player's expected total through the game, on paper. One seat's line stands out.
Rectangle {
    id: root

    // From chart_of in review/summary.py.
    required property var chart
    required property int seat
    // The moment on the table, if there is one.
    property int current: -1

    readonly property var lines: chart.lines
    readonly property var cursor: lines[seat].find(point => point.moment === current && current >= 0)
    readonly property var pointed: pointer.containsMouse ? nearest(pointer.mouseX - plot.x, pointer.mouseY - plot.y) : undefined
    readonly property bool roomy: height > Theme.sp(125)

    signal picked(int moment)

    function place(point: var): point {
        return Qt.point((point?.x ?? 0) * plot.width, (1 - (point?.y ?? 0)) * plot.height);
    }
    // Each line's roll at that time, and of those the nearest. The line that stands out is the easiest to hit.
    function nearest(x: real, y: real): var {
        const least = (items, measure) => items.reduce((best, item) => measure(item) < measure(best) ? item : best);
        const rolls = Array.from(lines, line => least(line.slice(1), point => Math.abs(place(point).x - x)));
        return least(rolls, point => Math.abs(place(point).y - y) - (point === rolls[seat] ? Theme.gap : 0));
    }

    component Spot: Rectangle {
        required property point at

        x: at.x - width / 2
        y: at.y - width / 2
        height: width
        radius: width / 2
        border.width: Theme.stroke
    }
    component Tick: Caption {
        color: Theme.muted
        font.pixelSize: Theme.tiny
    }

    objectName: "chart"
    color: layer.enabled ? Theme.paper : "transparent"
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Expected total, round by round")

    Item {
        id: plot

        readonly property real roundWidth: width / root.chart.rounds

        anchors.fill: parent
        anchors.margins: Theme.gapSnug
        anchors.leftMargin: Theme.sp(34)
        anchors.bottomMargin: root.roomy ? Theme.sp(22) : Theme.px(9)

        Rectangle {
            visible: root.cursor !== undefined
            x: (Math.ceil((root.cursor?.x ?? 0) * root.chart.rounds - 0.01) - 1) * plot.roundWidth
            y: -Theme.px(4)
            width: plot.roundWidth
            height: plot.height - 2 * y
            radius: Theme.radiusSmall
            color: Theme.highlight
        }
        Repeater {
            model: root.chart.grid

            Rectangle {
                id: rule

                required property var modelData
                required property int index

                y: Math.round(root.place(modelData).y)
                width: plot.width
                height: Theme.hairline
                color: Theme.line

                Tick {
                    anchors.right: parent.left
                    anchors.rightMargin: Theme.gapSmall
                    anchors.verticalCenter: parent.verticalCenter
                    visible: rule.index % Math.ceil(height * (root.chart.grid.length - 1) / Math.max(1, plot.height)) === 0
                    text: rule.modelData.text
                }
            }
        }
        Rectangle {
            y: Math.round((1 - root.chart.start) * plot.height)
            width: plot.width
            height: Theme.hairline
            color: Theme.edge
        }
        Repeater {
            model: root.roomy ? root.chart.rounds : 0

            Tick {
                required property int index

                x: (index + 0.5) * plot.roundWidth - width / 2
                y: plot.height + Theme.px(5)
                text: index + 1
            }
        }
        Repeater {
            model: root.lines.length

            SeatLine {
                required property int index
                readonly property bool chosen: index === root.seat

                anchors.fill: parent
                z: chosen ? 1 : 0
                seat: index
                points: root.lines[index].map(root.place)
                weight: Theme.scale * (chosen ? 3 : 1.6)
                opacity: chosen || Theme.contrast ? 1 : 0.75
            }
        }
        Repeater {
            model: root.lines[root.seat].filter(point => point.costly)

            Spot {
                required property var modelData

                z: 2
                at: root.place(modelData)
                width: Theme.px(root.roomy ? 10 : 8)
                color: Theme.paper
                border.color: Theme.danger
            }
        }
        Spot {
            z: 3
            visible: root.cursor !== undefined
            at: root.place(root.cursor)
            width: Theme.px(14)
            color: Theme.gold
            border.color: Theme.ink
        }
        Spot {
            z: 3
            visible: root.pointed !== undefined
            at: root.place(root.pointed)
            width: Theme.px(18)
            color: Theme.hover
            border.color: Theme.ink
        }
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: mouse => root.picked(root.nearest(mouse.x - plot.x, mouse.y - plot.y).moment)
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../.."
import "../../controls"

// Each player's line through the game, on paper. One seat's stands out.
Plot {
    id: plot

    required property Model.ReviewPage view
    required property int seat
    // The moment on the table, if there is one.
    property int current: -1

    // The `Spot`s of pages/review/chart.py.
    readonly property list<var> lines: view.chart.lines
    readonly property var cursor: spotFor(current)
    readonly property var deciding: spotFor(view.chart.deciding)
    readonly property var near: pointer.containsMouse ? nearest(pointer.mouseX, pointer.mouseY) : undefined
    readonly property bool roomy: height > Theme.sp(125)

    signal picked(int moment)

    function spotFor(moment: int): var {
        return moment < 0 ? undefined : Array.from(lines[seat]).find(spot => spot.first <= moment && moment <= spot.moment);
    }
    function place(spot: var): point {
        return Qt.point((spot?.x ?? 0) * area.width, (1 - (spot?.y ?? 0)) * area.height);
    }
    // Each line's spot at that time, and of those the nearest. The line that stands out is the easiest to hit.
    function nearest(x: real, y: real): var {
        const least = (items, measure) => items.reduce((best, item) => !best || item && measure(item) < measure(best) ? item : best, undefined);
        const spots = Array.from(lines, line => least(Array.from(line).filter(spot => spot.moment >= 0), spot => Math.abs(place(spot).x - x)));
        return least(spots, spot => Math.abs(place(spot).y - y) - (spot === spots[seat] ? Theme.gap : 0));
    }

    component Ring: Rectangle {
        required property point at

        x: at.x - width / 2
        y: at.y - width / 2
        z: 2
        height: width
        radius: width / 2
        border.width: Theme.stroke
    }

    objectName: "chart"
    up: view.chart.up
    across: roomy ? view.chart.across.filter((_, round) => width > Theme.sp(24) * view.chart.across.length || round % 2 === 0) : []
    Accessible.name: view.chart.title
    Accessible.description: view.chart.decidingText

    Rectangle {
        visible: plot.deciding !== undefined
        x: plot.place(plot.deciding).x - width
        z: -1
        width: Math.max(Theme.gapSnug, parent.width / Math.max(1, ...Array.from(plot.lines, line => line.length)))
        height: parent.height
        radius: Theme.radiusSmall
        color: Theme.highlight
    }
    Repeater {
        model: plot.view.sums

        Item {
            id: line

            required property int index
            required property int colour
            required property string token
            readonly property list<var> spots: plot.lines[index] ?? []
            readonly property bool chosen: index === plot.seat

            z: chosen ? 1 : 0

            Stroke {
                color: Theme.series[line.colour]
                points: line.spots.map(plot.place)
                opacity: line.chosen || Theme.contrast ? 1 : 0.5
            }
            // Lines often end in the same place, so each wears its token at a time of its own.
            Token {
                readonly property point at: plot.place(line.spots[Math.floor(line.spots.length * (0.85 - 0.6 * line.index / plot.lines.length))])

                x: at.x - size / 2
                y: at.y - size / 2
                visible: plot.roomy && plot.lines.length > 1 && line.spots.length > 0
                size: Theme.px(20)
                colour: line.colour
                token: line.token
            }
        }
    }
    Repeater {
        model: Array.from(plot.lines[plot.seat]).filter(spot => spot.costly).map(plot.place)

        Ring {
            required property point modelData

            at: modelData
            width: Theme.px(plot.roomy ? 10 : 8)
            color: Theme.paper
            border.color: Theme.danger
        }
    }
    Ring {
        visible: plot.cursor !== undefined
        at: plot.place(plot.cursor)
        width: Theme.px(14)
        color: Theme.gold
        border.color: Theme.ink
    }
    Ring {
        visible: plot.near !== undefined
        at: plot.place(plot.near)
        width: Theme.px(18)
        color: Theme.hover
        border.color: Theme.ink
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: mouse => plot.picked(plot.nearest(mouse.x, mouse.y).moment)
    }
}

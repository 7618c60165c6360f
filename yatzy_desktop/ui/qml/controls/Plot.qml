pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ".."

// A chart's axes. Its children are drawn in `area`, and pointing at one of its columns gives a reading.
Item {
    id: plot

    // The `Tick`s of ui/text/axes.py.
    required property list<var> up
    property list<var> across
    property list<string> readings
    default property alias marks: inside.data
    readonly property alias area: inside
    readonly property int pointed: hover.hovered && readings.length ? Math.min(readings.length - 1, Math.floor(hover.point.position.x / inside.width * readings.length)) : -1

    Layout.fillWidth: true
    implicitHeight: Theme.px(170)
    Accessible.role: Accessible.Chart

    FontMetrics {
        id: metrics
        font.family: Theme.family
        font.pixelSize: Theme.tiny
        font.weight: Theme.regular
    }
    Repeater {
        model: plot.up

        Rectangle {
            id: gridLine

            required property int index
            required property real at
            required property string text

            x: inside.x
            y: inside.y + Math.round(inside.height * (1 - at))
            width: inside.width
            height: Theme.hairline
            color: at === 0 ? Theme.edge : Theme.line

            Caption {
                anchors.right: parent.left
                anchors.rightMargin: Theme.gapSmall
                anchors.verticalCenter: parent.verticalCenter
                visible: gridLine.index % Math.max(1, Math.ceil(height * (plot.up.length - 1) / Math.max(1, inside.height))) === 0
                text: gridLine.text
                color: Theme.muted
                font: metrics.font
            }
        }
    }
    Repeater {
        model: plot.across

        Caption {
            required property real at
            required text

            x: Math.max(0, Math.min(inside.x + inside.width * at - width / 2, plot.width - width))
            y: plot.height - height
            color: Theme.muted
            font: metrics.font
        }
    }
    Item {
        id: inside
        anchors.fill: parent
        anchors.leftMargin: Math.max(0, ...plot.up.map(tick => Math.ceil(metrics.advanceWidth(tick.text)))) + Theme.gapSnug
        anchors.topMargin: Math.ceil(metrics.height / 2)
        anchors.bottomMargin: Math.ceil(plot.across.length ? metrics.height + Theme.gapSnug : metrics.height / 2)

        HoverHandler {
            id: hover
        }
    }
    Rectangle {
        visible: plot.pointed >= 0
        x: Math.max(0, Math.min(inside.x + inside.width * (plot.pointed + 0.5) / plot.readings.length - width / 2, plot.width - width))
        y: -height / 2
        width: reading.implicitWidth + Theme.gap
        height: reading.implicitHeight + Theme.gapSmall
        radius: Theme.gapSmall
        color: Theme.ink

        Caption {
            id: reading
            anchors.centerIn: parent
            text: plot.readings[plot.pointed] ?? ""
            color: Theme.paper
            font.pixelSize: Theme.small
        }
    }
}

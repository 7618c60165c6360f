pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A chart's axes. Its children are drawn in `area`, and pointing at one of its columns gives a reading.
Item {
    id: plot

    // Ticks: each is `at` a share of its axis, and has a `text`.
    required property var up
    property var across: []
    property var readings: []
    default property alias marks: inside.data
    readonly property alias area: inside
    readonly property int pointed: hover.hovered && readings.length ? Math.min(readings.length - 1, Math.floor(hover.point.position.x / inside.width * readings.length)) : -1

    Layout.fillWidth: true
    implicitHeight: Theme.px(170)
    Accessible.role: Accessible.Chart

    FontMetrics {
        id: metrics
        font.family: Theme.family
        font.pixelSize: Theme.sp(12)
        font.weight: Theme.regular
    }
    Repeater {
        model: plot.up

        Rectangle {
            id: gridLine

            required property var modelData

            x: inside.x
            y: inside.y + Math.round(inside.height * (1 - modelData.at))
            width: inside.width
            height: Theme.hairline
            color: modelData.at === 0 ? Theme.edge : Theme.line

            Caption {
                anchors.right: parent.left
                anchors.rightMargin: Theme.gapSmall
                anchors.verticalCenter: parent.verticalCenter
                text: gridLine.modelData.text
                color: Theme.muted
                font: metrics.font
            }
        }
    }
    Repeater {
        model: plot.across

        Caption {
            required property var modelData

            x: Math.max(0, Math.min(inside.x + inside.width * modelData.at - width / 2, plot.width - width))
            y: plot.height - height
            text: modelData.text
            color: Theme.muted
            font: metrics.font
        }
    }
    Item {
        id: inside
        anchors.fill: parent
        anchors.leftMargin: Math.max(0, ...plot.up.map(tick => Math.ceil(metrics.advanceWidth(tick.text)))) + Theme.px(8)
        anchors.topMargin: Math.ceil(metrics.height / 2)
        anchors.bottomMargin: Math.ceil(plot.across.length ? metrics.height + Theme.px(8) : metrics.height / 2)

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

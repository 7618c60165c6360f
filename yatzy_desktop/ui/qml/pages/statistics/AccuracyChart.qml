pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."

ColumnLayout {
    id: accuracy

    required property var chart
    readonly property bool hasTrend: chart.points.length > 4

    spacing: Theme.gapSmall

    Plot {
        id: plot
        up: accuracy.chart.up
        across: accuracy.chart.across
        readings: accuracy.chart.points.map(point => point.reading)
        Accessible.name: qsTr("Accuracy over time")
        Accessible.description: accuracy.chart.spoken

        Repeater {
            model: accuracy.chart.points

            Bar {
                required property int index
                required property var modelData

                x: modelData.x * plot.area.width - radius
                y: (1 - modelData.y) * plot.area.height - radius
                width: Theme.px(index === plot.pointed || !accuracy.hasTrend ? 10 : 6)
                height: width
                radius: width / 2
                lit: index === plot.pointed || !accuracy.hasTrend
            }
        }
        Stroke {
            visible: accuracy.hasTrend
            color: Theme.ink
            points: accuracy.chart.points.map(point => Qt.point(point.x * plot.area.width, (1 - point.trend) * plot.area.height))
        }
    }
    Flow {
        Layout.fillWidth: true

        Key {
            color: Theme.accent
            look: "dot"
            text: accuracy.chart.each
        }
        Key {
            visible: accuracy.hasTrend
            color: Theme.ink
            text: qsTr("Trend")
        }
    }
}

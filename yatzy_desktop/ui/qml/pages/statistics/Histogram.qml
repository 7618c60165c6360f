pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."

ColumnLayout {
    id: histogram

    required property var chart
    readonly property list<color> lineColors: [Theme.ink, Theme.series[1]]

    spacing: Theme.gapSmall

    Plot {
        id: plot
        up: histogram.chart.up
        across: histogram.chart.across
        readings: histogram.chart.bars.map(bar => bar.reading)
        Accessible.name: qsTr("Totals")
        Accessible.description: histogram.chart.spoken

        Repeater {
            model: histogram.chart.bars

            Bar {
                required property int index
                required property var modelData
                readonly property real slot: plot.area.width / plot.readings.length

                x: Math.round(index * slot) + Theme.hairline
                y: plot.area.height - height
                width: Math.round((index + 1) * slot) - x - Theme.hairline
                height: Math.ceil(modelData.height * plot.area.height)
                topLeftRadius: Theme.px(3)
                topRightRadius: Theme.px(3)
                lit: index === plot.pointed
            }
        }
        Repeater {
            model: histogram.chart.lines

            Stroke {
                required property int index
                required property var modelData

                x: Math.round(modelData.at * plot.area.width)
                color: histogram.lineColors[index]
                dashed: index > 0
                points: [Qt.point(0, 0), Qt.point(0, plot.area.height)]
            }
        }
    }
    Flow {
        Layout.fillWidth: true

        Repeater {
            model: histogram.chart.lines

            Key {
                required property int index
                required property var modelData

                color: histogram.lineColors[index]
                look: index > 0 ? "dashes" : "line"
                text: modelData.text
            }
        }
    }
}

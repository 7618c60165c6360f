pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

ColumnLayout {
    id: histogram

    required property Model.StatisticsPage view
    readonly property list<color> lineColors: [Theme.ink, Theme.series[1]]

    spacing: Theme.gapSmall

    Plot {
        id: plot
        up: histogram.view.totals.up
        across: histogram.view.totals.across
        readings: histogram.view.totals.readings
        Accessible.name: qsTr("Totals")
        Accessible.description: histogram.view.totals.spoken

        Repeater {
            model: histogram.view.totals.bars

            Bar {
                required property int index
                required property real modelData
                readonly property real slot: plot.area.width / plot.readings.length

                x: Math.round(index * slot) + Theme.hairline
                y: plot.area.height - height
                width: Math.round((index + 1) * slot) - x - Theme.hairline
                height: Math.ceil(modelData * plot.area.height)
                topLeftRadius: Theme.px(3)
                topRightRadius: Theme.px(3)
                lit: index === plot.pointed
            }
        }
        Stroke {
            color: Theme.series[1]
            points: histogram.view.totals.curve.map((up, index, all) => Qt.point((index + 0.5) / all.length * plot.area.width, (1 - up) * plot.area.height))
        }
        Repeater {
            model: histogram.view.totals.lines

            Stroke {
                required property int index
                required property real at

                x: Math.round(at * plot.area.width)
                color: histogram.lineColors[index]
                dashed: index > 0
                points: [Qt.point(0, 0), Qt.point(0, plot.area.height)]
            }
        }
    }
    Flow {
        Layout.fillWidth: true

        Repeater {
            model: histogram.view.totals.lines

            Key {
                required property int index
                required text

                color: histogram.lineColors[index]
                look: index > 0 ? "dashes" : "line"
            }
        }
        Key {
            visible: histogram.view.totals.curve.length > 0
            color: Theme.series[1]
            text: qsTr("Perfect play’s totals")
        }
    }
    Paragraph {
        visible: text !== ""
        text: histogram.view.totals.standing
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}

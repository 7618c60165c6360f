pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

ColumnLayout {
    id: accuracy

    required property Model.StatisticsPage view
    readonly property bool hasTrend: view.accuracy.points.length > 4

    spacing: Theme.gapSmall

    Plot {
        id: plot
        up: accuracy.view.accuracy.up
        across: accuracy.view.accuracy.across
        readings: accuracy.view.accuracy.readings
        Accessible.name: qsTr("Accuracy over time")
        Accessible.description: accuracy.view.accuracy.spoken

        Repeater {
            model: accuracy.view.accuracy.points

            Bar {
                required property int index
                required property real across
                required property real up

                x: across * plot.area.width - radius
                y: (1 - up) * plot.area.height - radius
                width: Theme.px(index === plot.pointed || !accuracy.hasTrend ? 10 : 6)
                height: width
                radius: width / 2
                lit: index === plot.pointed || !accuracy.hasTrend
            }
        }
        Stroke {
            visible: accuracy.hasTrend
            color: Theme.ink
            points: accuracy.view.accuracy.points.map(point => Qt.point(point.across * plot.area.width, (1 - point.trend) * plot.area.height))
        }
    }
    Flow {
        Layout.fillWidth: true

        Key {
            color: Theme.accent
            look: "dot"
            text: accuracy.view.accuracy.each
        }
        Key {
            visible: accuracy.hasTrend
            color: Theme.ink
            text: qsTr("Trend")
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Scroller {
    id: tab

    required property Model.StatisticsPage view
    readonly property bool isOdd: view.dice.verdict === "unusual" || view.dice.verdict === "suspect"
    readonly property color band: Qt.alpha(Theme.series[1], 0.25)

    focus: true
    spacing: Theme.gap

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: verdict.implicitHeight + 2 * verdict.y
        radius: Theme.radius
        color: tab.isOdd ? Theme.highlight : Theme.tint

        RowLayout {
            id: verdict
            x: Theme.px(16)
            y: Theme.gap
            width: parent.width - 2 * x
            spacing: x

            Icon {
                name: tab.view.dice.verdict === "fair" ? "circle-check" : tab.isOdd ? "scale" : "dices"
                size: Theme.display
                color: tab.isOdd ? Theme.ink : Theme.accent
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: tab.view.dice.title
                    strong: true
                    font.pixelSize: Theme.large
                    Accessible.role: Accessible.Heading
                }
                Paragraph {
                    text: tab.view.dice.text
                }
            }
        }
    }
    Plot {
        id: plot
        visible: tab.view.dice.rolled
        implicitHeight: Math.max(Theme.px(140), Math.min(Theme.px(340), tab.height - Theme.sp(290)))
        up: tab.view.dice.up
        Accessible.name: qsTr("The faces rolled so far")
        Accessible.description: tab.view.dice.spoken

        Repeater {
            model: tab.view.dice.bars

            Bar {
                required property int index
                required property real up

                x: Math.round((index + 0.2) * plot.area.width / 6)
                y: plot.area.height - height
                width: Math.round(plot.area.width / 10)
                height: Math.round(up * plot.area.height)
                topLeftRadius: Theme.gapSmall
                topRightRadius: Theme.gapSmall
            }
        }
        Rectangle {
            y: (1 - tab.view.dice.fair - tab.view.dice.spread) * plot.area.height
            width: plot.area.width
            height: 2 * tab.view.dice.spread * plot.area.height
            color: tab.band
        }
        Stroke {
            y: Math.round((1 - tab.view.dice.fair) * plot.area.height)
            color: Theme.ink
            dashed: true
            points: [Qt.point(0, 0), Qt.point(plot.area.width, 0)]
        }
    }
    RowLayout {
        visible: tab.view.dice.rolled
        Layout.topMargin: -Theme.gap
        Layout.leftMargin: plot.area.x
        uniformCellSizes: true
        spacing: 0

        Repeater {
            model: tab.view.dice.bars

            Column {
                id: tally

                required property int index
                required property string count
                required property string share

                Layout.fillWidth: true
                Layout.preferredWidth: 0

                SmallDie {
                    anchors.horizontalCenter: parent.horizontalCenter
                    face: tally.index + 1
                    size: Theme.sp(30)
                }
                Caption {
                    width: tally.width
                    topPadding: Theme.px(3)
                    text: tally.count
                    strong: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Caption {
                    width: tally.width
                    text: tally.share
                    color: Theme.muted
                    font.pixelSize: Theme.small
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: tab.view.dice.rolled

        Key {
            color: Theme.ink
            look: "dashes"
            text: tab.view.dice.fairText
        }
        Key {
            color: tab.band
            look: "band"
            text: qsTr("Where a fair face lands 19 times in 20")
        }
    }
    Paragraph {
        visible: tab.view.dice.verdict !== "too_few"
        Layout.bottomMargin: -Theme.gap
        text: tab.view.dice.test
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    Paragraph {
        text: qsTr("Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.")
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}

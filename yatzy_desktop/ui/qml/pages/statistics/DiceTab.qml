pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Scroller {
    id: tab

    required property var dice
    readonly property bool isOdd: dice.verdict === "unusual" || dice.verdict === "suspect"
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
                name: tab.dice.verdict === "fair" ? "circle-check" : tab.isOdd ? "scale" : "dices"
                size: Theme.display
                color: tab.isOdd ? Theme.ink : Theme.accent
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: tab.dice.title
                    strong: true
                    font.pixelSize: Theme.large
                    Accessible.role: Accessible.Heading
                }
                Paragraph {
                    text: tab.dice.text
                }
            }
        }
    }
    Plot {
        id: plot
        visible: tab.dice.rolled
        implicitHeight: Math.max(Theme.px(140), Math.min(Theme.px(340), tab.height - Theme.sp(290)))
        up: tab.dice.up
        Accessible.name: qsTr("The faces rolled so far")
        Accessible.description: tab.dice.spoken

        Repeater {
            model: tab.dice.bars

            Bar {
                required property int index
                required property var modelData

                x: Math.round((index + 0.2) * plot.area.width / 6)
                y: plot.area.height - height
                width: Math.round(plot.area.width / 10)
                height: Math.round(modelData.height * plot.area.height)
                topLeftRadius: Theme.gapSmall
                topRightRadius: Theme.gapSmall
            }
        }
        Rectangle {
            y: (1 - tab.dice.fair - tab.dice.spread) * plot.area.height
            width: plot.area.width
            height: 2 * tab.dice.spread * plot.area.height
            color: tab.band
        }
        Stroke {
            y: Math.round((1 - tab.dice.fair) * plot.area.height)
            color: Theme.ink
            dashed: true
            points: [Qt.point(0, 0), Qt.point(plot.area.width, 0)]
        }
    }
    RowLayout {
        visible: tab.dice.rolled
        Layout.topMargin: -Theme.gap
        Layout.leftMargin: plot.area.x
        uniformCellSizes: true
        spacing: 0

        Repeater {
            model: tab.dice.bars

            Column {
                id: tally

                required property int index
                required property var modelData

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
                    text: tally.modelData.count
                    strong: true
                    horizontalAlignment: Text.AlignHCenter
                }
                Caption {
                    width: tally.width
                    text: tally.modelData.share
                    color: Theme.muted
                    font.pixelSize: Theme.small
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: tab.dice.rolled

        Key {
            color: Theme.ink
            look: "dashes"
            text: tab.dice.fairText
        }
        Key {
            color: tab.band
            look: "band"
            text: qsTr("Where a fair face lands 19 times in 20")
        }
    }
    Paragraph {
        visible: tab.dice.verdict !== "too_few"
        Layout.bottomMargin: -Theme.gap
        text: tab.dice.test
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    Paragraph {
        text: qsTr("Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.")
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}

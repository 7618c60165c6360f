pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Everyone's sums and the chart, and beside them one player's game.
Page {
    id: page

    required property Model.ReviewPage view
    readonly property bool alone: view.sums.length === 1

    title: qsTr("Review")
    widest: Theme.sp(1200)
    Keys.onRightPressed: view.openMoment(view.replay.place)

    Scroller {
        id: scroller
        focus: true
        margin: Theme.gapLarge

        Columns {
            id: columns
            columnSpacing: Theme.gapHuge

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.fillHeight: false
                spacing: Theme.gapWide

                Loader {
                    id: lead
                    Layout.fillWidth: true
                    sourceComponent: page.alone ? sum : ledger
                }
                Section {
                    id: chartSection
                    title: qsTr("Expected total, round by round")
                    glyph: "chart-line"
                    spacing: Theme.gapSmall

                    ExpectedChart {
                        readonly property int room: scroller.height - 2 * scroller.margin - lead.height - Theme.px(16) - y - key.height - chartSection.spacing

                        Layout.fillWidth: true
                        Layout.preferredHeight: columns.columns > 1 ? Math.max(Theme.px(150), Math.min(room, width * 0.8)) : Theme.px(260)
                        // Without a layer, the software backend draws a Shape that has scrolled out of view over the toolbar.
                        layer.enabled: GraphicsInfo.api === GraphicsInfo.Software
                        chart: page.view.chart
                        seat: page.view.seat
                        onPicked: moment => page.view.openMoment(moment)
                    }
                    Paragraph {
                        id: key
                        text: qsTr("Rings mark mistakes. Click a line to see that roll on the table.")
                        color: Theme.muted
                        font.pixelSize: Theme.small
                    }
                }
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.fillHeight: false
                spacing: Theme.gapWide

                Loader {
                    Layout.fillWidth: true
                    active: !page.alone
                    visible: active
                    sourceComponent: sum
                }
                Section {
                    title: qsTr("Costliest choices")
                    glyph: "lightbulb"
                    spacing: Theme.gapSnug

                    Repeater {
                        model: page.view.costliest

                        CostlyChoice {
                            required property int index

                            objectName: `costly ${index}`
                            onClicked: page.view.openMoment(modelData.moment)
                        }
                    }
                    Notice {
                        Layout.topMargin: Theme.gap
                        visible: page.view.costliest.length === 0
                        glyph: "star"
                        title: qsTr("Not a single mistake")
                    }
                }
            }
        }
        Component {
            id: sum
            PlayerSum {
                sum: page.view.sums[page.view.seat]
            }
        }
        Component {
            id: ledger
            Ledger {
                sums: page.view.sums
                seat: page.view.seat
                onPicked: seat => page.view.select(seat)
            }
        }
    }

    tools: [
        Caption {
            Layout.maximumWidth: page.width * 0.25
            Layout.rightMargin: Theme.gapSmall
            visible: columns.columns > 1
            text: page.view.facts
            color: Theme.muted
            font.pixelSize: Theme.small
            Accessible.ignored: false
        },
        Button {
            objectName: "practise"
            visible: page.view.canPractise
            text: qsTr("Practice")
            glyph: "puzzle"
            onClicked: page.view.practise()
        },
        Button {
            objectName: "replay"
            text: qsTr("Roll by roll")
            glyph: "play"
            kind: "primary"
            onClicked: page.view.openMoment(page.view.replay.place)
        }
    ]
}

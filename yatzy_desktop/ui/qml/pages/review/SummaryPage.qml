pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Everyone's sums and the chart, and beside them one player's game.
Page {
    id: page

    readonly property var now: view.state
    readonly property bool alone: now.sums.length === 1

    title: qsTr("Review")
    widest: Theme.sp(1200)
    Keys.onRightPressed: view.openMoment(now.replay.state.place)

    Scroller {
        id: scroller
        focus: true
        margin: Theme.px(20)

        Columns {
            id: columns
            columnSpacing: Theme.px(32)

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.fillHeight: false
                spacing: Theme.px(16)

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
                        chart: page.now.chart
                        seat: page.now.seat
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
                spacing: Theme.px(16)

                Loader {
                    Layout.fillWidth: true
                    active: !page.alone
                    visible: active
                    sourceComponent: sum
                }
                Section {
                    title: qsTr("Costliest choices")
                    glyph: "lightbulb"
                    spacing: Theme.px(8)

                    Repeater {
                        model: page.now.costliest

                        CostlyChoice {
                            required property int index

                            objectName: `costly ${index}`
                            onClicked: page.view.openMoment(modelData.moment)
                        }
                    }
                    Notice {
                        Layout.topMargin: Theme.gap
                        visible: page.now.costliest.length === 0
                        glyph: "star"
                        title: qsTr("Not a single mistake")
                    }
                }
            }
        }
        Component {
            id: sum
            PlayerSum {
                sum: page.now.sums[page.now.seat]
            }
        }
        Component {
            id: ledger
            Ledger {
                sums: page.now.sums
                seat: page.now.seat
                onPicked: seat => page.view.select(seat)
            }
        }
    }

    tools: [
        Caption {
            Layout.maximumWidth: page.width * 0.25
            Layout.rightMargin: Theme.gapSmall
            visible: columns.columns > 1
            text: page.now.facts
            color: Theme.muted
            font.pixelSize: Theme.small
            Accessible.ignored: false
        },
        Button {
            objectName: "practise"
            visible: page.now.canPractise
            text: qsTr("Practice")
            glyph: "puzzle"
            onClicked: page.view.practise()
        },
        Button {
            objectName: "replay"
            text: qsTr("Roll by roll")
            glyph: "play"
            kind: "primary"
            onClicked: page.view.openMoment(page.now.replay.state.place)
        }
    ]
}

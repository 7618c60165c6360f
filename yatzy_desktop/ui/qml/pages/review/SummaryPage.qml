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

    title: view.raceTitle || qsTr("Review")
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
                    title: page.view.chart.title
                    glyph: "chart-line"
                    spacing: Theme.gapSmall

                    GameChart {
                        readonly property int room: scroller.height - 2 * scroller.margin - lead.height - Theme.px(16) - y - key.height - (decider.visible ? decider.height + chartSection.spacing : 0) - chartSection.spacing

                        Layout.fillWidth: true
                        Layout.preferredHeight: columns.columns > 1 ? Math.max(Theme.px(150), Math.min(room, width * 0.8)) : Theme.px(260)
                        view: page.view
                        seat: page.view.seat
                        onPicked: moment => page.view.openMoment(moment)
                    }
                    Paragraph {
                        id: key
                        text: qsTr("Rings mark mistakes. Click a line to see that roll on the table.")
                        color: Theme.muted
                        font.pixelSize: Theme.small
                    }
                    MomentButton {
                        id: decider
                        objectName: "deciding"
                        color: Theme.highlight
                        visible: text !== ""
                        text: page.view.chart.decidingText
                        onClicked: page.view.openMoment(page.view.chart.deciding)
                        Accessible.name: text

                        contentItem: Paragraph {
                            text: decider.text
                            font.pixelSize: Theme.note
                            Accessible.ignored: true
                        }
                    }
                }
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.fillHeight: false
                spacing: Theme.gapWide

                Segments {
                    objectName: "judgedBy"
                    Layout.fillWidth: true
                    visible: page.view.goalName !== ""
                    name: qsTr("Judge the choices by")
                    choices: [page.view.goalName, qsTr("By points")].map((text, place) => ({
                                text,
                                "value": place === 1
                            }))
                    value: page.view.byPoints
                    onPicked: byPoints => page.view.goByPoints(byPoints)
                }
                Loader {
                    Layout.fillWidth: true
                    active: page.view.raceTitle !== ""
                    visible: active
                    sourceComponent: Partings {
                        view: page.view
                    }
                }
                Loader {
                    Layout.fillWidth: true
                    active: !page.alone
                    visible: active
                    sourceComponent: sum
                }
                Section {
                    title: qsTr("Where there was most to gain")
                    glyph: "lightbulb"
                    spacing: Theme.gapSnug

                    Repeater {
                        model: page.view.costliest

                        CostlyChoice {
                            required property int index

                            objectName: `costly ${index}`
                            onClicked: page.view.openMoment(moment)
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
                view: page.view
            }
        }
        Component {
            id: ledger
            Ledger {
                view: page.view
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
            objectName: "share"
            text: qsTr("Share")
            glyph: "share-2"
            iconOnly: columns.columns === 1
            onClicked: page.view.share()
        },
        Button {
            objectName: "practise"
            iconOnly: columns.columns === 1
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

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// The ranking with each player's highlight, the story of the lead, the match or race, and what to do next.
Item {
    id: panel

    required property Model.Application app
    readonly property Model.Result result: app.table.result
    readonly property Model.Race race: app.table.race
    readonly property Model.TableMatch match: result.match
    readonly property bool alone: ranking.count === 1
    readonly property bool inMatch: match.standing !== "" && !alone && !race.decided
    readonly property bool roomy: height > Theme.sp(300 + 56 * ranking.count)
    readonly property int gap: roomy ? Theme.gapSnug : Theme.gapTiny
    // The lines of the ranking and the chart share what the words and the buttons leave.
    readonly property real spare: height - 2 * sheet.margin - above.implicitHeight - below.implicitHeight - (ranking.count + 2) * gap
    readonly property int chartHeight: result.bars.length && spare > ranking.count * Theme.px(38) + Theme.px(30) ? Math.max(Theme.px(30), Math.min(Theme.px(84), spare - ranking.count * Theme.sp(50))) : 0
    readonly property int lineHeight: Math.max(Theme.px(32), (spare - chartHeight) / Math.max(1, ranking.count))
    // On a narrow felt the highlights need the room more than the match's points do.
    readonly property bool withPoints: inMatch && sheet.width > Theme.px(400)
    readonly property int figureWidth: Math.min(Theme.sp(52), sheet.width / 9)

    component Heading: Caption {
        Layout.preferredWidth: panel.figureWidth
        color: Theme.feltMuted
        font.pixelSize: panel.roomy ? Theme.small : Theme.px(14)
        minimumPixelSize: Theme.px(9)
        horizontalAlignment: Text.AlignRight
    }
    component News: Paragraph {
        visible: text !== ""
        color: Theme.feltMuted
        font.pixelSize: panel.roomy ? Theme.note : Math.min(Theme.note, Theme.px(17))
        horizontalAlignment: Text.AlignHCenter
    }
    component Next: Button {
        Layout.fillWidth: true
        Layout.preferredHeight: panel.roomy ? implicitHeight : Math.min(implicitHeight, Theme.px(44))
        onFelt: true
    }

    objectName: "result"

    Scroller {
        id: sheet
        anchors.centerIn: parent
        width: Math.min(parent.width + 2 * margin, Theme.sp(600))
        height: Math.min(parent.height, implicitHeight)
        margin: Theme.gapSmall
        spacing: panel.gap

        ColumnLayout {
            id: above
            spacing: panel.gap

            Icon {
                objectName: "trophy"
                Layout.fillWidth: true
                visible: panel.result.deserved && panel.height > Theme.sp(440 + 64 * ranking.count)
                name: "trophy"
                size: Theme.px(84)
                color: Theme.gold
            }
            News {
                objectName: "verdict"
                text: panel.race.verdict || panel.match.standing
                strong: true
                color: panel.race.decided || panel.match.over ? Theme.feltGold : Theme.feltInk
                font.pixelSize: panel.race.decided || panel.match.over ? (panel.roomy ? Theme.title : Theme.px(24)) : panel.roomy ? Theme.body : Theme.px(18)
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight
                Layout.fillWidth: false
                Layout.rightMargin: Theme.gap
                visible: panel.inMatch
                spacing: Theme.gapSmall

                Heading {
                    text: qsTr("Wins")
                }
                Heading {
                    visible: panel.withPoints
                    text: qsTr("In all")
                }
            }
        }
        Repeater {
            id: ranking
            model: panel.result.ranking

            Standing {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(implicitHeight, panel.lineHeight)
                alone: panel.alone
                inMatch: panel.inMatch
                withPoints: panel.withPoints
                figureWidth: panel.figureWidth
            }
        }
        LeadStory {
            Layout.fillWidth: true
            Layout.preferredHeight: panel.chartHeight
            visible: panel.chartHeight > 0
            bars: panel.result.bars
        }
        ColumnLayout {
            id: below
            spacing: panel.gap

            News {
                objectName: "story"
                text: panel.result.story
            }
            News {
                text: [panel.race.title, panel.race.score].filter(Boolean).join("\n")
            }
            RowLayout {
                Layout.topMargin: panel.gap
                spacing: Theme.gapSnug
                uniformCellSizes: true

                Next {
                    objectName: "copyMessage"
                    visible: panel.race.canSend
                    text: panel.race.decided ? qsTr("Copy the reply") : qsTr("Copy the message")
                    glyph: "copy"
                    kind: "primary"
                    onClicked: panel.race.copyMessage()
                }
                Next {
                    objectName: "rematch"
                    text: panel.alone || panel.race.decided ? qsTr("Play again") : panel.match.over ? qsTr("New match") : panel.inMatch ? qsTr("Next game") : qsTr("Rematch")
                    glyph: "repeat"
                    kind: panel.race.canSend ? "secondary" : "primary"
                    onClicked: panel.result.rematch()
                }
                Next {
                    objectName: "endMatch"
                    visible: panel.match.canEnd
                    text: qsTr("End the match")
                    glyph: "flag"
                    onClicked: panel.match.end()
                }
                // It takes the place of the button above, so that a double click starts no new match.
                Next {
                    objectName: "shareMatch"
                    visible: panel.match.over
                    text: qsTr("Share the match")
                    glyph: "image"
                    onClicked: panel.app.navigator.open("share", `match:${panel.result.gameId}`)
                }
            }
            Next {
                objectName: "playOpponent"
                visible: text !== "" && !panel.race.active
                text: panel.result.opponent
                glyph: "bot"
                onClicked: panel.result.playOpponent()
            }
            Next {
                objectName: "playDaily"
                visible: panel.alone && panel.result.reviewable && !panel.race.active
                text: qsTr("Try the daily challenge")
                glyph: "calendar"
                onClicked: panel.app.navigator.open("challenge")
            }
            RowLayout {
                spacing: Theme.gapSnug
                uniformCellSizes: !setMatch.visible

                Next {
                    objectName: "review"
                    visible: panel.result.reviewable
                    text: panel.race.decided ? qsTr("Compare") : qsTr("Review")
                    glyph: "chart-line"
                    onClicked: panel.app.navigator.open("review", panel.result.gameId)
                }
                Next {
                    objectName: "shareResult"
                    text: qsTr("Share")
                    glyph: "share-2"
                    onClicked: panel.app.navigator.open("share", panel.result.gameId)
                }
                Next {
                    id: setMatch
                    objectName: "setMatch"
                    Layout.fillWidth: !iconOnly
                    visible: panel.match.offered && !panel.race.decided
                    text: qsTr("Match…")
                    glyph: "trophy"
                    iconOnly: sheet.width < Theme.sp(400)
                    onClicked: panel.match.ask()
                }
            }
            // The praise comes late, from the solver, so its room is kept and no button moves.
            News {
                objectName: "praise"
                Layout.minimumHeight: font.pixelSize * 1.4
                visible: panel.height > Theme.px(300 + 44 * ranking.count)
                text: panel.result.praise.text
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// The ranking, the match so far, and what to do next.
Item {
    id: panel

    required property Model.Application app
    readonly property Model.Result result: app.table.result
    readonly property bool alone: ranking.count === 1
    readonly property bool inMatch: result.match !== "" && !alone
    readonly property bool raced: app.table.race.decided
    readonly property bool roomy: height > Theme.sp(220 + 50 * ranking.count)

    component Heading: Caption {
        Layout.preferredWidth: Theme.sp(56)
        color: Theme.feltMuted
        font.pixelSize: Theme.small
        horizontalAlignment: Text.AlignRight
    }
    component News: Paragraph {
        visible: text !== ""
        strong: true
        color: Theme.feltGold
        horizontalAlignment: Text.AlignHCenter
    }
    component Next: Button {
        Layout.fillWidth: true
        onFelt: true
    }

    objectName: "result"

    Scroller {
        anchors.centerIn: parent
        width: Math.min(parent.width + 2 * margin, Theme.sp(560))
        height: Math.min(parent.height, implicitHeight)
        margin: Theme.gapSmall
        spacing: panel.roomy ? Theme.gapSnug : Theme.gapTiny

        Icon {
            objectName: "trophy"
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: Theme.gap
            visible: panel.result.deserved && !panel.raced && panel.height > Theme.sp(360 + 52 * ranking.count)
            name: "trophy"
            size: Theme.px(84)
            color: Theme.gold
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: false
            Layout.rightMargin: Theme.gapWide
            visible: panel.inMatch
            spacing: Theme.gapSnug

            Heading {
                text: qsTr("Wins")
            }
            Heading {
                text: qsTr("In all")
            }
        }
        Repeater {
            id: ranking
            model: panel.result.ranking

            Standing {
                visible: !panel.raced
                Layout.fillWidth: true
                Layout.preferredHeight: panel.roomy ? implicitHeight : Math.max(Theme.sp(27), Math.min(implicitHeight, (panel.height - Theme.sp(200)) / ranking.count - Theme.gapTiny))
                board: panel.app.table.board
                alone: panel.alone
                inMatch: panel.inMatch
            }
        }
        Part {
            Layout.fillWidth: true
            visible: active
            active: panel.app.table.race.active
            app: panel.app
            file: Qt.resolvedUrl("RaceResult.qml")
        }
        News {
            objectName: "match"
            text: panel.result.match
            color: Theme.feltInk
        }
        News {
            text: panel.result.record
        }
        CoachResult {
            app: panel.app
        }
        Next {
            objectName: "rematch"
            Layout.topMargin: Theme.gapSnug
            Layout.preferredHeight: panel.roomy ? Theme.sp(48) : implicitHeight
            text: panel.alone ? qsTr("Play again") : qsTr("Rematch")
            glyph: "repeat"
            kind: panel.raced ? "secondary" : "primary"
            onClicked: panel.result.rematch()
        }
        Next {
            objectName: "playOpponent"
            visible: text !== "" && !panel.raced
            text: panel.result.opponent
            glyph: "bot"
            onClicked: panel.result.playOpponent()
        }
        Next {
            objectName: "playDaily"
            visible: panel.alone && panel.result.reviewable && !panel.app.table.race.active
            text: qsTr("Try the daily challenge")
            glyph: "calendar"
            onClicked: panel.app.navigator.open("challenge")
        }
        RowLayout {
            spacing: Theme.gapSnug
            uniformCellSizes: true

            Next {
                objectName: "review"
                visible: panel.result.reviewable
                text: qsTr("Review")
                glyph: "chart-line"
                onClicked: panel.app.navigator.open("review", panel.result.gameId)
            }
            Next {
                objectName: "shareResult"
                text: qsTr("Share")
                glyph: "share-2"
                onClicked: panel.app.navigator.open("share", panel.result.gameId)
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Each friend's running score and games.
Scroller {
    id: tab

    required property Model.ChallengePage view
    readonly property Model.Friends model: view.friends

    Nothing {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(implicitHeight, tab.height - 2 * tab.margin)
        visible: tab.model.friends.length === 0
        glyph: "users"
        title: qsTr("No races yet")
        text: qsTr("Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.")
    }
    Repeater {
        model: tab.model.friends

        Section {
            id: friend

            required property string name
            required property string score
            required property list<var> games
            required property bool more

            title: name
            glyph: "user"
            spacing: Theme.gapSmall

            Paragraph {
                visible: text !== ""
                text: friend.score
                strong: true
                color: Theme.accent
            }
            Repeater {
                model: friend.games

                Rectangle {
                    id: game

                    required property string gameId
                    required property string title
                    required property string totals
                    required property bool played

                    Layout.fillWidth: true
                    implicitHeight: row.implicitHeight + 2 * Theme.gapSnug
                    radius: Theme.radius
                    color: Theme.sunken

                    RowLayout {
                        id: row
                        anchors.fill: parent
                        anchors.margins: Theme.gapSnug
                        anchors.leftMargin: Theme.gap
                        spacing: Theme.gapSnug

                        ColumnLayout {
                            spacing: 0

                            Paragraph {
                                text: game.totals
                                strong: true
                            }
                            Note {
                                text: game.title
                            }
                        }
                        Button {
                            objectName: game.played ? "compareFriend" : "raceFriend"
                            text: game.played ? qsTr("Compare") : qsTr("Race")
                            glyph: game.played ? "scale" : "flag"
                            kind: game.played ? "secondary" : "primary"
                            onClicked: game.played ? tab.view.compareGame(game.gameId) : tab.model.race(game.gameId)
                            Accessible.description: `${game.totals}, ${game.title}`
                        }
                        Button {
                            objectName: "forget"
                            text: qsTr("Delete")
                            glyph: "trash-2"
                            kind: "quiet"
                            iconOnly: true
                            onClicked: {
                                tab.forceActiveFocus();
                                tab.model.forget(game.gameId);
                            }
                            Accessible.description: `${game.totals}, ${game.title}`
                        }
                    }
                }
            }
            Button {
                visible: friend.more
                text: qsTr("Show all")
                kind: "quiet"
                onClicked: {
                    tab.forceActiveFocus();
                    tab.model.showAll(friend.name);
                }
            }
        }
    }
}

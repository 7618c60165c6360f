pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// For each set of dice that a friend has sent: who has played it, and what to do next.
Scroller {
    id: tab

    required property Model.Races races

    Nothing {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(implicitHeight, tab.height - 2 * tab.margin - tab.spacing - Theme.control)
        visible: tab.races.cards.length === 0
        glyph: "users"
        title: qsTr("No races yet")
        text: qsTr("Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.")
    }
    Repeater {
        model: tab.races.cards

        Section {
            id: card

            required property int index
            required property var modelData

            Layout.maximumWidth: Theme.sp(680)
            Layout.alignment: Qt.AlignHCenter
            title: modelData.verdict || modelData.title
            glyph: modelData.verdict ? "trophy" : "swords"
            spacing: Theme.gapSnug

            Note {
                text: card.modelData.verdict ? card.modelData.title : ""
            }
            Placings {
                placings: card.modelData.placings
                onForgotten: gameId => {
                    tab.forceActiveFocus();
                    tab.races.forget(gameId);
                }
            }
            Note {
                text: card.modelData.scores
                color: Theme.accent
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.gapSnug

                Button {
                    objectName: "raceFriend"
                    visible: card.modelData.canRace
                    text: qsTr("Race")
                    glyph: "flag"
                    kind: "primary"
                    onClicked: tab.races.race(card.index)
                    Accessible.description: card.modelData.title
                }
                Button {
                    objectName: "compareFriend"
                    visible: card.modelData.played
                    text: qsTr("Compare")
                    glyph: "chart-line"
                    kind: card.modelData.canRace ? "secondary" : "primary"
                    onClicked: tab.races.compare(card.index)
                    Accessible.description: card.modelData.title
                }
                Button {
                    objectName: "copyReply"
                    visible: card.modelData.verdict !== ""
                    text: qsTr("Copy the reply")
                    glyph: "copy"
                    onClicked: tab.races.copyReply(card.index)
                    Accessible.description: card.modelData.title
                }
            }
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: false

        Button {
            visible: tab.races.more
            text: qsTr("Show more")
            kind: "quiet"
            onClicked: {
                tab.forceActiveFocus();
                tab.races.showMore();
            }
        }
        Button {
            objectName: "openFriend"
            text: qsTr("Open a friend’s file…")
            glyph: "folder-open"
            kind: "quiet"
            onClicked: opener.open()
        }
    }
    FileChooser {
        id: opener
        title: qsTr("Open a game file")
        filter: qsTr("Yatzy games (*.yatzy)")
        onChosen: file => tab.races.openFile(file)
    }
}

import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/race"
import "../../controls"

Scroller {
    id: tab

    required property Model.ChallengePage view
    readonly property Model.Compare now: view.compare
    readonly property bool empty: now.table.heads.length === 0
    readonly property bool beside: !empty && width >= Theme.sp(now.table.heads.length > 3 ? 1000 : 780)

    signal playWanted(string code)

    margin: Theme.gapWide

    GridLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: tab.empty ? tab.height * 0.12 : 0
        columns: tab.beside ? 2 : 1
        columnSpacing: Theme.gapHuge
        rowSpacing: Theme.gapLarge

        ColumnLayout {
            Layout.alignment: Qt.AlignTop | Qt.AlignHCenter
            Layout.maximumWidth: tab.beside ? Theme.sp(370) : tab.empty ? Theme.sp(480) : Infinity
            Layout.preferredWidth: Theme.sp(370)
            Layout.fillWidth: true
            spacing: Theme.gap

            Icon {
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: Theme.gapLarge
                visible: tab.empty || tab.beside && !tab.now.duel.ready
                name: tab.now.table.verdict ? "trophy" : "users"
                size: Theme.px(64)
                color: tab.now.table.verdict ? Theme.goldDeep : Theme.accent
            }
            Paragraph {
                text: tab.now.table.verdict || qsTr("Who did more with the same dice?")
                strong: true
                font.pixelSize: text.length > 70 ? Theme.body : Theme.heading
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.Heading
            }
            Note {
                text: tab.now.table.verdict ? "" : qsTr("Finish a game and send its message from Share. When your friend’s reply comes, paste it anywhere in this window.")
                horizontalAlignment: Text.AlignHCenter
            }
            Placings {
                visible: tab.now.placings.length > 0
                placings: tab.now.placings
            }
            Picker {
                objectName: "rival"
                Layout.fillWidth: true
                visible: tab.now.rivals.length > 1
                name: qsTr("Compare with")
                choices: tab.now.rivals
                value: tab.now.rival
                onPicked: index => tab.now.chooseRival(index)
            }
            ColumnLayout {
                visible: tab.now.duel.ready
                spacing: Theme.gapSnug

                Sides {
                    duel: tab.now.duel
                }
                Note {
                    text: tab.now.duel.score
                    color: Theme.ink
                    horizontalAlignment: Text.AlignHCenter
                }
                Note {
                    text: tab.now.duel.decisive
                    horizontalAlignment: Text.AlignHCenter
                }
                Button {
                    objectName: "parted"
                    Layout.fillWidth: true
                    enabled: tab.now.duel.parted.length > 0
                    text: tab.now.duel.partedText
                    glyph: "merge"
                    onClicked: turns.open()
                }
                Button {
                    objectName: "copyReply"
                    Layout.fillWidth: true
                    visible: tab.now.duel.canReply
                    text: qsTr("Copy the reply")
                    glyph: "copy"
                    onClicked: tab.now.duel.copyReply()
                }
                Divider {
                    Layout.topMargin: Theme.gapSnug
                }
            }
            Picker {
                objectName: "mine"
                Layout.fillWidth: true
                Layout.topMargin: Theme.gapSmall
                visible: !tab.empty
                name: qsTr("Your game")
                choices: tab.now.choices
                value: tab.now.chosen
                onPicked: key => tab.view.compare.choose(key)
            }
            Button {
                objectName: "openFriend"
                Layout.fillWidth: true
                text: qsTr("Open a friend’s file…")
                glyph: "folder-open"
                onClicked: opener.open()
            }
            Problem {
                text: tab.now.problem
            }
            Button {
                objectName: "playTheirs"
                Layout.fillWidth: true
                visible: tab.now.unplayedCode !== ""
                text: qsTr("Play its dice")
                glyph: "play"
                onClicked: tab.playWanted(tab.now.unplayedCode)
            }
        }
        CompareTable {
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.sp(400)
            Layout.alignment: Qt.AlignTop
            visible: !tab.empty
            table: tab.now.table
            rowHeight: Math.min(Theme.sp(34), (tab.height - 2 * tab.margin - Theme.sp(80)) / Math.max(1, table.lines.length))
        }
    }
    TurnsDialog {
        id: turns
        title: tab.now.duel.partedText
        pairs: visible ? tab.now.duel.parted : []
    }
    FileChooser {
        id: opener
        title: qsTr("Open a game file")
        filter: qsTr("Yatzy games (*.yatzy)")
        onChosen: file => tab.view.compare.openFile(file)
    }
}

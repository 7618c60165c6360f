import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Scroller {
    id: tab

    required property Model.ChallengePage view
    readonly property Model.Compare now: view.compare
    readonly property bool empty: now.table.heads.length === 0
    readonly property bool beside: !empty && width >= Theme.sp(now.table.heads.length > 3 ? 1000 : 800)

    margin: Theme.px(20)

    GridLayout {
        Layout.alignment: Qt.AlignHCenter
        Layout.topMargin: tab.empty ? tab.height * 0.12 : 0
        columns: tab.beside ? 2 : 1
        columnSpacing: Theme.px(32)
        rowSpacing: Theme.gapLarge

        ColumnLayout {
            Layout.alignment: Qt.AlignTop | Qt.AlignHCenter
            Layout.maximumWidth: tab.beside ? Theme.sp(330) : tab.empty ? Theme.sp(480) : Infinity
            Layout.preferredWidth: Theme.sp(330)
            Layout.fillWidth: true
            spacing: Theme.gap

            Icon {
                Layout.alignment: Qt.AlignHCenter
                Layout.topMargin: Theme.gapLarge
                visible: tab.beside || tab.empty
                name: tab.now.table.verdict ? "trophy" : "users"
                size: Theme.px(64)
                color: tab.now.table.verdict ? Theme.goldDeep : Theme.accent
            }
            Paragraph {
                text: tab.now.table.verdict || qsTr("Who did more with the same dice?")
                strong: true
                font.pixelSize: text.length > 70 ? Theme.body : Theme.sp(22)
                horizontalAlignment: Text.AlignHCenter
                Accessible.role: Accessible.Heading
            }
            Note {
                text: tab.now.table.verdict ? "" : qsTr("Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.")
                horizontalAlignment: Text.AlignHCenter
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
                kind: tab.now.table.verdict ? "secondary" : "primary"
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
                onClicked: {
                    tab.view.enter(tab.now.unplayedCode);
                    tab.view.setTab("play");
                }
            }
        }
        CompareTable {
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.sp(400)
            Layout.alignment: Qt.AlignTop
            visible: !tab.empty
            table: tab.now.table
            rowHeight: Math.min(Theme.sp(34), (tab.height - 2 * tab.margin - Theme.sp(56)) / Math.max(1, table.lines.length))
        }
    }
    FileChooser {
        id: opener
        title: qsTr("Open a game file")
        filter: qsTr("Yatzy games (*.yatzy)")
        onChosen: file => tab.view.compare.openFile(file)
    }
}

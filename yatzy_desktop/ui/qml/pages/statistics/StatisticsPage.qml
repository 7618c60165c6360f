pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Place {
    id: page

    required property Model.StatisticsPage view
    readonly property bool cramped: width < Theme.sp(1000)

    PlaceSheet {
        place: page

        FocusScope {
            focus: true

            Loader {
                anchors.fill: parent
                focus: true
                sourceComponent: ({
                        "players": page.playersTab,
                        "everyone": page.everyoneTab,
                        "best": page.bestTab,
                        "dice": page.diceTab,
                        "none": page.nothing
                    })[page.view.sheet]
            }
            ChoreDialogs {
                id: dialogs
                chores: page.view.chores
            }
        }

        footer: [
            Label {
                Layout.fillWidth: true
                text: page.view.analysing ? qsTr("Analysing %n games…", "", page.view.analysing) : ""
                color: Theme.muted
                wrapMode: Text.Wrap
                font.pixelSize: Theme.small
            },
            Button {
                text: qsTr("Import a score book…")
                glyph: "notebook-pen"
                kind: "quiet"
                iconOnly: page.cramped
                onClicked: page.app.navigator.push("import")
            },
            Button {
                text: qsTr("Export to CSV…")
                glyph: "file-text"
                kind: "quiet"
                iconOnly: page.cramped
                enabled: page.view.hasGames
                onClicked: dialogs.exportCsv()
            },
            Button {
                text: qsTr("Back up…")
                glyph: "download"
                kind: "quiet"
                onClicked: dialogs.backUp()
            },
            Button {
                text: qsTr("Restore…")
                glyph: "upload"
                kind: "quiet"
                onClicked: dialogs.restore()
            }
        ]
    }

    readonly property Component playersTab: PlayersTab {
        app: page.app
        view: page.view
    }
    readonly property Component everyoneTab: EveryoneTab {
        view: page.view
    }
    readonly property Component bestTab: BestTab {
        app: page.app
        view: page.view
    }
    readonly property Component diceTab: DiceTab {
        view: page.view
    }
    readonly property Component nothing: Nothing {
        glyph: page.view.tab === "best" ? "trophy" : "chart-column"
        title: qsTr("No finished games yet")
        text: qsTr("Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.")
    }

    tools: Segments {
        objectName: "tabs"
        Layout.fillWidth: true
        name: qsTr("Statistics")
        onFelt: true
        choices: [
            {
                "value": "players",
                "text": qsTr("Players")
            },
            {
                "value": "everyone",
                "text": qsTr("Everyone")
            },
            {
                "value": "best",
                "text": qsTr("Best scores")
            },
            {
                "value": "dice",
                "text": qsTr("Dice")
            }
        ]
        value: page.view.tab
        onPicked: value => page.view.showTab(value)
    }
}

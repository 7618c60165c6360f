pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Scroller {
    id: tab

    required property Model.Application app
    required property Model.StatisticsPage view
    readonly property bool cramped: width < Theme.sp(760)

    focus: true

    RowLayout {
        Layout.topMargin: -Theme.gapSnug
        Layout.bottomMargin: -Theme.gapSnug
        spacing: Theme.gapSnug

        WidePicker {
            objectName: "playerPicker"
            name: qsTr("Player")
            choices: tab.view.chosen.choices
            value: tab.view.chosen.value
            onPicked: value => tab.view.choosePlayer(value)
        }
        RulesPicker {
            id: rulesPicker
            view: tab.view
        }
        Item {
            Layout.fillWidth: true
        }
        Button {
            text: qsTr("Rename…")
            glyph: "pencil"
            kind: "quiet"
            iconOnly: tab.cramped
            onClicked: (tab.renaming.createObject(tab) as Dialog).open()
        }
        Button {
            text: qsTr("Merge…")
            glyph: "merge"
            kind: "quiet"
            iconOnly: tab.cramped
            enabled: tab.view.mergeable.length > 0
            onClicked: (tab.merging.createObject(tab) as Dialog).open()
        }
    }
    Paragraph {
        // The whole name of rules that the picker has no room for.
        Layout.bottomMargin: -Theme.gapSnug
        visible: rulesPicker.widest > 0.5 * tab.width
        text: rulesPicker.displayText
        color: Theme.muted
        font.pixelSize: Theme.small
    }
    GridLayout {
        visible: tab.view.tiles.length > 0
        columns: tab.cramped ? 3 : tab.view.tiles.length
        uniformCellWidths: true
        columnSpacing: Theme.gapMedium
        rowSpacing: Theme.gapMedium

        Repeater {
            model: tab.view.tiles

            Tile {}
        }
    }
    Section {
        objectName: "milestones"
        visible: tab.view.milestones.length > 0
        title: qsTr("Milestones, on any card")
        glyph: "award"

        Flow {
            Layout.fillWidth: true
            spacing: Theme.gapSmall

            Repeater {
                model: tab.view.milestones

                Medal {
                    onClicked: tab.view.showGame(game)
                }
            }
        }
    }
    Columns {
        visible: tab.view.hasTotals
        columns: tab.cramped ? 1 : 2

        Section {
            title: qsTr("Totals")
            glyph: "chart-column"

            Loader {
                Layout.fillWidth: true
                active: tab.view.hasTotals
                sourceComponent: Histogram {
                    view: tab.view
                }
            }
        }
        Section {
            title: qsTr("Accuracy over time")
            glyph: "target"

            AccuracyChart {
                visible: tab.view.accuracy.points.length > 0
                view: tab.view
            }
            Paragraph {
                text: tab.view.accuracy.summary || (tab.view.analysing ? qsTr("The games are being analysed.") : qsTr("Accuracy needs a game with its rolls. A score pad has none."))
                color: Theme.muted
                font.pixelSize: Theme.small
            }
            Preparing {
                visible: tab.view.analysing > 0 && tab.app.strategies.busy
                strategies: tab.app.strategies
            }
        }
    }
    HabitSection {
        habits: tab.view.habits
        cramped: tab.cramped
    }
    Columns {
        columns: tab.cramped || !tab.view.boxes.length ? 1 : 2

        Section {
            visible: tab.view.boxes.length > 0
            title: qsTr("Mean of each box")
            glyph: "notebook-pen"

            BoxMeans {
                view: tab.view
            }
        }
        Section {
            title: qsTr("Head to head")
            glyph: "swords"

            Repeater {
                model: tab.view.meetings

                Meeting {}
            }
            Button {
                visible: tab.view.meetings.some(meeting => meeting.races)
                text: qsTr("Show the races")
                glyph: "flag"
                kind: "quiet"
                onClicked: tab.app.navigator.push("challenge", "races")
            }
            Paragraph {
                visible: tab.view.meetings.length === 0
                text: qsTr("No games against anyone under these rules yet.")
                color: Theme.muted
            }
        }
    }

    readonly property Component renaming: PlayerDialog {
        id: renamer

        title: qsTr("Rename the player")
        explanation: qsTr("The new name shows in all of this player’s games.")
        verb: qsTr("Rename")
        onOpened: {
            field.forceActiveFocus();
            field.selectAll();
        }
        onConfirmed: settle(tab.view.rename(field.text))

        TextField {
            id: field
            objectName: "newName"
            Layout.fillWidth: true
            name: qsTr("Name")
            text: tab.view.playerName
            maximumLength: 40
            onAccepted: renamer.confirmed()
        }
    }
    readonly property Component merging: PlayerDialog {
        id: merger

        property string into

        title: qsTr("Merge two players")
        explanation: qsTr("All the games of %1 go to the player that you choose. This cannot be undone.").arg(tab.view.playerName)
        verb: qsTr("Merge")
        ready: into !== ""
        onConfirmed: settle(tab.view.mergeInto(into))

        Picker {
            objectName: "mergeInto"
            Layout.fillWidth: true
            name: qsTr("Choose a player")
            choices: tab.view.mergeable
            value: merger.into
            displayText: choices[current]?.text ?? name
            onPicked: value => merger.into = value
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.NewGame view

    title: qsTr("New game")
    widest: Theme.sp(1400)
    Component.onCompleted: seats.edit(view.firstToEdit)

    Scroller {
        focus: true

        GridLayout {
            id: grid
            columns: page.width >= Theme.sp(1270) ? 3 : page.width >= Theme.sp(1000) ? 2 : 1
            columnSpacing: Theme.gapLarge
            rowSpacing: Theme.gapLarge

            Seats {
                id: seats
                Layout.rowSpan: grid.columns === 2 ? 2 : 1
                Layout.preferredWidth: Theme.sp(550)
                Layout.horizontalStretchFactor: 1
                view: page.view
                looks: page.app.looks
            }
            RulesEditor {
                Layout.preferredWidth: Theme.sp(430)
                Layout.horizontalStretchFactor: 1
                form: page.view.rules
            }
            CardSample {
                Layout.preferredWidth: Theme.sp(290)
                Layout.horizontalStretchFactor: 1
                title: page.view.rules.card.text
                lines: page.view.rules.sample
            }
        }
    }

    tools: Picker {
        objectName: "matchLength"
        Layout.preferredWidth: Theme.sp(250)
        visible: page.view.seats.length > 1
        name: qsTr("Number of games")
        choices: page.view.lengths
        value: page.view.games
        onPicked: games => page.view.setGames(games)
    }
    footer: [
        Button {
            objectName: "againstComputer"
            text: qsTr("Me against the computer")
            glyph: "bot"
            onClicked: page.view.startAgainstComputer()
        },
        Item {
            Layout.fillWidth: true
        },
        Button {
            objectName: "startWithPhones"
            text: qsTr("Invite phones")
            glyph: "smartphone"
            iconOnly: page.width < Theme.sp(760)
            hint: qsTr("Starts the game, and shows a code for the phones.")
            onClicked: {
                const phones = page.app.phones;
                page.view.start();
                phones.invite();
            }
        },
        Button {
            objectName: "start"
            text: qsTr("Start the game")
            glyph: "play"
            kind: "primary"
            onClicked: page.view.start()
        }
    ]
}

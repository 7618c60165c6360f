pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    title: qsTr("New game")
    Component.onCompleted: (seats.itemAt(0) as SeatEditor).edit()

    Scroller {
        focus: true

        Columns {
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapLarge

                Section {
                    title: qsTr("Players")
                    glyph: "users"

                    // Six editors that show or hide, so that none is rebuilt under the cursor.
                    Repeater {
                        id: seats
                        model: 6

                        SeatEditor {
                            visible: index < page.view.state.seats.length
                            view: page.view
                        }
                    }
                    Flow {
                        Layout.fillWidth: true
                        visible: !page.view.state.full
                        spacing: Theme.gapSmall

                        Button {
                            objectName: "addPlayer"
                            text: qsTr("Add a player")
                            glyph: "plus"
                            onClicked: {
                                page.view.add("");
                                (seats.itemAt(page.view.state.seats.length - 1) as SeatEditor).edit();
                            }
                        }
                        Repeater {
                            model: page.view.state.suggestions

                            Button {
                                required property string modelData

                                width: Math.min(implicitWidth, Theme.sp(180))
                                text: modelData
                                glyph: "user"
                                kind: "quiet"
                                onClicked: page.view.add(modelData)
                                Accessible.name: qsTr("Add %1").arg(modelData)
                            }
                        }
                    }
                }
                Section {
                    title: qsTr("Dice")
                    glyph: "dices"

                    Switch {
                        objectName: "pad"
                        text: qsTr("We roll real dice")
                        explanation: qsTr("The program is your score pad: it keeps the card and does the sums.")
                        on: page.view.state.pad
                        onFlipped: on => page.view.setPad(on)
                    }
                }
            }
            RulesEditor {
                form: page.view.rules
            }
        }
        LowerBoxes {
            boxes: page.view.rules.state.lowerBoxes
        }
    }

    tools: Button {
        text: qsTr("Challenges")
        glyph: "swords"
        kind: "quiet"
        onClicked: page.app.navigator.push("challenge")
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
            objectName: "start"
            text: qsTr("Start the game")
            glyph: "play"
            kind: "primary"
            onClicked: page.view.start()
        }
    ]
}

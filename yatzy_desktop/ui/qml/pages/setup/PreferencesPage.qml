pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.Preferences view
    readonly property Model.LiveSettings settings: app.settings

    component SavedSwitch: Switch {
        required property string key

        objectName: key
        onFlipped: on => page.settings.change(key, on)
    }
    component SavedChoice: Choice {
        required property string key
        // The text for each value.
        required property var texts

        objectName: key
        choices: Object.keys(texts).map(each => ({
                    "value": each,
                    "text": texts[each]
                }))
        onPicked: value => page.settings.change(key, value)
    }
    component Stack: ColumnLayout {
        Layout.alignment: Qt.AlignTop
        spacing: Theme.gapWide
    }
    component Group: Section {
        spacing: Theme.gapSnug
    }

    title: qsTr("Preferences")
    widest: Theme.sp(1400)

    Scroller {
        focus: true

        Columns {
            id: grid
            columns: Math.max(1, Math.min(3, Math.floor(parent.width / Theme.sp(390))))
            columnSpacing: Theme.gapHuge

            RulesEditor {
                form: page.view.rules
            }
            Stack {
                Layout.rowSpan: grid.columns === 2 ? 2 : 1

                Group {
                    title: qsTr("Coach and computer players")
                    glyph: "lightbulb"

                    SavedChoice {
                        key: "coach"
                        value: page.settings.coach
                        name: qsTr("Coach")
                        explanation: qsTr("Advice marks you as assisted in that game.")
                        texts: ({
                                "off": qsTr("Off"),
                                "request": qsTr("On request"),
                                "always": qsTr("Always")
                            })
                    }
                    Switch {
                        objectName: "coach_goal"
                        text: qsTr("Advise for points only")
                        explanation: qsTr("With rivals, the coach otherwise goes by the chance of winning.")
                        on: page.settings.coachGoal === "points"
                        onFlipped: on => page.settings.change("coach_goal", on ? "points" : "win")
                    }
                    SavedSwitch {
                        key: "warn_mistakes"
                        on: page.settings.warnMistakes
                        enabled: page.settings.coach !== "off"
                        text: qsTr("Speak up before a costly mistake")
                    }
                    SavedSwitch {
                        key: "show_win_chances"
                        on: page.settings.showWinChances
                        enabled: !page.settings.hideTotals
                        text: qsTr("Show each player’s chance of winning")
                        explanation: qsTr("An estimate, marked ≈ under each name.")
                    }
                    SavedChoice {
                        key: "computer_speed"
                        value: page.settings.computerSpeed
                        name: qsTr("Computer turns")
                        texts: ({
                                "slow": qsTr("Slow"),
                                "normal": qsTr("Normal"),
                                "fast": qsTr("Fast"),
                                "instant": qsTr("Instant")
                            })
                    }
                }
                Group {
                    title: qsTr("At the table")
                    glyph: "dices"

                    SavedSwitch {
                        key: "sort_dice"
                        on: page.settings.sortDice
                        text: qsTr("Show the dice sorted")
                    }
                    SavedSwitch {
                        key: "hide_totals"
                        on: page.settings.hideTotals
                        text: qsTr("Hide the totals until the end")
                    }
                }
            }
            Stack {
                Group {
                    title: qsTr("Look and language")
                    glyph: "sparkles"

                    Setting {
                        name: qsTr("Language")

                        Picker {
                            objectName: "language"
                            name: qsTr("Language")
                            choices: page.view.languages
                            value: page.settings.language
                            onPicked: code => page.settings.change("language", code)
                        }
                    }
                    SavedChoice {
                        key: "theme"
                        value: page.settings.theme
                        name: qsTr("Theme")
                        texts: ({
                                "system": qsTr("System"),
                                "light": qsTr("Light"),
                                "dark": qsTr("Dark"),
                                "contrast": qsTr("High contrast")
                            })
                    }
                    Choice {
                        objectName: "text_scale"
                        name: qsTr("Text size")
                        choices: [100, 115, 130, 150].map(size => ({
                                    "value": size,
                                    "text": qsTr("%1%").arg(size)
                                }))
                        value: page.settings.textScale
                        onPicked: size => page.settings.change("text_scale", size)
                    }
                    SavedChoice {
                        key: "animation"
                        value: page.settings.animation
                        name: qsTr("Animation")
                        explanation: qsTr("Off means no tumbling dice and no confetti.")
                        texts: ({
                                "slow": qsTr("Slow"),
                                "normal": qsTr("Normal"),
                                "fast": qsTr("Fast"),
                                "off": qsTr("Off")
                            })
                    }
                }
                Group {
                    title: qsTr("Sound")
                    glyph: page.settings.muted ? "volume-x" : "volume-2"

                    SavedSwitch {
                        key: "muted"
                        on: page.settings.muted
                        text: qsTr("Mute")
                    }
                    Setting {
                        name: qsTr("Volume")

                        Slider {
                            objectName: "volume"
                            name: qsTr("Volume")
                            enabled: !page.settings.muted
                            to: 100
                            stepSize: 10
                            value: page.settings.volume
                            onMoved: page.settings.change("volume", value)
                        }
                    }
                }
            }
        }
    }

    footerShown: view.otherRules
    footer: [
        Paragraph {
            text: qsTr("The game on the table keeps its own rules. If you start a new one, it stays in Games.")
            font.pixelSize: Theme.label
        },
        Button {
            objectName: "startWithRules"
            text: qsTr("New game with these rules")
            kind: "primary"
            onClicked: page.view.startNewGame()
        }
    ]
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    readonly property var settings: app.settings.state

    function stored(key: string): var {
        return settings[key.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
    }

    component SavedSwitch: Switch {
        required property string key

        objectName: key
        on: page.stored(key)
        onFlipped: on => page.app.settings.change(key, on)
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
        value: page.stored(key)
        onPicked: value => page.app.settings.change(key, value)
    }

    title: qsTr("Preferences")

    Scroller {
        focus: true

        Columns {
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapLarge

                RulesEditor {
                    form: page.view.rules
                }
                Section {
                    title: qsTr("Coach and computer players")
                    glyph: "lightbulb"

                    SavedChoice {
                        key: "coach"
                        name: qsTr("Coach")
                        explanation: qsTr("Advice marks you as assisted in that game.")
                        texts: ({
                                "off": qsTr("Off"),
                                "request": qsTr("On request"),
                                "always": qsTr("Always")
                            })
                    }
                    SavedSwitch {
                        key: "warn_mistakes"
                        enabled: page.settings.coach !== "off"
                        text: qsTr("Speak up before a costly mistake")
                    }
                    SavedSwitch {
                        key: "show_win_chances"
                        enabled: !page.settings.hideTotals
                        text: qsTr("Show each player’s chance of winning")
                        explanation: qsTr("An estimate, marked ≈ under each name.")
                    }
                    SavedChoice {
                        key: "computer_speed"
                        name: qsTr("Computer turns")
                        texts: ({
                                "slow": qsTr("Slow"),
                                "normal": qsTr("Normal"),
                                "fast": qsTr("Fast"),
                                "instant": qsTr("Instant")
                            })
                    }
                }
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapLarge

                Section {
                    title: qsTr("Look and language")
                    glyph: "sparkles"

                    Setting {
                        name: qsTr("Language")

                        Picker {
                            objectName: "language"
                            name: qsTr("Language")
                            choices: page.view.state.languages
                            value: page.settings.language
                            onPicked: code => page.app.settings.change("language", code)
                        }
                    }
                    SavedChoice {
                        key: "theme"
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
                        onPicked: size => page.app.settings.change("text_scale", size)
                    }
                    SavedChoice {
                        key: "animation"
                        name: qsTr("Animation")
                        enabled: !page.settings.reducedMotion
                        texts: ({
                                "slow": qsTr("Slow"),
                                "normal": qsTr("Normal"),
                                "fast": qsTr("Fast"),
                                "off": qsTr("Off")
                            })
                    }
                    SavedSwitch {
                        key: "reduced_motion"
                        text: qsTr("Reduce motion")
                        explanation: qsTr("No tumbling dice and no confetti.")
                    }
                }
                Section {
                    title: qsTr("At the table")
                    glyph: "dices"

                    SavedSwitch {
                        key: "sort_dice"
                        text: qsTr("Show the dice sorted")
                    }
                    SavedSwitch {
                        key: "hide_totals"
                        text: qsTr("Hide the totals until the end")
                    }
                }
                Section {
                    title: qsTr("Sound")
                    glyph: page.settings.muted ? "volume-x" : "volume-2"

                    SavedSwitch {
                        key: "muted"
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
                            onMoved: page.app.settings.change("volume", value)
                        }
                    }
                }
            }
        }
    }

    footerShown: view.state.otherRules
    footer: [
        Paragraph {
            text: qsTr("The game on the table keeps its own rules. If you start a new one, it stays in Games.")
            font.pixelSize: Theme.sp(15)
        },
        Button {
            objectName: "startWithRules"
            text: qsTr("New game with these rules")
            kind: "primary"
            onClicked: page.view.startNewGame()
        }
    ]
}

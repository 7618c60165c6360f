pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The card and its house rules, from a RulesForm.
Section {
    id: editor

    required property var form
    readonly property var now: form.state

    title: qsTr("Scorecard and house rules")
    glyph: "scale"

    RowLayout {
        Layout.fillHeight: false
        uniformCellSizes: true
        spacing: Theme.gap

        Repeater {
            model: editor.now.cards

            CardChoice {
                required property var modelData

                objectName: modelData.value
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: modelData.text
                explanation: modelData.explanation
                chosen: editor.now.card === modelData.value
                onClicked: editor.form.setCard(modelData.value)
            }
        }
    }
    Repeater {
        model: editor.now.switches

        Switch {
            required property var modelData

            objectName: modelData.rule
            text: modelData.text
            explanation: modelData.explanation
            on: editor.now.on.includes(modelData.rule)
            onFlipped: on => editor.form.setRule(modelData.rule, on)
        }
    }
    Choice {
        visible: editor.now.joker !== ""
        name: qsTr("Joker")
        explanation: editor.now.jokerText
        choices: editor.now.jokers
        value: editor.now.joker
        onPicked: joker => editor.form.setRule("joker", joker)
    }
}

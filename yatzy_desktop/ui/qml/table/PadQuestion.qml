pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board"
import "../controls"

// Picks one of the scores possible in a box, for a new entry or to correct an earlier one.
Item {
    id: root

    required property Model.Application app
    readonly property Model.Pad pad: app.table.scorePad
    readonly property var question: pad.question

    Dialog {
        visible: true
        title: root.question.title
        onClosed: root.pad.cancel()

        Picker {
            Layout.fillWidth: true
            name: qsTr("Box")
            choices: root.question.boxes
            value: root.question.box
            onPicked: box => root.pad.moveTo(box)
        }
        ScoreButtons {
            question: root.question
            onPicked: points => root.pad.answer(points, 0)
        }
        Paragraph {
            visible: root.question.scores.length === 0
            text: qsTr("The rules do not allow this box yet.")
            color: Theme.muted
        }
        Paragraph {
            visible: root.question.fiveAlike.length > 0
            text: qsTr("Or five alike, with an extra bonus:")
            color: Theme.muted
        }
        Flow {
            Layout.fillWidth: true
            visible: root.question.fiveAlike.length > 0
            spacing: Theme.px(8)

            Repeater {
                model: root.question.fiveAlike

                Button {
                    required property var modelData

                    objectName: `five ${modelData.face}`
                    text: qsTr("Five %1s: %n points", "", modelData.points).arg(modelData.face)
                    onClicked: root.pad.answer(modelData.points, modelData.face)
                }
            }
        }
        Paragraph {
            visible: text !== ""
            text: root.pad.refusal
            color: Theme.danger
        }

        buttons: [
            Button {
                visible: root.question.index < root.question.entries
                enabled: root.question.index > 0
                text: qsTr("Earlier entry")
                glyph: "chevron-left"
                iconOnly: true
                onClicked: root.pad.correctEvent(root.question.index - 1)
            },
            Button {
                visible: root.question.index < root.question.entries
                enabled: root.question.index < root.question.entries - 1
                text: qsTr("Later entry")
                glyph: "chevron-right"
                iconOnly: true
                onClicked: root.pad.correctEvent(root.question.index + 1)
            },
            Button {
                text: qsTr("Cancel")
                kind: "quiet"
                onClicked: root.pad.cancel()
            }
        ]
    }
}

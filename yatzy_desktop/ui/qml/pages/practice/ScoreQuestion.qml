import QtQuick
import "../../board"
import "../../controls"

// Gives a box one of its possible scores, or clears it.
Item {
    id: root

    required property var sandbox
    readonly property var question: sandbox.state.question

    Dialog {
        visible: true
        title: root.question.title
        onClosed: root.sandbox.cancel()

        ScoreButtons {
            question: root.question
            onPicked: points => root.sandbox.answer(points)
        }

        buttons: [
            Button {
                objectName: "clearBox"
                visible: root.question.written >= 0
                text: qsTr("Clear the box")
                glyph: "delete"
                onClicked: root.sandbox.answer(-1)
            },
            Button {
                text: qsTr("Cancel")
                kind: "quiet"
                onClicked: root.sandbox.cancel()
            }
        ]
    }
}

import QtQuick
import Yatzy as Model
import "../../board"
import "../../controls"

// Gives a box one of its possible scores, clears it, or asks what putting the dice there would cost.
Item {
    id: root

    required property Model.Sandbox sandbox

    Dialog {
        visible: true
        title: root.sandbox.question
        onClosed: root.sandbox.cancel()

        ScoreButtons {
            scores: root.sandbox.scores
            written: root.sandbox.written
            onPicked: points => root.sandbox.answer(points)
        }

        buttons: [
            Button {
                objectName: "price"
                visible: root.sandbox.playable
                text: qsTr("What if I put the dice here?")
                onClicked: root.sandbox.price()
            },
            Button {
                objectName: "clearBox"
                visible: root.sandbox.written >= 0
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

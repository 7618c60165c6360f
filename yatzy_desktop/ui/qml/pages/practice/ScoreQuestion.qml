pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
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

        Flow {
            Layout.fillWidth: true
            spacing: Theme.px(8)

            Repeater {
                model: root.question.scores

                Button {
                    required property int modelData

                    objectName: `points ${modelData}`
                    width: Theme.sp(54)
                    text: modelData
                    kind: modelData === root.question.written ? "primary" : "secondary"
                    onClicked: root.sandbox.answer(modelData)
                    Accessible.name: qsTr("%n points", "", modelData)
                }
            }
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

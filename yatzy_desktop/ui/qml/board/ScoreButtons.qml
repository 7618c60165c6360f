pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// A button for each score that a box can hold.
Flow {
    id: flow

    // Its `scores`, and the one `written` there now.
    required property var question

    signal picked(int points)

    Layout.fillWidth: true
    spacing: Theme.px(8)

    Repeater {
        model: flow.question.scores

        Button {
            required property int modelData

            objectName: `points ${modelData}`
            width: Theme.sp(54)
            text: modelData
            kind: modelData === flow.question.written ? "primary" : "secondary"
            onClicked: flow.picked(modelData)
            Accessible.name: qsTr("%n points", "", modelData)
        }
    }
}

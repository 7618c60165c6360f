pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// A button for each score that a box can hold.
Flow {
    id: flow

    required property list<int> scores
    required property int written

    signal picked(int points)

    Layout.fillWidth: true
    spacing: Theme.gapSnug

    Repeater {
        model: flow.scores

        Button {
            required property int modelData

            objectName: `points ${modelData}`
            width: Theme.sp(54)
            text: modelData
            kind: modelData === flow.written ? "primary" : "secondary"
            onClicked: flow.picked(modelData)
            Accessible.name: qsTr("%n points", "", modelData)
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Who is playing: a name to type, or one of the household to pick.
Flow {
    id: who

    required property Model.Entrant entrant

    signal named

    Layout.fillWidth: true
    spacing: Theme.gapSnug

    Label {
        id: question
        height: Theme.control
        rightPadding: Theme.gapTiny
        text: qsTr("Who is playing?")
        strong: true
        font.pixelSize: Theme.large
        Accessible.role: Accessible.Heading
    }
    TextField {
        objectName: "name"
        width: Theme.sp(170)
        name: question.text
        text: who.entrant.typed
        placeholderText: who.entrant.standIn
        maximumLength: who.entrant.longestName
        onTextEdited: who.entrant.setName(text)
        onAccepted: who.named()
    }
    Repeater {
        model: who.entrant.people.length > 1 || who.entrant.chosen < 0 ? who.entrant.people : []

        Button {
            required property int index
            required property string modelData

            width: Math.min(implicitWidth, who.width)
            text: modelData
            checked: index === who.entrant.chosen
            onClicked: who.entrant.setName(modelData)
            Accessible.role: Accessible.RadioButton
        }
    }
}

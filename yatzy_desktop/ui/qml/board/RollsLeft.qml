import QtQuick
import ".."
import "../controls"

// How many rolls are left with real dice. Savings have no small limit, so it counts up and down.
Row {
    id: stepper

    required property int count
    required property int most
    property bool onFelt: false

    signal picked(int count)

    spacing: Theme.gapSmall
    Accessible.role: Accessible.Grouping
    Accessible.name: words.text

    Button {
        objectName: "fewerRolls"
        enabled: stepper.count > 0
        text: qsTr("One roll fewer left")
        glyph: "minus"
        iconOnly: true
        onFelt: stepper.onFelt
        onClicked: stepper.picked(stepper.count - 1)
    }
    Caption {
        id: words
        objectName: "rollsLeft"
        width: Theme.sp(150)
        height: Theme.control
        text: qsTr("%n rolls left", "", stepper.count)
        strong: true
        color: stepper.onFelt ? Theme.feltInk : Theme.ink
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: false
    }
    Button {
        objectName: "moreRolls"
        enabled: stepper.count < stepper.most
        text: qsTr("One roll more left")
        glyph: "plus"
        iconOnly: true
        onFelt: stepper.onFelt
        onClicked: stepper.picked(stepper.count + 1)
    }
}

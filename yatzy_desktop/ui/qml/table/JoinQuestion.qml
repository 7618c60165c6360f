import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// Seats a newcomer at a running game.
TableDialog {
    id: dialog

    property string level: ""

    title: qsTr("Add a player")
    onOpened: name.forceActiveFocus()

    Paragraph {
        text: qsTr("A newcomer takes the last seat, and first catches up with the others.")
        color: Theme.muted
    }
    TextField {
        id: name
        objectName: "playerName"
        Layout.fillWidth: true
        name: qsTr("Name")
        placeholderText: qsTr("Name")
        maximumLength: dialog.table.seats.longestName
        onAccepted: join.clicked()
    }
    Picker {
        objectName: "playedBy"
        Layout.fillWidth: true
        visible: dialog.table.seats.levels.length > 0
        name: qsTr("Played by")
        choices: [
            {
                "value": "",
                "text": qsTr("A person")
            },
            ...dialog.table.seats.levels.map(level => ({
                        "value": level.value,
                        "text": qsTr("Computer: %1").arg(level.text)
                    }))]
        value: dialog.level
        onPicked: level => dialog.level = level
    }
    Refusal {
        text: dialog.table.remark
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.table.dismiss()
        },
        Button {
            id: join
            objectName: "join"
            text: qsTr("Join the game")
            kind: "primary"
            onClicked: dialog.table.seats.join(name.text, dialog.level)
        }
    ]
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// One player's actions. Whatever else is chosen, a name that has been retyped is kept.
TableDialog {
    id: dialog

    readonly property Model.Seats seats: table.seats
    readonly property Model.CardColumn column: table.board.columns[seats.seat] ?? null
    property string level: "casual"

    function finish(action: var): void {
        const table = dialog.table;
        if (seats.rename(name.text)) {
            action?.();
            table.dismiss();
        }
    }

    title: seats.name
    onOpened: name.forceActiveFocus()

    TextField {
        id: name
        objectName: "playerName"
        Layout.fillWidth: true
        name: qsTr("Name")
        text: dialog.seats.name
        maximumLength: dialog.seats.longestName
        onActiveFocusChanged: activeFocus && selectAll()
        onTextEdited: dialog.seats.retype()
        onAccepted: dialog.finish(null)
    }
    Paragraph {
        visible: name.text !== dialog.seats.name && !dialog.table.remark && !dialog.seats.namesake
        text: qsTr("The name changes in all of this player’s games.")
        color: Theme.muted
        font.pixelSize: Theme.note
    }
    Paragraph {
        visible: dialog.seats.namesake !== ""
        text: qsTr("%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.").arg(dialog.seats.namesake)
        color: Theme.accent
        onVisibleChanged: visible && Accessible.announce(text)
    }
    Button {
        objectName: "samePerson"
        Layout.fillWidth: true
        visible: dialog.seats.namesake !== ""
        text: qsTr("Yes, %1 is playing").arg(dialog.seats.namesake)
        glyph: "user-check"
        kind: "primary"
        onClicked: dialog.seats.seatNamesake()
    }
    Refusal {
        text: dialog.table.remark
    }
    LookPicker {
        Layout.fillWidth: true
        looks: dialog.app.looks
        names: dialog.seats.names
        levels: dialog.seats.seatLevels
        seat: dialog.seats.seat
        colour: dialog.column?.colour ?? 0
        token: dialog.column?.token ?? ""
    }
    Switch {
        objectName: "hints"
        visible: dialog.seats.canHaveHints
        text: qsTr("Hints")
        explanation: qsTr("Bulbs show the best move. This player’s games count as assisted.")
        on: dialog.seats.hints
        onFlipped: on => dialog.seats.setHints(on)
    }
    RowLayout {
        visible: dialog.seats.canHandOver
        spacing: Theme.gapSnug

        Button {
            objectName: "handOver"
            Layout.fillWidth: true
            text: qsTr("Let the computer take over")
            glyph: "bot"
            onClicked: dialog.finish(() => dialog.seats.handOver(dialog.level))
        }
        Picker {
            Layout.preferredWidth: Theme.sp(140)
            name: qsTr("The computer’s level")
            choices: dialog.seats.levels
            value: dialog.level
            onPicked: level => dialog.level = level
        }
    }
    Button {
        objectName: "takeBack"
        Layout.fillWidth: true
        visible: dialog.seats.canTakeBack
        text: qsTr("Take the seat back")
        glyph: "user-check"
        onClicked: dialog.finish(() => dialog.seats.handOver(""))
    }
    Button {
        objectName: "leave"
        Layout.fillWidth: true
        visible: dialog.seats.canLeave
        text: qsTr("Leave the game")
        glyph: "door-open"
        onClicked: dialog.finish(() => dialog.seats.leave())
    }
    Button {
        objectName: "comeBack"
        Layout.fillWidth: true
        visible: dialog.seats.canComeBack
        text: qsTr("Come back and catch up")
        glyph: "log-in"
        onClicked: dialog.finish(() => dialog.seats.comeBack())
    }

    buttons: Button {
        objectName: "done"
        text: qsTr("Done")
        kind: "primary"
        onClicked: dialog.finish(null)
    }
}

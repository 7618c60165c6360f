import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// One seat of a new game.
OrderedRow {
    id: editor

    required property Model.NewGame view
    required property Model.Looks looks

    function edit(): void {
        field.forceActiveFocus();
    }
    function keepMoving(): void {
        (up.enabled ? up : field).forceActiveFocus(Qt.TabFocusReason);
    }

    TokenButton {
        objectName: `token ${editor.index}`
        implicitWidth: Theme.sp(32)
        implicitHeight: implicitWidth
        looks: editor.looks
        names: editor.view.names
        levels: editor.view.seats.map(seat => seat.level)
        seat: editor.index
        colour: editor.view.seats[editor.index]?.colour ?? 0
        token: editor.view.seats[editor.index]?.token ?? ""
        onPressed: editor.view.settleNames()
    }
    TextField {
        id: field
        objectName: `name ${editor.index}`
        Layout.fillWidth: true
        name: qsTr("Name of player %1").arg(editor.index + 1)
        text: editor.view.seats[editor.index]?.typed ?? ""
        placeholderText: editor.view.seats[editor.index]?.standIn ?? ""
        maximumLength: editor.view.longestName
        onTextEdited: editor.view.rename(editor.index, text)
        onEditingFinished: editor.view.settleNames()
        Keys.onReturnPressed: editor.view.start()
        Keys.onEnterPressed: editor.view.start()
    }
    DiceStrip {
        objectName: `rolled ${editor.index}`
        visible: faces.length > 0
        faces: editor.view.seats[editor.index]?.rolled.slice(-2) ?? []
        size: Theme.sp(24)
    }
    Picker {
        objectName: `level ${editor.index}`
        Layout.preferredWidth: Theme.sp(200)
        visible: !editor.view.pad
        name: qsTr("Player %1 is").arg(editor.index + 1)
        choices: editor.view.kinds
        value: editor.view.seats[editor.index]?.level ?? ""
        onPicked: level => editor.view.setLevel(editor.index, level)
        popup.width: Theme.sp(280)
    }
    Button {
        id: up
        objectName: `up ${editor.index}`
        enabled: editor.index > 0
        text: qsTr("Move up")
        glyph: "chevron-up"
        kind: "quiet"
        iconOnly: true
        onClicked: editor.rows.moved(editor.index, editor.index - 1)
    }
    Button {
        objectName: `remove ${editor.index}`
        enabled: editor.view.seats.length > 1
        text: qsTr("Remove")
        glyph: "x"
        kind: "quiet"
        iconOnly: true
        onClicked: editor.view.remove(editor.index)
    }
}

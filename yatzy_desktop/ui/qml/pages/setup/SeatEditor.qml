import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// One seat of a new game.
ColumnLayout {
    id: editor

    required property var view
    required property int index
    readonly property var seats: view.state.seats
    readonly property var seat: seats[index] ?? seats[0]

    function edit(): void {
        field.forceActiveFocus();
    }

    spacing: Theme.px(2)

    RowLayout {
        spacing: Theme.gapSmall

        Icon {
            Layout.rightMargin: Theme.px(2)
            name: editor.seat.level ? "bot" : "user"
            color: Theme.muted
        }
        TextField {
            id: field
            objectName: `name ${editor.index}`
            Layout.fillWidth: true
            name: qsTr("Name of player %1").arg(editor.index + 1)
            text: editor.seat.name
            placeholderText: editor.seat.standIn
            maximumLength: editor.view.state.longestName
            onTextEdited: editor.view.rename(editor.index, text)
            Keys.onReturnPressed: editor.view.start()
            Keys.onEnterPressed: editor.view.start()
        }
        Picker {
            objectName: `level ${editor.index}`
            Layout.preferredWidth: Theme.sp(140)
            visible: !editor.view.state.pad
            name: qsTr("Player %1 is").arg(editor.index + 1)
            choices: editor.view.state.kinds
            value: editor.seat.level
            onPicked: level => editor.view.setLevel(editor.index, level)
        }
        Button {
            objectName: `up ${editor.index}`
            enabled: editor.index > 0
            text: qsTr("Move up")
            glyph: "chevron-up"
            kind: "quiet"
            iconOnly: true
            onClicked: editor.view.moveUp(editor.index)
        }
        Button {
            objectName: `remove ${editor.index}`
            enabled: editor.seats.length > 1
            text: qsTr("Remove")
            glyph: "x"
            kind: "quiet"
            iconOnly: true
            onClicked: editor.view.remove(editor.index)
        }
    }
    Paragraph {
        Layout.leftMargin: field.x + Theme.gap
        visible: text !== ""
        text: editor.seat.note
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}

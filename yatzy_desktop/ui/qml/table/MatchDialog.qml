import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../controls"

// How many games the match has.
Dialog {
    id: dialog

    required property Model.Result result

    title: qsTr("How many games?")
    onOpened: lengths.forceActiveFocus(Qt.TabFocusReason)

    Paragraph {
        text: qsTr("Whoever wins the most games wins the match. If the wins are level, the points decide.")
    }
    Segments {
        id: lengths
        objectName: "matchLength"
        Layout.fillWidth: true
        name: dialog.title
        choices: dialog.result.lengths
        value: dialog.result.length
        onPicked: games => dialog.result.setLength(games)
        Keys.onReturnPressed: dialog.close()
    }

    buttons: Button {
        objectName: "closeMatch"
        text: qsTr("Close")
        kind: "primary"
        onClicked: dialog.close()
    }
}

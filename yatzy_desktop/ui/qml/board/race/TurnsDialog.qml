import QtQuick
import "../.."
import "../../controls"

Dialog {
    id: dialog

    property alias pairs: list.pairs

    width: Math.min(Theme.sp(540), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    closePolicy: Dialog.CloseOnEscape | Dialog.CloseOnPressOutside

    TurnPairs {
        id: list
        pairs: []
    }

    buttons: Button {
        objectName: "closeTurns"
        text: qsTr("Close")
        kind: "primary"
        onClicked: dialog.close()
    }
}

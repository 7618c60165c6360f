import QtQuick
import "../controls"

// A saved copy has been opened, and its game has gone on since.
TableDialog {
    id: dialog

    title: qsTr("This game has gone on since the copy was saved")
    onOpened: latest.forceActiveFocus()

    Paragraph {
        text: dialog.table.onPad ? qsTr("The table shows it as it is now. You can also go on from the saved position, as a game of its own.") : qsTr("The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.")
    }

    buttons: [
        Button {
            objectName: "savedPosition"
            text: qsTr("Use the saved position")
            onClicked: dialog.table.replayCopy()
        },
        Button {
            id: latest
            text: qsTr("Keep the latest")
            kind: "primary"
            onClicked: dialog.table.dismiss()
        }
    ]
}

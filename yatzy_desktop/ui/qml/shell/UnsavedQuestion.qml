import QtQuick
import Yatzy as Model
import "../controls"

// Closing is never questioned, except when it would lose moves that could not be saved.
Dialog {
    id: dialog

    required property Model.Application app

    title: qsTr("Close without saving?")
    Component.onCompleted: open()

    Paragraph {
        text: dialog.app.notices.warning
    }
    Paragraph {
        text: qsTr("%n games have moves that would be lost.", "", dialog.app.unsavedGames())
        strong: true
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.close()
        },
        Button {
            text: qsTr("Close anyway")
            kind: "danger"
            onClicked: Qt.quit()
        },
        Button {
            text: qsTr("Save a copy…")
            kind: "primary"
            onClicked: {
                dialog.app.rescue();
                dialog.close();
            }
        }
    ]
}

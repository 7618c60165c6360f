import QtQuick
import "../controls"

// Closing is never questioned, except when it would lose moves that could not be saved.
Dialog {
    id: dialog

    required property string reason
    required property int games

    signal copyWanted

    title: qsTr("Close without saving?")
    Component.onCompleted: open()

    Paragraph {
        text: dialog.reason
    }
    Paragraph {
        text: qsTr("%n games have moves that would be lost.", "", dialog.games)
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
                dialog.copyWanted();
                dialog.close();
            }
        }
    ]
}

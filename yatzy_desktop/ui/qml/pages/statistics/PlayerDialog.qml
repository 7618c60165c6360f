import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Asks for a change to a player, and stays open with the reason if it is refused.
Dialog {
    id: dialog

    required property string explanation
    required property string verb
    property bool ready: true
    default property alias fields: fieldColumn.data

    signal confirmed

    function settle(refusal: string): void {
        reason.text = refusal;
        if (!refusal)
            close();
    }

    onClosed: destroy()

    body: [
        Paragraph {
            text: dialog.explanation
            color: Theme.muted
        },
        ColumnLayout {
            id: fieldColumn
        },
        Paragraph {
            id: reason
            visible: text !== ""
            color: Theme.danger
        }
    ]
    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.close()
        },
        Button {
            text: dialog.verb
            kind: "primary"
            enabled: dialog.ready
            onClicked: dialog.confirmed()
        }
    ]
}

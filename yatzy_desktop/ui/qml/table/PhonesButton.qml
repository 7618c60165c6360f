import QtQuick
import Yatzy as Model
import "../controls"

// How many phones are at the table, or after a restart the one click that lets them back in.
Button {
    required property Model.Application app
    readonly property Model.Phones phones: app.phones

    objectName: "phonesButton"
    onFelt: true
    kind: phones.open ? "quiet" : "primary"
    glyph: "smartphone"
    text: phones.open ? String(phones.connected) : qsTr("Reopen")
    Accessible.name: phones.open ? qsTr("%n phones are connected", "", phones.connected) : qsTr("Reopen the table for the same phones")
    onClicked: phones.open ? phones.invite() : phones.reopen()
}

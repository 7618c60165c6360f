import QtQuick
import Yatzy as Model
import "../controls"

// A question about the game in hand. It is open for as long as the table asks it.
Dialog {
    required property Model.Application app
    readonly property Model.Table table: app.table

    visible: true
    onClosed: table.dismiss()
}

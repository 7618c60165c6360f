import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// A box under the pointer or the keyboard's mark, drawn over its cell.
Rectangle {
    id: offer

    required property CardGrid grid
    required property int seat
    required property int row
    property bool marked: false
    property bool armed: false
    property string typed

    readonly property Model.CardColumn column: grid.columns[seat] ?? null
    readonly property string look: column?.looks[row] ?? ""
    readonly property bool solid: armed || look === "preview"

    x: grid.leafLeft(row) + grid.left(seat) + (grid.seatWidth - width) / 2
    y: grid.top(row) + (grid.rowHeight - height) / 2
    width: grid.markWidth
    height: grid.markHeight
    radius: height / 2
    color: armed ? Theme.danger : solid ? Theme.accent : Theme.raised
    border.width: solid ? 0 : Theme.hairline
    border.color: Theme.edge

    Label {
        anchors.centerIn: parent
        text: offer.armed ? qsTr("0?") : offer.typed || (offer.column?.texts[offer.row] ?? "")
        strong: offer.solid || offer.look !== "zero"
        color: offer.solid ? Theme.accentInk : offer.look === "zero" ? Theme.muted : Theme.ink
        font.pixelSize: offer.grid.textSize
        Accessible.ignored: true
    }
    FocusRing {
        visible: offer.marked
        around: offer.radius
    }
}

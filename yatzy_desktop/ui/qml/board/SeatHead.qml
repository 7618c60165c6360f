import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// A player's name at the top of their column.
Item {
    id: head

    required property Model.CardColumn column

    Accessible.role: Accessible.ColumnHeader
    Accessible.name: column.about

    Caption {
        id: name
        x: Theme.px(3)
        y: (head.height - Theme.sp(38)) / 2
        width: head.width - 2 * x
        height: Theme.sp(22)
        text: head.column.name
        strong: true
        color: head.column.lit ? Theme.accent : Theme.ink
        horizontalAlignment: Text.AlignHCenter
    }
    Caption {
        x: name.x
        y: name.y + name.height
        width: name.width
        height: Theme.sp(16)
        text: head.column.note
        color: Theme.muted
        font.pixelSize: Theme.tiny
        horizontalAlignment: Text.AlignHCenter
    }
}

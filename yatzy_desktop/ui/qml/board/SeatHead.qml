pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../controls"

// A player's name at the top of their column, with their token and saved rolls. The one to play has their colour.
Rectangle {
    id: head

    required property Model.CardColumn column
    required property bool clickable

    readonly property bool lit: column.lit
    readonly property int saved: column.saved
    readonly property int coin: Theme.sp(15)

    signal pressed

    topLeftRadius: Theme.radius
    topRightRadius: Theme.radius
    color: lit ? Theme.tokens[column.colour] : "transparent"
    Accessible.role: clickable ? Accessible.Button : Accessible.ColumnHeader
    Accessible.name: column.about
    Accessible.onPressAction: pressed()

    Caption {
        id: name
        x: Theme.gapHair
        y: (head.height - Theme.sp(40)) / 2
        width: head.width - 2 * x
        height: Theme.sp(21)
        text: head.column.name
        font.strikeout: head.column.away
        strong: true
        color: head.lit ? Theme.tokenInk : head.column.away ? Theme.muted : Theme.ink
        horizontalAlignment: Text.AlignHCenter
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: name.y + name.height
        spacing: Theme.gapHair

        Token {
            id: token
            visible: !head.column.note || note.implicitWidth + width + counters.width + Theme.gapTiny < head.width || !note.visible
            size: Theme.sp(17)
            colour: head.column.colour
            token: head.column.token
        }
        Loader {
            id: counters
            active: head.saved > 0
            visible: active
            width: active ? implicitWidth : 0
            sourceComponent: Item {
                objectName: "counters"
                implicitWidth: head.coin + (Math.min(head.saved, 3) - 1) * Theme.gapTiny
                implicitHeight: token.height

                Repeater {
                    model: Math.min(head.saved, 3)

                    Rectangle {
                        required property int index

                        x: index * Theme.gapTiny
                        y: (token.height - height) / 2
                        width: head.coin
                        height: width
                        radius: width / 2
                        color: Theme.gold
                        border.width: Theme.hairline
                        border.color: Theme.goldInk
                    }
                }
                Label {
                    x: parent.width - (head.coin + width) / 2
                    height: token.height
                    text: head.saved
                    strong: true
                    color: Theme.goldInk
                    font.pixelSize: head.saved > 9 ? Theme.sp(9) : Theme.tiny
                    Accessible.ignored: true
                }
            }
        }
        // Where the column is too narrow for it, the name's tip still has it.
        Label {
            id: note
            visible: text !== "" && implicitWidth + counters.width < head.width - Theme.gapHair
            height: token.height
            text: head.column.note
            color: head.lit ? Theme.tokenInk : Theme.muted
            font.pixelSize: Theme.tiny
            Accessible.ignored: true
        }
    }
}

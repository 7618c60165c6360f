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
    required property bool phone

    readonly property bool lit: column.lit
    readonly property int saved: column.saved
    // A tall head keeps a line for its note under the token. In a low one the two share a line.
    readonly property int noteLine: height > Theme.sp(35) + Theme.px(36) ? Theme.sp(15) : 0
    readonly property int tokenSize: Math.min(Theme.px(46), height - name.height - noteLine - Theme.gapTiny)
    readonly property int noteBeside: note.visible && !noteLine ? note.width + Theme.gapHair : 0

    signal pressed

    topLeftRadius: Theme.radius
    topRightRadius: Theme.radius
    color: lit ? Theme.tokens[column.colour] : "transparent"
    Accessible.role: clickable ? Accessible.Button : Accessible.ColumnHeader
    Accessible.name: column.about
    Accessible.description: phone ? qsTr("Has a phone") : ""
    Accessible.onPressAction: pressed()

    Caption {
        id: name
        x: Theme.gapHair
        y: (head.height - height - head.tokenSize - head.noteLine) / 2
        width: head.width - 2 * x
        height: Theme.sp(20)
        text: head.column.name
        font.strikeout: head.column.away
        strong: true
        color: head.lit ? Theme.tokenInk : head.column.away ? Theme.muted : Theme.ink
        horizontalAlignment: Text.AlignHCenter
    }
    Row {
        id: pieces
        x: (head.width - width - head.noteBeside) / 2
        y: name.y + name.height
        height: head.tokenSize
        spacing: Theme.gapHair

        Token {
            readonly property int room: head.width - Theme.gapSmall - (counters.visible ? counters.width : 0) - head.noteBeside - parent.spacing

            objectName: "token"
            anchors.verticalCenter: parent.verticalCenter
            visible: size >= Theme.px(16)
            size: Math.min(head.tokenSize, room)
            colour: head.column.colour
            token: head.column.token
            border.width: head.lit ? Theme.hairline : 0
            border.color: Theme.tokenInk

            Loader {
                x: parent.width - width * 0.7
                y: parent.height - height
                active: head.phone
                sourceComponent: Token {
                    objectName: "phone"
                    size: Math.max(Theme.px(15), head.tokenSize * 0.48)
                    token: "smartphone"
                    color: Theme.feltInk
                    border.color: Theme.tokenInk
                }
            }
        }
        Counters {
            id: counters
            objectName: "counters"
            anchors.verticalCenter: parent.verticalCenter
            count: head.saved
            size: Math.min(Theme.sp(22), head.tokenSize, head.width * 0.4)
            drawn: Math.min(count, head.width > Theme.sp(80) ? 3 : 1)
        }
    }
    // Where the column is too narrow for it, the name's tip still has it.
    Label {
        id: note

        // A mark or a chance may push the token aside. A computer's level may not, since its face says much the same.
        readonly property int beside: head.noteLine ? 0 : (counters.visible ? counters.width : 0) + (head.column.note ? 0 : head.tokenSize + Theme.gapSmall)

        visible: text !== "" && implicitWidth + beside < head.width - Theme.gapHair
        x: head.noteLine ? (head.width - width) / 2 : pieces.x + pieces.width + Theme.gapHair
        y: pieces.y + (head.noteLine ? pieces.height : 0)
        height: head.noteLine || pieces.height
        text: head.column.note || head.column.level
        color: head.lit ? Theme.tokenInk : Theme.muted
        font.pixelSize: Theme.tiny
        Accessible.ignored: true
    }
}

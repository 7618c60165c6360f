pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../.."

// The dice of a Board, side by side and as large as the room allows. A held die lies further up.
Item {
    id: row

    required property Model.Board board
    property bool clickable: false
    property bool showKeys: false
    // At the table: the held dice have a tray, and the loose ones are thrown.
    property Throw toss

    readonly property int count: Math.max(1, dice.count)
    readonly property real laneAspect: 1.3
    readonly property real heightAspect: toss ? 3.2 : showKeys ? 2.2 : 1.95
    property real largest: Theme.px(112)
    readonly property int size: Math.max(1, Math.min(largest, width / count / laneAspect, height / heightAspect))
    readonly property int laneWidth: size * laneAspect
    readonly property real inset: Math.round((width - count * laneWidth) / 2)
    readonly property real trayDepth: Math.round(size * 1.44)
    // The top of a loose die.
    readonly property real looseY: toss ? trayDepth + (height - trayDepth - size * 1.35) / 2 : size * 0.66

    signal dieClicked(int slot)

    function every(): var {
        return Array.from(Array(dice.count), (_, index) => dice.itemAt(index));
    }

    implicitHeight: Math.min(largest, width / count / laneAspect) * heightAspect
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Dice")

    Repeater {
        id: dice
        model: row.board.dice

        Die {
            x: row.inset + place * width
            y: row.toss ? 0 : (row.height - height) / 2
            width: row.laneWidth
            height: row.toss ? row.looseY + size * 1.55 : size * row.heightAspect
            size: row.size
            looseY: row.looseY
            toss: row.toss
            clickable: row.clickable
            showKey: row.showKeys
            onClicked: row.dieClicked(slot)
        }
    }
}

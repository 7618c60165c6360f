pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../.."
import "../../controls"

// Felt within a rail, where the dice are thrown, and along its far side the tray for those that are held.
Item {
    id: table

    required property Model.Board board
    required property Model.Thrower thrower
    // Real dice are only entered, so they need neither rail nor tray.
    property bool thrownHere: true
    property color railColour: Theme.feltLine
    readonly property alias row: row
    readonly property int rail: thrownHere ? Theme.px(5) : 0
    readonly property bool tumbling: board.tumbling
    readonly property alias throwProgress: toss.progress

    // Each bounce is [milliseconds from now, strength from 0 to 1].
    signal thrown(var impacts)
    signal landed
    signal cutShort

    function begin(): void {
        const loose = row.every().filter(die => die.tumbling).sort((one, other) => one.goal - other.goal);
        toss.finish();
        if (Theme.moving && loose.length) {
            toss.begin(thrower.next(loose.length, toss.felt.width / toss.felt.height), loose);
            thrown(toss.motion.impacts.map(impact => [Math.round(impact[0] * Theme.tumble), impact[1]]));
        } else {
            thrown(loose.map(() => [0, 1]));
        }
    }

    implicitHeight: Math.min(Theme.px(104), width / row.count / row.laneAspect) * (thrownHere ? 5.4 : 1.95)
    onTumblingChanged: {
        if (tumbling) {
            begin();
        } else if (toss.flight.running) {
            toss.finish();
            cutShort();
        }
    }

    Throw {
        id: toss
        // Where there is little room, the dice roll on over what lies below.
        felt: Qt.rect(0, row.trayDepth, row.width, Math.max(row.height - row.trayDepth, row.size * 2.6))
        largestDie: row.size * 0.86
        onRested: table.landed()
        onActiveChanged: active || row.every().forEach(die => die.track = null)
    }
    Rectangle {
        anchors.fill: parent
        visible: table.thrownHere
        radius: Theme.radiusLarge + table.rail
        color: Theme.feltLit
        border.width: table.rail
        border.color: table.railColour

        Rectangle {
            x: table.rail
            y: table.rail
            width: row.width
            height: row.trayDepth
            topLeftRadius: Theme.radiusLarge
            topRightRadius: Theme.radiusLarge
            color: Theme.feltPanel

            Caption {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gap
                visible: !row.anyHeld
                text: qsTr("Held dice")
                color: Theme.feltMuted
                font.pixelSize: Theme.note
                horizontalAlignment: Text.AlignHCenter
            }
            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: Theme.stroke
                color: Theme.feltLine
            }
        }
    }
    DiceRow {
        id: row

        readonly property bool anyHeld: children.some(child => (child as Die)?.lifted > 0)

        anchors.fill: parent
        anchors.margins: table.rail
        board: table.board
        toss: table.thrownHere ? toss : null
        // The dice shrink a little to leave felt to throw on, but not below a good size.
        largest: Math.min(Theme.px(104), table.thrownHere ? Math.max(Theme.px(64), height / 4.1) : Infinity)
    }
}

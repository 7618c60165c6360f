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
    required property real largestDie
    readonly property alias row: dice
    readonly property int rail: thrownHere ? Theme.px(5) : 0
    readonly property bool tumbling: board.tumbling
    // They are still moving for a moment after they have landed, as they are gathered into their row.
    readonly property bool moving: tumbling || motion.active
    readonly property alias throwProgress: motion.progress
    readonly property int dieSize: Math.min(largestDie, (width - 2 * rail) / dice.count / dice.laneAspect)
    readonly property int leastHeight: Math.ceil(dieSize * dice.heightAspect) + 2 * rail + 1
    // Where the felt of this throw begins. While no die is held, the dice may roll into the tray too.
    property real farEdge: 0

    // Each bounce is [milliseconds from now, strength from 0 to 1].
    signal thrown(var impacts)
    signal landed
    signal cutShort

    function begin(): void {
        const loose = dice.every().filter(die => die.tumbling).sort((one, other) => one.goal - other.goal);
        motion.finish();
        farEdge = loose.length < dice.count ? dice.trayDepth : 0;
        if (Theme.moving && loose.length) {
            motion.begin(thrower.next(loose.length, motion.felt.width / motion.felt.height), loose);
            thrown(motion.replay.impacts.map(impact => [Math.round(impact[0] * Theme.tumble), impact[1]]));
        } else {
            thrown(loose.map(() => [0, 1]));
        }
    }

    implicitHeight: dieSize * (thrownHere ? 5.4 : 2.6)
    onTumblingChanged: {
        if (tumbling) {
            begin();
        } else if (motion.flight.running) {
            motion.finish();
            cutShort();
        }
    }

    Throw {
        id: motion
        felt: Qt.rect(0, table.farEdge, dice.width, dice.height - table.farEdge)
        largestDie: dice.size * 0.86
        onRested: table.landed()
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
            width: dice.width
            height: dice.trayDepth
            topLeftRadius: Theme.radiusLarge
            topRightRadius: Theme.radiusLarge
            color: Theme.feltPanel

            Caption {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.gap
                visible: !dice.anyHeld && !table.moving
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
        id: dice

        readonly property bool anyHeld: children.some(child => (child as Die)?.lifted > 0)

        anchors.fill: parent
        anchors.margins: table.rail
        board: table.board
        toss: table.thrownHere ? motion : null
        largest: table.dieSize
    }
}

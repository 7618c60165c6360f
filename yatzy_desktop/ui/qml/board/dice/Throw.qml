import QtQuick
import "../.."

// Replays a simulated throw on some felt, and then gathers the dice into their row.
QtObject {
    id: toss

    // Where the dice may go, in the row's coordinates.
    required property rect felt
    required property real largestDie

    // One line of resources/throws, which scripts/make-throws describes.
    property var replay: ({
            "width": 1,
            "depth": 1,
            "frames": 1
        })
    property var thrown: []
    property bool mirrored: false
    property real progress: 1
    property real gathered: 1
    readonly property bool active: gathered < 1
    readonly property real size: Math.min(largestDie, felt.width / replay.width, felt.height / replay.depth)
    // They part sideways before they line up and grow, so that they never touch.
    readonly property real across: ease(gathered / 0.6)
    readonly property real along: ease((gathered - 0.3) / 0.7)

    readonly property SequentialAnimation flight: SequentialAnimation {
        NumberAnimation {
            target: toss
            property: "progress"
            to: 1
            duration: Theme.tumble
        }
        onFinished: {
            toss.gathering.start();
            toss.rested();
        }
    }
    readonly property SequentialAnimation gathering: SequentialAnimation {
        PauseAnimation {
            duration: Theme.quick
        }
        NumberAnimation {
            target: toss
            property: "gathered"
            to: 1
            duration: Theme.gather
        }
        onFinished: toss.finish()
    }

    signal rested

    function ease(share: real): real {
        const part = Math.max(0, Math.min(1, share));
        return part * part * (3 - 2 * part);
    }
    // Gives each of `dice`, from the left, its track.
    function begin(line: string, dice: var): void {
        replay = JSON.parse(line);
        mirrored = Math.random() < 0.5;
        progress = 0;
        gathered = 0;
        thrown = dice;
        dice.forEach((die, index) => die.track = replay.tracks[mirrored ? dice.length - 1 - index : index]);
        flight.start();
    }
    function finish(): void {
        flight.stop();
        gathering.stop();
        thrown.splice(0).forEach(die => die.track = null);
        gathered = 1;
        progress = 1;
    }
    // A die's centre and its height above the felt at a frame of its track, and how it is turned.
    function sample(track: var, frame: real): var {
        const at = 7 * Math.floor(frame), share = frame % 1, flip = mirrored ? -1 : 1;
        const value = column => (track[at + column] * (1 - share) + (share && track[at + 7 + column] * share)) / 100;
        return {
            "x": felt.x + felt.width * (0.5 + flip * (value(0) / replay.width - 0.5)),
            "y": felt.y + felt.height * value(1) / replay.depth - Math.sin(Math.PI / 18) * value(2) * size,
            "height": value(2),
            "turn": Qt.quaternion(value(3), value(4), flip * value(5), flip * value(6)).normalized()
        };
    }
}

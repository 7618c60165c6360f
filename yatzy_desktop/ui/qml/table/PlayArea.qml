pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../board"
import "../board/dice"

// The dice, the button under them, and the coach's corner.
Item {
    id: area

    required property var app
    readonly property var table: app.table
    readonly property var now: table.state
    readonly property string hint: table.hints.state.hint
    // The dice and the button share what the coach leaves, and lie a little above its middle.
    readonly property real room: height - corner.reserved - action.height - 2 * Theme.gap

    // A control has been used, and the keyboard should return to the table.
    signal done

    DiceRow {
        id: dice
        y: (area.room - height) * 0.42
        width: parent.width
        height: Math.min(implicitHeight, area.room)
        board: area.table.board
        showKeys: !area.now.pad
        clickable: area.now.canHold || area.now.pad && area.table.pad.state.entered > 0
        onDieClicked: slot => area.now.pad ? area.table.pad.erase(slot) : area.table.toggle(slot)
        onThrown: impacts => area.app.sounds.roll(impacts)
        onCutShort: area.app.sounds.settle()
        onLanded: area.table.land()
    }
    Loader {
        id: action
        y: dice.y + dice.height + Theme.gap + (area.room - dice.height) * 0.14
        anchors.horizontalCenter: parent.horizontalCenter
        sourceComponent: area.now.pad ? padKeys : rollButton
    }
    CoachCorner {
        id: corner
        anchors.bottom: parent.bottom
        width: parent.width
        greatestHeight: area.height - action.height - 2 * Theme.gap - Theme.px(110)
        app: area.app
        onDone: area.done()
    }
    Loader {
        anchors.horizontalCenter: parent.horizontalCenter
        y: area.hint === "hold" ? dice.y - height + Theme.px(20) : action.y + action.height + Theme.px(16)
        active: area.hint !== "" && !corner.open
        sourceComponent: FirstHint {
            hint: area.hint
            greatestWidth: area.width
        }
    }

    Component {
        id: rollButton
        RollButton {
            width: Math.min(implicitWidth, area.width)
            rollsLeft: area.now.rollsLeft
            canRoll: area.now.canRoll
            skipping: area.now.computer
            onClicked: {
                area.done();
                area.table.roll(true);
            }
        }
    }
    Component {
        id: padKeys
        PadKeys {
            width: area.width
            pad: area.table.pad
            askRollsLeft: corner.open
        }
    }
}

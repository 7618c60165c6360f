pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../board"
import "../board/dice"

// The dice, the button or the keypad under them, and a lower slot for everything that comes and goes.
// Their places follow from the window and the line-up alone, so that nothing moves under the pointer.
Item {
    id: area

    required property Model.Application app
    required property Scorecard card
    required property real covered
    readonly property Model.Table table: app.table
    readonly property alias lower: lower
    readonly property point diceCentre: Qt.point(width / 2, dice.height * 0.6)
    readonly property point rollCentre: Qt.point(width / 2, action.y + action.height / 2)
    readonly property rect rollPlace: Qt.rect(roll.x, action.y, roll.width, roll.height)
    readonly property bool rollJustClicked: sinceClick.running

    // A control has been used, and the keyboard should return to the table.
    signal done

    Item {
        id: action
        y: dice.height + Theme.gap
        width: parent.width
        height: area.table.onPad ? realDice.height : roll.height

        RollButton {
            id: roll
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(implicitWidth, area.width)
            visible: !area.table.onPad
            table: area.table
            onClicked: {
                area.done();
                sinceClick.restart();
                area.table.roll(true);
            }

            Timer {
                id: sinceClick
                interval: Theme.slowDoubleClick
            }
        }
        Part {
            id: realDice
            width: parent.width
            active: area.table.onPad
            app: area.app
            file: Qt.resolvedUrl("RealDice.qml")
        }
    }
    LowerSlot {
        id: lower
        y: action.y + action.height + Theme.gapWide
        width: parent.width
        height: Math.max(Theme.control, area.height - y - area.covered)
        app: area.app
        onDone: area.done()
    }
    DiceTable {
        id: dice

        readonly property real spare: area.height - action.height - Theme.gap - Theme.gapWide - Theme.px(196)

        objectName: "diceTable"
        width: parent.width
        // Larger text takes felt from around the dice, and then room from the lower slot.
        height: Math.round(Math.max(leastHeight, Math.min(implicitHeight, spare)))
        largestDie: Math.min(Theme.px(104), area.Window.height * 0.108)
        board: area.table.board
        thrower: area.app.thrower
        railColour: Qt.alpha(Theme.tokens[area.table.colour], Theme.contrast ? 1 : 0.85)
        thrownHere: !area.table.onPad
        row.showKeys: !area.table.onPad && area.app.settings.keysUsed
        row.clickable: area.table.canHold || area.table.onPad && area.table.scorePad.entered > 0
        row.onDieClicked: slot => area.table.onPad ? area.table.scorePad.erase(slot) : area.table.toggle(slot)
        onThrown: impacts => area.app.sounds.roll(impacts)
        onCutShort: area.app.sounds.settle()
        onLanded: area.table.land()
    }
    Loader {
        id: note

        readonly property string hint: area.table.hints.hint
        readonly property bool onCard: ["score", "bonus"].includes(hint)

        parent: onCard ? area.card : area
        active: hint !== "" && !dice.moving && !area.table.coach.advising && area.visible
        sourceComponent: FirstHint {
            readonly property Model.Board board: area.table.board

            text: note.hint === "roll" && lower.typing ? qsTr("Click here to roll.") : area.table.hints.text
            onPaper: note.onCard
            room: Qt.size(note.parent.width, note.parent.height)
            target: {
                if (onPaper)
                    return area.card.markRect(board.turn, note.hint === "score" ? board.bestRow : board.kinds.indexOf("bonus"));
                return Qt.rect(0, note.hint === "hold" ? dice.row.looseY : action.y, area.width, 0);
            }
        }
    }
}

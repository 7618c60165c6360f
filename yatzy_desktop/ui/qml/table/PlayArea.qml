pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../board"
import "../board/dice"

// The dice, the button under them, and the coach's corner.
Item {
    id: area

    required property Model.Application app
    required property Scorecard card
    readonly property Model.Table table: app.table
    readonly property string hint: table.hints.hint
    readonly property real below: welcome.active ? welcome.height + Theme.sp(50) : corner.reserved
    // The dice and the button share what is left, and lie a little above its middle.
    readonly property real room: height - below - action.height - 2 * Theme.gap

    // A control has been used, and the keyboard should return to the table.
    signal done

    Item {
        id: action
        y: dice.y + dice.height + Theme.gap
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
                area.table.roll(true);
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
    CoachCorner {
        id: corner
        visible: !welcome.active
        anchors.bottom: parent.bottom
        width: parent.width
        greatestHeight: area.height - action.height - 2 * Theme.gap - Theme.px(area.table.onPad ? 110 : 140)
        app: area.app
        onDone: area.done()
    }
    DiceTable {
        id: dice
        y: Math.round((area.room - height) * 0.42)
        width: parent.width
        height: Math.floor(Math.min(implicitHeight, area.room))
        board: area.table.board
        thrower: area.app.thrower
        railColour: Qt.alpha(Theme.tokens[area.table.colour], Theme.contrast ? 1 : 0.85)
        thrownHere: !area.table.onPad
        row.showKeys: !area.table.onPad
        row.clickable: area.table.canHold || area.table.onPad && area.table.scorePad.entered > 0
        row.onDieClicked: slot => area.table.onPad ? area.table.scorePad.erase(slot) : area.table.toggle(slot)
        onThrown: impacts => area.app.sounds.roll(impacts)
        onCutShort: area.app.sounds.settle()
        onLanded: area.table.land()
    }
    Connections {
        target: welcome.item

        function onDone(): void {
            area.done();
        }
    }
    Part {
        id: welcome
        anchors.bottom: parent.bottom
        width: parent.width
        active: area.table.hints.welcoming && !corner.open
        app: area.app
        file: Qt.resolvedUrl("Welcome.qml")
        onActiveChanged: area.done()
    }
    Loader {
        id: note

        readonly property bool onCard: ["score", "bonus"].includes(area.hint)

        parent: onCard ? area.card : area
        active: area.hint !== "" && !corner.open && area.visible
        sourceComponent: FirstHint {
            text: area.table.hints.text
            pointsDown: area.hint === "hold"
            onPaper: note.onCard
            room: note.parent.width
            tip: {
                if (onPaper) {
                    // Over the total, which is still 0, or under the bonus.
                    const kinds = area.table.board.kinds, scoring = area.hint === "score";
                    const cell = area.card.cellRect(area.table.board.turn, scoring ? kinds.length - 1 : kinds.indexOf("bonus"));
                    return Qt.point(cell.x + cell.width / 2, scoring ? Math.min(cell.y, area.card.height - height - 2 * Theme.gapSmall) : cell.y + cell.height - Theme.gapSmall);
                }
                if (pointsDown)
                    return Qt.point(area.width / 2, dice.y + dice.row.looseY - Theme.gapSmall);
                return Qt.point(area.width / 2, action.y + action.height + Theme.gapSmall);
            }
        }
    }
}

import QtQuick
import Yatzy as Model
import "../controls"

// What each key does at the table.
KeyRest {
    required property Model.Table table

    signal paged(int pages)

    actions: {
        const keys = {
            [Qt.Key_Space]: () => table.roll(false),
            [Qt.Key_Up]: () => table.pencil.moveMark(-1),
            [Qt.Key_Down]: () => table.pencil.moveMark(1),
            [Qt.Key_Left]: () => table.pencil.moveAcross(-1),
            [Qt.Key_Right]: () => table.pencil.moveAcross(1),
            [Qt.Key_PageUp]: () => paged(-1),
            [Qt.Key_PageDown]: () => paged(1),
            [Qt.Key_Return]: () => table.pencil.useMarked(),
            [Qt.Key_Escape]: () => table.pencil.putDown(),
            [Qt.Key_Backspace]: () => table.scorePad.erase(-1),
            [Qt.Key_Delete]: () => table.pencil.eraseMarked(),
            [Qt.Key_Minus]: () => table.onPad && table.scorePad.setRollsLeft(table.scorePad.rollsLeft - 1),
            [Qt.Key_Plus]: () => table.onPad && table.scorePad.setRollsLeft(table.scorePad.rollsLeft + 1),
            [Qt.Key_C]: () => table.pencil.mendLatest(),
            [Qt.Key_D]: () => table.narrator.readDice(),
            [Qt.Key_F]: () => table.askFace(),
            [Qt.Key_H]: () => table.coach.ask(),
            [Qt.Key_J]: () => table.seats.askToJoin(),
            [Qt.Key_K]: () => table.narrator.readCard(),
            [Qt.Key_L]: () => table.recent.read(),
            [Qt.Key_N]: () => table.seats.open(-1),
            [Qt.Key_R]: () => table.result.rematch(),
            [Qt.Key_S]: () => table.narrator.readStandings()
        };
        for (let digit = 0; digit <= 9; digit++)
            keys[Qt.Key_0 + digit] = () => table.digit(digit);
        return keys;
    }
}

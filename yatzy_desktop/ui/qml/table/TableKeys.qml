import QtQuick
import Yatzy as Model
import "../controls"

// What each key does at the table.
KeyRest {
    required property Model.Table table

    signal paged(int pages)

    function digit(number: int): void {
        if (table.onPad)
            table.scorePad.type(number);
        else
            table.toggle(number - 1);
    }

    actions: ({
            [Qt.Key_Space]: () => table.roll(false),
            [Qt.Key_1]: () => digit(1),
            [Qt.Key_2]: () => digit(2),
            [Qt.Key_3]: () => digit(3),
            [Qt.Key_4]: () => digit(4),
            [Qt.Key_5]: () => digit(5),
            [Qt.Key_6]: () => digit(6),
            [Qt.Key_Up]: () => table.moveMark(-1),
            [Qt.Key_Down]: () => table.moveMark(1),
            [Qt.Key_PageUp]: () => paged(-1),
            [Qt.Key_PageDown]: () => paged(1),
            [Qt.Key_Return]: () => table.fillMarked(),
            [Qt.Key_Escape]: () => table.clearMark(),
            [Qt.Key_Backspace]: () => table.scorePad.erase(-1),
            [Qt.Key_C]: () => table.scorePad.correctLatest(),
            [Qt.Key_D]: () => table.narrator.readDice(),
            [Qt.Key_H]: () => table.coach.ask(),
            [Qt.Key_R]: () => table.result.rematch(),
            [Qt.Key_S]: () => table.narrator.readStandings()
        })
}

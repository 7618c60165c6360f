import QtQuick

// What each key does at the table.
QtObject {
    required property var table

    signal used

    function actionFor(key: int): var {
        const digit = key - Qt.Key_0;
        const pad = table.state.pad;
        if (digit >= 1 && digit <= (pad ? 6 : 5))
            return pad ? () => table.pad.type(digit) : () => table.toggle(digit - 1);
        return ({
                [Qt.Key_Space]: () => table.roll(false),
                [Qt.Key_Up]: () => table.moveMark(-1),
                [Qt.Key_Down]: () => table.moveMark(1),
                [Qt.Key_Return]: () => table.fillMarked(),
                [Qt.Key_Enter]: () => table.fillMarked(),
                [Qt.Key_Escape]: () => table.clearMark(),
                [Qt.Key_Backspace]: () => table.pad.erase(-1),
                [Qt.Key_C]: () => table.pad.correctLatest(),
                [Qt.Key_D]: () => table.narrator.readDice(),
                [Qt.Key_H]: () => table.coach.ask(),
                [Qt.Key_R]: () => table.result.rematch(),
                [Qt.Key_S]: () => table.narrator.readStandings()
            })[key];
    }

    function handle(event: KeyEvent): void {
        const chord = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        const action = chord ? undefined : actionFor(event.key);
        event.accepted = action !== undefined;
        // Only the arrows repeat while held down.
        if (action && (!event.isAutoRepeat || event.key === Qt.Key_Up || event.key === Qt.Key_Down)) {
            used();
            action();
        }
    }
}

import QtQuick

// Where the keyboard rests on a table, and what its keys do. Hand it the keys that nothing else took.
Item {
    // A function for each Qt.Key.
    required property var actions

    function reclaim(): void {
        const holder = Window.activeFocusItem;
        if (visible && holder && (holder instanceof FocusScope || !holder.visible))
            forceActiveFocus();
    }
    // The top row of keys counts as digits even where those need Shift, as on AZERTY.
    function keyOf(event: KeyEvent): int {
        let place = event.nativeScanCode - (Qt.platform.os === "windows" ? 2 : 10);
        if (Qt.platform.os === "osx") // which gives no scan codes
            place = event.text && InputMethod.locale.name.startsWith("fr") ? "&é\"'(§è!çà".indexOf(event.text) : -1;
        const sign = [Qt.Key_Minus, Qt.Key_Plus].includes(event.key); // AZERTY has its 6 there, and Czech its 1
        if (place >= 0 && place < 10 && (sign || !(event.key in actions)))
            return Qt.Key_0 + (place + 1) % 10;
        return event.key === Qt.Key_Enter ? Qt.Key_Return : event.key;
    }
    function handle(event: KeyEvent): void {
        const chord = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        const action = chord ? undefined : actions[keyOf(event)];
        const repeats = event.key >= Qt.Key_Left && event.key <= Qt.Key_PageDown;
        event.accepted = action !== undefined;
        if (event.accepted && (repeats || !event.isAutoRepeat)) {
            forceActiveFocus();
            action();
        }
    }

    focus: true
    activeFocusOnTab: true
    Accessible.role: Accessible.Pane
    // A control that is disabled or hidden while it has the keyboard leaves it to a bare focus scope.
    onVisibleChanged: Qt.callLater(reclaim)
    Window.onActiveFocusItemChanged: Qt.callLater(reclaim)
}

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
    function handle(event: KeyEvent): void {
        const chord = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier);
        const action = chord ? undefined : actions[event.key === Qt.Key_Enter ? Qt.Key_Return : event.key];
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

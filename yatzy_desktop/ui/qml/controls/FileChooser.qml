import QtQuick

// Asks for a file to open or to save, in the system's own dialog wherever there is one.
Item {
    id: chooser

    required property string title
    // As in "Yatzy games (*.yatzy)".
    required property string filter
    property string suffix
    readonly property var window: Window.window

    signal chosen(url file)

    function open(): void {
        save("");
    }
    function save(suggestion: url): void {
        if (["windows", "cocoa"].includes(Qt.platform.pluginName))
            Qt.createComponent("SystemFileDialog.qml").createObject(chooser, {
                "chooser": chooser,
                "suggestion": suggestion
            });
        else
            window.chooseFile(chooser, suggestion);
    }

    visible: false
}

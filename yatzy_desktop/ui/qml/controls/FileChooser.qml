import QtQuick

// Asks for a file to open or to save. Windows and macOS have a dialog of their own; elsewhere Qt's
// stand-in would be out of place, drop the suggested name and lack Norwegian, so FileBrowser is used.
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
        const source = ["windows", "cocoa"].includes(Qt.platform.pluginName) ? "SystemFileDialog.qml" : "FileBrowser.qml";
        Qt.createComponent(source).createObject(chooser, {
            "chooser": chooser,
            "suggestion": suggestion
        });
    }

    visible: false
}

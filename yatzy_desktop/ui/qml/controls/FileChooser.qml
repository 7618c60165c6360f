import QtQuick

// Asks for a file to open or to save. The dialog is loaded only then: it is slow to import.
Item {
    id: chooser

    required property string title
    // As in "Yatzy games (*.yatzy)".
    required property string filter
    property string suffix

    signal chosen(url file)

    function ask(options: var): void {
        const dialog = Qt.createComponent("SystemFileDialog.qml").createObject(chooser, Object.assign({
            "title": title,
            "nameFilters": [filter],
            "defaultSuffix": suffix
        }, options));
        dialog.chosen.connect(chosen);
        dialog.open();
    }
    function open(): void {
        ask({});
    }
    function save(suggestion: url): void {
        ask({
            "suggestion": suggestion
        });
    }

    visible: false
}

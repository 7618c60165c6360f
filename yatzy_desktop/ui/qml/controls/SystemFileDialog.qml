import QtQuick
import QtQuick.Dialogs

FileDialog {
    required property FileChooser chooser
    // Empty when opening.
    required property url suggestion

    title: chooser.title
    nameFilters: [chooser.filter, `${qsTranslate("Files", "All files")} (*)`]
    defaultSuffix: chooser.suffix
    Component.onCompleted: {
        if (suggestion.toString()) {
            fileMode = FileDialog.SaveFile;
            currentFolder = suggestion.toString().replace(/\/[^\/]*$/, "");
            selectedFile = suggestion;
        }
        open();
    }
    onAccepted: {
        chooser.chosen(selectedFile);
        destroy();
    }
    onRejected: destroy()
}

import QtQuick
import QtQuick.Dialogs

// The system's own dialog where there is one, and otherwise Qt's, in the window's palette.
FileDialog {
    property url suggestion

    signal chosen(url file)

    Component.onCompleted: {
        if (suggestion.toString()) {
            fileMode = FileDialog.SaveFile;
            currentFolder = suggestion.toString().replace(/\/[^\/]*$/, "");
            selectedFile = suggestion;
        }
    }
    onAccepted: {
        chosen(selectedFile);
        destroy();
    }
    onRejected: destroy()
}

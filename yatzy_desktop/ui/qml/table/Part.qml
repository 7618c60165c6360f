import QtQuick

// A part of the table whose file is not even read until it is first active, which keeps it out of the start.
Loader {
    required property var app
    required property url file

    Component.onCompleted: setSource(file, {
        "app": app
    })
}

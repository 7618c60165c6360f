import QtQuick
import Yatzy as Model

// A part of the table whose file is not even read until it is first active, which keeps it out of the start.
Loader {
    required property Model.Application app
    required property url file

    Component.onCompleted: setSource(file, {
        "app": app
    })
}

import QtQuick
import QtQuick.Layouts

// A name beside its few choices, or above them where they would not fit.
Setting {
    id: choice

    property alias choices: segments.choices
    property alias value: segments.value

    signal picked(var value)

    Segments {
        id: segments
        Layout.fillWidth: choice.stacked
        name: choice.name
        choices: []
        value: ""
        onPicked: value => choice.picked(value)
    }
}

import QtQuick
import ".."

// The background of a field.
Rectangle {
    id: well

    property bool lit: false
    property bool ringed: false

    radius: Theme.radius
    color: Theme.raised
    border.width: Theme.hairline
    border.color: lit ? Theme.accent : Theme.edge

    FocusRing {
        visible: well.ringed
    }
}

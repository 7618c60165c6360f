import QtQuick
import ".."

// A small die as one item, for where there are many in the first frame.
Image {
    required property int face
    required property int size

    source: Theme.texture(`face-${face}`)
    sourceSize: Qt.size(size, size)
    width: size
    height: size
}

import QtQuick
import ".."

// The cloth under everything, lit over the dice.
Item {
    visible: Theme.vignette > 0

    Image {
        anchors.fill: parent
        source: Theme.texture("vignette")
        opacity: Theme.vignette
    }
    Image {
        anchors.fill: parent
        source: Theme.texture("grain")
        fillMode: Image.Tile
        smooth: false
    }
}

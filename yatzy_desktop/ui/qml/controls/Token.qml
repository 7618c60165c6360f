import QtQuick
import ".."

// A player's playing piece. It always stands beside a name, which speaks for it.
Rectangle {
    id: piece

    property int colour
    property string token
    property int size: Theme.sp(30)

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Theme.tokens[colour]

    Icon {
        anchors.centerIn: parent
        name: piece.token
        size: Math.round(piece.size * 0.66)
        color: Theme.tokenInk
    }
}

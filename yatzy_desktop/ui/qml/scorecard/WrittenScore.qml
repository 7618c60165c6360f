import QtQuick
import ".."
import "../controls"

// Points in ink, or the stroke through a box given up. A player's last score is highlighted.
Item {
    id: score

    required property string text
    required property bool last

    function write(): void {
        writing.start();
    }

    Rectangle {
        anchors.fill: parent
        visible: score.last
        radius: Theme.px(5)
        color: Theme.highlight

        Rectangle {
            anchors.bottom: parent.bottom
            anchors.horizontalCenter: parent.horizontalCenter
            width: parent.width - 2 * parent.radius
            height: Theme.stroke
            color: Theme.goldDeep
        }
    }
    Caption {
        anchors.centerIn: parent
        text: score.text
        strong: true
        font.pixelSize: Theme.sp(17)
    }
    Rectangle {
        anchors.centerIn: parent
        visible: score.text === ""
        width: Theme.sp(24)
        height: Theme.px(3)
        radius: height / 2
        rotation: -16
        antialiasing: true
        color: Theme.ink
    }
    NumberAnimation {
        id: writing
        target: score
        property: "scale"
        from: 1.7
        to: 1
        duration: Theme.gentle
        easing.type: Easing.OutBack
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

// Points in ink, or the stroke through a box given up. A player's last score is highlighted.
Label {
    id: score

    required property bool last

    function write(): void {
        writing.start();
    }

    strong: true
    font.pixelSize: Theme.sp(17)
    horizontalAlignment: Text.AlignHCenter
    Accessible.ignored: true

    Loader {
        z: -1
        active: score.last || score.text === ""
        sourceComponent: Rectangle {
            width: score.width
            height: score.height
            radius: Theme.px(5)
            color: score.last ? Theme.highlight : "transparent"

            Rectangle {
                anchors.bottom: parent.bottom
                anchors.horizontalCenter: parent.horizontalCenter
                visible: score.last
                width: parent.width - 2 * parent.radius
                height: Theme.stroke
                color: Theme.goldDeep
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
        }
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

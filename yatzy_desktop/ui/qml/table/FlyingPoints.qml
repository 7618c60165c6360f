import QtQuick
import ".."
import "../controls"

// Points on their way from the dice to their box, or a saved roll on its way to the dice.
Rectangle {
    id: flight

    property point goal

    function fly(text: string, colour: color, from: point, to: point): void {
        number.text = text;
        color = colour;
        x = from.x - width / 2;
        y = from.y - height / 2;
        goal = Qt.point(to.x - width / 2, to.y - height / 2);
        path.restart();
    }

    objectName: "flyingPoints"
    visible: path.running
    width: Theme.sp(104)
    height: Theme.sp(52)
    radius: height / 2

    Label {
        id: number
        anchors.centerIn: parent
        strong: true
        color: Theme.tokenInk
        font.pixelSize: Theme.display
        Accessible.ignored: true
    }
    ParallelAnimation {
        id: path

        NumberAnimation {
            target: flight
            property: "x"
            to: flight.goal.x
            duration: 2 * Theme.gentle
            easing.type: Easing.InOutCubic
        }
        NumberAnimation {
            target: flight
            property: "y"
            to: flight.goal.y
            duration: 2 * Theme.gentle
            easing.type: Easing.OutQuad
        }
        NumberAnimation {
            target: flight
            property: "scale"
            from: 1
            to: 0.45
            duration: 2 * Theme.gentle
            easing.type: Easing.InQuad
        }
    }
}

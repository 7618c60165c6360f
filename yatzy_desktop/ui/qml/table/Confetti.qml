pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Scraps of paper that burst from a point, slow in the air and flutter down.
Item {
    id: burst

    required property int count
    required property point origin
    property real time

    NumberAnimation on time {
        from: 0
        to: 1
        duration: Theme.confettiFall
    }
    Repeater {
        model: burst.count

        Rectangle {
            required property int index
            readonly property real direction: -Math.PI / 2 + (Math.random() - 0.5) * 3.2
            readonly property real reach: burst.height * (0.15 + Math.random() * 0.6)
            readonly property real weight: 0.6 + Math.random() * 0.6
            readonly property real twirl: (Math.random() - 0.5) * 30
            readonly property real flight: reach * (1 - Math.exp(-7 * burst.time))

            x: burst.origin.x + Math.cos(direction) * flight + Math.sin(burst.time * twirl) * Theme.gap
            y: burst.origin.y + Math.sin(direction) * flight + burst.height * weight * burst.time * burst.time
            width: Theme.px(12)
            height: Theme.px(2 + 6 * Math.abs(Math.cos(burst.time * twirl)))
            rotation: index * 40 + burst.time * twirl * 30
            opacity: Math.min(1, (1 - burst.time) * 5)
            color: Theme.confetti[index % Theme.confetti.length]
        }
    }
}

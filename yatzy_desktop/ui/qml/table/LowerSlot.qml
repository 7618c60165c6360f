import QtQuick
import Yatzy as Model
import ".."

// The bottom of the felt. The coach, the race, the last turns and the welcome share it, and none can make it grow.
Item {
    id: slot

    required property Model.Application app
    readonly property Model.Table table: app.table
    // The welcome has the keyboard, so Space does not roll.
    readonly property bool typing: welcome.activeFocus

    signal done

    CoachCorner {
        id: corner
        y: slot.height - height
        width: open ? Math.round(slot.width * 0.62) : slot.width
        height: open ? slot.height : Theme.control
        visible: !welcome.active
        app: slot.app
        onDone: slot.done()
    }
    Item {
        id: log
        x: corner.open ? corner.width + Theme.gapSnug : 0
        width: slot.width - x
        height: corner.open ? slot.height : corner.y - Theme.gapTiny
        visible: !welcome.active

        Part {
            id: race
            width: parent.width
            visible: active
            active: slot.table.race.active && !slot.table.over
            app: slot.app
            file: Qt.resolvedUrl("RaceLine.qml")
        }
        RecentTurns {
            y: race.active ? race.height + Theme.gapTiny : 0
            width: parent.width
            table: slot.table
            room: log.height - y
        }
    }
    Part {
        id: welcome
        anchors.bottom: parent.bottom
        width: parent.width
        active: slot.app.welcome.active && !corner.open
        app: slot.app
        file: Qt.resolvedUrl("Welcome.qml")
        onActiveChanged: slot.done()
    }
    Connections {
        target: welcome.item

        function onDone(): void {
            slot.done();
        }
    }
}

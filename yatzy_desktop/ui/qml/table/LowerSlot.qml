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
    // Advice is about the dice in play, so it waits while other dice are being moved.
    readonly property bool coaching: corner.open && !table.moving
    // The last turns keep their boxes beside the coach if that leaves it enough, and else only tokens and points.
    readonly property int withBoxes: Theme.sp(148) + Theme.px(32)
    readonly property int besideCoach: withBoxes < width * 0.42 ? Math.max(withBoxes, width * 0.34) : Theme.sp(64) + Theme.px(24)

    signal done

    CoachCorner {
        id: corner
        y: slot.height - height
        width: slot.width - (open ? slot.besideCoach + Theme.gapSnug : 0)
        height: open ? slot.height : Theme.control
        visible: !welcome.active && !slot.table.moving
        app: slot.app
        onDone: slot.done()
    }
    Item {
        id: log
        x: slot.coaching ? corner.width + Theme.gapSnug : 0
        width: slot.width - x
        height: slot.height - (slot.coaching ? 0 : Theme.control + Theme.gapTiny)
        visible: !welcome.active

        Part {
            id: race
            width: parent.width
            visible: active && log.width >= slot.withBoxes
            active: slot.table.race.active && !slot.table.over
            app: slot.app
            file: Qt.resolvedUrl("RaceLine.qml")
        }
        RecentTurns {
            y: race.visible ? race.height + Theme.gapTiny : 0
            width: parent.width
            table: slot.table
            room: log.height - y
        }
    }
    Part {
        id: welcome
        y: Math.max(0, slot.height - height)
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

pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The five dice of a Board, as large as the room allows.
Item {
    id: row

    required property var board
    property bool clickable: false
    property bool showKeys: false

    readonly property real laneAspect: 1.3
    readonly property real heightAspect: showKeys ? 2.2 : 1.95
    readonly property int size: Math.max(1, Math.min(Theme.px(112), width / 5 / laneAspect, height / heightAspect))
    readonly property bool tumbling: board.state.tumbling
    property real throwProgress: 0

    signal dieClicked(int slot)
    signal landed

    implicitHeight: Math.min(Theme.px(112), width / 5 / laneAspect) * heightAspect
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Dice")
    onTumblingChanged: {
        toss.running = tumbling;
        if (!tumbling)
            throwProgress = 0;
    }

    NumberAnimation {
        id: toss
        target: row
        property: "throwProgress"
        from: 0
        to: 1
        duration: Theme.tumble
        onFinished: row.landed()
    }
    Item {
        anchors.centerIn: parent
        width: 5 * Math.floor(row.size * row.laneAspect)
        height: row.size * row.heightAspect

        Repeater {
            model: row.board.dice

            Die {
                width: parent.width / 5
                height: parent.height
                size: row.size
                throwProgress: row.throwProgress
                clickable: row.clickable
                showKey: row.showKeys
                onClicked: row.dieClicked(die.slot)
            }
        }
    }
}

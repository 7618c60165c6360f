pragma ComponentBehavior: Bound
import QtQuick
import "../.."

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
    signal thrown(var impacts)
    signal landed
    signal cutShort

    implicitHeight: Math.min(Theme.px(112), width / 5 / laneAspect) * heightAspect
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Dice")
    onTumblingChanged: {
        if (tumbling)
            thrown([0, 1, 2, 3, 4].map(index => dice.itemAt(index) as Die).filter(die => die.tumbling).reduce((all, die) => all.concat(die.impacts()), []));
        else if (toss.running)
            cutShort();
        throwProgress = 0;
        toss.running = tumbling && Theme.moving;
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
            id: dice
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

pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// One die in its lane: lying loose, lifted to the row of held dice, or tumbling.
Item {
    id: lane

    required property var die
    required property int index
    required property real size
    // How far the throw has come, from 0 to 1.
    required property real throwProgress
    required property bool clickable
    required property bool showKey

    // Each throw is a little different. One value, so that the cube is posed once when it changes.
    property var fling: ({
            "restAngle": [-7, 5, -3, 8, -5][index],
            "restDrop": [0.03, -0.04, 0.05, -0.02, 0.02][index],
            "direction": 0,
            "turns": 1,
            "haste": 1
        })

    readonly property bool tumbling: die.tumbling
    readonly property real time: tumbling ? Math.min(1, throwProgress * fling.haste) : 1
    readonly property real remaining: Math.pow(1 - time, 2.2)
    readonly property real bounce: Math.abs(Math.sin(Math.pow(time, 1.5) * 3 * Math.PI)) * Math.pow(1 - time, 1.4)
    property real lifted: die.held ? 1 : 0
    readonly property real loose: die.face ? 1 - lifted : 0

    signal clicked

    // When the die meets the felt, in milliseconds, and how hard: the zeros of `bounce`.
    function impacts(): var {
        return [1, 2, 3].map(bounce => [Math.round(Theme.tumble * Math.pow(bounce / 3, 2 / 3) / fling.haste), 1 / bounce / bounce]);
    }

    objectName: `die ${die.slot}`
    x: die.slot * width
    Accessible.role: clickable ? Accessible.CheckBox : Accessible.Graphic
    Accessible.name: die.spoken
    Accessible.checkable: clickable
    Accessible.checked: die.held
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    onTumblingChanged: {
        if (tumbling)
            fling = {
                "restAngle": (Math.random() - 0.5) * 24,
                "restDrop": (Math.random() - 0.5) * 0.16,
                "direction": (Math.random() - 0.5) * 1.7,
                "turns": 1.3 + Math.random() * 0.8,
                "haste": 1 + Math.random() * 0.25
            };
    }

    Behavior on x {
        enabled: Theme.moving && lane.die.face > 0
        NumberAnimation {
            duration: Theme.gentle
            easing.type: Easing.InOutCubic
        }
    }
    Behavior on lifted {
        enabled: Theme.moving
        NumberAnimation {
            duration: Theme.quick
            easing.type: Easing.OutCubic
        }
    }

    Rectangle {
        anchors.fill: spot
        visible: !spot.visible
        radius: lane.size * 0.22
        color: Theme.feltPanel
        border.width: Theme.stroke
        border.color: Theme.feltLine
    }
    Item {
        id: spot
        x: (lane.width - width) / 2 + lane.remaining * lane.fling.direction * lane.size * 0.1
        y: lane.size * (0.2 + 0.46 * (1 - lane.lifted) + lane.fling.restDrop * lane.loose + 0.55 * lane.remaining)
        width: lane.size
        height: lane.size
        // On a score pad, a die that is still to be entered.
        visible: lane.die.face > 0 || lane.die.letter !== ""

        Image {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: lane.size * 0.16
            width: lane.size * 1.75
            height: width
            source: Theme.texture("shadow")
            opacity: 0.75 - lane.bounce * 0.6
        }
        Rectangle {
            anchors.centerIn: parent
            visible: lane.lifted > 0
            width: lane.size * 1.17
            height: lane.size * 1.26
            radius: lane.size * 0.27
            opacity: lane.lifted
            color: "transparent"
            border.width: Theme.px(3)
            border.color: Theme.gold
        }
        Cube {
            y: -lane.bounce * lane.size * 0.75 - (pointer.containsMouse && lane.clickable && !lane.die.held ? Theme.px(3) : 0)
            width: lane.size
            face: lane.die.face
            letter: lane.die.letter
            pose: {
                const pose = Qt.matrix4x4();
                pose.rotate(10, Qt.vector3d(1, 0, 0));
                pose.rotate(lane.remaining * lane.fling.turns * -360, Qt.vector3d(Math.cos(lane.fling.direction), Math.sin(lane.fling.direction), 0.35));
                pose.rotate(lane.fling.restAngle * lane.loose, Qt.vector3d(0, 0, 1));
                return pose;
            }
        }
        Loader {
            x: parent.width - width * 0.7
            y: -height * 0.45
            active: lane.die.advised
            sourceComponent: AdviceBadge {
                size: Math.max(Theme.px(22), lane.size * 0.3)
            }
        }
    }

    Caption {
        y: lane.size * 1.42
        x: Theme.px(2)
        width: parent.width - 2 * x
        visible: lane.lifted > 0.5
        text: qsTr("Held")
        strong: true
        color: Theme.feltGold
        font.pixelSize: Theme.sp(14)
        minimumPixelSize: Theme.px(10)
        horizontalAlignment: Text.AlignHCenter
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        visible: lane.showKey && lane.clickable && !lane.tumbling && lane.size > Theme.sp(44)
        width: Theme.px(22)
        height: width
        radius: Theme.gapSmall
        color: Theme.feltPanel

        Caption {
            anchors.centerIn: parent
            text: lane.die.slot + 1
            color: Theme.feltMuted
            font.pixelSize: Theme.px(13)
        }
    }
    MouseArea {
        id: pointer
        anchors.fill: parent
        enabled: lane.clickable
        hoverEnabled: true
        cursorShape: lane.clickable ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: lane.clicked()
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// One die and its lane. It lies loose in the lane, is held at the top of it, or is out on the felt.
Item {
    id: lane

    required property int index
    required property int face
    required property string letter
    required property int slot
    required property int goal
    required property bool held
    required property bool advised
    required property bool tumbling
    required property string spoken

    required property real size
    required property real looseY
    required property Throw toss
    required property bool clickable
    required property bool showKey

    // Its part of the throw that is going on, and where that has taken it.
    property var track: null
    readonly property real frame: track ? Math.min(toss.progress * toss.replay.frames, track.length / 7 - 1) : 0
    readonly property var flying: track && frame > 0 ? toss.sample(track, frame) : null
    readonly property real away: flying ? 1 - toss.along : 0
    readonly property real altitude: flying?.height ?? 0

    property real place: slot
    property real lifted: held ? 1 : 0
    readonly property real lean: ([-4, 3, -2, 5, -3, 2][index] ?? 0) * (1 - lifted)
    readonly property alias body: body

    signal clicked

    objectName: `die ${slot}`
    z: altitude
    Accessible.role: clickable ? Accessible.CheckBox : Accessible.Graphic
    Accessible.name: spoken
    Accessible.checkable: clickable
    Accessible.checked: held
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()
    onHeldChanged: toss?.finish()

    Behavior on place {
        enabled: Theme.moving && lane.held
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

    // On a score pad, a die that is still to be entered.
    Rectangle {
        x: (lane.width - width) / 2
        y: lane.looseY
        width: lane.size
        height: lane.size
        visible: !body.visible
        radius: lane.size * 0.22
        color: Theme.feltPanel
        border.width: Theme.stroke
        border.color: Theme.feltLine
    }
    Item {
        id: body

        readonly property real homeX: (lane.width - width) / 2
        readonly property real homeY: lane.looseY + (lane.size * 0.22 - lane.looseY) * lane.lifted

        x: lane.flying ? homeX + (lane.flying.x - lane.x - lane.width / 2) * (1 - lane.toss.across) : homeX
        y: lane.flying ? homeY + (lane.flying.y - height / 2 - homeY) * lane.away : homeY
        width: lane.size
        height: lane.size
        visible: lane.face > 0 || lane.letter !== ""
        scale: lane.flying ? 1 + (lane.toss.size / lane.size * (1 + 0.06 * lane.altitude) - 1) * lane.away : 1
        opacity: lane.track ? Math.min(1, lane.frame / 2) : 1

        Image {
            x: lane.size * (-0.375 + 0.12 * lane.altitude)
            y: lane.size * (-0.215 + 0.34 * lane.altitude)
            width: lane.size * 1.75
            height: width
            source: Theme.texture("shadow")
            opacity: 0.75 / (1 + lane.altitude)
        }
        Rectangle {
            anchors.centerIn: parent
            visible: lane.lifted > 0
            width: lane.size * 1.15
            height: lane.size * 1.24
            radius: lane.size * 0.27
            opacity: lane.lifted
            color: "transparent"
            border.width: Theme.px(3)
            border.color: Theme.gold
        }
        Cube {
            y: pointer.containsMouse && lane.clickable && !lane.held ? -Theme.px(3) : 0
            width: lane.size
            face: lane.face
            letter: lane.letter
            pose: {
                const pose = Qt.matrix4x4(), turn = lane.flying?.turn, away = turn ? 1 - lane.toss.along : 0;
                pose.rotate(10, Qt.vector3d(1, 0, 0));
                if (turn)
                    pose.rotate(turn.times(away).plus(Qt.quaternion(1 - away, 0, 0, 0)).normalized());
                pose.rotate((away < 1 ? lane.lean : 0) * (1 - away), Qt.vector3d(0, 0, 1));
                return pose;
            }
        }
        Loader {
            x: parent.width - width * 0.7
            y: -height * 0.45
            active: lane.advised
            sourceComponent: AdviceBadge {
                size: Math.max(Theme.px(22), lane.size * 0.3)
            }
        }
    }

    Caption {
        y: lane.size * 1.42
        x: Theme.gapHair
        width: parent.width - 2 * x
        // At the table the tray says it.
        visible: lane.lifted > 0.5 && !lane.toss
        text: qsTr("Held")
        strong: true
        color: Theme.feltGold
        font.pixelSize: Theme.note
        minimumPixelSize: Theme.px(10)
        horizontalAlignment: Text.AlignHCenter
    }
    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        objectName: "dieKey"
        visible: lane.showKey && lane.clickable && !lane.toss?.active
        width: Theme.px(22)
        height: width
        radius: Theme.gapSmall
        color: Theme.feltPanel

        Caption {
            anchors.centerIn: parent
            text: lane.slot + 1
            color: Theme.feltMuted
            font.pixelSize: Theme.px(13)
        }
    }
    // While dice are out on the felt a lane says nothing of where its die is, so only the die takes a click.
    MouseArea {
        id: pointer
        parent: lane.toss?.active ? body : lane
        anchors.fill: parent
        enabled: lane.clickable && !lane.tumbling
        hoverEnabled: true
        cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: lane.clicked()
    }
}

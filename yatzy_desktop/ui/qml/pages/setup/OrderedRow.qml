import QtQuick
import QtQuick.Layouts
import "../.."

// A row that is put in order by dragging its grip, or by Alt+Up and Alt+Down. The others make room.
FocusScope {
    id: row

    required property OrderedRows rows
    required property int index
    default property alias content: line.data

    readonly property real pitch: height + rows.spacing
    readonly property real shift: {
        const held = rows.held;
        if (!held || held === grip)
            return grip.pull;
        return pitch * (Number(held.landing <= index && index < held.index) - Number(held.index < index && index <= held.landing));
    }

    function step(event: KeyEvent, by: int): void {
        event.accepted = Boolean(event.modifiers & Qt.AltModifier);
        if (event.accepted && index + by >= 0 && index + by < rows.count)
            rows.moved(index, index + by);
    }

    Layout.fillWidth: true
    implicitHeight: line.implicitHeight
    visible: enabled
    // A hidden row would otherwise keep the keyboard.
    enabled: index < rows.count
    z: grip.dragging ? 1 : 0
    transform: Translate {
        y: row.shift
    }
    Keys.onUpPressed: event => step(event, -1)
    Keys.onDownPressed: event => step(event, 1)

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.gapHair
        visible: grip.dragging
        radius: Theme.radius
        color: Theme.tint
    }
    RowLayout {
        id: line
        width: row.width
        spacing: Theme.gapTiny

        Grip {
            id: grip
            objectName: `grip ${row.index}`
            index: row.index
            count: row.rows.count
            pitch: row.pitch
            onDraggingChanged: row.rows.held = dragging ? grip : null
            onDropped: place => row.rows.moved(row.index, place)
        }
    }
}

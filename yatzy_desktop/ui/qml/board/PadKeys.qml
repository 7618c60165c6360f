pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// The six faces, to enter real dice by clicking.
Item {
    id: keys

    required property var pad
    // The coach needs to know how many rolls are left.
    required property bool askRollsLeft

    implicitHeight: row.height + (askRollsLeft ? Theme.gap + rolls.height : 0)

    Row {
        id: row

        readonly property int size: Math.min(Theme.px(54), (keys.width - 6 * spacing) / 7)

        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.px(10)

        Repeater {
            model: 6

            T.AbstractButton {
                id: key

                required property int index

                objectName: `face ${index + 1}`
                width: row.size
                height: width
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                onClicked: keys.pad.type(index + 1)
                Accessible.role: Accessible.Button
                Accessible.name: qsTr("Add a die showing %1").arg(index + 1)

                background: SmallDie {
                    face: key.index + 1
                    size: row.size
                    color: key.hovered ? Theme.goldLight : Theme.gold
                    border.color: Theme.goldDeep
                    scale: key.down ? 0.94 : 1

                    FocusRing {
                        visible: key.visualFocus
                        onFelt: true
                    }
                }
            }
        }
        Button {
            width: row.size
            height: width
            text: qsTr("Remove the last die")
            glyph: "delete"
            iconOnly: true
            onFelt: true
            enabled: keys.pad.state.entered > 0
            onClicked: keys.pad.erase(-1)
        }
    }
    Segments {
        id: rolls
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(implicitWidth, parent.width)
        visible: keys.askRollsLeft
        name: qsTr("Rolls left")
        onFelt: true
        choices: [2, 1, 0].map(count => ({
                    "value": count,
                    "text": qsTr("%n rolls left", "", count)
                }))
        value: keys.pad.state.rollsLeft
        onPicked: count => keys.pad.setRollsLeft(count)
    }
}

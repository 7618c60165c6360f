pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// The six faces, to enter real dice by clicking.
Item {
    id: keys

    required property int entered
    required property int rollsLeft
    required property int mostRollsLeft
    // The coach needs to know how many rolls are left.
    required property bool askRollsLeft

    signal typed(int face)
    signal erased
    signal rollsPicked(int count)

    implicitHeight: row.height + (askRollsLeft ? Theme.gap + rolls.height : 0)

    Row {
        id: row

        readonly property int size: Math.min(Theme.px(54), (keys.width - 6 * spacing) / 7)

        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.gapMedium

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
                onClicked: keys.typed(index + 1)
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
            enabled: keys.entered > 0
            onClicked: keys.erased()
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
        choices: [...Array(keys.mostRollsLeft + 1).keys()].reverse().map(count => ({
                    "value": count,
                    "text": keys.mostRollsLeft > 2 && count < keys.mostRollsLeft ? String(count) : qsTr("%n rolls left", "", count)
                }))
        value: keys.rollsLeft
        onPicked: count => keys.rollsPicked(count)
    }
}

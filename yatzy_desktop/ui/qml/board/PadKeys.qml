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
    // The coach needs to know how many rolls are left, and so does a card that saves them.
    required property bool askRollsLeft
    property bool manyRolls: mostRollsLeft > 2

    signal typed(int face)
    signal erased
    signal rollsPicked(int count)

    // The room for that question is always kept, so that nothing moves when it is asked.
    implicitHeight: row.height + Theme.gap + rolls.height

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
        anchors.centerIn: rolls
        width: Math.min(implicitWidth, parent.width)
        visible: keys.askRollsLeft && !keys.manyRolls
        name: qsTr("Rolls left")
        onFelt: true
        choices: [2, 1, 0].filter(count => count <= keys.mostRollsLeft).map(count => ({
                    "value": count,
                    "text": qsTr("%n rolls left", "", count)
                }))
        value: keys.rollsLeft
        onPicked: count => keys.rollsPicked(count)
    }
    RollsLeft {
        id: rolls
        anchors.bottom: parent.bottom
        anchors.horizontalCenter: parent.horizontalCenter
        visible: keys.askRollsLeft && keys.manyRolls
        onFelt: true
        count: keys.rollsLeft
        most: keys.mostRollsLeft
        onPicked: count => keys.rollsPicked(count)
    }
}

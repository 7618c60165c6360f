pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Yatzy as Model
import ".."
import "../board"
import "../controls"

// The one obvious next action, for as long as it is that. During a computer's turn it skips ahead instead,
// and while a score is being moved it cancels that. Its size is the same whatever it says.
T.Button {
    id: button

    required property Model.Table table

    readonly property bool urged: table.rollUrged
    readonly property color ink: urged ? Theme.goldInk : table.canRoll || table.computer || table.moving ? Theme.feltInk : Theme.feltMuted
    // A turn's own rolls are dots. The saved ones, which are used last, are counters.
    readonly property int saved: table.savedRolls
    readonly property bool spending: table.canRoll && table.rollsLeft === saved

    objectName: "roll"
    text: table.moving ? qsTr("Cancel") : table.computer ? qsTr("Skip ahead") : spending ? qsTr("Spend a saved roll") : qsTr("Roll Dice")
    implicitWidth: Theme.sp(table.savesRolls ? 380 : 290)
    implicitHeight: Math.min(Theme.sp(54), Theme.px(64))
    hoverEnabled: true
    // Space rolls from anywhere on the table, so the button needs no focus of its own.
    focusPolicy: Qt.NoFocus
    Accessible.name: table.computer || table.moving ? text : spending ? qsTr("Spend a saved roll, %n left", "", saved) : qsTr("Roll Dice, %n rolls left", "", table.rollsLeft)

    background: Rectangle {
        y: Theme.gapTiny
        width: button.width
        height: button.height
        radius: height / 2
        color: button.urged ? Theme.goldDeep : "transparent"

        Rectangle {
            y: button.down && button.table.canRoll ? -Theme.hairline : -Theme.gapTiny
            width: parent.width
            height: parent.height
            radius: parent.radius
            color: !button.urged ? Theme.feltPanel : button.hovered ? Theme.goldLight : Theme.gold
            border.width: button.urged ? 0 : button.table.canRoll || button.table.moving ? Theme.stroke : Theme.hairline
            border.color: Theme.feltLine

            Caption {
                id: caption
                x: Theme.px(22)
                width: (dots.visible ? dots.x - Theme.gapSmall : parent.width - x) - x
                height: parent.height
                text: button.text
                strong: true
                color: button.ink
                font.pixelSize: Theme.heading
                horizontalAlignment: Text.AlignHCenter
            }
            Row {
                id: dots
                x: parent.width - width - Theme.px(24)
                visible: !button.table.moving
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.px(5)

                Repeater {
                    model: button.table.rollsPerTurn

                    Rectangle {
                        required property int index

                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.px(15)
                        height: width
                        radius: width / 2
                        color: index >= button.table.rollsPerTurn - button.table.rollsLeft + button.saved ? button.ink : "transparent"
                        border.width: Theme.stroke
                        border.color: button.ink
                    }
                }
                Counters {
                    objectName: "savedRolls"
                    count: button.saved
                    size: Theme.px(30)
                }
            }
        }
    }
}

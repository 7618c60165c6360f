pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Yatzy as Model
import ".."
import "../controls"

// The one obvious next action, for as long as it is that. During a computer's turn it skips ahead instead.
T.Button {
    id: button

    required property Model.Table table

    readonly property bool urged: table.rollUrged
    readonly property color ink: urged ? Theme.goldInk : table.canRoll || table.computer ? Theme.feltInk : Theme.feltMuted
    // A turn's own rolls are dots, and the saved ones, which are used last, a number.
    readonly property int saved: table.savedRolls

    objectName: "roll"
    text: table.computer ? qsTr("Skip ahead") : qsTr("Roll Dice")
    implicitWidth: Math.max(Theme.sp(280), caption.implicitWidth + dots.width + Theme.sp(85))
    implicitHeight: Theme.sp(56)
    hoverEnabled: true
    // Space rolls from anywhere on the table, so the button needs no focus of its own.
    focusPolicy: Qt.NoFocus
    Accessible.name: table.computer ? text : qsTr("Roll Dice, %n rolls left", "", table.rollsLeft)

    background: Rectangle {
        y: Theme.gapTiny
        radius: height / 2
        color: button.urged ? Theme.goldDeep : "transparent"

        Rectangle {
            y: button.down && button.table.canRoll ? -Theme.hairline : -Theme.gapTiny
            width: parent.width
            height: parent.height
            radius: parent.radius
            color: !button.urged ? Theme.feltPanel : button.hovered ? Theme.goldLight : Theme.gold
            border.width: button.urged ? 0 : button.table.canRoll ? Theme.stroke : Theme.hairline
            border.color: Theme.feltLine

            Caption {
                id: caption
                x: Theme.sp(22)
                width: dots.x - x - Theme.gapSmall
                height: parent.height
                text: button.text
                strong: true
                color: button.ink
                font.pixelSize: Theme.heading
                horizontalAlignment: Text.AlignHCenter
            }
            Row {
                id: dots
                x: parent.width - width - Theme.sp(28)
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.sp(5)

                Repeater {
                    model: button.table.rollsPerTurn

                    Rectangle {
                        required property int index

                        width: Theme.sp(15)
                        height: width
                        radius: width / 2
                        color: index >= button.table.rollsPerTurn - button.table.rollsLeft + button.saved ? button.ink : "transparent"
                        border.width: Theme.stroke
                        border.color: button.ink
                    }
                }
                Caption {
                    objectName: "savedRolls"
                    visible: button.saved > 0
                    height: Theme.sp(15)
                    text: `+${button.saved}`
                    strong: true
                    color: button.ink
                    font.pixelSize: Theme.large
                }
            }
        }
    }
}

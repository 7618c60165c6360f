pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// The one obvious next action. Its dots are the rolls left.
T.Button {
    id: button

    required property int rollsLeft
    required property bool canRoll
    // During a computer's turn it skips ahead instead.
    required property bool skipping

    readonly property color ink: canRoll ? Theme.goldInk : Theme.feltMuted

    objectName: "roll"
    text: skipping ? qsTr("Skip ahead") : qsTr("Roll Dice")
    implicitWidth: Math.max(Theme.sp(280), caption.implicitWidth + Theme.sp(140))
    implicitHeight: Theme.sp(60)
    hoverEnabled: true
    // Space rolls from anywhere on the table, so the button needs no focus of its own.
    focusPolicy: Qt.NoFocus
    Accessible.name: skipping ? text : qsTr("Roll Dice, %n rolls left", "", rollsLeft)

    background: Rectangle {
        y: Theme.px(4)
        radius: height / 2
        color: button.canRoll ? Theme.goldDeep : "transparent"

        Rectangle {
            y: button.down && button.canRoll ? -Theme.px(1) : -Theme.px(4)
            width: parent.width
            height: parent.height
            radius: parent.radius
            color: !button.canRoll ? Theme.feltPanel : button.hovered ? Theme.goldLight : Theme.gold
            border.width: button.canRoll ? 0 : Theme.hairline
            border.color: Theme.feltLine

            Caption {
                id: caption
                x: Theme.sp(22)
                width: dots.x - x - Theme.gapSmall
                height: parent.height
                text: button.text
                strong: true
                color: button.skipping ? Theme.feltInk : button.ink
                font.pixelSize: Theme.sp(23)
                horizontalAlignment: Text.AlignHCenter
            }
            Row {
                id: dots
                x: parent.width - width - Theme.sp(28)
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.sp(5)

                Repeater {
                    model: 3

                    Rectangle {
                        required property int index

                        width: Theme.sp(15)
                        height: width
                        radius: width / 2
                        color: index >= 3 - button.rollsLeft ? button.ink : "transparent"
                        border.width: Theme.stroke
                        border.color: button.ink
                    }
                }
            }
        }
    }
}

pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// The name of the card on the table, as a button that changes it.
T.Button {
    id: pill

    required property string rules
    required property real room

    objectName: "cardPill"
    // Where the house rules do not fit, the card's name and a plus stand for them.
    text: whole.advanceWidth <= room - leftPadding - rightPadding ? rules : rules.replace(/ · .*/, " +")
    width: Math.min(implicitContentWidth + leftPadding + rightPadding + 1, room)
    height: Theme.control
    leftPadding: Theme.gap
    rightPadding: Theme.gapSmall + arrow.width + Theme.gapTiny
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: rules
    Accessible.description: qsTr("Change the card")
    Keys.onReturnPressed: click()
    Keys.onEnterPressed: click()

    background: Rectangle {
        y: (pill.height - height) / 2
        height: Theme.sp(28)
        radius: height / 2
        color: Theme.feltHover
        border.width: pill.hovered && pill.enabled ? Theme.hairline : 0
        border.color: Theme.feltLine

        FocusRing {
            visible: pill.visualFocus
            onFelt: true
            around: parent.radius
        }
    }
    contentItem: Caption {
        id: name
        text: pill.text
        color: Theme.feltInk
        font.pixelSize: Theme.small
    }

    Icon {
        id: arrow
        x: pill.width - width - Theme.gapSmall
        height: pill.height
        opacity: pill.enabled ? 1 : Theme.disabled
        name: "chevron-down"
        size: Theme.small
        color: Theme.feltInk
    }
    TextMetrics {
        id: whole
        font: name.font
        text: pill.rules
    }
    Loader {
        anchors.fill: parent
        active: pill.hovered && !pill.down && pill.text !== pill.rules
        sourceComponent: Tip {
            text: pill.rules
        }
    }
}
